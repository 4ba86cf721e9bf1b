#include "run/solver/bot.h"

#include <string.h>

#include "run/rules/doors.h"
#include "run/rules/forecast.h"
#include "run/rules/items.h"
#include "run/rules/moves.h"
#include "run/rules/sight.h"
#include "run/solver/travel.h"

enum { MOVES_TO_A_SLIP = 4, MOST_UNNOTICED = 2, MOST_MOVES = 20000, AMPLE_OIL = 120 };
enum {
	COINS_TO_AN_HP = 5,
	RELIC_WORTH = 30,
	UNDO_WORTH = 8,
	AMPLE_UNDOS = 5,
	LONGEST_SCUFFLE = 6,
	CALM_TURNS = 5,
	PATIENT_TURNS = 35,
	ROOM_TRIES = 12,
	ROOM_HP = 6
};

typedef struct {
	Match *match;
	const RunState *state;
	BotKind kind;
	uint64_t seed;
	Rng rng;
	char *plan; /* for the encounter in hand */
	const char *rest;
	int known; /* the steps of it that were made rightly once, and are not slipped on again */
	int shuttered_on; /* the last turn on which it touched the lamp */
	int scuffle;      /* how often it has had to think in this trouble */
	int scuffled_on;
	int progress; /* a count of all that it has seen and used */
	int progressed_on;
	int room_tries[MOST_FLOORS + 1];
	bool shopped[MOST_FLOORS + 1];
} Bot;

static bool make(Bot *bot, const char *move)
{
	return match_move(bot->match, move, true, NULL) == MOVE_DONE;
}

static void make_any(Bot *bot, const Match *match, const char *shunned)
{
	make(bot, match_any_move(match, &bot->rng, shunned, (char[MOVE_SIZE]){0}));
}

static void set_plan(Bot *bot, char *plan)
{
	mem_replace(&bot->plan, plan);
	bot->rest = plan ? plan : "";
}

/* The line that came with the challenge, less the moves that relics have made. */
static void start_plan(Bot *bot)
{
	char move[MOVE_SIZE];
	set_plan(bot, mem_string(bot->state->site->line));
	bot->known = 0;
	for (int i = 0; i < bot->state->inner.journal.done; i++)
		str_word(&bot->rest, move, sizeof move);
}

/*
 * A wrong move, which goes unnoticed for a move or two of the old plan. If that has thrown the win
 * away, and there are undos enough, they are all undone.
 */
static void slip(Bot *bot)
{
	const Match *inner = &bot->state->inner;
	int before = journal_steps(&inner->journal);
	char move[MOVE_SIZE] = "";
	const char *rest = bot->rest;
	str_word(&rest, move, sizeof move);
	make_any(bot, inner, move);
	for (int blind = rng_below(&bot->rng, MOST_UNNOTICED + 1); blind > 0; blind--)
		if (match_result(inner).status == STATUS_PLAYING &&
		    str_word(&rest, move, sizeof move) && !match_awaits_computer(inner))
			make(bot, move);
	while (match_computer_move(bot->match))
		continue;

	Status status = match_result(inner).status;
	char *plan =
		status == STATUS_PLAYING ? bot->state->site->encounter->plan(inner->state) : NULL;
	int made = inner->rules->undo_length ? 1 : journal_steps(&inner->journal) - before;
	if (plan || status == STATUS_WON || made > inner->journal.policy.undos) {
		set_plan(bot, plan);
		return;
	}
	while (journal_steps(&inner->journal) > before && make(bot, "undo"))
		continue;
	/* An undo may take back more than the slip. */
	bot->known = before;
	if (journal_steps(&inner->journal) < before)
		set_plan(bot, NULL);
}

