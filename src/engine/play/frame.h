/* The private part of the playing screen. frame.c answers the view, and screen.c the Ui. */
#ifndef ENGINE_PLAY_FRAME_H
#define ENGINE_PLAY_FRAME_H

#include "engine/play/play.h"
#include "engine/play/session.h"

typedef struct {
	Play play;
	Session session;
	PlayHost host; /* its screen is NULL for a game that stands alone */

	Surround surround; /* the host's; but none if the game is embedded, and so hides nothing */

	char *warning;
	char *hints;         /* the view's, less those that the policy forbids */
	char *title, *rules; /* with the twists that are on; the title is NULL if none is */
	bool moved;          /* the key in hand has made a move, so further ones join its step */
	bool played;         /* a person has moved, so their next keys wait for the computer */
	bool editing;        /* the file is out with the player's own editor */
	int watched;         /* the descriptor on which a program is awaited, or 0 */
	Millis rest;         /* in a kiosk, how long the computer must rest after thinking */
} Frame;

/* Takes the session over. The frame is on no stack, and its view has been told nothing. */
Frame *frame_new(Session session, PlayHost host);
void frame_tell_view(Frame *frame, Change change);
/* How long to wait before the computer's next move. */
Millis frame_pause(const Frame *frame);
/* After anything that may have moved: saves it, and sees whose turn it is. */
void frame_settle(Frame *frame);
/* After the match has been replaced. */
void frame_reopened(Frame *frame);

#endif
