/* What a player can do with the shelf. Each is false or NULL, with an error, if it is refused. */
#ifndef HOST_WORKS_H
#define HOST_WORKS_H

#include "engine/game.h"
#include "host/store/shelf.h"
#include "host/visit.h"

/*
 * Checks the work, shows that it can be won, and says on the message line what it is now called. If
 * there is a screen, the wins are sought on a thread, and a later refusal is shown there.
 */
bool works_publish(Visit *visit, const Game *game, const char *path, Diags *diags);
/* Notes that the player has won their own game with dice, so that they may publish it. */
void works_note_win(App *app, const Journal *journal);

/*
 * Copies the work that a path of the shelf lies in to the player's own folder, under a name that is
 * free there. Returns what that path is in the copy, as a new string.
 */
char *works_copy(Visit *visit, const char *path, Diags *diags);
/* Takes AUTHOR/NAME off the shelf, for that author; or with NULL, for the host. */
bool works_withdraw(Db *db, const char *author, const char *id, Diags *diags);
/* As a new string: "3 played, 1 won, 2 likes; record: ann, 12". */
char *works_describe(const Published *work);

#endif
