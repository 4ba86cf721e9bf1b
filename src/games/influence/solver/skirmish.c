/*
 * In an idea's rows, a slash ends a row and each character is a cell; odd rows are one short. A
 * space is no cell, a dot is neutral with a value left to chance, and a digit is neutral with that
 * value. A star is a 0 with room for 12. A team's capital is a 4, and its small letter is a 1.
 */
#include "games/influence/solver/skirmish.h"

#include <ctype.h>
#include <string.h>

#include "games/influence/solver/opponent.h"

enum { START_TROOPS = 4 };

const SkirmishIdea skirmish_ideas[SKIRMISH_IDEAS] = {
	{"open-field", "The Hearthrug War", .rows = "A..../..../...../...B"},
	{"bridge", "The Ironing Board Bridge", .rows = "A.  ../.. ../..22../.. ../..  .B"},
	{"ring", "Round the Washtub", .rows = " .... /.. ../A.  .B/.. ../ .... "},
	{"hill", "The Coal Heap", .rows = " .... /.343./A.55.B/.343./ .... "},
	{"corridor", "The Long Shelf", .rows = "......./A....B/......."},
	{"two-roads", "Two Ways to the Sink", .rows = " 0000 /0   0/A.  .B/.333./ .  . "},
	{"front-line", "Across the Tea Tray", .rows = "..ab../.A.B./..ab../.a.b./..ab.."},
	{"granary", "The Race for the Bread Bin", .rows = "  **  / *0* /..44../...../A....B"},
	{"ridge", "The Wall of Jam Jars", .rows = "A..6../..6../...6../..5../...6.B"},
	{"sprint", "The Dash for the Doormat", .rows = "A00000/00000/000000/00000/00000B",
	 .rounds = -2},
	{"night", "Lights Out in the Larder", .rows = "A...../.. ../....../. .../.....B",
	 .fog = true},
	{"ally", "The Cutlery Alliance", .rows = "A....B/...../..22.b/...../C....B", .ally = true},
	{"two-fronts", "Between Hob and Oven", .rows = "B.....b/..aa../.2.A.2./....../b.....B"},
	{"encircle", "The Siege of the Teapot", .rows = "A....a/.2b2./.2BB2./.2b2./a....A"},
	{"three-way", "Three at the Table", .rows = "B....C/...../..22../...../ .Aa. "},
	{"islands", "The Draining Board", .rows = "A.. ../..2../ 2  2 /..2../.. ..B"},
	{"scattered", "The Spilt Button Box", .rows = "A..b.a/...../.b..a./...../b.a..B"},
	{"comeback", "The Last Clean Corner", .rows = "A..bbb/a.bbb/A..bbb/a.bbb/...bbB",
	 .rounds = 1},
	{"hold-out", "Hold the Mangle", .rows = "aaaa.B/aaa../aAaa.B/aaa../aaaa.B", .rounds = -1},
	{"swamp", "The Treacle Flood", .rows = "A03333/03233/332233/33230/33330B", .rounds = 2},
};

static Hex hex_for(char symbol, int roughness, Rng *rng)
{
	Hex hex = {symbol == '*' ? LARGE_MAX : SMALL_MAX, .links = ALL_LINKS};
	if (isalpha(symbol)) {
		hex.team = (uint8_t)(toupper(symbol) - team_letter(1) + 1);
		hex.value = isupper(symbol) ? START_TROOPS : 1;
	} else if (isdigit(symbol)) {
		hex.value = (uint8_t)(symbol - '0');
	} else if (symbol == '.' && rng_percent(rng, 40)) {
		hex.value = (uint8_t)rng_between(rng, 1, roughness);
	}
	return hex;
}

HexMap skirmish_draw(const SkirmishIdea *idea, int roughness, Rng *rng)
{
	int height = 1;
	for (const char *at = idea->rows; *at; at++)
		height += *at == '/';
	HexMap map =
		hexmap_new((int)strcspn(idea->rows, "/"), height, strchr(idea->rows, 'C') ? 3 : 2);
	/* Only an odd number of rows looks the same upside down or from behind. */
	bool mirrored = height % 2 && rng_percent(rng, 50);
	bool upended = height % 2 && rng_percent(rng, 50);
	Point at = {0, 0};
	for (const char *symbol = idea->rows; *symbol; symbol++) {
		Point place = {mirrored ? map.width - 1 - at.y % 2 - at.x : at.x,
			       upended ? height - 1 - at.y : at.y};
		if (*symbol != '/' && *symbol != ' ')
			hexmap_set(&map, place, hex_for(*symbol, roughness, rng));
		at = *symbol == '/' ? (Point){0, at.y + 1} : (Point){at.x + 1, at.y};
	}
	return map;
}

/* The next order of a player with those tactics and that whim. `scratch` is on the same map. */
static Order next_order(const Battle *battle, Battle *scratch, const Tactics *tactics, Rng whim)
{
	Orders orders = {0};
	battle_assign(scratch, battle);
	turn_play_phase(&(Turn){scratch, scratch, .log = &orders}, tactics, &whim);
	Order first = orders.items[0];
	free(orders.items);
	return first;
}

/* Plays the game out in one style, and returns whether that wins. The orders replace `line`. */
static bool wins_in_style(const Battle *start, uint64_t dice, int style, Orders *line)
{
	Rng rng = rng_stream(0, (uint64_t)style);
	Tactics tactics = style ? tactics_vary(&rng) : tactics_normal;
	Battle battle = battle_copy(start);
	Battle scratch = battle_copy(start);
	line->count = 0;
	while (battle.phase != PHASE_OVER) {
		if (battle.team != start->team) {
			opponent_play(&battle, battle.lineup->agents[battle.team], dice, NULL);
			continue;
		}
		Order order = next_order(&battle, &scratch, &tactics,
					 rng_stream(rng.state, (uint64_t)battle.round));
		PUSH(line->items, line->count, order);
		order_obey(&battle, order, dice);
	}
	bool won = lineup_allied(battle.lineup, start->team, battle.winner);
	battle_free(&battle);
	battle_free(&scratch);
	return won;
}

/*
 * The dice and the computer's replies both follow from the seed, so a game can be played out
 * exactly. That is done in one style after another, each with its own weights, until one wins.
 *
 * A style chooses each order afresh, from the position alone, and never plans a turn ahead. So the
 * style that wins from here also wins from the position after its first order, and a player who
 * asks again at every move is never led off a winning line.
 */
Orders skirmish_find_win(const Battle *battle, uint64_t dice, int styles, const Work *work)
{
	Orders line = {0};
	/* Only the computer's replies can be foreseen. */
	if (lineup_people(battle->lineup) != 1U << battle->team ||
	    lineup_teams_of(battle->lineup, AGENT_PROGRAM))
		return line;
	for (int style = 0; style < styles && !work_should_stop(work); style++)
		if (wins_in_style(battle, dice, style, &line))
			return line;
	free(line.items);
	return (Orders){0};
}
