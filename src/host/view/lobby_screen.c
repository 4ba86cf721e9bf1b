/* The lobby: one page at a time, and in a large window a few others beside it. */
#include <ctype.h>
#include <string.h>

#include "base/utf8.h"
#include "engine/setup/setup.h"
#include "host/follow.h"
#include "host/lobby.h"
#include "host/store/players.h"
#include "host/table/opening.h"
#include "host/view/keys.h"
#include "host/view/screens.h"
#include "host/words.h"
#include "ui/list.h"
#include "ui/pager.h"
#include "ui/widgets.h"

enum { MOST_WIDTH = 170, WIDE = 110, NARROW = 56, GAP = 2, MOST_NOTICE_ROWS = 3, MOST_HINTS = 200 };
/* A busy host changes all the time, so a longer list is read again less often. */
enum { REST_MS_A_LINE = 4, IDLE_TIMES_LAST_MS = 30000 };

/* What a large window shows beside the chosen page. */
static const struct {
	Page page;
	const char *title;
} panels[] = {{PAGE_PLAYERS, "On now"},
	      {PAGE_TABLES, "Tables"},
	      {PAGE_RUNS, "Best runs"},
	      {PAGE_WALL, "The wall"}};

typedef struct {
	Screen screen;
	Visit *visit;
	void (*open_daily)(App *app);
	Page page;
	char *subject;   /* the member or the month that is open, or NULL */
	Page outer_page; /* where that was opened from */
	List outer_list;
	Listing listing;
	Listing beside[COUNT(panels)];
	bool beside_read;
	char hints[MOST_HINTS];
	List list;
	int widths[LINE_COLUMNS];
	Rect tabs[PAGES]; /* as last drawn */
	char *notice;
	Millis read_at;
	char recipient[NAME_SIZE];
} Lobby;

static const Line *chosen_line(const Lobby *self)
{
	static const Line none = {0};
	return self->listing.count ? &self->listing.items[self->list.chosen] : &none;
}

static void forget_lines(Lobby *self)
{
	listing_free(&self->listing);
	for (int i = 0; i < COUNT(panels); i++)
		listing_free(&self->beside[i]);
	self->beside_read = false;
}

/* The choice stays on the same thing, wherever its line has gone. */
static void refresh(Lobby *self)
{
	Line before = *chosen_line(self);
	bool follows = before.id || (!self->subject && (before.table || *before.player));
	self->read_at = self->screen.ui->now;
	self->screen.wake_at = 0;
	forget_lines(self);
	self->listing = lobby_list(self->visit, self->page, self->subject);
	self->list.count = self->listing.count;
	self->list.chosen = clamp(self->list.chosen, 0, self->list.count - 1);
	self->widths[0] = self->widths[2] = 0;
	for (int i = 0; i < self->listing.count; i++) {
		const Line *line = &self->listing.items[i];
		for (int j = 0; j < LINE_COLUMNS; j += 2)
			self->widths[j] = MAX(self->widths[j], utf8_width(line->columns[j]));
		if (follows && line->id == before.id && line->table == before.table &&
		    str_equal(line->player, before.player))
			self->list.chosen = i;
	}
	mem_replace(&self->notice, db_setting(&self->visit->db, SETTING_NOTICE));
	db_check(&self->visit->db, NULL);
}

/* What the player missed stays marked until they turn from the news. */
static void turn_to(Lobby *self, Page page, const char *subject, List list)
{
	if (self->page == PAGE_NEWS)
		lobby_mark_read(self->visit);
	if (!self->subject) {
		self->outer_page = self->page;
		self->outer_list = self->list;
	}
	mem_replace(&self->subject, mem_string(subject));
	self->page = page;
	self->list = list;
	forget_lines(self);
	refresh(self);
}

static void woken(void *context, int reasons)
{
	Lobby *self = context;
	if (reasons & (WAKE_LOBBY | WAKE_MAIL))
		self->screen.wake_at = self->read_at + (Millis)self->listing.count * REST_MS_A_LINE;
}

