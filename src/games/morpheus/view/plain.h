/* The sheet, bookmarks and the transcript, under --plain. */
#ifndef MORPHEUS_VIEW_PLAIN_H
#define MORPHEUS_VIEW_PLAIN_H

#include "engine/game.h"

PlainReply dream_obey_plain(Session *session, const char *line, FILE *out);

#endif
