/* An editor's unsaved work, written after every change so that no hang-up or kill loses it. */
#ifndef ENGINE_DRAFT_H
#define ENGINE_DRAFT_H

#include "engine/stored.h"

#define DRAFT_EXTENSION ".draft"

/* Owns everything in it. */
typedef struct {
	char *game;
	Source work; /* named for the file being edited; the bytes are as the editor packs them */
} Draft;

/* Where the draft of that file is kept. */
char *draft_path(const Home *home, const char *file);

bool draft_write(const Home *home, const Draft *draft, Diags *diags);

/* Unless it is sound, the draft is left empty. */
Soundness draft_read(Draft *draft, const Source *source);
Soundness draft_load(Draft *draft, const char *path);
void draft_free(Draft *draft);

#endif
