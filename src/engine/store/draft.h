/*
 * An editor's unsaved work, written after every change so that no hang-up or kill loses it. Each
 * editor keeps a draft of its own, so two on one file never touch each other's.
 */
#ifndef ENGINE_STORE_DRAFT_H
#define ENGINE_STORE_DRAFT_H

#include "base/logfile.h"
#include "base/quota.h"
#include "engine/store/stored.h"

/* Owns everything in it. */
typedef struct {
	char *game;
	Source work; /* named for the file being edited; the bytes are as the editor packs them */
} Draft;

/* As a new string, where a draft of that file is kept. Its drafts are numbered from 0. */
char *draft_path(const Home *home, const char *file, int number);
/* Whether a draft of that file is kept by an editor that is still open, other than `own`'s. */
bool draft_has_rival(const Home *home, const char *file, const LogFile *own);
/* Makes `own` a draft of that file which no open editor has. False if there is none. */
bool draft_adopt(const Home *home, const char *file, LogFile *own);

/* `own` starts as {0}. */
bool draft_write(const Home *home, LogFile *own, const Draft *draft, Diags *diags);
/* Leaves `own` as {0}. `discard` removes its file. */
void draft_close(LogFile *own, bool discard);

/* Unless it is sound, the draft is left empty. */
Soundness draft_load(Draft *draft, const char *path);
void draft_free(Draft *draft);

#endif