static void catch_up(Screen *screen)
{
	refresh((Lobby *)screen);
}

static void draw_line(void *context, int index, bool chosen, Canvas row)
{
	const Lobby *self = context;
	const Line *line = &self->listing.items[index];
	int first = MIN(self->widths[0] + 1, row.width * 2 / 5);
	int last = MIN(self->widths[2], row.width / 2);
	/* With little room, a table's standing matters more than what is played at it. */
	bool brief = row.width < NARROW && line->table && !line->id;
	if (row.width < NARROW && line->id)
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
	static const char *const offers[][2] = {
		{"{daily}", "Play today's dailies, which are ranked by the day and by the month."},
		{"{new}", "Open a table, a race or a relay. It waits for whoever comes."},
		{"{post}", "Leave a word on the wall."},
		{"", "A friend comes in from another pane: parlor lobby --player NAME"},
	};
	enum { INDENT = 4 };
	int count = COUNT(offers) - self->visit->app->home.kiosk;
	int width = canvas.width - INDENT - 3;
	int rows = 2;
	for (int i = 0; i < count; i++)
		rows += text_rows(offers[i][1], width);
	if (rows >= canvas.height)
		return;
	Canvas inside = widget_box(canvas_pane(canvas, 0, 1, canvas.width, rows), "ui.line",
				   "Things to do");
	for (int i = 0, y = 0; i < count; i++) {
		char *key = ui_expand(&self->screen, offers[i][0]);
		canvas_text(inside, 1, y, "ui.key", key);
		y += text_wrap(canvas_pane(inside, INDENT, y, width, inside.height - y),
			       *key ? "ui.text" : "ui.faint", offers[i][1]);
		free(key);
	}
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
		if (!self->beside_read)
			*listing = lobby_list(self->visit, panels[i].page, NULL);
		int left = COUNT(panels) - i;
		int rows = left == 1 ? canvas.height - y
				     : MIN(MAX(listing->count, 1) + 2, (canvas.height - y) / left);
		Canvas inside = widget_box(canvas_pane(canvas, 0, y, canvas.width, rows), "ui.line",
					   panels[i].title);
		draw_panel(panels[i].page, listing, canvas_inset(inside, 1, 0));
		y += rows;
	}
	self->beside_read = true;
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
	};
	if (line->joinable && line->own)
		return line->unfilled ? "{accept} sit down  {decline} give up the seat  "
				      : "{accept} sit down  ";
	if (line->own && (line->link == LINK_PLAYER || line->link == LINK_MEMBER))
		return line->link == LINK_MEMBER ? "{accept} your page  " : "";
	return line->joinable ? "{accept} join  {watch} watch  " : hints[line->link];
}

static void draw(Screen *screen, Canvas canvas)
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
	snprintf(self->hints, sizeof self->hints, "%s%s  %s", hint_of_line(chosen_line(self)),
		 self->subject ? "{back} back" : "{next} next list", lobby_pages[self->page].hints);
	screen->hints = self->hints;
}

static void play(Lobby *self, const Line *line, Diags *diags)
{
	Entry entry = {0};
	if (lobby_find_entry(self->visit, line, &entry, diags))
		game_try(self->visit->app, line->game, &entry, game_open);
	entry_free(&entry);
}

static void open_member(Screen *screen, const char *name)
{
	turn_to((Lobby *)screen, PAGE_MEMBERS, name, (List){0});
}

