#include "cli/command.h"

#include <limits.h>

#include "base/str.h"
#include "engine/difficulty.h"
#include "run/commands.h"
#include "shell/games.h"

static const Command commands[] = {
	{"play", "[PATH | GAME [PATH|NAME]]", 0, 1, "parlor", "the menu, a file, or one game",
	 cli_play},
	{"run", "", 0, 0, "parlor-run", "play the roguelike made of all four games", cli_play},
	{"scores", "", 0, 0, "parlor-run", "list finished runs, best first", run_scores_command},
	{"edit", "PATH", 1, 1, "parlor-edit", "edit a level, puzzle, map or dream; also -e PATH",
	 cli_edit},
	{"check", "PATH...", 1, INT_MAX, "parlor", "report every fault in files", cli_check},
	{"show", "PATH", 1, 1, "parlor", "print a board, or a story's map", cli_show},
	{"solve", "PATH", 1, 1, "parlor", "find the moves that win a level or a puzzle", cli_solve},
	{"replay", "PATH", 1, 1, "parlor", "play --moves, and print where they lead", cli_replay},
	{"generate", "level|puzzle|map", 1, 1, "parlor", "print a new level, puzzle or map",
	 cli_generate},
	{"lobby", "", 0, 0, "parlor-lobby", "meet the others who play on this machine", cli_meet},
	{"join", "TABLE", 1, 1, "parlor-lobby", "take your seat at a table, or a free one",
	 cli_meet},
	{"watch", "TABLE|PLAYER|FILE", 1, 1, "parlor-lobby", "follow a game, or play one back",
	 cli_meet},
	{"who", "", 0, 0, "parlor-lobby", "print who is playing what", cli_who},
	{"host", "setup|players|...", 1, 2, "parlor-hosting", "set up and look after an SSH host",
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
	{"board", "FOLDER", NULL, "play run edit lobby join watch who host",
	 "meet other players through that folder"},
	{"quota", "N", NULL, "play run edit lobby join watch host",
	 "let a kiosk's player store N KiB"},
	{"idle", "N", NULL, "play run edit lobby join watch host",
	 "exit after N seconds with no key"},
	{"table", "NAME", NULL, "play run", "open a table of that name, or a race"},
	{"challenge", "PLAYER", NULL, "play run", "open a table, and keep a seat for that player"},
	{"seats", "N", NULL, "play run", "how many people race"},
	{"clock", "N", NULL, "play run", "the seconds for a turn at a table, or for a race"},
	{"cast", "FILE", NULL, "watch", "write the game as an asciicast instead"},
	{"root", "FOLDER", NULL, "host", "try setup out, changing only that folder"},
	{"undo", NULL, NULL, "host", "undo what setup did"},
	{"guests", NULL, NULL, "host", "have setup let in people who have no key"},
	{"yes", NULL, NULL, "host", "have setup go ahead without asking"},
	{"time-limit", "N", NULL, "solve", "give up after N seconds"},
	{"moves", "MOVES", NULL, "show replay run", "the moves to play"},
	{"difficulty", "LEVEL", DIFFICULTIES, "generate", "how hard a new level or puzzle is"},
	{0},
};

static void add(Syntax *syntax, const Command *command, const Option *option)
{
	for (; command && command->name; command++)
		if (!syntax_command(syntax, command->name))
			syntax->commands[syntax->command_count++] = command;
	for (; option && option->name; option++)
		syntax->options[syntax->option_count++] = option;
}

Syntax syntax_gather(void)
{
	Syntax syntax = {0};
	add(&syntax, commands, options);
	for (int i = 0; games[i]; i++)
		add(&syntax, games[i]->commands, games[i]->options);
	return syntax;
}

const Command *syntax_command(const Syntax *syntax, const char *name)
{
	for (int i = 0; i < syntax->command_count; i++)
		if (str_equal(syntax->commands[i]->name, name))
			return syntax->commands[i];
	return NULL;
}

bool command_takes(const Command *command, const Option *option)
{
	return !option->commands || str_among(command->name, option->commands);
}
