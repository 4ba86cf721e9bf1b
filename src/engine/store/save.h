/* Keeps a journal on disk as it grows, at the cost of one write a move. */
#ifndef ENGINE_STORE_SAVE_H
#define ENGINE_STORE_SAVE_H

#include "base/logfile.h"
#include "engine/store/journal.h"

#define SAVE_EXTENSION ".save"

typedef struct {
	const Home *home; /* whose quota it counts against, or NULL */
	LogFile file;     /* its path is NULL if nothing is to be saved */
	int done;         /* the journal's `done`, as the file has it */
	size_t unchecked; /* bytes added since the quota was last looked at */
} Save;

/* Whether the journal has changed since the last save_sync. */
bool save_is_behind(const Save *save, const Journal *journal);
/* Writes what has changed. False, with an error, if it can't; the next call tries again. */
bool save_sync(Save *save, Journal *journal, Diags *diags);
/* Reads the file as it is now. Whatever the result, the next save_sync writes everything. */
Soundness save_load(Save *save, Journal *journal);
/* For writers who take turns: after save_load, lets the next save_sync append to the file. */
void save_adopt(Save *save, Journal *journal);

/*
 * Renames a file that is damaged, or whose replay has `strayed`, so that nothing overwrites it.
 * Returns a new string that tells the player so.
 */
char *save_keep_aside(Save *save, bool strayed);

/* Makes the next save_sync write everything. Call it when the journal is swapped for another. */
void save_reset(Save *save);
/* `discard` removes the file, unless another process has taken it over. */
void save_close(Save *save, bool discard);

/* Whether a game is in progress under that key. */
bool save_exists(const Home *home, const char *key);

#endif
