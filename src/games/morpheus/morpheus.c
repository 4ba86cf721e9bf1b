/* Morpheus: stories where each choice is ATTACK, RUN, IGNORE or TALK. See parlor-morpheus(6). */
#include "games/morpheus/morpheus.h"
#include "games/morpheus/format/format.h"

static const Option options[] = {
	{"dot", NULL, NULL, "show", "print a story's map for Graphviz"},
	{"from", "EVENT", NULL, "play trial replay playtest",
	 "start at that event, as in bridge,lamp,coins=3"},
	{"runs", "N", NULL, "playtest", "how many times to play"},
	{"dreamer", "KIND", "random careful", "playtest", "how actions are chosen"},
	{"trace", "OUTCOME", NULL, "playtest", "print a seed and moves that end that way"},
	{0},
};

static const Command commands[] = {
	{.name = "show", .run = dream_show_command},
	{"playtest", "DREAM", 1, 1, "parlor-morpheus",
	 "play a story many times, and count its endings", dream_playtest_command},
	{0},
};

static const KeyTable *const other_keys[] = {&keys_bookmarks, &keys_dream_editor, NULL};

const Game morpheus_game = {
	.name = "morpheus",
	.title = "Morpheus",
	.tagline =
		"Dream your way through a story with just four words: attack, run, ignore, talk.",
	.noun = "dream",
	.folder = "cartridges",
	.extensions = ".dream",
	.rules = &dream_rules,
	.view = &dream_view,
	.encounter = &dream_encounter,
	.other_keys = other_keys,
	.options = options,
	.commands = commands,
	.tags = "Endings",

	.recognize = dream_recognize,
	.gather = dream_gather,
	.plain_commands = dream_plain_commands,
	.list = dream_catalog_list,
	.preview = cover_draw_sampler,
	.open = play_open,
	.edit = dream_editor_open,
	.check = dream_check_path,
};
