/* Those who watch a game that is played alone. It is copied to the host folder only for them. */
#ifndef HOST_AUDIENCE_H
#define HOST_AUDIENCE_H

#include "engine/play/match.h"
#include "host/store/presence.h"
#include "ui/ui.h"

/* Starts as {0}. */
typedef struct {
	const Match *match; /* the game in hand, or NULL */
	int watchers;       /* 0 if the player has opted out */
} Audience;

/* Call when a watcher of that visit has come or gone. The player is told who has come. */
void audience_count(Audience *audience, Db *db, int visit, const char *player, Ui *ui);
void audience_show(const Audience *audience, Db *db, int visit);

#endif