/* A hint saves a hasty player from a slip, if they think to ask: half of the time. */
static void play_encounter(Bot *bot)
{
	const Match *inner = &bot->state->inner;
	char move[MOVE_SIZE];
	bool playing = match_result(inner).status == STATUS_PLAYING;
	if (playing && !*bot->rest)
		set_plan(bot, bot->state->site->encounter->plan(inner->state));
	if (playing && bot->plan && bot->kind == BOT_HASTY &&
	    journal_steps(&inner->journal) >= bot->known &&
	    rng_below(&bot->rng, MOVES_TO_A_SLIP) == 0 &&
	    !(rng_percent(&bot->rng, 50) && make(bot, "hint")))
		slip(bot);
	else if (!playing || !str_word(&bot->rest, move, sizeof move) || !make(bot, move))
		make(bot, "leave");
}

/* Roughly, the hp that an effect would save. */
static int worth_of_effect(const RunState *state, const ItemEffect *effect)
{
	if (str_equal(effect->term, "hp"))
		return MIN(effect->amount, state->most_hp - state->hp);
	if (str_equal(effect->term, "oil"))
		return MIN(effect->amount, MAX(0, 2 * AMPLE_OIL - state->oil)) / 8;
	if (str_equal(effect->term, "coins"))
		return effect->amount / COINS_TO_AN_HP;
	/* Just enough to be bought when nothing else is. */
	if (str_equal(effect->term, "points"))
		return 1 + effect->amount / (2 * COINS_TO_AN_HP);
	if (str_equal(effect->term, "undos"))
		return MIN(effect->amount, MAX(0, AMPLE_UNDOS - state->undos)) * UNDO_WORTH;
	return effect->amount;
}

/* Bots like all relics alike. */
static int worth_of(const RunState *state, const Item *item)
{
	int worth = 0;
	for (int i = 0; i < item->effects.count; i++)
		worth += worth_of_effect(state, &item->effects.items[i]);
	return item_is_kept(item) ? RELIC_WORTH : worth;
}

/* Buys while anything is worth its price, and otherwise takes the best, with ties drawn by lot. */
static void choose(Bot *bot)
{
	const RunState *state = bot->state;
	int count = items_offer(state)->count;
	int first = rng_below(&bot->rng, count);
	int best = -1;
	int most = 0;
	for (int i = 0; i < count; i++) {
		int place = (first + i) % count;
		int worth = worth_of(state, items_offered(state, place)) -
			    items_price(state, place) / COINS_TO_AN_HP;
		if (!items_refusal(state, place) && worth > most) {
			best = place;
			most = worth;
		}
	}
	make(bot, best < 0 ? "leave" : (char[]){(char)('1' + best), '\0'});
}

/* The shutter takes no time, so it is moved once a turn at most, or the bot could loop. */
static bool set_shutter(Bot *bot, bool closed)
{
	if (bot->state->shuttered == closed || bot->shuttered_on == bot->state->turns)
		return false;
	bot->shuttered_on = bot->state->turns;
	return make(bot, "shutter");
}

/* A reckless one strikes what is beside it. The others think, and in the end stop dodging. */
static bool fight(Bot *bot)
{
	const RunState *state = bot->state;
	char move[MOVE_SIZE];
	if (state->turns > bot->scuffled_on + CALM_TURNS)
		bot->scuffle = 0;
	if (bot->kind == BOT_RECKLESS)
		return tactics_blow(state) >= 0 && make(bot, run_way_names[tactics_blow(state)]);
	if (!tactics_choose(state, bot->scuffle < LONGEST_SCUFFLE, move))
		return false;
	bot->scuffle++;
	bot->scuffled_on = state->turns;
	return str_equal(move, "shutter") ? set_shutter(bot, !state->shuttered) : make(bot, move);
}

/*
 * A step towards a place by the shortest way, through whatever is there. Armour takes a flare; and
 * if that can't dazzle it, the bot gives way.
 */
static bool barge(Bot *bot, Point goal)
{
	const RunState *state = bot->state;
	int way = sight_way_to(state, goal);
	int index = way < 0 ? -1 : run_wanderer_at(state, step_from(state->at, way));
	const Wanderer *one = index < 0 ? NULL : &state->wanderers[index];
	if (way >= 0 && !state->shuttered &&
	    run_trait(state, step_from(state->at, way), TRAIT_SLIPPERY))
		make(bot, "shutter");
	if (one && !wanderer_feels_blows(one) &&
	    (wanderer_trait(one, TRAIT_BLIND)
		     ? make(bot, run_way_names[way_between(one->at, state->at)]) ||
			       make(bot, "wait")
		     : make(bot, "flare")))
		return true;
	return way >= 0 && make(bot, run_way_names[way]);
}

