#include "cli/together.h"

#include <limits.h>
#include <string.h>

#include "base/utf8.h"
#include "cli/cli.h"
#include "engine/report.h"
#include "engine/store/save.h"
#include "host/cast.h"
#include "host/follow.h"
#include "host/table/opening.h"
#include "host/view/screens.h"
#include "host/words.h"
#include "shell/daily_screen.h"

bool together_is_asked(const Call *call)
{
	const Params *options = &call->options;
	return call->command->run == cli_meet || params_get(options, "table") ||
	       params_get(options, "challenge");
}

int together_find_table(Visit *visit, const char *name, Diags *diags)
{
	if (!visit_begin(visit, diags))
		return 0;
	int table = tables_find(&visit->db, name);
	if (!table)
		db_refuse(&visit->db, "there is no table called \"%s\"; the lobby lists them",
			  name);
	db_check(&visit->db, diags);
	return table;
}

int together_open_table(Shell *shell, const Game *game, const Entry *entry, const Params *options,
			Diags *diags)
{
	TablePlan plan = {params_get(options, "table"), params_get(options, "challenge"), 0, 0};
	Entry asked = entry_copy(entry);
	for (int i = 0; i < options->count; i++) {
		const Param *given = &options->items[i];
		if (game_option(game, given->name) || str_equal(given->name, "seed"))
			params_set(&asked.params, given->name, given->value);
	}
	int table = params_int(options, "clock", 0, INT_MAX, &plan.clock, diags) &&
				    params_int(options, "seats", 2, MOST_SEATS, &plan.racers, diags)
			    ? opening_new(shell->visit, game, &asked, plan, diags)
			    : 0;
	entry_free(&asked);
	return table;
}

static bool go_to_table(Shell *shell, Console *console, int table, bool sit, Diags *diags)
{
	return table && (console ? plain_table(console, table, sit, diags)
				 : table_screen_open(shell->visit, table, sit, diags));
}

static bool play_back(Shell *shell, Console *console, Recording recording, Diags *diags)
{
	const char *cast = params_get(&shell->app.options, "cast");
	if (!cast)
		return console ? plain_playback(console, recording, diags)
			       : playback_screen_open(&shell->app, recording, diags);
	bool written = cast_write(&shell->app, &recording, cast, diags);
	journal_free(&recording.journal);
	return written;
}

/* A table under way comes first, then a player who is on, then a finished table, then a file. */
bool together_watch(Shell *shell, Console *console, const char *name, Diags *diags)
{
	Visit *visit = shell->visit;
	Recording recording;
	TableRow row = {0};
	Person person;
	bool file = !home_is_player_name(name) ||
		    (str_equal(path_extension(name), SAVE_EXTENSION) && path_exists(name));
	if (!file && !visit_begin(visit, diags))
		return false;
	int table = file ? 0 : tables_find(&visit->db, name);
	bool live = table && tables_get(&visit->db, table, &row) && row.stage < STAGE_OVER;
	if (!db_check(&visit->db, diags))
		return false;
	bool on = !file && !live && follow_find(visit, name, &person);
	if ((live || on) && params_get(&shell->app.options, "cast"))
		return diag_error(diags, (Place){0}, "--cast takes a save or a finished table");
	if (live)
		return go_to_table(shell, console, table, false, diags);
	if (on)
		return console ? plain_watch(console, &person, diags)
			       : watch_screen_open(visit, &person, diags);
	if (!table && !file && !path_exists(name))
		return diag_error(diags, (Place){0},
				  "no table, file or player who is on is called \"%s\"", name);
	return (table ? recording_of_table(&recording, visit, table, diags)
		      : recording_of_file(&recording, &shell->app, name, diags)) &&
	       play_back(shell, console, recording, diags);
}

bool together_start(Shell *shell, const Call *call, Console *console, const Game *game,
		    const Entry *entry, Diags *diags)
{
	const char *command = call->command->name;
	if (str_equal(command, "lobby"))
		return console ? plain_lobby(console, diags)
			       : lobby_screen_open(shell->visit, daily_screen_open, diags);
	if (str_equal(command, "watch"))
		return together_watch(shell, console, call->arguments[0], diags);
	if (str_equal(command, "join"))
		return go_to_table(shell, console,
				   together_find_table(shell->visit, call->arguments[0], diags),
				   true, diags);
	if (!game)
		return diag_usage(
			diags, "a table needs a game, as in: parlor influence atoll --table pier");
	return go_to_table(shell, console,
			   together_open_table(shell, game, entry, &call->options, diags), true,
			   diags);
}

bool cli_meet(const Call *call, Diags *diags)
{
	return cli_play(call, diags);
}

static void print_person(const Person *person, bool json)
{
	char doing[SENTENCE_SIZE];
	char idle[TAG_SIZE];
	bool playing = person->doing == DOING_GAME || person->doing == DOING_TABLE;
	words_for_person(person, doing);
	if (json) {
		report_print(
			json_pack("{so so so so si}", "player", report_text(person->player), "game",
				  report_text(playing ? person->game : NULL), "table",
				  report_text(person->doing == DOING_TABLE ? person->table : NULL),
				  "doing", report_text(doing), "idle", person->idle),
			stdout);
		return;
	}
	char *line = mem_format("%-16s %5s  %s", person->player, words_for_time(person->idle, idle),
				doing);
	utf8_print(stdout, line);
	putchar('\n');
	free(line);
}

bool cli_who(const Call *call, Diags *diags)
{
	char *folder = visit_folder(&call->options);
	Db db = {0};
	bool sound = !db_exists(folder) || db_open(&db, folder, diags);
	People people = db.sqlite ? presence_list(&db) : (People){0};
	for (int i = 0; i < people.count; i++)
		print_person(&people.items[i], params_get(&call->options, "json"));
	sound = db_check(&db, diags) && sound;
	if (sound && !people.count && !params_get(&call->options, "json"))
		diag_note(diags, (Place){0}, "nobody is on the board in %s", folder);
	free(people.items);
	db_close(&db);
	free(folder);
	return sound;
}
