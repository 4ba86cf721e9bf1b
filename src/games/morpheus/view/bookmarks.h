/* Places in a dream to come back to. */
#ifndef MORPHEUS_VIEW_BOOKMARKS_H
#define MORPHEUS_VIEW_BOOKMARKS_H

#include "engine/play/play.h"

extern const KeyTable keys_bookmarks;

/* In the first free slot. If there is none, the list opens to choose one. */
void bookmarks_add(Play *play);
void bookmarks_open(Play *play);

#endif