/* Whether it is hunted by something that the shutter won't shake off. */
static bool is_hunted(const RunState *state)
{
	for (const Wanderer *one = state->wanderers; one < state->wanderers + MOST_WANDERERS; one++)
		if (one->hp && one->hunting && !wanderer_trait(one, TRAIT_NEEDS_LIGHT))
			return true;
	return false;
}

/* Where a sleeper bars the way, a careful one creeps past, and a reckless one walks up to it. */
static bool explore(Bot *bot)
{
	const RunState *state = bot->state;
	RunState *open = forecast_copy(state, true);
	open->shuttered = false;
	bool kept = travel_is_kept_back(open);
	forecast_free(open);
	for (int i = 0; kept && bot->kind == BOT_RECKLESS && i < MOST_WANDERERS; i++)
		if (state->wanderers[i].asleep && run_knows_of(state, &state->wanderers[i]) &&
		    barge(bot, state->wanderers[i].at))
			return true;
	set_shutter(bot, kept && !is_hunted(state));
	return make(bot, "explore");
}

/* On ground that it knows, a careful one saves oil and keeps out of sight. */
static bool go_to(Bot *bot, Point goal)
{
	char move[MOVE_SIZE];
	if (bot->kind == BOT_RECKLESS)
		set_shutter(bot, false);
	else if (!bot->scuffle)
		set_shutter(bot, !is_hunted(bot->state));
	return make(bot, travel_word(goal, move));
}

/* Whether a room's answer, played from here, would open the way to its door at little cost. */
static bool answer_works(const RunState *state, const Site *door)
{
	RunState *trial = forecast_copy(state, true);
	const char *rest = run_floor(state)->room.answer;
	const char *why;
	for (char move[MOVE_SIZE]; trial->phase == RUN_WALKING &&
				   str_word(&rest, move, sizeof move) &&
				   !str_among(move, "enter wager");)
		run_apply(trial, move, &why);
	bool works = !sight_is_shut_away(trial, door) && trial->hp > MAX(state->hp - ROOM_HP, 0);
	forecast_free(trial);
	return works;
}

/* Goes to the room that holds a door, and plays its answer once that would work. */
static bool play_room(Bot *bot, const Site *door)
{
	const RunState *state = bot->state;
	const PrizeRoom *room = &run_floor(state)->room;
	if (!point_equal(state->at, room->way_in))
		return go_to(bot, room->way_in) || explore(bot) || barge(bot, room->way_in);
	if (state->shuttered)
		make(bot, "shutter");
	bot->room_tries[state->depth]++;
	if (!answer_works(state, door))
		return make(bot, "wait");
	const char *rest = room->answer;
	for (char move[MOVE_SIZE]; str_word(&rest, move, sizeof move);)
		make(bot, move);
	bot->progressed_on = state->turns;
	return true;
}

/* The higher, the sooner the bot goes there; at 0, never. */
static int appeal_of(const Bot *bot, const Site *site)
{
	const RunState *state = bot->state;
	const Floor *floor = run_floor(state);
	int wanting = floor->seals - state->seals - (run_site_of(state, SITE_KEEPER) != NULL);
	bool hale = 2 * state->hp > state->most_hp && state->oil > state->tuning->low_oil;
	if (site_is_find(site))
		return 7 * (travel_route(state, site->at, (Point[LONGEST_ROUTE]){0}) &&
			    items_has_room(state, run_item_of(state, site)));
	if (sight_is_shut_away(state, site))
		return 6 * (hale && bot->kind != BOT_RECKLESS && *floor->room.answer &&
			    bot->room_tries[state->depth] < ROOM_TRIES);
	switch (site->kind) {
	case SITE_DOOR:
		return site_is_relic_door(site) ? 6 * (wanting > 0 || hale) : 5 * (wanting > 0);
	case SITE_SHOP:
		return bot->shopped[state->depth] ? 0 : 4;
	case SITE_HEARTH:
		return state->hp < state->most_hp ? 3 : 0;
	default:
		return site->kind == SITE_KEEPER ? 2 : 1;
	}
}

