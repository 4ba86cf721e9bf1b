/* The sheet, bookmarks and the transcript, under --plain. */
#ifndef MORPHEUS_VIEW_PLAIN_H
#define MORPHEUS_VIEW_PLAIN_H

#include "engine/game.h"

#define PLAIN_WORDS "Also: sheet, mark [N], bookmarks [N], transcript [FILE]."

PlainReply dream_obey_plain(Session *session, const char *line, FILE *out);

#endif
