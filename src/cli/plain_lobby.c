/* The lobby with --plain. */
#include <string.h>

#include "cli/cli.h"
#include "cli/together.h"
#include "engine/catalog.h"
#include "engine/play/daily.h"
#include "host/lobby.h"
#include "host/store/players.h"
#include "host/words.h"
#include "shell/games.h"

enum { MOST_WORDS = 32, MOST_RANKED = 20 };

static const char help[] =
	"Type the name of a list: players, tables, ratings, runs, games, mail or daily. Or type:\n"
	"join TABLE, watch TABLE, watch PLAYER or decline TABLE\n"
	"open GAME BOARD, with options such as --table NAME, --challenge PLAYER, --clock N, --fog\n"
	"tell PLAYER and some words\n"
	"play GAME, to play alone\n"
	"private, to stop or allow watchers; add-key, for a code; or quit";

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

static void print_daily(Console *console, const Game *game)
{
	const Visit *visit = console->shell->visit;
	Entry entry;
	Standings standings = {0};
	if (daily_make(game, clock_today(), &(Work){0}, &entry))
		standings = daily_standings(visit->db.folder, game, &entry, &(Work){0});
	console_say(console, "%s%s", entry.title, standings.count ? ":" : ": no wins yet.");
	for (int i = 0; i < standings.count; i++) {
		const Standing *standing = &standings.items[i];
		if (standing->earlier && i < MOST_RANKED)
			console_say(console, "%s: %d, on the old board", standing->player,
				    standing->score);
		else if (i < MOST_RANKED || str_equal(standing->player, visit->name))
			console_say(console, "%d %s: %d%s", standing->rank, standing->player,
				    standing->score, standing->assisted ? ", assisted" : "");
	}
	free(standings.items);
	entry_free(&entry);
}

/* The words are a command line's, but name only what the game's browser offers. */
static int open_by_words(Shell *shell, char *text, Diags *diags)
{
	char *words[MOST_WORDS + 1] = {"parlor"};
	int count = 1;
	for (char *word; count < MOST_WORDS && (word = strsep(&text, " \t"));)
		if (*word)
			words[count++] = word;
	Call call;
	int table = 0;
	bool parsed = cli_parse(&call, count, words, diags);
	if (parsed && !call.game) {
		diag_error(diags, (Place){0}, "name a game, as in: open influence atoll");
	} else if (parsed) {
		Catalog catalog = catalog_open(&shell->app, call.game);
		const Entry *entry =
			call.count ? catalog_find(&catalog, call.arguments[0], false) : &(Entry){0};
		if (entry)
			table = together_open_table(shell, call.game, entry, &call.options, diags);
		else
			diag_error(diags, (Place){0}, "there is no %s of that name",
				   call.game->noun);
		catalog_close(&catalog);
	}
	params_free(&call.options);
	return table;
}

static void obey(Console *console, const char *command, char *rest, Diags *diags)
{
	Shell *shell = console->shell;
	Visit *visit = shell->visit;
	int page = str_index(command, PAGE_NAMES);
	int table;
	if (page >= 0) {
		print_page(console, (Page)page);
	} else if (str_among(command, "daily")) {
		for (int i = 0; i < game_count; i++)
			if (games[i]->generate)
				print_daily(console, games[i]);
	} else if (str_among(command, "join")) {
		if ((table = together_find_table(visit, rest, diags)))
			plain_table(console, table, true, diags);
	} else if (str_among(command, "open")) {
		if ((table = open_by_words(shell, rest, diags)))
			plain_table(console, table, true, diags);
	} else if (str_among(command, "decline")) {
		if ((table = together_find_table(visit, rest, diags)))
			tables_stand(&visit->db, table, visit->name, diags);
	} else if (str_among(command, "watch")) {
		together_watch(shell, console, rest, diags);
	} else if (str_among(command, "tell") && strchr(rest, ' ')) {
		const char *recipient = strsep(&rest, " ");
		lobby_send(visit, recipient, rest);
	} else if (str_among(command, "play") && game_find(rest)) {
		plain_choose_and_play(console, game_find(rest), diags);
	} else if (str_among(command, "private")) {
		lobby_toggle_privacy(visit);
	} else if (str_among(command, "add-key")) {
		lobby_make_code(visit);
	} else {
		puts(help);
	}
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
	for (const char *line;
	     (line = console_ask(console, "lobby> ")) && !str_among(line, "quit q");) {
		Diags faults = {0};
		char command[TAG_SIZE] = "";
		str_word(&line, command, sizeof command);
		char *rest = str_trimmed(line);
		obey(console, command, rest, &faults);
		words_complain(visit->app, &faults);
		free(rest);
	}
	visit_leave(visit, console);
	return true;
}
