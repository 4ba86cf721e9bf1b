/* The commands that all games share, and the helpers that they have in common. */
#ifndef CLI_COMMANDS_H
#define CLI_COMMANDS_H

#include "cli/plain/plain.h"
#include "cli/syntax.h"

/* The command line: from its words to an exit status. */
int cli_main(int count, char **words);
/* The shared commands and options, and every game's own. */
Syntax cli_syntax(void);

CommandFn cli_play, cli_check, cli_show, cli_solve, cli_generate, cli_completions, cli_who,
	cli_news, cli_status, cli_host, cli_publish, cli_shelf;
void cli_print_help(const Call *call);
/* Pushes the screens that cli_play would. */
bool cli_open_screens(Shell *shell, const Call *call, Diags *diags);

/* Whether the call leads to other people: lobby, join, watch, or a game with a table. */
bool together_is_asked(const Call *call);
/*
 * Pushes the screens for such a call; or, given a `console`, sees it through as lines of text.
 * `game` and `entry` are what a new table is to play.
 */
bool together_start(Shell *shell, const Call *call, Console *console, const Game *game,
		    const Entry *entry, Diags *diags);

/* A short job at a host, for which the player is not shown as being on. */
typedef bool ErrandFn(Shell *shell, const char *argument, Diags *diags);
ErrandFn cli_publish_path;
/* Opens a shell for the errand, and prints the message that it leaves, if all went well. */
bool cli_run_errand(const Call *call, ErrandFn *errand, const char *argument, Diags *diags);

/* What an SSH client may ask for in place of the games; and answering that, for its player. */
#define PRINTING_WORDS "status who news shelf cast morgue get publish"
bool cli_print_for_client(Call *kiosk, const char *request, Diags *diags);

/*
 * Looks up a name among the content of `game`; or, if that is NULL, of every game that the call's
 * command takes, or with no call of every game. Fills in the entry and returns its game; or returns
 * NULL, with an error.
 */
const Game *content_find(App *app, const Call *call, const Game *game, const char *name,
			 Entry *entry, Diags *diags);
/* As a new string, the path of the published work AUTHOR/NAME. NULL if `id` is not one. */
char *content_find_published(const Call *call, const char *id);
/* Whether an argument could be a name, since it is not a path and no file has it. */
bool content_may_be_name(const char *argument);
/*
 * As a new string, the path that an argument stands for. For a name it sets "named" in the call's
 * options, and "id" if that is one puzzle of a file. NULL, with an error, if nothing has the name.
 */
char *content_locate(Call *call, const char *argument, Diags *diags);
/* Reads a file, and returns its game. NULL, with an error, if it can't. */
const Game *content_read(const char *path, Source *source, Diags *diags);
/* False, with a warning that it is ignored, for an option that belongs to another game. */
bool content_takes(const Game *game, const char *option, Diags *diags);

#endif
