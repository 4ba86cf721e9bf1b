/* The command line: from its words to an exit status. */
#include "cli/commands.h"

#include <errno.h>
#include <limits.h>
#include <string.h>

#include "base/utf8.h"
#include "engine/difficulty.h"
#include "run/run.h"
#include "shell/games.h"

enum { EXIT_USAGE = 2 };

static const Command commands[] = {
	{"play", "[PATH | GAME [PATH|NAME]]", 0, 1, "parlor", "the menu, a file, or one game",
	 cli_play},
	{"run", "", 0, 0, "parlor-run", "play the roguelike made of all four games", cli_play},
	{"scores", "", 0, 0, "parlor-run", "list finished runs, best first", run_scores_command},
	{"codex", "", 0, 0, "parlor-run", "list what you have met in runs", run_codex_command},
	{"edit", "PATH", 1, 1, "parlor-edit", "edit a level, puzzle, map or dream; also -e PATH",
	 cli_play},
	{"check", "PATH...", 1, INT_MAX, "parlor", "report every fault in files", cli_check},
	{"show", "PATH", 1, 1, "parlor", "print a board, or a story's map", cli_show},
	{"solve", "PATH", 1, 1, "parlor", "find the moves that win a level or a puzzle", cli_solve},
	{"replay", "PATH", 1, 1, "parlor", "play --moves, and print where they lead", cli_show},
	{"generate", "level|puzzle|map", 1, 1, "parlor", "print a new level, puzzle or map",
	 cli_generate},
	{"lobby", "", 0, 0, "parlor-lobby", "meet the others who play on this machine", cli_play},
	{"join", "TABLE", 1, 1, "parlor-lobby", "take your seat at a table, or a free one",
	 cli_play},
	{"watch", "TABLE|PLAYER|FILE", 1, 1, "parlor-lobby", "follow a game, or play one back",
	 cli_play},
	{"who", "", 0, 0, "parlor-lobby", "print who is playing what", cli_who},
	{"news", "", 0, 0, "parlor-lobby", "print what has happened lately", cli_news},
	{"publish", "PATH", 1, 1, "parlor-lobby", "put your work on the host's shelf", cli_publish},
	{"shelf", "[VERB AUTHOR/NAME]", 0, 2, "parlor-lobby",
	 "list works, or like, copy or withdraw one", cli_shelf},
	{"status", "", 0, 0, "parlor-lobby", "print what waits for you, in one line", cli_status},
	{"host", "setup|players|...", 1, 3, "parlor-hosting", "set up and look after an SSH host",
	 cli_host},
	{"completions", "bash|zsh|fish", 1, 1, "parlor", "print a shell's completions",
	 cli_completions},
	{0},
};

