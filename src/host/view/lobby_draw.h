/* The lobby's screen, and drawing it: one page, and in a large window a few others beside it. */
#ifndef HOST_VIEW_LOBBY_DRAW_H
#define HOST_VIEW_LOBBY_DRAW_H

#include "host/lobby.h"
#include "ui/list.h"

enum { LOBBY_PANELS = 4, MOST_HINTS = 200 };

typedef struct {
	Screen screen;
	Visit *visit;
	void (*open_daily)(App *app);
	Page page;
	char *subject;   /* the member, month or work that is open, or NULL */
	Page outer_page; /* where that was opened from */
	List outer_list;
	Listing listing;
	Listing beside[LOBBY_PANELS];
	bool beside_read;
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

#endif
