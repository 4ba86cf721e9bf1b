/* A pack as its author keeps it: a folder of INI files, drawn rooms and dreams. */
#ifndef RUN_FORMAT_FOLDER_H
#define RUN_FORMAT_FOLDER_H

#include "run/rules/pack.h"

/* As a new string, the folder of the pack that came with the program. */
char *folder_of_usual_pack(void);

/*
 * Reads it, and checks that floors can be made from it. NULL, with every fault, if not. The result
 * is for pack_free, and then free.
 */
Pack *folder_read_pack(const char *folder, Diags *diags);

#endif
