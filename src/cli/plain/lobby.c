/* The lobby with --plain. */
#include <string.h>

#include "cli/plain/plain.h"
#include "cli/syntax.h"
#include "engine/catalog.h"
#include "engine/play/daily.h"
#include "engine/play/ranking.h"
#include "host/lobby.h"
#include "host/store/players.h"
#include "host/table/opening.h"

enum { MOST_WORDS = 32, MOST_RANKED = 20 };

static void print_page(Console *console, Page page)
{
	Listing listing = lobby_list(console->shell->visit, page);
	bool ranking = page == PAGE_RATINGS || page == PAGE_RUNS;
	for (int i = 0; i < listing.count; i++) {
		const Line *line = &listing.items[i];
		const char *first = line->save ? line->save : line->columns[0];
		if (!ranking || i < MOST_RANKED || line->own)
			console_say(console, "%s: %s%s%s", first + strspn(first, " "),
				    line->columns[1], *line->columns[2] ? "; " : "",
				    line->columns[2]);
	}
	if (!listing.count)
		console_say(console, "%s", lobby_nothing(page));
	listing_free(&listing);
}

static void print_daily(Console *console, const Game *game, Diags *diags)
{
	const Visit *visit = console->shell->visit;
	Journal start;
	if (!daily_load(&visit->app->home, game, clock_today(), &(Work){0}, &start, diags))
		return;
	char *folder = daily_folder(&visit->app->home, start.key);
	Standings standings = ranking_load(folder, game->rules, &start, &(Work){0});
	console_say(console, "%s%s", start.title,
		    standings.count ? ":" : ": nobody is ranked yet.");
	for (int i = 0; i < standings.count; i++) {
		const Standing *standing = &standings.items[i];
		if (i < MOST_RANKED || str_equal(standing->player, visit->name))
			console_say(console, "%d %s%s%.0d%s", standing->rank, standing->player,
				    standing->result.score ? ": " : "", standing->result.score,
				    standing->result.assisted ? ", assisted" : "");
	}
	free(standings.items);
	free(folder);
	journal_free(&start);
}

static Visit *visit_of(void *console)
{
	return ((Console *)console)->shell->visit;
}

static void print_dailies(void *console, const char *rest, Diags *diags)
{
	const Game *game = game_find(rest);
	Entry entry = {0};
	if (*rest && !game)
		diag_error(diags, (Place){0}, "there is no game called %s", rest);
	else if (game && daily_find(visit_of(console)->app, game, &entry, diags))
		plain_play(console, game, &entry, diags);
	entry_free(&entry);
	for (int i = 0; !*rest && games[i]; i++)
		print_daily(console, games[i], diags);
}

/* The words are a command line's, but name only what the game's browser offers. */
static void open_table(void *context, const char *rest, Diags *diags)
{
	Console *console = context;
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
			table = opening_new(visit_of(console), call.game, entry, &call.options,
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

static void join(void *console, const char *name, Diags *diags)
{
	plain_table(console, visit_find_table(visit_of(console), name, diags), true, diags);
}

static void decline(void *console, const char *name, Diags *diags)
{
	int table = visit_find_table(visit_of(console), name, diags);
	if (table)
		lobby_decline(visit_of(console), table);
}

static void watch(void *console, const char *name, Diags *diags)
{
	Spectacle found;
	if (recording_or_live(visit_of(console), name, &found, diags))
		plain_watch(console, &found, diags);
}

static void tell(void *console, const char *rest, Diags *diags)
{
	char recipient[TAG_SIZE];
	(void)diags;
	str_word(&rest, recipient, sizeof recipient);
	lobby_send(visit_of(console), recipient, rest);
}

static void play(void *console, const char *name, Diags *diags)
{
	if (game_find(name))
		plain_choose_and_play(console, game_find(name), diags);
	else
		diag_error(diags, (Place){0}, "there is no game called %s", name);
}

static void toggle_privacy(void *console, const char *rest, Diags *diags)
{
	(void)rest, (void)diags;
	lobby_toggle_privacy(visit_of(console));
}

static void add_key(void *console, const char *rest, Diags *diags)
{
	char *text = lobby_make_code(visit_of(console));
	(void)rest, (void)diags;
	if (text)
		puts(text);
	free(text);
}

static const PlainCommand commands[] = {
	{"join", "TABLE", NULL, join},
	{"decline", "TABLE", NULL, decline},
	{"watch", "TABLE|PLAYER", NULL, watch},
	{"open", "GAME...", "a table, with such options as --table NAME and --challenge PLAYER",
	 open_table},
	{"tell", "PLAYER WORDS", NULL, tell},
	{"play", "GAME", "alone", play},
	{"daily", "[GAME]", "the rankings; or play one", print_dailies},
	{"private", NULL, "stop or allow watchers", toggle_privacy},
	{"add-key", NULL, NULL, add_key},
	{0},
};

static void print_page_or_help(void *console, const char *line, Diags *diags)
{
	int page = str_index(line, PAGE_NAMES);
	(void)diags;
	if (page >= 0) {
		print_page(console, (Page)page);
		return;
	}
	fputs("Type the name of a list: " PAGE_NAMES ".\nOr one of: ", stdout);
	plain_list(commands, stdout);
	puts("quit.");
}

/* Turns and challenges are told by the visit. The lists are printed only when asked for. */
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
	print_page(console, PAGE_PLAYERS);
	print_page(console, PAGE_TABLES);
	console_converse(console, "lobby> ", commands, print_page_or_help, console);
	visit_leave(visit, console);
	return true;
}
