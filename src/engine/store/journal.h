/*
 * All that a game in progress is: the content as it was, the set-up, the seed and the moves. Its
 * text form is the save file, described in parlor-files(5).
 */
#ifndef ENGINE_STORE_JOURNAL_H
#define ENGINE_STORE_JOURNAL_H

#include "engine/rules.h"
#include "engine/store/stored.h"

/*
 * What a player is allowed in one game, beyond its rules. {0} is free play: any number of undos,
 * hints and restarts, and the result is recorded.
 */
typedef struct {
	bool limited; /* there is no restart, and only so many undos and hints are left */
	int undos, hints;
	bool fixed;     /* the set-up and title are the same for everyone, as on a daily */
	bool uncounted; /* the result is not recorded */
} Policy;

/* Undo takes back one step: a move that `leads`, and the moves after it that don't. */
typedef struct {
	char text[MOVE_SIZE];
	bool leads;
	uint32_t check; /* the rules' checksum after it, or 0 */
} Move;

/* Owns everything in it. */
struct Journal {
	char *game;
	char *key; /* what saves and records know it by; NULL for a game that isn't kept */
	char *title;
	Source source;
	Params params;
	Policy policy;
	Params notes; /* what undo does not take back, such as which results were recorded */
	uint64_t seed;
	Move *moves;
	int count;
	int done;     /* moves from here on were undone, and can be redone */
	int settled;  /* moves before here haven't changed since the journal was last written */
	bool revised; /* the policy or the notes have changed since then */
	bool checked; /* its moves may have checksums, which came with version 2 of the format */
};

/* Drops the moves that were undone, and adds this one. */
void journal_add(Journal *journal, const char *move, bool leads);

/* The number that a note holds, or 0; and setting it. */
int journal_noted(const Journal *journal, const char *name);
void journal_note(Journal *journal, const char *name, int number);
/* How many steps are done. */
int journal_steps(const Journal *journal);

/* Whether both are the same game, at the same point. */
bool journal_equal(const Journal *a, const Journal *b);
/* Whether `later` is the same game as `earlier`, with the same moves and perhaps more. */
bool journal_continues(const Journal *earlier, const Journal *later);

Journal journal_copy(const Journal *journal);
void journal_free(Journal *journal);

void journal_write(const Journal *journal, FILE *out);
/* Writes the whole journal to a file. `how` holds file_start's flags. */
bool journal_store(const Journal *journal, const char *path, unsigned how, Diags *diags);

/* Writes the moves from `from` on, to follow a file in which `at` moves are done. */
void journal_write_moves(const Journal *journal, int from, int at, FILE *out);

/* A damaged journal is read as far as it is sound; if that isn't far enough, it has no `game`. */
Soundness journal_read(Journal *journal, const Source *source);
Soundness journal_load(Journal *journal, const char *path);

#endif
