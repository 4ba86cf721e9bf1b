/* What Influence adds to --plain: watching the rest of a game that the people here are out of. */
#ifndef INFLUENCE_VIEW_PLAIN_H
#define INFLUENCE_VIEW_PLAIN_H

#include "engine/game.h"

PlainReply hexmap_obey_plain(Session *session, const char *line, FILE *out);

#endif
