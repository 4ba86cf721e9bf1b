#include "cli/command.h"

#include <limits.h>

#include "base/str.h"
#include "engine/difficulty.h"

#define HOST_OPTIONS "board quota idle"
#define MAP_OPTIONS "size teams density symmetry"

const Command commands[] = {
	{"play", "[PATH | GAME [PATH|NAME]]", 0, 1, SETUP_OPTIONS " " HOST_OPTIONS " edit",
	 "parlor", "the menu, a file, or one game", cli_play},
	{"edit", "PATH", 1, 1, "id dialect " HOST_OPTIONS, "parlor-edit",
	 "edit a level, puzzle, map or dream; also -e PATH", cli_edit},
	{"check", "PATH...", 1, INT_MAX, "dialect", "parlor", "report every fault in files",
	 cli_check},
	{"show", "PATH", 1, 1, "id state dialect moves dot", "parlor",
	 "print a board, or a story's map", cli_show},
	{"solve", "PATH", 1, 1, "id state goal time-limit", "parlor",
	 "find a level's keys or a puzzle's strikes", cli_solve},
	{"replay", "PATH", 1, 1, SETUP_OPTIONS " moves", "parlor",
	 "play --moves, and print where they lead", cli_replay},
	{"convert", "IN [OUT]", 1, 2, "dialect", "generate_map", "turn a CSV into a .map, or back",
	 cli_convert},
	{"generate", "level|puzzle|map", 1, 1, "difficulty dialect " MAP_OPTIONS, "parlor",
	 "print a new one, made from --seed", cli_generate},
	{"arena", "MAP", 1, 1, "agents games rounds fog alliances dialect", "parlor-influence",
	 "play computer opponents against each other", cli_arena},
	{"playtest", "DREAM", 1, 1, "runs dreamer trace from", "parlor-morpheus",
	 "send random dreamers through a cartridge", cli_playtest},
	{"completions", "bash|zsh|fish", 1, 1, "", "parlor", "print a shell's completions",
	 cli_completions},
};

const Option options[] = {
	{"help", NULL, NULL, "print a summary"},
	{"version", NULL, NULL, "print the version"},
	{"seed", "N", NULL, "fix the dice, or what is generated"},
	{"json", NULL, NULL, "print results as JSON, an object a line"},
	{"theme", "NAME", NULL, "draw in that theme"},
	{"ascii", NULL, NULL, "draw in ASCII alone"},
	{"plain", NULL, NULL, "use lines of text, with no screen or colour"},
	{"strict", NULL, NULL, "allow only what the original game does"},
	{"kiosk", NULL, NULL, "confine the player, for a public host"},
	{"player", "NAME", NULL, "keep saves and records under that name"},
	{"edit", NULL, NULL, "edit the file instead"},
	{"board", "FOLDER", NULL, "share the daily table through that folder"},
	{"quota", "N", NULL, "the KiB that a kiosk's player may store"},
	{"idle", "N", NULL, "leave after that many idle seconds"},
	{"id", "ID", NULL, "one puzzle of a file"},
	{"state", "LIST", NULL, "the cubes as you see them, such as N,E,W"},
	{"goal", "GOAL", "alike lit", "what solves a LIGHT puzzle"},
	{"time-limit", "N", NULL, "give up after that many seconds"},
	{"moves", "MOVES", NULL, "the moves to play"},
	{"dot", NULL, NULL, "print a story's map for Graphviz"},
	{"dialect", "DIALECT", "documented original", "how a CSV map is written"},
	{"difficulty", "LEVEL", DIFFICULTIES, "of a new level or puzzle"},
	{"size", "WxH", NULL, "of a new map"},
	{"teams", "N", NULL, "on a new map"},
	{"density", "N", NULL, "the percentage of a new map that is cells"},
	{"symmetry", "KIND", "auto none mirror rotate", "of a new map"},
	{"agents", "LIST", NULL, "who plays each team, such as hard,random"},
	{"games", "N", NULL, "how many games to play"},
	{"rounds", "N", NULL, "end a game after that many rounds"},
	{"fog", NULL, NULL, "hide what no cell of yours touches"},
	{"alliances", "LIST", NULL, "teams that win together, such as 1+3,2+4"},
	{"from", "EVENT", NULL, "start a dream at that event"},
	{"runs", "N", NULL, "how many dreamers to send"},
	{"dreamer", "KIND", "random careful", "how the dreamers choose"},
	{"trace", "OUTCOME", NULL, "print a seed and moves that lead there"},
};

const int command_count = COUNT(commands);
const int option_count = COUNT(options);

const Command *command_find(const char *name)
{
	for (int i = 0; i < command_count; i++)
		if (str_equal(commands[i].name, name))
			return &commands[i];
	return NULL;
}

bool command_takes(const Command *command, const Option *option)
{
	return str_among(option->name, COMMON_OPTIONS) || str_among(option->name, command->options);
}
