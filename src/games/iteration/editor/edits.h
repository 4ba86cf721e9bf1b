/* A level being edited, and the changes that can be made to it. Each leaves it indexed. */
#ifndef ITERATION_EDITOR_EDITS_H
#define ITERATION_EDITOR_EDITS_H

#include "engine/editor/vim/tilemap.h"
#include "games/iteration/rules/level.h"

/* One room, with a start and a terminal. */
Level *level_edit_blank(void);

/* Whatever falls off the map is left out. A start replaces the one before. */
void level_edit_fill(Level *level, Rect block, char symbol);

/* Walls round the edge and floor within, leaving doors, windows and other things as they are. */
void level_edit_room(Level *level, Rect block);

typedef enum { LINK_ADDED, LINK_CHANGED, LINK_REMOVED, LINK_FULL } LinkChange;

/* Links two devices. To make a link that is already there removes it. */
LinkChange level_edit_link(Level *level, Point from, Point to, bool inverse);

/* Removes each link with an end in the block, and returns how many. */
int level_edit_unlink(Level *level, Rect block);

/* The map as tiles, with its links as ties; and the reverse, which leaves at most one start. */
TileMap level_edit_tiles(const Level *level);
void level_edit_take_tiles(Level *level, TileMap *tiles);

#endif
