/* parlor publish and parlor shelf; and publish and get, over SSH. */
#include <string.h>
#include <unistd.h>

#include "base/quota.h"
#include "base/utf8.h"
#include "cli/commands.h"
#include "host/limits.h"
#include "host/lobby.h"
#include "host/works.h"
#include "shell/games.h"

enum { INPUT_SECONDS = 60 };

/* Prints what a screen would have shown, if all went well. */
static bool print_outcome(const App *app, bool done)
{
	if (done && app->ui.message) {
		utf8_print(stdout, app->ui.message);
		putchar('\n');
	}
	return done;
}

static bool publish(App *app, const char *path, Diags *diags)
{
	const Game *game = games_detect(&app->home, path, diags);
	return print_outcome(
		app, game && app->observer.publish(app->observer.context, game, path, diags));
}

bool cli_publish(const Call *call, Diags *diags)
{
	Shell shell;
	if (!shell_open(&shell, &call->options, shell_guess_abilities(call->unicode), diags))
		return false;
	shell.visit->passing = true;
	bool done = publish(&shell.app, call->arguments[0], diags);
	shell_close(&shell);
	return done;
}

bool cli_do_to_work(const Call *call, Diags *diags)
{
	int deed = str_index(call->arguments[0], "like copy withdraw");
	if (deed < 0 || call->count != 2)
		return diag_usage(
			diags, "the arguments are: parlor shelf [like|copy|withdraw AUTHOR/NAME]");
	Shell shell;
	if (!shell_open(&shell, &call->options, shell_guess_abilities(call->unicode), diags))
		return false;
	shell.visit->passing = true;
	bool done = print_outcome(&shell.app,
				  visit_begin(shell.visit, diags) &&
					  lobby_do_to_work(shell.visit, (Link)(LINK_LIKE + deed),
							   call->arguments[1], diags));
	shell_close(&shell);
	return done;
}

/* It is kept among the player's own files, so that they can win it if the solver can't. */
bool cli_publish_input(Shell *shell, const char *name, Diags *diags)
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
		((size && size <= MOST_WORK_BYTES) ||
		 diag_error(diags, (Place){.file = name},
			    "a work is not empty, and is %d KiB at most", MOST_WORK_BYTES >> 10)) &&
		quota_write(&shell->app.home, path, bytes, size, diags) &&
		publish(&shell->app, path, diags);
	free(path);
	free(bytes);
	return done;
}

/* A file or a pipe gets the very bytes, and a terminal only what is safe for it. */
bool cli_print_work(Shell *shell, const char *id, Diags *diags)
{
	Db *db = &shell->visit->db;
	Published work;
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
	for (char *rest = source.bytes; isatty(STDOUT_FILENO) && rest && *rest; putchar('\n'))
		utf8_print(stdout, strsep(&rest, "\n"));
	source_free(&source);
	free(path);
	return read;
}
