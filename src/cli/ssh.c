/* What an SSH client may ask a host for in place of the games. None of it needs a terminal. */
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/quota.h"
#include "cli/commands.h"
#include "host/limits.h"
#include "host/store/store.h"
#include "host/works.h"

enum { INPUT_SECONDS = 60 };

/* A finished table, or else a player's best run. The name is never taken for a file's. */
static bool print_cast(Shell *shell, const char *name, Diags *diags)
{
	Visit *visit = shell->visit;
	if (!visit_begin(visit, diags))
		return false;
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
static bool print_morgue(Shell *shell, const char *nothing, Diags *diags)
{
	(void)nothing;
	char *folder = path_join(shell->app.home.state, "runs");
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
		plain_say("%s", strsep(&rest, "\n"));
	source_free(&source);
	strings_free(&files);
	free(folder);
	return read;
}

/* The file is kept among the player's own, so that they can win it if the solver can't. */
static bool publish_input(Shell *shell, const char *name, Diags *diags)
{
	const Game *const *game = games;
	while (*game && ((*game)->begin || !game_has_extension(*game, name)))
		game++;
	if (strchr(name, '/'))
		return diag_usage(diags, "give the name with no folder before it: publish %s < %s",
				  path_base(name), name);
	if (*name && !*game)
		return diag_usage(diags, "%s has no extension that a game knows, as tale.dream has",
				  name);
	if (!*game || isatty(STDIN_FILENO))
		return diag_usage(
			diags,
			"send one file, as in: ssh play@HOST publish tale.dream < tale.dream");
	char *bytes = mem_alloc(MOST_WORK_BYTES + 1, 1);
	alarm(INPUT_SECONDS);
	size_t size = fread(bytes, 1, MOST_WORK_BYTES + 1, stdin);
	alarm(0);
	char *path = mem_format("%s/sent/%s", (*game)->folder, name);
	bool done =
		visit_begin(shell->visit, diags) &&
		((size && size <= MOST_WORK_BYTES) ||
		 diag_error(diags, (Place){.file = name},
			    "a work is not empty, and is %d KiB at most", MOST_WORK_BYTES >> 10)) &&
		quota_write(&shell->app.home, path, bytes, size, diags) &&
		cli_publish_path(shell, path, diags);
	free(path);
	free(bytes);
	return done;
}

/* A file or a pipe gets the very bytes, and a terminal only what is safe for it. */
static bool print_work(Shell *shell, const char *id, Diags *diags)
{
	Db *db = &shell->visit->db;
	Published work;
	if (!visit_begin(shell->visit, diags))
		return false;
	if (!shelf_find(db, shell->visit->name, id, &work))
		return db_check(db, diags);
	char *path = path_join(db->folder, work.key);
	Source source = {0};
	bool read = path_is_folder(path)
			    ? diag_error(diags, (Place){0}, "%s is a folder; copy it in the lobby",
					 work.id)
			    : source_read(&source, path, diags);
	if (read && !isatty(STDOUT_FILENO))
		fwrite(source.bytes, 1, source.size, stdout);
	for (char *rest = source.bytes; isatty(STDOUT_FILENO) && rest && *rest;)
		plain_say("%s", strsep(&rest, "\n"));
	source_free(&source);
	free(path);
	return read;
}

bool cli_print_for_client(Call *kiosk, const char *request, Diags *diags)
{
	static ErrandFn *const errands[] = {print_cast, print_work, publish_input, print_morgue};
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
	params_set(&kiosk->options, "json", json ? "" : NULL);
	int errand = str_index(word, "cast get publish morgue");
	return errand < 0 ? syntax_command(kiosk->syntax, str_lower(word))->run(kiosk, diags)
			  : cli_run_errand(kiosk, errands[errand], argument, diags);
}
