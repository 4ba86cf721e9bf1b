#include "games/influence/rules/state.h"

#include "base/str.h"
#include "games/influence/format/format.h"
#include "games/influence/solver/opponent.h"

typedef struct {
	HexMap map;
	Lineup lineup;
} Content;

static const char *const ways[] = {"up-right",  "right", "down-right",
				   "down-left", "left",  "up-left"};

static void unload(void *content)
{
	hexmap_free(&((Content *)content)->map);
	free(content);
}

static void *load(const Source *source, const Params *params, Diags *diags)
{
	Content *content = NEW(Content);
	Dialect dialect;
	bool sound = hexmap_dialect(params, &dialect, diags) &&
		     hexmap_read(&content->map, source, &dialect, diags);
	Lineup *lineup = &content->lineup;
	*lineup = lineup_default(content->map.teams, AGENT_NORMAL);
	if (!sound || (!params_get(params, "daily") && !lineup_read(lineup, params, diags))) {
		unload(content);
		return NULL;
	}
	if (!lineup->rounds && !lineup_persons(lineup))
		lineup->rounds = UNATTENDED_ROUNDS;
	return content;
}

static void take_samples(Contest *contest)
{
	const Battle *battle = &contest->battle;
	for (int team = 1; team <= battle->map.teams; team++)
		PUSH(contest->samples, contest->sample_count,
		     (Sample){battle->held[team].cells, battle->held[team].strength});
}

static void *start(const void *loaded, uint64_t seed)
{
	const Content *content = loaded;
	Contest *contest = NEW(Contest);
	contest->battle = battle_start(&content->map, &content->lineup);
	contest->opening = battle_copy(&contest->battle);
	contest->seed = seed;
	for (int team = content->map.teams; team >= 1; team--)
		if (content->lineup.agents[team] == AGENT_PERSON &&
		    contest->battle.held[team].cells)
			contest->viewer = team;
	take_samples(contest);
	return contest;
}

static void *copy(const void *state)
{
	const Contest *contest = state;
	Contest *twin = mem_copy(contest, sizeof *contest);
	twin->battle = battle_copy(&contest->battle);
	twin->opening = battle_copy(&contest->opening);
	twin->samples = CLONE(contest->samples, contest->sample_count);
	twin->plan = (Orders){0};
	return twin;
}

static void release(void *state)
{
	Contest *contest = state;
	battle_free(&contest->battle);
	battle_free(&contest->opening);
	free(contest->samples);
	free(contest->plan.items);
	free(contest);
}

static void open_turn(Contest *contest)
{
	const Battle *battle = &contest->battle;
	if (battle->round != contest->opening.round)
		take_samples(contest);
	if (battle->lineup->agents[battle->team] == AGENT_PERSON)
		contest->viewer = battle->team;
	battle_assign(&contest->opening, battle);
	contest->made = contest->plan.count = 0;
}

static MoveResult apply(void *state, const char *move, const char **why)
{
	Contest *contest = state;
	Battle *battle = &contest->battle;
	Order order;
	*why = order_parse(&battle->map, move, &order)
		       ? order_refuse(battle, order)
		       : "x,y/link attacks along link 1 to 6, x,y+ grows, and end ends the phase";
	if (*why)
		return MOVE_ILLEGAL;

	contest->last = (Deed){.order = order, .team = battle->team};
	if (order.kind == ORDER_ATTACK) {
		contest->last.from = battle->map.hexes[order.cell];
		contest->last.to = battle->map.hexes[order.cell + battle->map.step[order.link]];
	}
	contest->last.taken = order_obey(battle, order, contest->seed);
	contest->made++;
	if (battle->team != contest->opening.team)
		open_turn(contest);
	return MOVE_DONE;
}

/* Whether any person is on the side of that team. */
static bool has_person(const Lineup *lineup, int team)
{
	for (int other = 1; other <= lineup->teams; other++)
		if (lineup->agents[other] == AGENT_PERSON && lineup_allied(lineup, team, other))
			return true;
	return false;
}