static const Option options[] = {
	{"help", NULL, NULL, NULL, "print a summary"},
	{"version", NULL, NULL, NULL, "print the version"},
	{"seed", "N", NULL, NULL, "the seed for the dice, or for what is generated"},
	{"json", NULL, NULL, NULL, "print results as JSON, an object a line"},
	{"theme", "NAME", NULL, NULL, "draw in that theme"},
	{"ascii", NULL, NULL, NULL, "draw with ASCII characters only"},
	{"vim", NULL, NULL, NULL, "use vim's keys throughout"},
	{"plain", NULL, NULL, NULL, "use lines of text, with no screen or colour"},
	{"strict", NULL, NULL, NULL, "allow only what the original game does"},
	{"kiosk", NULL, NULL, NULL, "confine the player, for a public host"},
	{"player", "NAME", NULL, NULL, "keep saves and records under that name"},
	{"edit", NULL, NULL, "play", "edit the file instead"},
	{"board", "FOLDER", NULL,
	 "play run edit lobby join watch who news status host publish shelf "
	 "check show solve replay arena playtest convert scores",
	 "meet other players through that folder"},
	{"quota", "N", NULL, "play run edit lobby join watch host",
	 "let a kiosk's player store N KiB"},
	{"idle", "N", NULL, "play run edit lobby join watch host",
	 "exit after N seconds with no key"},
	{"daily", NULL, NULL, "play run", "play the game's daily, the same for everybody"},
	{"table", "NAME", NULL, "play run", "open a table of that name, or a race"},
	{"challenge", "PLAYER", NULL, "play run", "open a table, and keep a seat for that player"},
	{"relay", NULL, NULL, "play run", "open a table where the players share one game"},
	{"seats", "N", NULL, "play run", "how many people are in a race or a relay"},
	{"clock", "N", NULL, "play run", "the seconds for a turn at a table, or for a race"},
	{"cast", "FILE", NULL, "watch", "write the game as an asciicast instead"},
	{"root", "FOLDER", NULL, "host", "treat that folder as the system's root"},
	{"undo", NULL, NULL, "host", "undo what setup did"},
	{"guests", NULL, NULL, "host", "have setup let in people who have no key"},
	{"yes", NULL, NULL, "host", "have setup go ahead without asking"},
	{"time-limit", "N", NULL, "solve", "give up after N seconds"},
	{"moves", "MOVES", NULL, "show replay run", "the moves to play"},
	{"difficulty", "LEVEL", DIFFICULTIES, "generate", "how hard a new level or puzzle is"},
	{0},
};

static void add_commands(Syntax *syntax, const Command *command)
{
	for (; command && command->name; command++)
		if (!syntax_command(syntax, command->name))
			syntax->commands[syntax->command_count++] = command;
}

Syntax cli_syntax(void)
{
	Syntax syntax = {0};
	add_commands(&syntax, commands);
	for (const Option *option = options; option->name; option++)
		syntax.options[syntax.option_count++] = option;
	for (const Game *const *game = games; *game; game++) {
		add_commands(&syntax, (*game)->commands);
		for (int i = 0; game_option_at(*game, i); i++)
			syntax.options[syntax.option_count++] = game_option_at(*game, i);
	}
	return syntax;
}

/* Where a command takes one file, turns a name into its path. `play` and `check` do that later. */
static bool run_command(Call *call, Diags *diags)
{
	char first[TAG_SIZE] = "";
	const char *arguments = call->command->arguments;
	str_word(&arguments, first, sizeof first);
	bool plays = call->command->run == cli_play;
	char *path = plays && call->count ? content_find_published(call, call->arguments[0]) : NULL;
	if (!path && (plays || !str_among(first, "PATH MAP DREAM IN")))
		return call->command->run(call, diags);
	char *given = call->arguments[0];
	path = call->arguments[0] = path ? path : content_locate(call, given, diags);
	bool done = path && call->command->run(call, diags);
	call->arguments[0] = given;
	free(path);
	return done;
}

static bool run(Call *call, Diags *diags)
{
	if (params_get(&call->options, "help"))
		cli_print_help(call);
	else if (params_get(&call->options, "version"))
		puts("parlor " PARLOR_VERSION);
	else
		return run_command(call, diags);
	return true;
}

int cli_main(int count, char **words)
{
	bool unicode = utf8_setup();
	Diags diags = {0};
	Call call;
	Syntax syntax = cli_syntax();
	bool done = syntax_parse(&syntax, &call, count, words, &diags);
	char *pack = done ? content_find_published(&call, params_get(&call.options, "pack")) : NULL;
	if (pack)
		params_set(&call.options, "pack", pack);
	free(pack);
	call.unicode = unicode;
	done = done && run(&call, &diags);
	if (fflush(stdout) != 0 || ferror(stdout))
		done = diag_error(&diags, (Place){0}, "cannot write the result: %s",
				  strerror(errno));

	diags_print(&diags, DIAG_NOTE, stderr);
	int status = diags.misused ? EXIT_USAGE : done ? EXIT_SUCCESS : EXIT_FAILURE;
	if (diags.misused)
		fputs("Try parlor --help.\n", stderr);
	diags_free(&diags);
	params_free(&call.options);
	return status;
}
