/* Who is at a table and what they say, drawn beside the game or, with less room, under it. */
#ifndef HOST_VIEW_TABLE_PANEL_H
#define HOST_VIEW_TABLE_PANEL_H

#include "host/table/sitting.h"

/* Returns the room that is left for the game. While `talking`, more of the chat is shown. */
Canvas table_panel_draw(const Sitting *sitting, bool talking, Canvas canvas);

/* The width of the longest line of chat that the panel would show whole. */
int table_panel_chat_room(const Sitting *sitting, Canvas canvas);

/* Whether the panel has a running clock, and so needs drawing each second. */
bool table_panel_is_counting(const Sitting *sitting);

/* A sentence in the place of a board. */
void table_panel_draw_veil(Canvas canvas, const char *title, const char *veil);

/* A message of several rows covers the line of seats, so this draws that again above it. */
void table_panel_draw_over_message(const Sitting *sitting, Canvas canvas);

#endif
