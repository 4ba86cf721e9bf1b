/* Reads a .dream file. */
#ifndef MORPHEUS_FORMAT_FORMAT_H
#define MORPHEUS_FORMAT_FORMAT_H

#include "base/source.h"
#include "games/morpheus/rules/dream.h"

/*
 * Reports every fault, and with `strict` every use of what the original language lacks. NULL if
 * any was an error.
 */
Dream *dream_read(const Source *source, bool strict, Diags *diags);

/*
 * The same, but a faulty dream is returned too, with NOTHING for what an id failed to name: it
 * can be audited, though not played. NULL if the file was not text or is past a limit.
 */
Dream *dream_read_faulty(const Source *source, bool strict, Diags *diags);

/* A CardKey as it is written. */
const char *dream_key_name(int key);

/* Whether the text has an [EVENTS] section. */
bool dream_recognize(const char *text);

#endif
