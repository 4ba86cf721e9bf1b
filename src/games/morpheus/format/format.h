/* A .dream file: reading it, choosing where it starts, checking it, and printing its map. */
#ifndef MORPHEUS_FORMAT_FORMAT_H
#define MORPHEUS_FORMAT_FORMAT_H

#include "base/home.h"
#include "base/params.h"
#include "games/morpheus/rules/dream.h"

#define OPTION_IN_RUN "in-run"

/* A run gives a counter whose name starts with this to its later dreams. */
#define KEPT_COUNTER "kept_"

/* Whether the text, which may be NULL, has an [EVENTS] section. */
bool dream_recognize(const Source *source, const char *text);

/* NULL if the file has an error. */
Dream *dream_read(const Source *source, Diags *diags);

/* Reads only as far as the title, and returns it as a new string; or NULL if there is none. */
char *dream_read_title(const Source *source);

/*
 * Appends to a cartridge each file that it includes, under a line "[FILE] name". The reader itself
 * reads no file, so what a save holds is the whole story.
 */
bool dream_gather(const Home *home, Source *source, Diags *diags);

/* Reads a file and gathers it. The caller frees the source either way. */
bool dream_read_file(const Home *home, const char *path, Source *source, Diags *diags);

/*
 * Sets the dream's start from its set-up. False, with an error, if that won't do.
 *   from   an event's id and any presets after it: "bridge, lamp, coins=3"
 *   with   more presets, of which those that the dream has no name for are passed over
 *   alone  if set, the dream is finished when that event and all that it runs are over
 *   in-run if set, hp stops at the counter most_hp, and hints value things as a run does
 */
bool start_read_params(Dream *dream, const Params *params, Diags *diags);

/*
 * Reads a dream, looks for its writer's slips and plays its tests. With `strict`, it also warns of
 * all that the original language lacks. Faults come in the order of their lines. Returns the dream
 * if it can be played, even if a test fails; else NULL.
 */
Dream *dream_check(const Source *source, bool strict, Diags *diags);
Dream *dream_check_file(const Home *home, const char *path, bool strict, Diags *diags);

/* A story's map, for its writer: as text, for Graphviz, or as JSON. */
void storymap_print_text(const Dream *dream, FILE *out);
void storymap_print_dot(const Dream *dream, FILE *out);
void storymap_print_json(const Dream *dream, FILE *out);

#endif
