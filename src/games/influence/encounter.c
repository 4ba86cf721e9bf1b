/* A skirmish: a small map, for a few rounds. The margin is the player's lead in cells. */
#include "games/influence/influence.h"

#include "base/rng.h"
#include "games/influence/format/format.h"
#include "games/influence/rules/state.h"
#include "games/influence/solver/opponent.h"
#include "games/influence/solver/skirmish.h"

enum { PLAYER = 1, RIVAL = 2, THIRD = 3, OUTPOST_TROOPS = 3, LEAST_ROUNDS = 3 };
enum { MOST_TRIES = 500, TRIES_TO_A_TROOP = 3, TRIAL_GAMES = 12, MOST_EVENING = 16 };

/* Against an army the player gets troops more slowly, so that it is still the greater force. */
enum { ARMY_TRIES_TO_A_TROOP = 9 };

static const EncounterTerm terms[] = {{"troops", "# troops"},
				      {"sap", "# troops taken from your rival"},
				      {"outposts", "# outposts"},
				      {"folly", "# grades of folly for your rival"},
				      {"fog", "fog"},
				      {0}};

enum { ROUNDS, WIDE_GRADE, SHARP_GRADE, FIRST_TROOPS, FOG, WAGER_LEAD, RIVAL_TROOPS, SLOW_GRADE };
static const Dial dials[] = {{"rounds", 5, 3, 20},
			     {"wide-grade", 4, 1, MOST_GRADE + 1},
			     {"sharp-grade", 3, 1, MOST_GRADE + 1},
			     {"first-troops", 2, 0, 20},
			     {"fog", 0, 0, 1},
			     {"wager-lead", 6, 1, 99},
			     {"rival-troops", 0, 0, 20},
			     {"slow-grade", 5, 1, MOST_GRADE + 1},
			     {0}};

/* Writes who plays, and the fog. A skirmish has two teams or three. */
static void write_lineup(const Lineup *lineup, Params *params)
{
	char *agents = mem_format(lineup->teams > RIVAL ? "person,%s,%s" : "person,%s",
				  lineup_agent_name(lineup->agents[RIVAL]),
				  lineup_agent_name(lineup->agents[THIRD]));
	params_set(params, "agents", agents);
	params_set(params, "fog", lineup->fog ? "" : NULL);
	free(agents);
}

static void write_map(const HexMap *map, Source *source)
{
	free(source->bytes);
	FILE *out = mem_stream(&source->bytes, &source->size);
	hexmap_write_csv(map, DIALECT_DOCUMENTED, out);
	fclose(out);
}

/* Gives one side the neutral cell that is nearest to `to`, and is not next to the other side. */
static bool add_cell(HexMap *map, int team, Point to, int value)
{
	int best = NO_HEX;
	int least = 0;
	for (int i = 0; i < map->count; i++) {
		const Hex *hex = &map->hexes[i];
		Point at = hexmap_point(map, i);
		int distance = abs(2 * (at.x - to.x) + at.y % 2 - to.y % 2) + 2 * abs(at.y - to.y);
		bool safe = hex->max && hex->team == NEUTRAL;
		for (unsigned rest = hex->links; rest; rest &= rest - 1)
			safe = safe &&
			       hex[map->step[link_first(rest)]].team != PLAYER + RIVAL - team;
		if (safe && (best == NO_HEX || distance < least)) {
			best = i;
			least = distance;
		}
	}
	if (best != NO_HEX) {
		map->hexes[best].team = (uint8_t)team;
		map->hexes[best].value = (uint8_t)value;
	}
	return best != NO_HEX;
}

/* Adds troops, or takes them, one to a cell in turn. With `spill`, any left over take new cells. */
static void muster_with(HexMap *map, int team, int troops, bool spill)
{
	int step = troops > 0 ? 1 : -1;
	for (bool placed = true; troops && placed;) {
		Point home = {0};
		placed = false;
		for (Hex *hex = map->hexes; hex < map->hexes + map->count && troops; hex++) {
			if (hex->team != team)
				continue;
			home = hexmap_point(map, (int)(hex - map->hexes));
			if (hex->value + step >= 1 && hex->value + step <= hex->max) {
				hex->value = (uint8_t)(hex->value + step);
				troops -= step;
				placed = true;
			}
		}
		if (!placed && spill && troops > 0 && (placed = add_cell(map, team, home, 1)))
			troops--;
	}
}

static void muster(HexMap *map, int team, int troops)
{
	muster_with(map, team, troops, team == PLAYER);
}

/* Whether `normal`, in the player's seat, wins with these very dice. */
static bool wins(const HexMap *map, const Lineup *lineup, uint64_t dice)
{
	Battle battle = battle_start(map, lineup);
	while (battle.phase != PHASE_OVER)
		opponent_play(&battle,
			      battle.team == PLAYER ? AGENT_NORMAL : lineup->agents[battle.team],
			      dice, NULL);
	bool won = battle.winner == PLAYER;
	battle_free(&battle);
	return won;
}