bool contest_is_over(const Contest *contest)
{
	const Battle *battle = &contest->battle;
	if (battle->phase == PHASE_OVER || !contest->viewer)
		return battle->phase == PHASE_OVER;
	for (int team = 1; team <= battle->map.teams; team++)
		if (battle->held[team].cells && has_person(battle->lineup, team))
			return false;
	return true;
}

bool contest_shows(const Contest *contest, int cell)
{
	return !contest->viewer || battle_sees(&contest->battle, contest->viewer, cell);
}

/* Records go by the strongest opponent met. */
static const char *tag_of(const Contest *contest)
{
	const Lineup *lineup = contest->battle.lineup;
	Agent strongest = AGENT_PERSON;
	for (int team = 1; team <= lineup->teams; team++)
		if (!has_person(lineup, team) && contest->samples[team - 1].cells)
			strongest = MAX(strongest, lineup->agents[team]);
	if (!contest->viewer)
		return "watched";
	return strongest == AGENT_PERSON ? "hot-seat" : lineup_agent_name(strongest);
}

static Outcome outcome(const void *state)
{
	const Contest *contest = state;
	const Battle *battle = &contest->battle;
	Outcome result = {STATUS_PLAYING, .score = battle->round};
	if (!contest_is_over(contest))
		return result;
	if (battle->phase == PHASE_OVER && (!battle->winner || !contest->viewer))
		result.status = STATUS_DRAWN;
	else if (battle->winner && has_person(battle->lineup, battle->winner))
		result.status = STATUS_WON;
	else
		result.status = STATUS_LOST;
	snprintf(result.tag, sizeof result.tag, "%s", tag_of(contest));
	return result;
}

void contest_verdict(const Contest *contest, char text[SENTENCE_SIZE])
{
	const Battle *battle = &contest->battle;
	char winners[2 * MOST_TEAMS + 1] = "";
	int size = 0;
	for (int team = 1; battle->winner && team <= battle->map.teams; team++)
		if (lineup_allied(battle->lineup, team, battle->winner))
			size += sprintf(winners + size, "%s%c", size ? "+" : "", team_letter(team));
	if (size)
		snprintf(text, SENTENCE_SIZE, "%s win%s in round %d", winners, size > 1 ? "" : "s",
			 battle->round);
	else
		snprintf(text, SENTENCE_SIZE, "%s in round %d",
			 battle->phase == PHASE_OVER ? "a draw" : "wiped out", battle->round);
}

static void describe(const void *state, char text[SENTENCE_SIZE])
{
	const Contest *contest = state;
	const Battle *battle = &contest->battle;
	int cells = battle->held[battle->team].cells;
	if (battle->phase == PHASE_OVER)
		contest_verdict(contest, text);
	else if (battle->phase == PHASE_GROW)
		snprintf(text, SENTENCE_SIZE, "round %d, %c to grow by %d", battle->round,
			 team_letter(battle->team), battle->to_grow);
	else
		snprintf(text, SENTENCE_SIZE, "round %d, %c to attack, with %d cell%s",
			 battle->round, team_letter(battle->team), cells, str_plural(cells));
}

static json_t *report_cells(const HexMap *map)
{
	json_t *rows = json_array();
	for (Point at = {0, 0}; at.y < map->height; at.y++) {
		json_t *row = json_array();
		for (at.x = 0; at.x < map->width; at.x++) {
			Hex hex = hexmap_get(map, at);
			json_array_append_new(row, hex.max ? json_pack("[ii]", hex.team, hex.value)
							   : json_null());
		}
		json_array_append_new(rows, row);
	}
	return rows;
}

static void report(const void *state, json_t *object)
{
	const Battle *battle = &((const Contest *)state)->battle;
	json_object_update_new(
		object,
		json_pack("{ss so si ss si si so}", "status",
			  battle->phase == PHASE_OVER ? "over" : "playing", "winner",
			  battle->winner ? json_integer(battle->winner) : json_null(), "team",
			  battle->team, "phase", battle->phase == PHASE_GROW ? "grow" : "attack",
			  "to_grow", battle->to_grow, "round", battle->round, "cells",
			  report_cells(&battle->map)));
}

