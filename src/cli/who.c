/* What a host prints without being visited: who, news and status; and cast and morgue, over SSH. */
#include <string.h>
#include <sys/stat.h>

#include "base/utf8.h"
#include "cli/commands.h"
#include "engine/report.h"
#include "host/limits.h"
#include "host/recording.h"
#include "host/store/messages.h"
#include "host/store/news.h"
#include "host/store/players.h"
#include "host/store/results.h"
#include "host/words.h"
#include "host/works.h"

/* Takes the line over. */
static void print_line(char *line)
{
	utf8_print(stdout, line);
	putchar('\n');
	free(line);
}

static void print_person(const Person *person, bool json)
{
	char doing[SENTENCE_SIZE];
	char idle[SPAN_SIZE];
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
	print_line(
		mem_format("%-16s %5s  %s", person->player, clock_span(person->idle, idle), doing));
}

/* Each of these returns whether it printed anything. */
typedef bool PrintFn(Db *db, const char *reader, bool json);

static bool print_people(Db *db, const char *reader, bool json)
{
	People people = presence_list(db);
	(void)reader;
	for (int i = 0; i < people.count; i++)
		print_person(&people.items[i], json);
	free(people.items);
	return people.count;
}

static bool print_news(Db *db, const char *reader, bool json)
{
	NewsItems news = news_for(db, reader, NULL);
	for (int i = 0; i < news.count; i++) {
		const NewsItem *item = &news.items[i];
		char age[TAG_SIZE];
		if (json)
			report_print(json_pack("{so so so sI}", "player", report_text(item->player),
					       "kind", report_text(item->kind), "text",
					       report_text(item->text), "at", (json_int_t)item->at),
				     stdout);
		else
			print_line(mem_format("%7s  %s %s", words_for_age(item->at, age),
					      item->player, item->text));
	}
	free(news.items);
	return news.count;
}

static bool print_shelf(Db *db, const char *reader, bool json)
{
	Shelf shelf = shelf_list(db, reader, NULL, NULL, MOST_WORKS);
	for (const Published *work = shelf.items; work < shelf.items + shelf.count; work++) {
		char *standing = works_describe(work);
		if (json)
			report_print(json_pack("{so so so so si si si si so}", "id",
					       report_text(work->id), "author",
					       report_text(work->author), "game",
					       report_text(work->game), "title",
					       report_text(work->title), "plays", work->plays,
					       "wins", work->wins, "likes", work->likes, "version",
					       work->version, "record",
					       report_text(*work->record ? work->record : NULL)),
				     stdout);
		else
			print_line(mem_format("%-24s %-9s  %s (%s)", work->id, work->game,
					      work->title, standing));
		free(standing);
	}
	free(shelf.items);
	return shelf.count;
}

static void add_count(char **line, int count, const char *one, const char *many)
{
	if (count)
		mem_replace(line, mem_format("%s%s%d %s", *line ? *line : "", *line ? ", " : "",
					     count, count == 1 ? one : many));
}

/* tmux reads styles in this line, so it holds nobody's words but a table's name. */
static bool print_status(Db *db, const char *reader, bool json)
{
	Inbox inbox = inbox_peek(db, reader);
	Messages mail = messages_new(db, reader);
	int missed = inbox.missed;
	inbox.missed = 0;
	char *line = inbox_summary(&inbox, reader);
	(void)json;
	add_count(&line, missed, "result", "results");
	add_count(&line, mail.count, "message", "messages");
	add_count(&line, presence_count_others(db, reader), "on", "on");
	free(inbox.tables.items);
	free(mail.items);
	if (line)
		print_line(line);
	return true;
}

/* It makes no host folder, and nobody sees this process as being on. */
static bool print_from_host(const Call *call, PrintFn *print, const char *nothing, Diags *diags)
{
	bool json = params_get(&call->options, "json");
	const char *player = params_get(&call->options, "player");
	char *folder = home_host_folder(params_get(&call->options, "board"));
	const char *typed = home_player_name(&(Home){.player = (char *)player});
	char reader[NAME_SIZE];
	Db db = {0};
	bool sound = !db_exists(folder) || db_open(&db, folder, DB_PATIENT_MS, diags);
	if (db.sqlite)
		players_spell(&db, typed && *typed ? typed : "?", reader);
	bool printed = db.sqlite && print(&db, reader, json);
	sound = db_check(&db, diags) && sound;
	if (sound && !printed && nothing && !json)
		diag_note(diags, (Place){0}, "%s in %s", nothing, folder);
	db_close(&db);
	free(folder);
	return sound;
}

