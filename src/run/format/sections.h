/* From a pack's lines to its things, and between those lines and the JSON that a save holds. */
#ifndef RUN_FORMAT_SECTIONS_H
#define RUN_FORMAT_SECTIONS_H

#include "run/rules/pack.h"

/* Makes the things of `pack->lines`. Reports every fault, and returns whether there was none. */
bool sections_read(Pack *pack, Diags *diags);

/* What playing needs of the pack: an object for each section. */
json_t *sections_to_json(const Pack *pack);
/* The reverse, followed by sections_read. */
bool sections_from_json(Pack *pack, json_t *sections, const char *file, Diags *diags);

/* Frees what a pack holds; and the pack too, which may be NULL. */
void pack_free(Pack *pack);
void pack_close(Pack *pack);

/* A pack as its author keeps it: a folder of INI files, drawn rooms and dreams. */

/* As a new string, the folder of the pack that came with the program. */
char *folder_of_usual_pack(void);

/*
 * Reads the pack in a folder, or with NULL the usual one, and checks that floors can be made from
 * it. NULL, with every fault, if not. The result is for pack_close.
 */
Pack *folder_read_pack(const char *folder, Diags *diags);
/* The same, but without the drawings of its rooms. */
Pack *folder_read_sections(const char *folder, Diags *diags);
/* Reads just what the opening page shows of the usual pack, unchecked. Free it with pack_free. */
void folder_read_opening(Pack *pack);
/* Gives a room the drawing in that source. False, with an error and no change, if it is faulty. */
bool folder_read_room(const Pack *pack, const Source *source, Drawing *room, Diags *diags);
/* Why a room that could be read is still no good for a run; or NULL. */
const char *folder_room_fault(const Drawing *room);

#endif
