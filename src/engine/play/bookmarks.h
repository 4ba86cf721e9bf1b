/* Bookmarks: saves beside a game's own, which outlast it. */
#ifndef ENGINE_PLAY_BOOKMARKS_H
#define ENGINE_PLAY_BOOKMARKS_H

#include "engine/play/session.h"

bool bookmark_set(Session *session, int slot, Diags *diags);
bool bookmark_recall(Session *session, int slot, Diags *diags);

/* The rules' description of a bookmark. False if there is none. */
bool bookmark_describe(const Session *session, int slot, char text[SENTENCE_SIZE]);

#endif
