/* Drawing the lobby. */

#include <ctype.h>
#include <string.h>

#include "base/utf8.h"
#include "host/view/parts.h"

enum { MOST_WIDTH = 170, WIDE = 110, NARROW = 56, GAP = 2, MOST_NOTICE_ROWS = 3 };

/* What a large window shows beside the chosen page. */
static const struct {
	Page page;
	const char *title;
} panels[LOBBY_PANELS] = {{PAGE_PLAYERS, "On now"},
			  {PAGE_TABLES, "Tables"},
			  {PAGE_RUNS, "Best runs"},
			  {PAGE_WALL, "The wall"}};

static void draw_line(void *context, int index, bool chosen, Canvas row)
{
	const Lobby *self = context;
	const Line *line = &self->listing.items[index];
	int first = MIN(self->widths[0] + 1, row.width * 2 / 5);
	int last =
		MIN(self->widths[2], line->link == LINK_WORK ? row.width * 3 / 5 : row.width / 2);
	/* With little room, a table's standing matters more than what is played at it. */
	bool brief = row.width < NARROW && line->table && !line->id;
	if (row.width < NARROW &&
	    (line->link == LINK_WORK || (line->id && line->link != LINK_GHOST)))
		last = 0;
	if (line->heading) {
		widget_rule(canvas_pane(row, utf8_width(line->columns[0]) + GAP, 0, row.width, 1),
			    0);
		text_fit(row, 1, 0, "ui.strong", line->columns[0]);
		return;
	}
	if (line->own)
		canvas_text(row, 0, 0, "ui.accent", "*");
	text_fit(canvas_pane(row, 1, 0, first, 1), 0, 0,
		 chosen      ? "ui.chosen"
		 : line->own ? "ui.accent"
		 : line->id  ? "ui.strong"
			     : "ui.text",
		 line->columns[0]);
	int right = MIN(utf8_width(line->columns[2]), last);
	text_fit(canvas_pane(row, row.width - right, 0, right, 1), 0, 0,
		 line->urgent ? "ui.good" : "ui.status", line->columns[2]);
	if (!brief)
		text_fit(canvas_pane(row, first + GAP, 0, row.width - first - right - GAP - 1, 1),
			 0, 0, chosen || line->id ? "ui.text" : "ui.faint", line->columns[1]);
}

/* With little room the names are set close, and scroll so that the chosen one is in sight. */
static void draw_tabs(Lobby *self, Canvas row)
{
	int ends[PAGES];
	int letters = 0;
	for (Page page = 0; page < PAGES; page++)
		ends[page] = letters += (int)strlen(lobby_pages[page].name);
	int pad = letters + 2 * PAGES <= row.width;
	int step = pad ? 2 + (letters + 3 * PAGES <= row.width) : 1;
	Page first = 0;
	Page wanted = MIN(self->page + 1, PAGES - 1);
	while (first < self->page &&
	       ends[wanted] - (first ? ends[first - 1] : 0) + (int)(wanted - first + 1) * step >
		       row.width - (pad ? 0 : GAP))
		first++;
	int x = first ? GAP : 0;
	memset(self->tabs, 0, sizeof self->tabs);
	if (first)
		widget_more(row, MORE_LEFT);
	for (Page page = first; page < PAGES; page++) {
		const char *name = lobby_pages[page].name;
		if (!pad && x + (int)strlen(name) + (page < PAGES - 1) > row.width) {
			widget_more(row, MORE_RIGHT);
			break;
		}
		const char *role = page == self->page ? "ui.cursor" : "ui.faint";
		int end = canvas_printf(row, x, 0, role, "%*s%c%s%*s", pad, "", toupper(*name),
					name + 1, pad, "");
		self->tabs[page] = canvas_rect(canvas_pane(row, x, 0, end - x, 1));
		x = end + step - 2 * pad;
	}
}

/* Under a short list: what there is to do, with company or without. */
static void draw_welcome(const Lobby *self, Canvas canvas)
{
	const Home *home = &self->visit->app->home;
	char *advice = words_for_friend(home, "lobby", "");
	mem_replace(&advice, mem_format("A friend comes in from another pane: %s", advice));
	const char *const offers[][2] = {
		{"{daily}", "Play today's dailies, which are ranked by the day and by the month."},
		{"{new}", "Open a table, a race or a relay. It waits for whoever comes."},
		{"{post}", "Leave a word on the wall."},
		{"", advice},
	};
	enum { INDENT = 4 };
	int count = COUNT(offers) - home->kiosk;
	int width = canvas.width - INDENT - 3;
	int rows = 2;
	for (int i = 0; i < count; i++)
		rows += text_rows(offers[i][1], width);
	Canvas box = canvas_pane(canvas, 0, 1, canvas.width, rows < canvas.height ? rows : 0);
	Canvas inside = widget_box(box, "ui.line", "Things to do");
	for (int i = 0, y = 0; i < count; i++) {
		char *key = ui_expand(&self->screen, offers[i][0]);
		canvas_text(inside, 1, y, "ui.key", key);
		y += text_wrap(canvas_pane(inside, INDENT, y, width, inside.height - y),
			       *key ? "ui.text" : "ui.faint", offers[i][1]);
		free(key);
	}
	free(advice);
}