Orders contest_advice(const Contest *contest, Agent agent)
{
	Orders orders = {0};
	Battle battle = battle_copy(&contest->battle);
	if (battle.phase != PHASE_OVER)
		opponent_play(&battle, agent, ~contest->seed, &orders);
	battle_free(&battle);
	return orders;
}

static void hint(void *state, Work *work, Hint *advice)
{
	(void)work;
	const Battle *battle = &((Contest *)state)->battle;
	const HexMap *map = &battle->map;
	Orders orders = contest_advice(state, AGENT_HARD);
	if (!orders.count)
		return;
	Order order = orders.items[0];
	free(orders.items);
	order_spell(map, order, advice->move);
	if (order.kind == ORDER_END) {
		snprintf(advice->step, SENTENCE_SIZE, "%s",
			 battle->phase == PHASE_GROW
				 ? "The front is full: end the turn."
				 : "No attack is worth its cost: end them, and grow.");
		return;
	}
	const Hex *from = &map->hexes[order.cell];
	if (order.kind == ORDER_GROW)
		snprintf(advice->step, SENTENCE_SIZE, "Give %d point%s to this %d.", order.points,
			 str_plural(order.points), from->value);
	else
		snprintf(advice->step, SENTENCE_SIZE, "Attack this %d, %s from your %d.",
			 from[map->step[order.link]].value, ways[order.link], from->value);
}

static void explain_attack(const Battle *battle, Order order, FILE *out)
{
	const Hex *from = &battle->map.hexes[order.cell];
	Hex to = from[battle->map.step[order.link]];
	Forecast forecast = battle_forecast(*from, to);
	char move[MOVE_SIZE];
	order_spell(&battle->map, order, move);
	fprintf(out, "%s: your %d attacks ", move, from->value);
	if (to.team)
		fprintf(out, "%c's ", team_letter(to.team));
	else
		fputs("a neutral ", out);
	fprintf(out, "%d, %s; %d%% to take.\n", to.value, ways[order.link], forecast.chance);
}

/* The picture has no coordinates, and a screen reader can make nothing of it. */
static void explain(const void *state, FILE *out)
{
	const Battle *battle = &((const Contest *)state)->battle;
	const HexMap *map = &battle->map;
	fputs("x,y/link attacks, x,y+ grows, and end ends the phase.\n", out);
	for (int cell = 0; cell < map->count && !contest_is_over(state); cell++) {
		Point at = hexmap_point(map, cell);
		if (!battle_refuse_growth(battle, cell, 1))
			fprintf(out, "%d,%d+: your %d%s grows.\n", at.x, at.y,
				map->hexes[cell].value,
				battle_fronts_of(battle, cell) ? " at the front" : "");
		for (Link link = 0; link < LINKS; link++)
			if (!battle_refuse_attack(battle, cell, link))
				explain_attack(battle, (Order){ORDER_ATTACK, cell, link, 0}, out);
	}
}

static bool computer_to_move(const void *state)
{
	const Contest *contest = state;
	const Battle *battle = &contest->battle;
	return battle->lineup->agents[battle->team] != AGENT_PERSON && !contest_is_over(contest);
}

static void computer_choose(void *state, char move[MOVE_SIZE])
{
	Contest *contest = state;
	const Battle *battle = &contest->battle;
	if (!contest->plan.count) {
		Battle rehearsal = battle_copy(&contest->opening);
		opponent_play(&rehearsal, battle->lineup->agents[battle->team], contest->seed,
			      &contest->plan);
		battle_free(&rehearsal);
	}
	/* A turn that another release began may have left the plan. */
	Order order = {.kind = ORDER_END};
	if (contest->made < contest->plan.count &&
	    !order_refuse(battle, contest->plan.items[contest->made]))
		order = contest->plan.items[contest->made];
	order_spell(&battle->map, order, move);
}

const Rules contest_rules = {
	.load = load,
	.unload = unload,
	.start = start,
	.copy = copy,
	.release = release,
	.apply = apply,
	.uses_chance = true,
	.outcome = outcome,
	.describe = describe,
	.report = report,
	.hint = hint,
	.explain = explain,
	.computer_to_move = computer_to_move,
	.computer_choose = computer_choose,
};