/* It may be going to and fro, between two ways that something blocks in turn. */
static bool is_stalled(Bot *bot)
{
	const RunState *state = bot->state;
	int progress = state->depth;
	for (int i = 0; i < FLOOR_TILES; i++)
		progress +=
			run_is_known(state, floor_tile(i)) + (i < MOST_SITES && state->spent[i]);
	if (progress != bot->progress)
		bot->progressed_on = state->turns;
	bot->progress = progress;
	const Point *trail = state->trail;
	if (point_equal(trail[0], trail[2]) && point_equal(trail[2], trail[4]) &&
	    point_equal(trail[1], trail[3]) && !point_equal(trail[0], trail[1]))
		bot->progressed_on = MIN(bot->progressed_on, state->turns - PATIENT_TURNS - 1);
	return state->turns > bot->progressed_on + PATIENT_TURNS;
}

/* Explores all the floor while the oil lasts, and then goes to what appeals most. */
static void walk(Bot *bot)
{
	const RunState *state = bot->state;
	const Floor *floor = run_floor(state);
	bool stalled = is_stalled(bot);
	if (bot->progressed_on > state->turns - 2 * PATIENT_TURNS && fight(bot))
		return;
	const Site *goal = NULL;
	int most = 0;
	for (const Site *site = floor->sites; site < floor->sites + floor->site_count; site++) {
		int appeal = run_is_on_offer(state, site) && !(stalled && site_is_find(site))
				     ? appeal_of(bot, site)
				     : 0;
		if (appeal > most ||
		    (appeal == 1 && most == 1 && bot->seed >> state->depth % 4 & 1)) {
			goal = site;
			most = appeal;
		}
	}
	if (goal && sight_is_shut_away(state, goal)) {
		if (stalled || !play_room(bot, goal))
			bot->room_tries[state->depth] = ROOM_TRIES;
		return;
	}
	bool near = goal && most > 5;
	if (!near && !stalled &&
	    (state->oil > state->tuning->low_oil || !goal ||
	     (most < 3 && run_toll(state) > floor->toll)) &&
	    explore(bot))
		return;
	if (goal && point_equal(goal->at, state->at)) {
		bot->shopped[state->depth] |= goal->kind == SITE_SHOP;
		/* Each site has its own dice, so that runs with different relics compare fairly. */
		int tries = state->met_count * doors_is_last(state, goal);
		bot->rng =
			rng_stream(bot->seed + (uint64_t)tries,
				   (uint64_t)(state->depth * MOST_SITES + (goal - floor->sites)));
		bool sure = bot->kind == BOT_CAREFUL && goal->line;
		if (((sure && make(bot, "wager")) || make(bot, "enter")) &&
		    state->phase == RUN_INSIDE)
			start_plan(bot);
		return;
	}
	const Site *last = floor->sites; /* the keeper or the stairs, if it comes to that */
	while (last < floor->sites + floor->site_count - 1 && last->kind != SITE_KEEPER &&
	       last->kind != SITE_STAIRS)
		last++;
	if ((stalled || (!(goal && go_to(bot, goal->at)) && !explore(bot))) &&
	    !barge(bot, goal ? goal->at : last->at))
		make(bot, "wait");
}

void bot_play(Match *match, BotKind kind, uint64_t seed)
{
	Bot bot = {match, match->state,      kind, seed, rng_stream(seed, 2), NULL,
		   "",    .shuttered_on = -1};
	const RunState *state = bot.state;
	for (int i = 0; i < MOST_MOVES && !run_is_over(state); i++) {
		if (match_computer_move(match))
			continue;
		if (kind == BOT_RANDOM)
			make_any(&bot, match, "resign");
		else if (state->phase == RUN_CHOOSING)
			choose(&bot);
		else if (state->phase == RUN_INSIDE)
			play_encounter(&bot);
		else
			walk(&bot);
	}
	free(bot.plan);
}
