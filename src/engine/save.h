/*
 * Keeps a journal on disk as it grows, at the cost of one write a move.
 *
 * A process appends only to a file that it made itself. If another has since put its own in that
 * place, the whole journal is written anew. So two panes on one game need no lock and can't mix
 * their lines: the save is always that of whichever moved last.
 */
#ifndef ENGINE_SAVE_H
#define ENGINE_SAVE_H

#include "engine/journal.h"

#define SAVE_EXTENSION ".save"

typedef struct {
	const Home *home;
	char *path; /* NULL if nothing is to be saved */
	bool open;  /* not until the first write, nor after a failed one */
	int fd;
	int done;         /* the journal's `done`, as the file has it */
	size_t unchecked; /* bytes added since the quota was last looked at */
} Save;

/* Writes what has changed. False, with an error, if it can't; the next call tries again. */
bool save_sync(Save *save, Journal *journal, Diags *diags);

/* Makes the next save_sync write everything, for a journal that is a different one. */
void save_reset(Save *save);

/* `discard` removes the file, unless another process has taken it over. */
void save_close(Save *save, bool discard);

/* Whether a game is in progress under that key. */
bool save_exists(const Home *home, const char *key);

#endif
