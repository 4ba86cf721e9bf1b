/* What the host's screens share, or keep in more than one file. */
#ifndef HOST_VIEW_PARTS_H
#define HOST_VIEW_PARTS_H

#include "engine/play/embed.h"
#include "host/lobby.h"
#include "host/table/sitting.h"
#include "host/view/screens.h"
#include "host/words.h"
#include "ui/list.h"
#include "ui/widgets.h"

enum { LOBBY_PANELS = 4, MOST_HINTS = 200 };

/* The lobby's screen: one page, and in a large window a few others beside it. */
typedef struct {
	Screen screen;
	Visit *visit;
	void (*open_daily)(App *app);
	Page page;
	char *subject;   /* the member, month or work that is open, or NULL */
	Page outer_page; /* where that was opened from */
	List outer_list;
	Listing listing;
	Listing beside[LOBBY_PANELS]; /* each is read when it is first drawn */
	char hints[MOST_HINTS];
	List list;
	int widths[LINE_COLUMNS];
	Rect tabs[PAGES]; /* as last drawn */
	char *notice;
	Millis read_at;
	char recipient[NAME_SIZE];
} Lobby;

static inline const Line *chosen_line(const Lobby *self)
{
	static const Line none = {0};
	return self->listing.count ? &self->listing.items[self->list.chosen] : &none;
}

void lobby_draw(Screen *screen, Canvas canvas);

/*
 * Draws who is at a table and what they say: beside the game or, with less room, under it. Returns
 * the room that is left for the game. While `talking`, more of the chat is shown.
 */
Canvas table_panel_draw(const Sitting *sitting, bool talking, Canvas canvas);
/* A message of several rows covers the line of seats, so this draws that again above it. */
void table_panel_draw_over_message(const Sitting *sitting, Canvas canvas);
/* The width of the longest line of chat that the panel would show whole. */
int table_panel_chat_room(const Sitting *sitting, Canvas canvas);
/* Whether the panel has a running clock, and so needs drawing each second. */
bool table_panel_is_counting(const Sitting *sitting);

/* embed_watch, with any fault put on the screen. */
void inset_show(Play **play, App *app, const Game *game, const Journal *journal, int seat);
/* Draws the game; or, with a `veil` or no game, the title and the veil's sentence. */
void inset_draw(Play *play, const char *title, const char *veil, Canvas canvas);
/* Hands the view those keys that only change how it looks. Returns whether this was one. */
bool inset_look(Play *play, const Input *input);
/* Gives the outer screen the inner one's timer, and its key tables from index `first` on. */
void inset_mirror(Screen *outer, const Screen *inner, int first);
void inset_tick(Play *play);
/* A PlayHost's `left`, which closes the outer screen. */
void inset_leave(Screen *outer, const Match *match);

#endif