static void open_line(Lobby *self, const Line *line, bool sit, Diags *diags)
{
	Visit *visit = self->visit;
	Person person;
	Recording recording;
	Pager pager = {0};
	switch (line->link) {
	case LINK_NONE:
		break;
	case LINK_TEXT:
		pager_add(&pager, "ui.text", line->columns[1]);
		pager_push(self->screen.ui, line->player, pager);
		break;
	case LINK_PLAYER:
		if (follow_find(visit, line->player, &person))
			watch_screen_open(visit, &person, diags);
		else
			diag_error(diags, (Place){0}, "that player is not on just now");
		break;
	case LINK_MEMBER:
		open_member(&self->screen, line->player);
		break;
	case LINK_MONTH:
		turn_to(self, PAGE_MONTHS, line->subject, (List){0});
		break;
	case LINK_TABLE:
		table_screen_open(visit, line->table, sit && line->joinable, diags);
		break;
	case LINK_RECORDING:
		if (lobby_find_recording(visit, line, &recording, diags))
			playback_screen_open(visit->app, recording, diags);
		break;
	case LINK_GAME:
		play(self, line, diags);
		break;
	case LINK_DAILY:
		self->open_daily(visit->app);
	}
}

static void take_post(Screen *screen, const char *answer)
{
	lobby_post(((Lobby *)screen)->visit, answer);
	turn_to((Lobby *)screen, PAGE_WALL, NULL, (List){0});
}

static void take_ignored(Screen *screen, const char *answer)
{
	lobby_toggle_ignoring(((Lobby *)screen)->visit, answer);
	refresh((Lobby *)screen);
}

static void take_words(Screen *screen, const char *answer)
{
	Lobby *self = (Lobby *)screen;
	lobby_send(self->visit, self->recipient, answer);
}

static void take_recipient(Screen *screen, const char *answer)
{
	Lobby *self = (Lobby *)screen;
	snprintf(self->recipient, sizeof self->recipient, "%s", answer);
	char *label = mem_format("To %s: ", self->recipient);
	question_ask(screen, label, "", take_words);
	free(label);
}

static bool open_table(void *context, const Game *game, const Entry *entry, Diags *diags)
{
	int table = opening_new(context, game, entry, &entry->params, diags);
	return table && table_screen_open(context, table, true, diags);
}

/*
 * The form starts at a game that people can share. A seat is kept for `invited`, unless it is "".
 */
static void open_form(Visit *visit, const char *invited, Diags *diags)
{
	char name[NAME_SIZE];
	if (*invited && !players_find(&visit->db, invited, name, diags))
		return;
	const Game *const *game = games;
	while (game[1] && !game_field(*game, SETUP_PLAYERS))
		game++;
	Entry entry = {.title = *invited ? mem_format("Challenge %s", name)
					 : mem_string("New table")};
	params_set(&entry.params, "challenge", *invited ? name : NULL);
	SetupPurpose purpose = {.title = entry.title,
				.verb = "open it",
				.rules = "Choose what to play. The table is then listed in the "
					 "lobby, where anyone may take a free seat.",
				.at_table = true,
				.fields = opening_fields,
				.start = open_table,
				.context = visit};
	setup_open_for(visit->app, *game, &entry, purpose, diags);
	entry_free(&entry);
}

static void take_rival(Screen *screen, const char *answer)
{
	Visit *visit = ((Lobby *)screen)->visit;
	Diags diags = {0};
	open_form(visit, answer, &diags);
	words_complain(visit->app, &diags);
}

static void show_code(Lobby *self)
{
	char *text = lobby_make_code(self->visit);
	Pager pager = {0};
	for (char *rest = text, *line; (line = strsep(&rest, "\n"));)
		pager_add(&pager, *line == ' ' ? "ui.accent" : "ui.text", line)->gap = true;
	if (text)
		pager_push(self->screen.ui, "Adding a key", pager);
	free(text);
}

/* Gives `take` the chosen player's name; or, if no other player is chosen, one that is typed. */
static void with_player(Lobby *self, const char *label, AnswerFn *take)
{
	const Line *line = chosen_line(self);
	if (*line->player && !str_equal(line->player, self->visit->name))
		take(&self->screen, line->player);
	else
		question_ask(&self->screen, label, "", take);
}

