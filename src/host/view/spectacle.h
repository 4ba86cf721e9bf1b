/* Somebody else's game, drawn by its own view at this terminal's size and in this theme. */
#ifndef HOST_VIEW_SPECTACLE_H
#define HOST_VIEW_SPECTACLE_H

#include "engine/play/embed.h"

/*
 * Makes *play, which may be NULL, show the journal. If the journal only adds moves to the game on
 * show, those are played; otherwise the game is opened afresh.
 */
void spectacle_show(Play **play, App *app, const Game *game, const Journal *journal, int seat);
void spectacle_close(Play **play);

/* Hands the view those keys that only change how it looks. Returns whether this was one. */
bool spectacle_input(Play *play, const Input *input);

#endif
