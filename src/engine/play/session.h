/* A match that is kept: resumed from its save, saved as it goes, and recorded when it ends. */
#ifndef ENGINE_PLAY_SESSION_H
#define ENGINE_PLAY_SESSION_H

#include "engine/game.h"
#include "engine/play/ledger.h"
#include "engine/play/program.h"
#include "engine/store/save.h"

typedef struct Session {
	App *app;
	const Game *game;
	Match match;
	Programs programs;
	Save save;
	bool hosted; /* the save is in a host folder, and stays there whatever happens */
	bool resumed;
	Ledger ledger;
	bool outdated;     /* a later release wrote the save, so it is not ours to replace */
	Journal newer;     /* what was asked for, if the resumed game has an older file or set-up */
	Journal abandoned; /* the game that a restart with a new seed left, for undo */
	char *failure;     /* why the game is not saved, for as long as that is so; else NULL */
	char *notice;      /* something to tell the player; whoever shows it sets it to NULL */
	bool follows;      /* its file can be reloaded, so a change to that is worth a notice */
	uint64_t file_hash; /* of the file, with all that it includes, when it was last read */
	int64_t file_time;  /* when it had last been changed then */
	bool jumped;        /* set when the match is replaced; whoever shows that clears it */
} Session;

/* Resumes the entry's game in progress, or starts one. The first session_sync saves it. */
bool session_open(Session *session, App *app, const Game *game, const Entry *entry, Diags *diags);

/* Resumes the game that a host keeps at `path`, or starts it from `start`. It is not recorded. */
bool session_open_hosted(Session *session, App *app, const Game *game, const Journal *start,
			 const char *path, Diags *diags);

/* Plays a journal, which it takes over, without saving or recording it. */
bool session_open_unsaved(Session *session, App *app, const Game *game, Journal journal,
			  Diags *diags);

/* What to tell a player who has resumed a game, with {restart} for that key; or NULL. */
const char *session_greeting(const Session *session);

/* The save is removed if the game is untouched, won or drawn, however the player left. */
void session_close(Session *session);

/*
 * Saves, and records a game that has ended. Call it after moving and before showing the move.
 * Returns whether the journal has changed since the last call.
 */
bool session_sync(Session *session);

/*
 * If the game has gone on in another window, takes it up from there and leaves a notice. Call it
 * before moving, and drop the move if it returns true: it was meant for another position.
 */
bool session_catch_up(Session *session);

/* Makes a move for the computer or a program, as programs_move does. False if it made none. */
bool session_others_move(Session *session, bool wait);

/* Back to the start; or to a new game, if this one is over or its file has changed. */
bool session_restart(Session *session);

/* ACT_UNDO, ACT_REDO or ACT_RESTART. False, having said so, if there was nothing to do. */
bool session_jump(Session *session, int action);

/* Leaves a notice, once, if the file of a game that can be reloaded has changed during play. */
void session_check_file(Session *session);

/* Reads the file again, replays as many of the moves as are still legal, and says so. */
bool session_reload(Session *session, Diags *diags);

/* Puts another game in the session's place, if it loads. Takes the journal over. */
bool session_take_up(Session *session, Journal journal, Diags *diags);

#endif
