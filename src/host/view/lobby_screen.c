/* The lobby: turning its pages, and what its keys do. */
#include <string.h>

#include "base/utf8.h"
#include "engine/setup/setup.h"
#include "host/store/store.h"
#include "host/table/opening.h"
#include "host/view/parts.h"
#include "host/watching.h"
#include "ui/pager.h"

/* A busy host changes all the time, so a longer list is read again less often. */
enum { REST_MS_A_LINE = 4, IDLE_TIMES_LAST_MS = 30000 };

static void forget_lines(Lobby *self)
{
	listing_free(&self->listing);
	for (int i = 0; i < LOBBY_PANELS; i++)
		listing_free(&self->beside[i]);
}

/* The choice stays on the same thing, wherever its line has gone. */
static void refresh(Lobby *self)
{
	Line before = *chosen_line(self);
	bool follows = before.id || (!self->subject && (before.table || *before.player));
	char *subject = mem_string(before.link == LINK_WORK ? before.subject : NULL);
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
		    str_equal(line->player, before.player) &&
		    (!subject || str_equal(line->subject, subject)))
			self->list.chosen = i;
	}
	free(subject);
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

static void open_member(Screen *screen, const char *name)
{
	turn_to((Lobby *)screen, PAGE_MEMBERS, name, (List){0});
}

static void take_withdrawal(Screen *screen, const char *answer)
{
	Lobby *self = (Lobby *)screen;
	Diags diags = {0};
	if (*answer == 'y' && lobby_do_to_work(self->visit, LINK_WITHDRAW, self->subject, &diags))
		turn_to(self, PAGE_SHELF, NULL, (List){0});
	words_complain(self->visit->app, &diags);
}

/* With `accept`, the player joins in; otherwise they only watch. */
static void open_line(Lobby *self, const Line *line, bool accept, Diags *diags)
{
	Visit *visit = self->visit;
	Link link = line->link == LINK_MEMBER && !accept ? LINK_PLAYER : line->link;
	Person person;
	Recording recording;
	Entry entry = {0};
	int table;
	if (link == LINK_TEXT) {
		Pager pager = {0};
		pager_add(&pager, "ui.text", line->columns[1]);
		pager_push(self->screen.ui, line->player, pager);
	} else if (link == LINK_PLAYER && follow_find(visit, line->player, &person)) {
		watch_screen_open(visit, &person, diags);
	} else if (link == LINK_PLAYER) {
		diag_error(diags, (Place){0}, "that player is not on just now");
	} else if (link == LINK_MEMBER) {
		open_member(&self->screen, line->player);
	} else if (link == LINK_MONTH || link == LINK_WORK) {
		turn_to(self, link == LINK_WORK ? PAGE_SHELF : PAGE_MONTHS, line->subject,
			(List){0});
	} else if (link == LINK_TABLE) {
		table_screen_open(visit, line->table, accept && line->joinable, diags);
	} else if (link == LINK_WORK_TABLE && (table = lobby_open_table(visit, line, diags))) {
		table_screen_open(visit, table, true, diags);
	} else if (link == LINK_LIKE || link == LINK_COPY) {
		lobby_do_to_work(visit, link, line->subject, diags);
		refresh(self);
	} else if (link == LINK_WITHDRAW) {
		question_choose(&self->screen, "Withdraw it for good?", "yn", take_withdrawal);
	} else if (link == LINK_RECORDING || link == LINK_GHOST) {
		bool found = lobby_find_recording(visit, line, &recording, diags);
		if (found && link == LINK_GHOST && accept)
			ghost_screen_open(visit->app, line->player, recording, diags);
		else if (found)
			playback_screen_open(visit->app, recording, diags);
	} else if (link == LINK_DAILY) {
		self->open_daily(visit->app);
	} else if ((link == LINK_GAME || link == LINK_PLAY_WORK) &&
		   lobby_find_entry(visit, line, &entry, diags)) {
		game_try(visit->app, line->game, &entry, game_open);
	}
	entry_free(&entry);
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

/* The form starts at a game that people can share. `invited` may be "", to keep no seat. */
static void open_form(Screen *screen, const char *invited)
{
	Visit *visit = ((Lobby *)screen)->visit;
	char name[NAME_SIZE];
	if (*invited)
		players_find(&visit->db, invited, name);
	if (!visit_check(visit))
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
	Diags diags = {0};
	setup_open_for(visit->app, *game, &entry, purpose, &diags);
	words_complain(visit->app, &diags);
	entry_free(&entry);
}

static void take_dared(Screen *screen, const char *answer)
{
	Lobby *self = (Lobby *)screen;
	lobby_dare(self->visit, chosen_line(self), answer);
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
	if (action == ACT_ACCEPT || action == ACT_WATCH)
		open_line(self, line, action == ACT_ACCEPT, diags);
	else if (action == ACT_OPEN_TABLE)
		open_form(&self->screen, "");
	else if (action == ACT_CHALLENGE)
		with_player(self, "Challenge whom? ", open_form);
	else if (action == ACT_DARE)
		question_ask(&self->screen, "Dare whom to beat it? ", "", take_dared);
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
	static const ScreenOps ops = {.draw = lobby_draw,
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
			 "{challenge} keeps a seat for one player. You may leave a table at any "
			 "moment and keep your seat; the menu then says when it is your move.\n"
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