/* The same, with the twists that the player is sure to have and every set of further ones. */
static bool wins_with_any_twists(const HexMap *map, Lineup lineup, uint64_t dice)
{
	unsigned sure = lineup.twists[PLAYER];
	uint8_t *twists = &lineup.twists[PLAYER];
	while (*twists < 1 << LINEUP_TWISTS && wins(map, &lineup, dice))
		*twists = (uint8_t)((*twists + 1u) | sure);
	return *twists >= 1 << LINEUP_TWISTS;
}

/*
 * Relics change a skirmish after it is made, in more ways than can be tried here. So the hints
 * must find a win with a small part of their effort, even against a few more troops. The run adds
 * 1 to the dice for each new try at a keeper, so a keeper's first tries are all checked.
 */
static bool hints_win(const HexMap *map, const Lineup *lineup, uint64_t dice, bool keeper)
{
	enum { QUICK_STYLES = 100, MORE_TROOPS = 3, KEEPER_TRIES = 10 };
	HexMap harder = hexmap_copy(map);
	muster(&harder, RIVAL, MORE_TROOPS);
	bool won = true;
	for (int i = 0; won && i < 2 * (keeper ? KEEPER_TRIES : 1); i++) {
		Battle battle = battle_start(i % 2 ? &harder : map, lineup);
		Orders line = skirmish_find_win(&battle, dice + (uint64_t)i / 2, QUICK_STYLES,
						&(Work){0});
		won = line.count > 0;
		free(line.items);
		battle_free(&battle);
	}
	hexmap_free(&harder);
	return won;
}

/* Gives troops to the side that is behind, until `normal` against itself is about even. */
static void even_up(HexMap *map, Lineup lineup, Rng *rng)
{
	for (int team = RIVAL; team <= map->teams; team++)
		lineup.agents[team] = AGENT_NORMAL;
	for (int i = 0; i < MOST_EVENING; i++) {
		int won = 0;
		for (int game = 0; game < TRIAL_GAMES; game++)
			won += wins(map, &lineup, rng_next(rng));
		if (won >= TRIAL_GAMES / 2 && won <= TRIAL_GAMES * 3 / 4)
			return;
		muster(map, won < TRIAL_GAMES / 2 ? PLAYER : RIVAL, 1);
	}
}

static void tell_goal(const Battle *battle, char text[SENTENCE_SIZE])
{
	const Lineup *lineup = battle->lineup;
	bool allied = lineup->teams > RIVAL && lineup_allied(lineup, PLAYER, THIRD);
	snprintf(text, SENTENCE_SIZE,
		 "%s more cells than %s rival after %d rounds%s. Troops: %d to %d.",
		 allied ? "With your ally, hold" : "Hold",
		 lineup->teams > RIVAL && !allied ? "either" : "your", lineup->rounds,
		 lineup->fog ? ", in fog" : "", battle_side_holds(battle, PLAYER).strength,
		 battle_best_rival(battle, PLAYER).strength);
}

/* A rival with an army is never fought with an ally. The last idea dealt takes that one's place. */
static const SkirmishIdea *idea_for(const ChallengeOrder *order)
{
	int dealt = game_deal_idea(order->run_seed, order->serial, SKIRMISH_IDEAS);
	if (skirmish_ideas[dealt].ally && order->dials[RIVAL_TROOPS])
		dealt = game_deal_idea(order->run_seed, SKIRMISH_IDEAS - 1, SKIRMISH_IDEAS);
	return &skirmish_ideas[dealt];
}

/* Empty land is all taken in two rounds, which settles the game. So late maps have little of it. */
static HexMap draw_map(const ChallengeOrder *order, SkirmishIdea idea, Rng *rng)
{
	char *rows = mem_string(idea.rows);
	for (char *cell = rows; *cell && order->grade >= order->dials[SLOW_GRADE]; cell++)
		if (*cell == '.')
			*cell = (char)rng_between(rng, '2', '4');
	idea.rows = rows;
	HexMap map = skirmish_draw(&idea, order->grade < order->dials[WIDE_GRADE] ? 2 : 3, rng);
	free(rows);
	return map;
}

