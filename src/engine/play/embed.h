/*
 * A game as part of another screen, which draws it in a pane and hands it keys and ticks through
 * `play->screen`. Its moves may be made elsewhere, as they are at a table or for a watcher.
 */
#ifndef ENGINE_PLAY_EMBED_H
#define ENGINE_PLAY_EMBED_H

#include "engine/play/play.h"
#include "engine/play/session.h"

typedef enum {
	SEATING_PLAYER,  /* every seat but one is played elsewhere */
	SEATING_WATCHER, /* every seat is */
} Seating;

/* Like play_inside, but pushes nothing. `seat` is whose view is shown. NULL if it can't open. */
Play *embed_open(App *app, const Game *game, Journal journal, PlayHost host, Seating seating,
		 int seat, Diags *diags);
/* The same for a session that is open already, which it takes over. */
Play *embed_session(Session session, PlayHost host);
/* Closes *play, if there is one, and sets it to NULL. */
void embed_close(Play **play);
/*
 * Makes *play, which may be NULL, show somebody else's game. If the journal only adds moves to the
 * game on show, those are played; otherwise the game is opened afresh.
 */
void embed_watch(Play **play, App *app, const Game *game, const Journal *journal, int seat,
		 Diags *diags);

/* Shows a move that was made elsewhere. False if the rules refuse it. */
bool embed_take(Play *play, const Move *move);
/* Goes to where that many of the journal's moves are done. */
void embed_seek(Play *play, int done);
/* How long the view would like the board to be shown before a computer's next move. */
Millis embed_pause(const Play *play);

#endif
