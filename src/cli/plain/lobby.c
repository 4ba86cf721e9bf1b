/* The lobby with --plain. */
#include <string.h>

#include "cli/commands.h"
#include "engine/catalog.h"
#include "engine/play/daily.h"
#include "host/lobby.h"
#include "host/store/store.h"
#include "host/table/opening.h"
#include "shell/games.h"

enum { MOST_WORDS = 32, MOST_RANKED = 20 };

typedef struct {
	Console *console;
	Listing numbered; /* the last list to be printed with numbers */
} PlainLobby;

/* Pages whose lines lead somewhere are numbered, for `show`. */
static void print_page(PlainLobby *self, Page page, const char *subject)
{
	Console *console = self->console;
	Listing listing = lobby_list(console->shell->visit, page, subject);
	bool numbered = page == PAGE_NEWS || page == PAGE_SHELF || page == PAGE_RECORDS ||
			(page == PAGE_MEMBERS && subject);
	bool brief = lobby_pages[page].ranking || page == PAGE_NEWS;
	for (int i = 0, links = 0; i < listing.count; i++) {
		const Line *line = &listing.items[i];
		bool save = line->link == LINK_RECORDING && !line->table && !*line->player;
		char number[TAG_SIZE] = "";
		if (numbered && line->link)
			snprintf(number, sizeof number, "%d. ", ++links);
		if (!brief || i < MOST_RANKED || (page == PAGE_NEWS ? line->urgent : line->own))
			console_say(
				console, "%s%s%s%s%s%s", number,
				str_skip_blanks(save ? line->subject : line->columns[0]),
				line->heading ? ":"
				: line->id && numbered && page != PAGE_RECORDS && page != PAGE_SHELF
					? " "
					: ": ",
				line->columns[1], *line->columns[2] ? "; " : "", line->columns[2]);
	}
	if (!listing.count)
		console_say(console, "%s", lobby_pages[page].nothing);
	if (page == PAGE_NEWS)
		lobby_mark_read(console->shell->visit);
	listing_free(numbered ? &self->numbered : &listing);
	if (numbered)
		self->numbered = listing;
}

static void print_ranking(Console *console, const Game *game, Diags *diags)
{
	const Visit *visit = console->shell->visit;
	Journal start;
	if (!daily_load(&visit->app->home, game, clock_today(), &(Work){0}, &start, diags))
		return;
	Standings standings = daily_standings(&visit->app->home, game, &start, &(Work){0});
	console_say(console, "%s%s", start.title,
		    standings.count ? ":" : ": nobody is ranked yet.");
	daily_table_print(&standings, visit->name, stdout);
	free(standings.items);
	journal_free(&start);
}

static Console *console_of(void *lobby)
{
	return ((PlainLobby *)lobby)->console;
}

static Visit *visit_of(void *lobby)
{
	return console_of(lobby)->shell->visit;
}

static void print_dailies(void *lobby, const char *rest, Diags *diags)
{
	const Game *game = game_find(rest);
	Entry entry = {0};
	if (*rest && !game)
		diag_error(diags, (Place){0}, "there is no game called %s", rest);
	else if (game && daily_find(visit_of(lobby)->app, game, &entry, diags))
		plain_play(console_of(lobby), game, &entry, diags);
	entry_free(&entry);
	for (int i = 0; !*rest && games[i]; i++)
		print_ranking(console_of(lobby), games[i], diags);
}

/* The words are read as a command line, but may name only what is in a browser, never a path. */
static void open_table(void *lobby, const char *rest, Diags *diags)
{
	Console *console = console_of(lobby);
	char *text = mem_string(rest);
	char *words[MOST_WORDS + 1] = {"parlor"};
	int count = 1;
	for (char *left = text, *word; count < MOST_WORDS && (word = strsep(&left, " \t"));)
		if (*word)
			words[count++] = word;
	Call call;
	int table = 0;
	bool parsed = syntax_parse(console->syntax, &call, count, words, diags);
	if (parsed && !call.game) {
		diag_error(diags, (Place){0}, "name a game, and then what to play in it");
	} else if (parsed) {
		Catalog catalog =
			call.count ? catalog_open(&console->shell->app, call.game) : (Catalog){0};
		const Entry *entry =
			call.count ? catalog_find(&catalog, call.arguments[0], false) : &(Entry){0};
		if (entry)
			table = opening_new(visit_of(lobby), call.game, entry, &call.options,
					    diags);
		else
			diag_error(diags, (Place){0}, "there is no %s of that name",
				   call.game->noun);
		catalog_close(&catalog);
	}
	params_free(&call.options);
	free(text);
	plain_table(console, table, true, diags);
}

