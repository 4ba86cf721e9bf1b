/* Looking over a dream that has loaded, for its writer. */
#ifndef GAMES_MORPHEUS_FORMAT_CHECK_H
#define GAMES_MORPHEUS_FORMAT_CHECK_H

#include "games/morpheus/rules/dream.h"

/* What is likely a writer's slip, though the dream can be played. */

/*
 * Reads a dream and reports, in the order of its lines, all that the reader finds and also: what
 * nothing reaches, flags that nothing sets, loops with no way out and fights that can't be won.
 * Then it plays the tests. Returns the dream if it can be played, even if a test fails; else NULL.
 */
Dream *dream_check(const Source *source, bool strict, Diags *diags);

/* The part of the audit that finds fights that can't be won. `first_steps` is from dream_reach. */
void dream_check_fights(const Dream *dream, const int *first_steps, Diags *diags);

/*
 * Plays a cartridge's [TESTS]. Gives an error for each test that fails. The dream must have been
 * read without errors.
 */
void dream_check_tests(const Dream *dream, Diags *diags);

/* A story's map, for its writer: as text, for Graphviz, or as JSON. */
void storymap_print_text(const Dream *dream, FILE *out);
void storymap_print_dot(const Dream *dream, FILE *out);
void storymap_print_json(const Dream *dream, FILE *out);

#endif
