/* The lobby: who is on, the tables, the ratings, the best runs, finished games and messages. */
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

enum { MOST_WIDTH = 120, NARROW = 56, GAP = 2, MOST_NOTICE_ROWS = 3 };
/* A busy host changes all the time, so a longer list is read again less often. */
enum { REST_MS_A_LINE = 4, IDLE_TIMES_LAST_MS = 30000 };

typedef struct {
	Screen screen;
	Visit *visit;
	void (*open_daily)(App *app);
	Page page;
	Listing listing;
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

/* The choice stays on the same player or table, wherever the line has gone. */
static void refresh(Lobby *self)
{
	Line before = *chosen_line(self);
	self->read_at = self->screen.ui->now;
	self->screen.wake_at = 0;
	listing_free(&self->listing);
	self->listing = lobby_list(self->visit, self->page);
	self->list.count = self->listing.count;
	self->list.chosen = clamp(self->list.chosen, 0, self->list.count - 1);
	self->widths[0] = self->widths[2] = 0;
	for (int i = 0; i < self->listing.count; i++) {
		const Line *line = &self->listing.items[i];
		for (int j = 0; j < LINE_COLUMNS; j += 2)
			self->widths[j] = MAX(self->widths[j], utf8_width(line->columns[j]));
		if (self->page != PAGE_MAIL && (before.table || *before.player) &&
		    line->table == before.table && str_equal(line->player, before.player))
			self->list.chosen = i;
	}
	mem_replace(&self->notice, db_setting(&self->visit->db, SETTING_NOTICE));
	db_check(&self->visit->db, NULL);
}

static void turn_to(Lobby *self, Page page)
{
	self->page = page;
	self->list = (List){0};
	listing_free(&self->listing);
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
	bool brief = row.width < NARROW && line->table;
	if (line->own)
		canvas_text(row, 0, 0, "ui.accent", "*");
	text_fit(canvas_pane(row, 1, 0, first, 1), 0, 0,
		 chosen      ? "ui.chosen"
		 : line->own ? "ui.accent"
			     : "ui.text",
		 line->columns[0]);
	int right = MIN(utf8_width(line->columns[2]), last);
	text_fit(canvas_pane(row, row.width - right, 0, right, 1), 0, 0,
		 line->urgent ? "ui.good" : "ui.status", line->columns[2]);
	if (!brief)
		text_fit(canvas_pane(row, first + GAP, 0, row.width - first - right - GAP - 1, 1),
			 0, 0, chosen ? "ui.text" : "ui.faint", line->columns[1]);
}

/* With little room the names are set close. */
static void draw_tabs(Lobby *self, Canvas row)
{
	const char *names = PAGE_NAMES;
	bool roomy = row.width >= NARROW;
	int x = 0;
	char name[TAG_SIZE];
	for (Page page = 0; str_word(&names, name, sizeof name); page++) {
		*name = (char)toupper(*name);
		const char *role = page == self->page ? "ui.cursor" : "ui.faint";
		int end = canvas_printf(row, x, 0, role, roomy ? " %s " : "%s", name);
		self->tabs[page] = canvas_rect(canvas_pane(row, x, 0, end - x, 1));
		x = end + 1;
	}
}

/* Under a list of players that has nobody else in it. */
static void draw_welcome(const Lobby *self, Canvas canvas)
{
	char *text = ui_expand(&self->screen,
			       self->visit->app->home.kiosk
				       ? "Nobody else is here just now. {new} opens a table, which "
					 "waits for whoever comes."
				       : "Nobody else is here. {new} opens a table. A friend comes "
					 "in from another pane with: parlor lobby --player NAME");
	text_wrap(canvas_pane(canvas, GAP, 2, canvas.width - 2 * GAP, canvas.height - 2),
		  "ui.faint", text);
	free(text);
}

static bool is_alone(const Lobby *self)
{
	return self->page == PAGE_PLAYERS && self->listing.count == 1 && chosen_line(self)->own;
}

/* In a ranking, the player's own line is kept at the bottom while it is scrolled out of sight. */
static void draw_list(Lobby *self, Canvas canvas)
{
	int own = -1;
	for (int i = 0; i < self->listing.count; i++)
		own = self->listing.items[i].own ? i : own;
	bool pinned = own >= 0 && self->listing.count > canvas.height &&
		      (self->page == PAGE_RATINGS || self->page == PAGE_RUNS);
	int rows = canvas.height - pinned;
	list_draw(&self->list, canvas_pane(canvas, 0, 0, canvas.width, rows), draw_line, self);
	if (pinned && (own < self->list.first || own >= self->list.first + rows))
		draw_line(self, own, false,
			  canvas_pane(canvas, GAP, rows, canvas.width - 2 * GAP, 1));
	if (!self->listing.count)
		text_wrap(canvas_inset(canvas, GAP, 0), "ui.faint", lobby_nothing(self->page));
	if (is_alone(self))
		draw_welcome(self, canvas);
}

static const char *hints_for(const Lobby *self)
{
	static const char *const hints[] = {
		[PAGE_PLAYERS] =
			"{accept} watch  {challenge} challenge  {message} write  {new} new "
			"table  {next} next list  {private} private",
		[PAGE_TABLES] = "{accept} watch  {new} new table  {next} next list  {back} back",
		[PAGE_RATINGS] =
			"{challenge} challenge  {message} write  {daily} daily tables  {next} "
			"next list",
		[PAGE_RUNS] = "{accept} play it back  {daily} daily tables  {next} next list",
		[PAGE_GAMES] = "{accept} play it back  {next} next list  {back} back",
		[PAGE_MAIL] = "{accept} read  {message} reply  {next} next list  {back} back",
	};
	const Line *line = chosen_line(self);
	if (line->joinable && line->own)
		return line->unfilled ? "{accept} sit down  {decline} give up the seat  {new} new "
					"table  {next} next list"
				      : "{accept} sit down  {new} new table  {next} next list";
	if (line->joinable)
		return "{accept} join  {watch} watch  {new} new table  {next} next list";
	return self->listing.count && !is_alone(self)
		       ? hints[self->page]
		       : "{new} new table  {next} next list  {back} back";
}

static void draw(Screen *screen, Canvas canvas)
{
	Lobby *self = (Lobby *)screen;
	char *summary = inbox_summary(&self->visit->inbox, self->visit->name);
	Canvas body = widget_header(canvas, "Lobby", summary ? summary : self->visit->name);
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
	draw_list(self, canvas_pane(body, 0, y, body.width, body.height - y));
	screen->hints = hints_for(self);
}

static void play_back(Lobby *self, const Line *line, Diags *diags)
{
	Visit *visit = self->visit;
	Recording recording;
	bool found = line->save    ? recording_of_file(&recording, visit->app, line->save, diags)
		     : line->table ? recording_of_table(&recording, visit, line->table, diags)
				   : recording_of_best_run(&recording, visit, line->player, diags);
	if (found)
		playback_screen_open(visit->app, recording, diags);
}

static void open_line(Lobby *self, const Line *line, bool sit, Diags *diags)
{
	Person person;
	if (self->page == PAGE_GAMES || self->page == PAGE_RUNS) {
		play_back(self, line, diags);
	} else if (self->page == PAGE_MAIL) {
		Pager pager = {0};
		pager_add(&pager, "ui.text", line->columns[1]);
		pager_push(self->screen.ui, line->player, pager);
	} else if (line->table) {
		table_screen_open(self->visit, line->table, sit && line->joinable, diags);
	} else if (follow_find(self->visit, line->player, &person)) {
		watch_screen_open(self->visit, &person, diags);
	} else {
		diag_error(diags, (Place){0}, "that player is not on just now");
	}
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
	if (*line->player && !line->own)
		take(&self->screen, line->player);
	else
		question_ask(&self->screen, label, "", take);
}

static bool act(Lobby *self, int action, Diags *diags)
{
	const Line *line = chosen_line(self);
	if ((action == ACT_ACCEPT || action == ACT_WATCH) && self->listing.count)
		open_line(self, line, action == ACT_ACCEPT, diags);
	else if (action == ACT_OPEN_TABLE)
		open_form(self->visit, "", diags);
	else if (action == ACT_CHALLENGE)
		with_player(self, "Challenge whom? ", take_rival);
	else if (action == ACT_TALK)
		with_player(self, "Write to whom? ", take_recipient);
	else if (action == ACT_GIVE_UP && line->table && line->own)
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
		turn_to(self, (Page)modulo((int)self->page + step, PAGES));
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
	visit_leave(self->visit, self);
	listing_free(&self->listing);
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
			 "# Tables\n"
			 "{new} opens a table: a game against other people, or a race through one "
			 "that is played alone. {challenge} keeps a seat for one player. You "
			 "may leave a table at any moment and keep your seat; the menu then says "
			 "when it is your move.\n"
			 "# Watching\n"
			 "{accept} on a player shows their game as they play it, and on a finished "
			 "game plays it back. The manual is parlor-lobby(6).",
		.anchor = true,
	};
	ui_push(&visit->app->ui, &self->screen);
	visit_enter(visit, (Stop){self, woken, {.doing = DOING_LOBBY}});
	turn_to(self, visit->inbox.tables.count ? PAGE_TABLES : PAGE_PLAYERS);
	return true;
}
