/* What a host makes of a game that was played alone: its news, plays, record and grave. */
#ifndef HOST_FILING_H
#define HOST_FILING_H

#include "engine/app.h"
#include "engine/play/match.h"
#include "host/store/db.h"

/* With a player's name, the folder in the host folder of their games that have to wait. */
#define UNFILED_PREFIX "unfiled-"

/* False if the database can't take it now. *grave is set to the one that it left, or 0. */
bool filing_enter(App *app, Db *db, const char *player, const Match *match, int *grave);

/* Keeps a game in the host folder until the database can take it; and enters all that were kept. */
void filing_put_off(const Home *home, const Journal *journal);
void filing_catch_up(App *app, Db *db, const char *player);

#endif
