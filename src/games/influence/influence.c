/* Influence: teams attack and grow on a map of hexagons. See parlor-influence(6). */
#include <string.h>

#include "base/str.h"
#include "base/table.h"
#include "engine/game.h"
#include "games/influence/editor/editor.h"
#include "games/influence/influence.h"
#include "games/influence/rules/state.h"
#include "games/influence/solver/balance.h"
#include "games/influence/view/board.h"

static bool recognize(const Source *source, const char *text)
{
	return text ? hexmap_is_csv(source) : hexmap_is_binary(source);
}

static bool is_even(const void *data)
{
	const HexMapContent *content = data;
	return trial_is_even(&content->map, &content->lineup);
}

static uint64_t fingerprint(const void *data)
{
	const HexMap *map = &((const HexMapContent *)data)->map;
	return table_hash_more((uint64_t)map->width, map->hexes, (size_t)map->count * sizeof(Hex));
}

/* A battle in full swing. */
static void preview(Canvas canvas)
{
	char csv[] = "5,5,3\n1:1,3:1,6:1,1,4:2\n2:1,8:1,2:2,1:2\n1:1,4:1,0,7:2,1:2\n"
		     "5:3,2,3:3,2:2\n,1:3,6:3,1\n";
	HexMap map;
	hexmap_read_csv(&map, &(Source){NULL, csv, strlen(csv)}, &(Dialect){DIALECT_DOCUMENTED},
			&(Diags){0});
	hexmap_board_picture(&(HexMapBoard){.map = &map}, canvas);
	hexmap_free(&map);
}

static const SetupField fields[] = {
	{{"size", "WxH", NULL, "generate", "the width and height of a new map"},
	 SETUP_STEPS,
	 "Size",
	 .steps = "auto 7x5 9x7 9x9 13x11 15x15 23x17 39x27"},
	{{"teams", "N", NULL, "generate", "the number of teams on a new map"},
	 SETUP_STEPS,
	 "Teams",
	 .steps = "2 3 4 5 6 7 8 9 10 11 12 13 14 15"},
	{{"density", "N", NULL, "generate", "the percentage of a new map that is cells"},
	 SETUP_STEPS,
	 "Density",
	 .steps = "30 40 50 60 70 80 90 100",
	 .usual = "80",
	 .advice = "The percentage of the grid that is cells."},
	{{"symmetry", "KIND", "auto none mirror rotate", "generate", "the shape of a new map"},
	 SETUP_STEPS,
	 "Symmetry",
	 .steps = "auto none mirror rotate"},
	{{"agents", "LIST", NULL, "play replay arena", "who plays each team, such as hard,random"},
	 SETUP_PLAYERS,
	 "Team",
	 .steps = "person random easy normal hard expert",
	 .usual = "normal",
	 .advice = "A person. Several can take turns at one keyboard, or meet at a table.\n"
		   "Attacks and grows at random.\n"
		   "Attacks with sense, but grows anywhere.\n"
		   "Attacks with sense, and grows at the front.\n"
		   "Plays out many plans before it chooses one.\n"
		   "Works out its chains of attacks cell by cell.",
	 .at_table = "person"},
	{{"fog", NULL, NULL, "play replay arena", "hide what no cell of yours touches"},
	 SETUP_FLAG,
	 "Fog of war",
	 .steps = "off on",
	 .advice = "In the fog, a team sees only the cells that touch its side's."},
	{{"no-undo", NULL, NULL, "play", "play with no undo, restart or hints"},
	 SETUP_FLAG,
	 "Undo, hints",
	 .steps = "on off",
	 .advice = "Undo shows the dice. Wins without it are recorded apart.",
	 .at_table = ""},
	{{"rounds", "N", NULL, "play replay arena", "end a game after that many rounds"},
	 SETUP_STEPS,
	 "Round limit",
	 .steps = "none 10 20 30 50 100 200 500",
	 .advice = "At the limit, the most cells win."},
	{{"alliances", "LIST", NULL, "play replay arena",
	  "teams that win together, such as 1+3,2+4"},
	 SETUP_SIDES,
	 "fights",
	 .advice = "Allies never attack each other, and win together."},
	/* Players can read a table's journal, so its dice must not follow from its seed. */
	{{.name = "fresh-dice"}, SETUP_FLAG, .at_table = ""},
	{.label = NULL},
};

static const Option options[] = {
	{"dialect", "DIALECT", DIALECT_NAMES, "play edit check show replay convert generate arena",
	 "how a CSV map is written"},
	{"move-time", "SECONDS", NULL, "play arena",
	 "how long a program in a seat may take over a move"},
	{"games", "N", NULL, "arena", "how many games to play"},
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
	.fields = fields,
	.options = options,
	.commands = commands,
	.tags = "Opponents",
	.plain_commands = hexmap_plain_commands,
	.recognize = recognize,
	.fingerprint = fingerprint,
	.is_even = is_even,
	.list = hexmap_catalog_list,
	.list_extras = hexmap_catalog_list_extras,
	.summarize = hexmap_catalog_summarize,
	.preview = preview,
	.open = hexmap_catalog_open,
	.edit = editor_open,
	.generate = hexmap_generate_command,
};