static void join(void *lobby, const char *name, Diags *diags)
{
	plain_table(console_of(lobby), visit_find_table(visit_of(lobby), name, diags), true, diags);
}

static void decline(void *lobby, const char *name, Diags *diags)
{
	int table = visit_find_table(visit_of(lobby), name, diags);
	if (table)
		lobby_decline(visit_of(lobby), table);
}

static void watch(void *lobby, const char *name, Diags *diags)
{
	Spectacle found;
	if (recording_or_live(visit_of(lobby), name, &found, diags))
		plain_watch(console_of(lobby), &found, diags);
}

static void tell(void *lobby, const char *rest, Diags *diags)
{
	char recipient[TAG_SIZE];
	(void)diags;
	str_word(&rest, recipient, sizeof recipient);
	lobby_send(visit_of(lobby), recipient, rest);
}

/* The words go to the menu as if they had been typed there. Asking it for the lobby returns. */
static void use_menu(void *lobby, const char *words, Diags *diags)
{
	Console *console = console_of(lobby);
	Ui *ui = &console->shell->app.ui;
	int kept = ui->count;
	menu_open(console->shell);
	snprintf(console->rest, sizeof console->rest, "%s", words);
	plain_run(console, kept, diags);
	if (console->shell->wants_lobby)
		ui_close(ui_top(ui));
	console->shell->wants_lobby = false;
	ui_sweep(ui);
}

static void play(void *lobby, const char *name, Diags *diags)
{
	App *app = visit_of(lobby)->app;
	const Game *game = game_find(name);
	int kept = app->ui.count;
	if (!game)
		diag_error(diags, (Place){0}, "there is no game called %s", name);
	else if (game->begin)
		game_begin(app, game, &(Params){0});
	else
		browser_open(app, game, NULL, false);
	plain_run(console_of(lobby), kept, diags);
}

static void toggle_privacy(void *lobby, const char *rest, Diags *diags)
{
	(void)rest, (void)diags;
	lobby_toggle_privacy(visit_of(lobby));
}

static void add_key(void *lobby, const char *rest, Diags *diags)
{
	char *text = lobby_make_code(visit_of(lobby));
	(void)rest, (void)diags;
	if (text)
		puts(text);
	free(text);
}

static void post(void *lobby, const char *text, Diags *diags)
{
	(void)diags;
	lobby_post(visit_of(lobby), text);
}

static void ignore(void *lobby, const char *name, Diags *diags)
{
	(void)diags;
	lobby_toggle_ignoring(visit_of(lobby), name);
}

/* NULL, with an error, if the last numbered list has no such line. */
static const Line *find_line(const PlainLobby *self, const char *text, Diags *diags)
{
	int number;
	bool given = str_to_int(text, 1, self->numbered.count, &number);
	for (int i = 0; given && i < self->numbered.count; i++)
		if (self->numbered.items[i].link && !--number)
			return &self->numbered.items[i];
	diag_error(diags, (Place){0},
		   "give the number of a line of the news, the shelf or the records");
	return NULL;
}

static void show(void *lobby, const char *rest, Diags *diags)
{
	PlainLobby *self = lobby;
	Visit *visit = visit_of(lobby);
	const Line *line = find_line(self, rest, diags);
	Link link = line ? line->link : LINK_NONE;
	Spectacle found = {0};
	Entry entry = {0};
	if (link == LINK_TABLE) {
		plain_table(self->console, line->table, line->joinable, diags);
	} else if (link == LINK_DAILY) {
		print_dailies(lobby, line->game->name, diags);
	} else if ((link == LINK_GAME || link == LINK_PLAY_WORK) &&
		   lobby_find_entry(visit, line, &entry, diags)) {
		plain_play(self->console, line->game, &entry, diags);
	} else if (link == LINK_RECORDING &&
		   lobby_find_recording(visit, line, &found.recording, diags)) {
		plain_watch(self->console, &found, diags);
	} else if (link == LINK_GHOST &&
		   lobby_find_recording(visit, line, &found.recording, diags)) {
		plain_race_ghost(self->console, line->player, &found.recording, diags);
		journal_free(&found.recording.journal);
	} else if (link == LINK_MEMBER) {
		print_page(self, PAGE_MEMBERS, line->player);
	} else if (link == LINK_WORK) {
		print_page(self, PAGE_SHELF, line->subject);
	} else if (link == LINK_WORK_TABLE) {
		int table = lobby_open_table(visit, line, diags);
		if (table)
			plain_table(self->console, table, true, diags);
	} else if (link >= LINK_LIKE) {
		lobby_do_to_work(visit, link, line->subject, diags);
	}
	entry_free(&entry);
}

