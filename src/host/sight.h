/* What an onlooker may be shown of a game, so that watching gives nothing away. */
#ifndef HOST_SIGHT_H
#define HOST_SIGHT_H

#include "engine/app.h"
#include "engine/play/match.h"

/* A lone player's game is shown as they see it. Any other is shown whole, for NO_SEAT. */
int sight_seat(const Match *match);

/* Why this player may not see the match, as a sentence that may be kept in `text`; or NULL. */
const char *sight_veil(const App *app, const Match *match, char text[SENTENCE_SIZE]);

#endif
