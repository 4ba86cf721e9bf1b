/* What the records say of a game or an entry, in the few words that a list has room for. */
#ifndef SHELL_PROGRESS_H
#define SHELL_PROGRESS_H

#include "engine/game.h"

/* "7/24", or what the game prefers. */
void progress_of_game(App *app, const Game *game, char text[SENTENCE_SIZE]);

/* "best 12, par 10" or "3 won, 1 lost". Empty if there is nothing to tell. */
void progress_of_record(Record record, char text[SENTENCE_SIZE]);

/* At the right of a row: the stars, or what the entry prefers. Returns the x where they start. */
int progress_draw(const App *app, const Game *game, const Entry *entry, Canvas row);

/* The screen of all the records. */
void progress_open(App *app);

#endif