static void dare(void *lobby, const char *rest, Diags *diags)
{
	char rival[TAG_SIZE];
	str_word(&rest, rival, sizeof rival);
	const Line *line = find_line(lobby, str_skip_blanks(rest), diags);
	if (line)
		lobby_dare(visit_of(lobby), line, rival);
}

static void publish(void *lobby, const char *path, Diags *diags)
{
	App *app = visit_of(lobby)->app;
	if (cli_publish_path(console_of(lobby)->shell, path, diags))
		return;
	const char *why = diags_worst(diags)->message;
	ui_complain(&app->ui, "%s is not published: %s%s", path, why, strchr(why, '?') ? "" : ".");
	diags_free(diags);
}

static const PlainCommand commands[] = {
	{"show", "NUMBER", "open that line of the last numbered list", show},
	{"dare", "PLAYER NUMBER", "to beat your run or record on that line", dare},
	{"publish", "NAME|PATH", NULL, publish},
	{"join", "TABLE", NULL, join},
	{"decline", "TABLE", NULL, decline},
	{"watch", "TABLE|PLAYER", NULL, watch},
	{"open", "GAME...", "a table, with such options as --table NAME and --challenge PLAYER",
	 open_table},
	{"tell", "PLAYER WORDS", NULL, tell},
	{"post", "WORDS", "on the wall", post},
	{"ignore", "PLAYER", "or stop ignoring them", ignore},
	{"play", "GAME", "alone", play},
	{"menu", "[WORDS]", "to continue, edit, or see your records and settings", use_menu},
	{"daily", "[GAME]", "the rankings; or play one", print_dailies},
	{"private", NULL, "stop or allow watchers", toggle_privacy},
	{"add-key", NULL, NULL, add_key},
	{0},
};

static void print_page_or_help(void *lobby, const char *line, Diags *diags)
{
	char name[TAG_SIZE] = "";
	str_word(&line, name, sizeof name);
	line = str_skip_blanks(line);
	for (Page page = 0; page < PAGES; page++) {
		if (*name && str_among(name, lobby_pages[page].name)) {
			print_page(lobby, page, *line && lobby_pages[page].list_one ? line : NULL);
			return;
		}
	}
	(void)diags;
	fputs("Type the name of a list:", stdout);
	for (Page page = 0; page < PAGES; page++)
		printf(" %s", lobby_pages[page].name);
	fputs(". For one page, type members NAME, shelf AUTHOR/NAME or months YYYY-MM.\nOr one "
	      "of: ",
	      stdout);
	plain_list(commands, stdout);
	puts("quit.");
}

/* There is nothing to redraw: the visit itself tells of turns and challenges. */
static void woken(void *context, int reasons)
{
	(void)context, (void)reasons;
}

bool plain_lobby(Console *console, Diags *diags)
{
	Visit *visit = console->shell->visit;
	if (!visit_begin(visit, diags))
		return false;
	visit_enter(visit, (Stop){console, woken, {.doing = DOING_LOBBY}});
	console_say(console, "The lobby. You are %s. Type help for what you can do.", visit->name);
	char *notice = db_setting(&visit->db, SETTING_NOTICE);
	if (notice)
		console_say(console, "%s", notice);
	free(notice);
	console_flush(console);
	PlainLobby self = {.console = console};
	print_page(&self, PAGE_NEWS, NULL);
	print_page(&self, PAGE_PLAYERS, NULL);
	print_page(&self, PAGE_TABLES, NULL);
	console_converse(console, "lobby> ", commands, print_page_or_help, &self);
	listing_free(&self.numbered);
	visit_leave(visit, console);
	return true;
}