static void draw_panel(Page page, const Listing *listing, Canvas canvas)
{
	if (!listing->count)
		text_wrap(canvas, "ui.faint", lobby_pages[page].nothing);
	for (int i = 0, y = 0; i < listing->count && y < canvas.height; i++) {
		const Line *line = &listing->items[i];
		const char *name = str_skip_blanks(line->columns[0]);
		int x = text_fit(canvas, 0, y, line->own ? "ui.accent" : "ui.strong", name) + 1;
		int rows = line->link == LINK_TEXT
				   ? MIN(text_rows(line->columns[1], canvas.width - x),
					 canvas.height - y)
				   : 1;
		text_wrap(canvas_pane(canvas, x, y, canvas.width - x, rows),
			  line->urgent ? "ui.good"
			  : line->id   ? "ui.text"
				       : "ui.faint",
			  line->columns[line->table || lobby_pages[page].ranking ? 2 : 1]);
		y += MAX(rows, 1);
	}
}

/* Each box is as tall as its lines, up to a fair share, and the last has the rest. */
static void draw_panels(Lobby *self, Canvas canvas)
{
	for (int i = 0, y = 0; i < COUNT(panels); i++) {
		Listing *listing = &self->beside[i];
		if (!listing->db)
			*listing = lobby_list(self->visit, panels[i].page, NULL);
		int left = COUNT(panels) - i;
		int rows = left == 1 ? canvas.height - y
				     : MIN(MAX(listing->count, 1) + 2, (canvas.height - y) / left);
		Canvas inside = widget_box(canvas_pane(canvas, 0, y, canvas.width, rows), "ui.line",
					   panels[i].title);
		draw_panel(panels[i].page, listing, canvas_inset(inside, 1, 0));
		y += rows;
	}
}

/* In a ranking, the player's own line is kept at the bottom while it is scrolled out of sight. */
static void draw_list(Lobby *self, Canvas canvas)
{
	int own = -1;
	for (int i = 0; i < self->listing.count; i++)
		own = self->listing.items[i].own ? i : own;
	bool pinned =
		own >= 0 && self->listing.count > canvas.height && lobby_pages[self->page].ranking;
	int rows = canvas.height - pinned;
	list_draw(&self->list, canvas_pane(canvas, 0, 0, canvas.width, rows), draw_line, self);
	if (pinned && (own < self->list.first || own >= self->list.first + rows))
		draw_line(self, own, false,
			  canvas_pane(canvas, GAP, rows, canvas.width - 2 * GAP, 1));
	if (!self->listing.count)
		text_wrap(canvas_inset(canvas, GAP, 0), "ui.faint",
			  lobby_pages[self->page].nothing);
	int used = MAX(self->listing.count, 1);
	if (self->page <= PAGE_PLAYERS && used < canvas.height)
		draw_welcome(self,
			     canvas_pane(canvas, 0, used, canvas.width, canvas.height - used));
}

static const char *hint_of_line(const Line *line)
{
	static const char *const hints[] = {
		[LINK_NONE] = "",
		[LINK_TEXT] = "{accept} read  ",
		[LINK_PLAYER] = "{accept} watch  ",
		[LINK_MEMBER] = "{accept} their page  ",
		[LINK_MONTH] = "{accept} standings and winners  ",
		[LINK_TABLE] = "{accept} watch  ",
		[LINK_RECORDING] = "{accept} play it back  ",
		[LINK_GAME] = "{accept} play it too  ",
		[LINK_DAILY] = "{accept} play it too  ",
		[LINK_GHOST] = "{accept} race the ghost  {watch} play it back  ",
		[LINK_WORK] = "{accept} open  ",
		[LINK_PLAY_WORK] = "{accept} play  ",
		[LINK_WORK_TABLE] = "{accept} open a table  ",
		[LINK_LIKE] = "{accept} choose  ",
		[LINK_COPY] = "{accept} copy  ",
		[LINK_WITHDRAW] = "{accept} withdraw  ",
	};
	if (line->joinable && line->own)
		return line->unfilled ? "{accept} sit down  {decline} give up the seat  "
				      : "{accept} sit down  ";
	if (line->own && (line->link == LINK_PLAYER || line->link == LINK_MEMBER))
		return line->link == LINK_MEMBER ? "{accept} your page  " : "";
	return line->joinable ? "{accept} join  {watch} watch  " : hints[line->link];
}

void lobby_draw(Screen *screen, Canvas canvas)
{
	Lobby *self = (Lobby *)screen;
	char *summary = inbox_summary(&self->visit->inbox, self->visit->name);
	char *title = mem_format("Lobby%s%s", self->subject ? ": " : "",
				 self->subject ? self->subject : "");
	Canvas body = widget_header(canvas, title, summary ? summary : self->visit->name);
	free(title);
	free(summary);
	body = canvas_inset(canvas_centered(body, MOST_WIDTH, body.height), 1, 0);
	int roomy = body.height > 16;
	int y = roomy;
	if (self->notice) {
		int rows = MIN(text_rows(self->notice, body.width - 2), MOST_NOTICE_ROWS);
		text_wrap(canvas_pane(body, 1, y, body.width - 2, rows), "ui.advice", self->notice);
		y += rows + roomy;
	}
	draw_tabs(self, canvas_pane(body, 0, y++, body.width, 1));
	widget_rule(body, y++);
	int side = canvas.width >= WIDE && roomy ? body.width / 3 : 0;
	draw_list(self, canvas_pane(body, 0, y, body.width - side, body.height - y));
	if (side)
		draw_panels(self,
			    canvas_pane(body, body.width - side + 1, y, side - 1, body.height - y));
	snprintf(self->hints, sizeof self->hints, "%s%s%s  %s", hint_of_line(chosen_line(self)),
		 lobby_may_dare(chosen_line(self)) ? "{dare} dare  " : "",
		 self->subject ? "{back} back" : "{next} next list", lobby_pages[self->page].hints);
	screen->hints = self->hints;
}
