/* Keeps the records and the daily's ranking in step with one game: its help, try and result. */
#ifndef ENGINE_PLAY_LEDGER_H
#define ENGINE_PLAY_LEDGER_H

#include "engine/game.h"
#include "engine/play/match.h"

/* {0} is for a game that isn't kept, and does nothing. */
typedef struct {
	App *app;
	const Game *game;
	char content[CONTENT_ID_SIZE]; /* what the records know this content by */
	int helps, games; /* the records' counts for this content, when last looked at */
	int hints;        /* how many of this game's hints the records have been told of */
} Ledger;

/* Call for each journal that a session opens. A result that it already has won't count again. */
Ledger ledger_open(App *app, const Game *game, Match *match);

/*
 * Call before saving. Notes any help, the start of a daily try, and a game that has ended. Each
 * returns something to tell the player, as a new string; or NULL.
 */
char *ledger_update(Ledger *ledger, Match *match);
/* Call when the save of a game in progress has gone, which may mean that it no longer counts. */
char *ledger_note_lost_save(Ledger *ledger, Match *match);

/* Whether the game was finished in another pane, so that only a new one can count. */
bool ledger_is_spent(const Match *match);

#endif
