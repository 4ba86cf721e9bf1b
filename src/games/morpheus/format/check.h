/* What is likely a writer's slip, though the dream can be played. */
#ifndef MORPHEUS_FORMAT_CHECK_H
#define MORPHEUS_FORMAT_CHECK_H

#include "games/morpheus/rules/dream.h"

/*
 * Reads a dream and reports, in the order of its lines, all that the reader finds and also: what
 * nothing reaches, flags that nothing sets, loops with no way out and fights that can't be won.
 * Then it plays the tests. Returns the dream if it can be played, even if a test fails; else NULL.
 */
Dream *dream_check(const Source *source, bool strict, Diags *diags);

#endif
