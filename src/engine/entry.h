/* One thing to play or edit: a row of the browser, or what a command line names. */
#ifndef ENGINE_ENTRY_H
#define ENGINE_ENTRY_H

#include "engine/app.h"
#include "engine/store/journal.h"

/* Makes the real entry for one that only offers something new, such as a ladder's next rung. */
typedef Entry MakeFn(const App *app, const Game *game, const Entry *offer);

/* Owns everything in it, and any of it may be left out. */
struct Entry {
	char *path;
	Source source; /* the content, if it isn't simply the file: one puzzle, a generated map */
	Params params; /* the set-up */
	Policy policy;
	uint64_t seed; /* of the dice, unless it is 0 */
	char *key;     /* what saves and records know it by; with none, neither is kept */
	char *title;
	char *note;     /* a few words beside the title: its island, its size */
	char *about;    /* a paragraph under its picture */
	char *progress; /* shown in place of the stars: "2/4 endings" */
	int par;
	bool own;   /* the player's, not ours */
	bool fresh; /* start anew even if a game is in progress */
	bool exact; /* its key and set-up are final, as those of a save are */
	/* Optional: fills in slow details, such as the note, when the browser first shows it. */
	void (*detail)(const App *app, const Game *game, Entry *entry);
	MakeFn *make; /* optional: what this returns is played in the entry's place */
	OpenFn *open; /* optional: replaces the game's. The menu doesn't count such an entry */
};

/* An entry for a file, with its key. `id` names one part of the file, or is NULL. */
Entry entry_for(const Home *home, const char *path, const char *id);

/* The entry that resumes a game, whatever has become of its file. */
Entry entry_of_journal(const Journal *journal);

/*
 * If the save under the entry's key is a game that can go on, makes the entry resume it and returns
 * true. If that game has ended, makes the entry start afresh.
 */
bool entry_resume(const Home *home, const Rules *rules, Entry *entry);

/* False for an empty entry, or one that only leads to a screen. */
static inline bool entry_is_playable(const Entry *entry)
{
	return entry->path || entry->source.bytes || entry->make;
}

Entry entry_copy(const Entry *entry);
void entry_free(Entry *entry);

/* A copy of the entry's content, read from its file if need be. */
bool entry_read(const Home *home, const Entry *entry, Source *source, Diags *diags);

#endif