static bool act(Lobby *self, int action, Diags *diags)
{
	const Line *line = chosen_line(self);
	if (action == ACT_WATCH && *line->player && line->link == LINK_MEMBER) {
		Line player = *line;
		player.link = LINK_PLAYER;
		open_line(self, &player, false, diags);
		return true;
	}
	if (action == ACT_ACCEPT || action == ACT_WATCH)
		open_line(self, line, action == ACT_ACCEPT, diags);
	else if (action == ACT_OPEN_TABLE)
		open_form(self->visit, "", diags);
	else if (action == ACT_CHALLENGE)
		with_player(self, "Challenge whom? ", take_rival);
	else if (action == ACT_TALK)
		with_player(self, "Write to whom? ", take_recipient);
	else if (action == ACT_POST)
		question_ask(&self->screen, "On the wall: ", "", take_post);
	else if (action == ACT_MEMBER)
		with_player(self, "Whose page? ", open_member);
	else if (action == ACT_IGNORE)
		with_player(self, "Ignore whom? ", take_ignored);
	else if (action == ACT_BACK && self->subject)
		turn_to(self, self->outer_page, NULL, self->outer_list);
	else if (action == ACT_GIVE_UP && line->link == LINK_TABLE && line->own)
		lobby_decline(self->visit, line->table);
	else if (action == ACT_DAILY_TABLES)
		self->open_daily(self->visit->app);
	else if (action == ACT_PRIVACY)
		lobby_toggle_privacy(self->visit);
	else if (action == ACT_ADD_KEY)
		show_code(self);
	else
		return false;
	return true;
}

static bool take_input(Screen *screen, const Input *input)
{
	Lobby *self = (Lobby *)screen;
	int step = input_direction(input).x + (input->action == ACT_NEXT_PAGE) -
		   (input->action == ACT_PREVIOUS_PAGE);
	for (Page page = 0; page < PAGES && input->key.code == K_CLICK; page++)
		if (rect_contains(self->tabs[page], input->key.at))
			step = (int)page - (int)self->page;
	if (step) {
		turn_to(self, (Page)modulo((int)self->page + step, PAGES), NULL, (List){0});
		return true;
	}
	Diags diags = {0};
	ListEvent event = list_input(&self->list, input);
	bool used = event == LIST_MOVED ||
		    act(self, event == LIST_ACCEPTED ? ACT_ACCEPT : input->action, &diags);
	words_complain(self->visit->app, &diags);
	if (screen->ui->now >= self->read_at + IDLE_TIMES_LAST_MS)
		refresh(self);
	return used;
}

static void release(Screen *screen)
{
	Lobby *self = (Lobby *)screen;
	if (self->page == PAGE_NEWS)
		lobby_mark_read(self->visit);
	visit_leave(self->visit, self);
	forget_lines(self);
	free(self->subject);
	free(self->notice);
}

bool lobby_screen_open(Visit *visit, void (*open_daily)(App *app), Diags *diags)
{
	static const ScreenOps ops = {.draw = draw,
				      .input = take_input,
				      .tick = catch_up,
				      .resume = catch_up,
				      .release = release};
	if (!visit_begin(visit, diags))
		return false;
	Lobby *self = NEW(Lobby);
	*self = (Lobby){.visit = visit, .open_daily = open_daily};
	self->screen = (Screen){
		.ops = &ops,
		.keys = {&keys_lobby, &keys_paging},
		.rules = "Everyone who plays on this host meets here. {left} and {right} go from "
			 "list to list, and a * marks the lines that are yours.\n"
			 "# News\n"
			 "{accept} plays back what happened, or lets you play the same thing. "
			 "{member} opens a player's page.\n"
			 "# Tables\n"
			 "{new} opens a table: a game against other people, a race through one "
			 "that is played alone, or a relay, in which you share one game. "
			 "{challenge} keeps a seat for one player. You "
			 "may leave a table at any moment and keep your seat; the menu then says "
			 "when it is your move.\n"
			 "# Watching\n"
			 "{accept} on a player shows their game as they play it, and on a finished "
			 "game plays it back. The manual is parlor-lobby(6).",
		.anchor = true,
	};
	ui_push(&visit->app->ui, &self->screen);
	visit_enter(visit, (Stop){self, woken, {.doing = DOING_LOBBY}});
	refresh(self);
	return true;
}
