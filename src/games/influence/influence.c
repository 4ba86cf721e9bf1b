/* Influence: teams attack and grow on a map of hexagons. See parlor-influence(6). */
#include <ctype.h>
#include <string.h>

#include "base/str.h"
#include "engine/game.h"
#include "games/influence/catalog.h"
#include "games/influence/commands.h"
#include "games/influence/editor/editor.h"
#include "games/influence/encounter.h"
#include "games/influence/rules/rules.h"
#include "games/influence/view/board.h"
#include "games/influence/view/view.h"

static bool recognize(const Source *source, const char *text)
{
	return text ? hexmap_is_csv(source) : hexmap_is_binary(source);
}

/* A battle in full swing: for each cell, its team's letter or a space, and its value. */
static void preview(Canvas canvas)
{
	static const char *const rows[] = {"A1A3A6 1B4", "A2A8B2B1", "A1A4 0B7B1", "C5 2C3B2",
					   "--C1C6 1--"};
	HexMap map = hexmap_new((int)strlen(rows[0]) / 2, COUNT(rows), 3);
	for (int i = 0; i < map.count; i++) {
		Point at = hexmap_point(&map, i);
		const char *cell = &rows[at.y][2 * at.x];
		int team = isalpha(*cell) ? *cell - team_letter(1) + 1 : NEUTRAL;
		if (isdigit(cell[1]))
			hexmap_set(&map, at,
				   (Hex){SMALL_MAX, (uint8_t)(cell[1] - '0'), (uint8_t)team,
					 ALL_LINKS});
	}
	hexmap_board_picture(&(HexMapBoard){.map = &map}, canvas);
	hexmap_free(&map);
}

static const Option options[] = {
	{"dialect", "DIALECT", DIALECT_NAMES, "play edit check show replay convert generate arena",
	 "how a CSV map is written"},
	{"size", "WxH", NULL, "generate", "the width and height of a new map"},
	{"teams", "N", NULL, "generate", "the number of teams on a new map"},
	{"density", "N", NULL, "generate", "the percentage of a new map that is cells"},
	{"symmetry", "KIND", "auto none mirror rotate", "generate", "the shape of a new map"},
	{"agents", "LIST", NULL, "play replay arena", "who plays each team, such as hard,random"},
	{"move-time", "SECONDS", NULL, "play arena",
	 "how long a program in a seat may take over a move"},
	{"games", "N", NULL, "arena", "how many games to play"},
	{"rounds", "N", NULL, "play replay arena", "end a game after that many rounds"},
	{"fog", NULL, NULL, "play replay arena", "hide what no cell of yours touches"},
	{"no-undo", NULL, NULL, "play", "play with no undo, restart or hints"},
	{"alliances", "LIST", NULL, "play replay arena",
	 "teams that win together, such as 1+3,2+4"},
	{0},
};

static const Command commands[] = {
	{"convert", "IN [OUT]", 1, 2, "generate_map", "turn a CSV into a .map, or back",
	 hexmap_convert_command},
	{"arena", "MAP", 1, 1, "parlor-influence", "play computer opponents against each other",
	 hexmap_arena_command},
	{0},
};

const Game influence_game = {
	.name = "influence",
	.title = "Influence",
	.tagline = "Spread across a map of hexagons, and take every rival's ground.",
	.noun = "map",
	.folder = "maps",
	.extensions = ".csv .map",
	.rules = &hexmap_rules,
	.view = &hexmap_view,
	.encounter = &hexmap_encounter,
	.editor = &hexmap_editor,
	.options = options,
	.commands = commands,
	.tags = "Opponents",
	.recognize = recognize,
	.list = hexmap_catalog_list,
	.list_extras = hexmap_catalog_list_extras,
	.summarize = hexmap_catalog_summarize,
	.preview = preview,
	.open = hexmap_catalog_open,
	.edit = editor_open,
	.generate = hexmap_generate_command,
};