static bool make(const ChallengeOrder *order, Challenge *challenge, Diags *diags)
{
	const SkirmishIdea *idea = idea_for(order);
	Rng rng = {order->seed};
	HexMap map = draw_map(order, *idea, &rng);
	Lineup lineup = lineup_default(
		map.teams, order->grade < order->dials[SHARP_GRADE] ? AGENT_EASY : AGENT_NORMAL);
	lineup.rounds = MAX(LEAST_ROUNDS, order->dials[ROUNDS] + idea->rounds) + order->keeper;
	lineup.fog = idea->fog || order->dials[FOG];
	lineup.twists[PLAYER] = (uint8_t)order->twists;
	challenge->par = order->dials[WAGER_LEAD];
	if (idea->ally)
		lineup.sides[THIRD] = PLAYER;
	even_up(&map, lineup, &rng);
	muster(&map, PLAYER, order->serial ? 0 : order->dials[FIRST_TROOPS]);
	muster_with(&map, RIVAL, order->grade * 2 / 3 + order->dials[RIVAL_TROOPS], true);
	/* Where one set of dice won't do, the next is tried, and now and then another troop. */
	int patience = order->dials[RIVAL_TROOPS] ? ARMY_TRIES_TO_A_TROOP : TRIES_TO_A_TROOP;
	bool winnable = false;
	for (int tries = 1; !winnable && tries <= MOST_TRIES; tries++) {
		muster(&map, PLAYER, tries % patience == 0);
		challenge->dice = rng_next(&rng) >> 32;
		winnable = wins_with_any_twists(&map, lineup, challenge->dice) &&
			   hints_win(&map, &lineup, challenge->dice, order->keeper);
	}
	write_map(&map, &challenge->source);
	Battle battle = battle_start(&map, &lineup);
	challenge->goal = NEW_ARRAY(char, SENTENCE_SIZE);
	tell_goal(&battle, challenge->goal);
	battle_free(&battle);
	hexmap_free(&map);
	challenge->source.name = mem_string("skirmish.csv");
	challenge->title = mem_string(idea->title);
	challenge->idea = mem_string(idea->name);
	write_lineup(&lineup, &challenge->params);
	params_set(&challenge->params, "alliances", idea->ally ? "1+3" : NULL);
	params_set_int(&challenge->params, "rounds", lineup.rounds);
	params_set(&challenge->params, "dialect", "documented");
	return winnable ||
	       diag_error(diags, (Place){0}, "no fair skirmish was found for this seed");
}

static void stage(Journal *journal, const Params *terms)
{
	Dialect dialect = DIALECT_DOCUMENTED;
	HexMap map = {0};
	bool sound = hexmap_read_csv(&map, &journal->source, &dialect, DIAGS_IGNORED);
	Lineup lineup = lineup_default(map.teams, AGENT_NORMAL);
	if (sound && lineup_read(&lineup, &journal->params, DIAGS_IGNORED)) {
		muster(&map, PLAYER, encounter_term(terms, "troops"));
		muster(&map, RIVAL, -encounter_term(terms, "sap"));
		for (int i = 0; i < encounter_term(terms, "outposts"); i++)
			add_cell(&map, PLAYER, (Point){map.width / 2, map.height / 2},
				 OUTPOST_TROOPS);
		write_map(&map, &journal->source);

		int grade = (int)lineup.agents[RIVAL] - encounter_term(terms, "folly");
		lineup.agents[RIVAL] = (Agent)clamp(grade, AGENT_RANDOM, AGENT_HARD);
		lineup.fog |= encounter_term(terms, "fog") > 0;
		write_lineup(&lineup, &journal->params);
		params_set(&journal->params, "skirmish", "");
	}
	hexmap_free(&map);
}

static void settle(const void *data, Params *terms)
{
	const Battle *battle = &((const HexMapState *)data)->battle;
	params_set_int(terms, "spare",
		       battle_side_holds(battle, PLAYER).cells -
			       battle_best_rival(battle, PLAYER).cells);
}

static void goal(const void *data, char text[SENTENCE_SIZE])
{
	tell_goal(&((const HexMapState *)data)->battle, text);
}

static char *plan(const void *data)
{
	const HexMapState *state = data;
	Orders line = skirmish_find_win(&state->battle, state->seed, HINT_STYLES, &(Work){0});
	char *text = NULL;
	for (int i = 0; i < line.count; i++) {
		char move[MOVE_SIZE];
		order_spell(&state->battle.map, line.items[i], move);
		mem_replace(&text, text ? mem_format("%s %s", text, move) : mem_string(move));
	}
	free(line.items);
	return text;
}

const Encounter hexmap_encounter = {
	.game = "influence",
	.title = "Influence",
	.rules = &hexmap_rules,
	.noun = "skirmish",
	.role = "run.skirmish",
	.margin = "a lead of # cells",
	.terms = terms,
	.dials = dials,
	.lesson = "You are A. Attack from a cell of 2 or more; a lead of two always wins. Then "
		  "grow by one for each cell that you hold, so spread early.",
	.make = make,
	.stage = stage,
	.settle = settle,
	.goal = goal,
	.plan = plan,
};
