/* The commands that use a host folder without entering it: who, news, status, shelf and publish. */

#include "cli/commands.h"
#include "engine/report.h"
#include "host/limits.h"
#include "host/lobby.h"
#include "host/store/store.h"
#include "host/words.h"
#include "host/works.h"
#include "shell/games.h"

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
	plain_say("%-16s %5s  %s", person->player, clock_span(person->idle, idle), doing);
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
			plain_say("%7s  %s %s", words_for_age(item->at, age), item->player,
				  item->text);
	}
	free(news.items);
	return news.count;
}

static bool print_shelf(Db *db, const char *reader, bool json)
{
	Shelf shelf = shelf_list(db, reader, NULL, NULL, MOST_WORKS);
	for (const Published *work = shelf.items; work && work < shelf.items + shelf.count;
	     work++) {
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
			plain_say("%-24s %-9s  %s (%s)", work->id, work->game, work->title,
				  standing);
		free(standing);
	}
	free(shelf.items);
	return shelf.count;
}

static void add_count(char **line, int count, const char *one, const char *many)
{
	if (count)
		mem_append(line, "%s%d %s", *line ? ", " : "", count, count == 1 ? one : many);
}

/* tmux would obey styles in this line, so the only text from a player in it is a table's name. */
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
		plain_say("%s", line);
	free(line);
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

bool cli_run_errand(const Call *call, ErrandFn *errand, const char *argument, Diags *diags)
{
	Shell shell;
	if (!shell_open(&shell, &call->options, shell_guess_abilities(call->unicode), diags))
		return false;
	shell.visit->passing = true;
	bool done = errand(&shell, argument, diags);
	if (done && shell.app.ui.message)
		plain_say("%s", shell.app.ui.message);
	shell_close(&shell);
	return done;
}

bool cli_publish_path(Shell *shell, const char *path, Diags *diags)
{
	App *app = &shell->app;
	Entry entry = {0};
	const Game *game = content_may_be_name(path)
				   ? content_find(app, NULL, NULL, path, &entry, diags)
				   : games_detect(&app->home, path, diags);
	bool published = game && app->observer.publish(app->observer.context, game,
						       entry.path ? entry.path : path, diags);
	entry_free(&entry);
	return published;
}

bool cli_publish(const Call *call, Diags *diags)
{
	return cli_run_errand(call, cli_publish_path, call->arguments[0], diags);
}

#define DEEDS "like copy withdraw" /* in the order of their Links */

static bool do_to_work(Shell *shell, const char *words, Diags *diags)
{
	char deed[TAG_SIZE];
	str_word(&words, deed, sizeof deed);
	return visit_begin(shell->visit, diags) &&
	       lobby_do_to_work(shell->visit, (Link)(LINK_LIKE + str_index(deed, DEEDS)),
				str_skip_blanks(words), diags);
}

bool cli_shelf(const Call *call, Diags *diags)
{
	if (!call->count)
		return print_from_host(call, print_shelf, "nothing is published", diags);
	if (call->count != 2 || !str_among(call->arguments[0], DEEDS))
		return diag_usage(
			diags, "the arguments are: parlor shelf [like|copy|withdraw AUTHOR/NAME]");
	char *words = mem_format("%s %s", call->arguments[0], call->arguments[1]);
	bool done = cli_run_errand(call, do_to_work, words, diags);
	free(words);
	return done;
}

bool cli_status(const Call *call, Diags *diags)
{
	return print_from_host(call, print_status, NULL, diags);
}