bool cli_who(const Call *call, Diags *diags)
{
	return print_from_host(call, print_people, "nobody is on", diags);
}

bool cli_news(const Call *call, Diags *diags)
{
	return print_from_host(call, print_news, "there is no news", diags);
}

bool cli_shelf(const Call *call, Diags *diags)
{
	return call->count ? cli_do_to_work(call, diags)
			   : print_from_host(call, print_shelf, "nothing is published", diags);
}

bool cli_status(const Call *call, Diags *diags)
{
	return print_from_host(call, print_status, NULL, diags);
}

/* A finished table, or else a player's best run. The name is never taken for a file's. */
static bool print_cast(Shell *shell, const char *name, Diags *diags)
{
	Visit *visit = shell->visit;
	Recording recording = {0};
	char player[NAME_SIZE];
	int table = tables_find(&visit->db, name);
	bool known = players_spell(&visit->db, *name ? name : visit->name, player);
	if (!table && !known)
		return diag_error(diags, (Place){0}, "no table or player is called \"%s\"", name);
	char *path = results_best_path(&visit->db, player);
	bool found = table ? recording_of_table(&recording, visit, table, diags)
		     : path_exists(path)
			     ? recording_of_player(&recording, visit, player, path, diags)
			     : diag_error(diags, (Place){0}, "%s has finished no run here", player);
	/* A kiosk's ban on exports is there to keep it from writing files, and this writes none. */
	shell->app.home.kiosk = false;
	bool printed = found && cast_write(&shell->app, &recording, "-", diags);
	journal_free(&recording.journal);
	free(path);
	return printed;
}

/* Only the player's own, since another's could give away a daily. */
static bool print_morgue(const Home *home, Diags *diags)
{
	char *folder = path_join(home->state, "runs");
	Strings files = path_list(folder);
	const char *latest = NULL;
	struct stat status;
	time_t written = 0;
	for (int i = 0; i < files.count; i++) {
		if (str_equal(path_extension(files.items[i]), ".txt") &&
		    stat(files.items[i], &status) == 0 && status.st_mtime >= written) {
			latest = files.items[i];
			written = status.st_mtime;
		}
	}
	Source source = {0};
	bool read = latest ? source_read(&source, latest, diags)
			   : diag_error(diags, (Place){0}, "you have finished no run here");
	for (char *rest = source.bytes; read && rest && *rest;)
		print_line(mem_string(strsep(&rest, "\n")));
	source_free(&source);
	strings_free(&files);
	free(folder);
	return read;
}

bool cli_print_for_client(const Call *kiosk, const char *request, Diags *diags)
{
	char word[TAG_SIZE];
	char argument[SENTENCE_SIZE] = "";
	str_word(&request, word, sizeof word);
	str_word(&request, argument, sizeof argument);
	bool json = str_equal(argument, "--json") && str_among(word, "who news shelf");
	if (*str_skip_blanks(request) || !str_among(word, PRINTING_WORDS) ||
	    (*argument && !json && !str_among(word, "cast get publish")))
		return diag_usage(diags, "this host takes: status, who [--json], news [--json], "
					 "shelf [--json], get AUTHOR/NAME, publish FILE, "
					 "cast [TABLE|PLAYER], morgue and plain");
	const Command *command = syntax_command(kiosk->syntax, str_lower(word));
	Call call = *kiosk;
	call.options = (Params){0};
	params_merge(&call.options, &kiosk->options);
	params_set(&call.options, "json", json ? "" : NULL);
	Shell shell;
	bool done = false;
	if (str_among(word, "status who news shelf")) {
		done = command->run(&call, diags);
	} else if (shell_open(&shell, &call.options, shell_guess_abilities(call.unicode), diags)) {
		shell.visit->passing = true;
		done = str_equal(word, "morgue")
			       ? print_morgue(&shell.app.home, diags)
			       : visit_begin(shell.visit, diags) &&
					 (str_equal(word, "get") ? cli_print_work
					  : str_equal(word, "cast")
						  ? print_cast
						  : cli_publish_input)(&shell, argument, diags);
		shell_close(&shell);
	}
	params_free(&call.options);
	return done;
}
