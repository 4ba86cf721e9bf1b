#include "run/rules/doors.h"

#include <string.h>

#include "run/rules/items.h"
#include "run/rules/sight.h"
#include "run/rules/wanderers.h"

int doors_stake(const RunState *state, const Site *site)
{
	return MAX(1, site->stake + items_term(state, site->encounter->game, "stake"));
}

bool doors_is_last(const RunState *state, const Site *site)
{
	return site->kind == SITE_KEEPER && state->depth == state->descent->floor_count;
}

static Params terms_for(const RunState *state, const char *game)
{
	Params terms = {0};
	const Item *item;
	for (int i = 0; (item = run_item_at(state, i)); i++) {
		for (int j = 0; j < item->effects.count; j++)
			if (items_applies(&item->effects.items[j], game))
				params_set_int(
					&terms, item->effects.items[j].term,
					items_term(state, game, item->effects.items[j].term));
	}
	for (const Param *term = state->kept.items; term < state->kept.items + state->kept.count;
	     term++)
		params_set(&terms, term->name, term->value);
	params_set_int(&terms, "hp", state->hp);
	params_set_int(&terms, "most-hp", state->most_hp);
	params_set_int(&terms, "coins", state->coins);
	params_set_int(&terms, "oil", state->oil);
	params_set_int(&terms, "depth", state->depth);
	return terms;
}

/* Makes the first moves of the winning line, though never all. They can't be undone. */
static void add_opening(Journal *journal, const char *line, int moves)
{
	char move[MOVE_SIZE];
	while (line && moves-- > 0 && str_word(&line, move, sizeof move) && *line)
		journal_add(journal, move, false);
}

bool doors_enter(RunState *state, const Site *site)
{
	const Encounter *encounter = site->encounter;
	Params terms = terms_for(state, encounter->game);
	Journal journal = {
		.game = mem_string(encounter->game),
		.title = mem_string(site->name),
		.source = {mem_string(site->file), mem_string(site->content),
			   strlen(site->content)},
		.seed = site->dice,
		.policy = {.limited = true,
			   .fixed = true,
			   .undos = state->undos + MAX(0, encounter_term(&terms, "undos")),
			   .hints = state->hints + MAX(0, encounter_term(&terms, "hints"))}};
	/* Another try at the last keeper has other dice. */
	for (int i = 0; i < state->met_count; i++)
		journal.seed += state->met[i].site == site;
	params_merge(&journal.params, &site->params);
	for (const Twist *twist = encounter->rules->twists; twist && twist->name; twist++)
		if (encounter_term(&terms, twist->name) > 0)
			twist_turn_on(&journal.params, twist->name);
	encounter->stage(&journal, &terms);
	add_opening(&journal, site->line, encounter_term(&terms, "opening"));
	params_free(&terms);

	Diags ignored = {0};
	bool opened = match_open(&state->inner, encounter->rules, journal, &ignored);
	diags_free(&ignored);
	if (!opened)
		return false;
	state->phase = RUN_INSIDE;
	state->site = site;
	state->met_count = MIN(state->met_count + 1, MOST_MET);
	state->met[state->met_count - 1] = (Meeting){.site = site};
	return true;
}

static void reward(RunState *state, const Site *site, int spare)
{
	const char *game = site->encounter->game;
	state->met[state->met_count - 1] = (Meeting){site, true, spare};
	int points = state->tuning->grade_points * site->grade +
		     state->tuning->margin_points * spare +
		     state->tuning->keeper_points * (site->kind == SITE_KEEPER);
	state->points += points;
	state->seals++;
	run_raise_own(state, WHEN_WON, state->at);
	int wanting = doors_is_last(state, site) ? -1 : run_floor(state)->seals - state->seals;
	const char *seals = wanting > 0 ? " A seal breaks."
			    : wanting   ? ""
					: " The stairs are unsealed.";
	run_tell(state, NEWS_GOOD, "%s: won with %d to spare, for %d points.%s", site->name, spare,
		 points, seals)
		->notable = true;

	int heal = clamp(items_term(state, game, "heal"), 0, state->most_hp - state->hp);
	int prize = MAX(0, items_term(state, game, "prize"));
	state->hp += heal;
	state->coins += prize;
	if (heal)
		run_tell(state, NEWS_GOOD, "Your relics give you %d hp.", heal);
	if (prize)
		run_tell(state, NEWS_GOOD, "Your relics give you %d coins.", prize);

	if (doors_is_last(state, site)) {
		char *how = mem_format("Beat %s, and came home", site->name);
		run_spend_site(state, site);
		run_end(state, RUN_WON, how);
		free(how);
	} else if (site->offer.count) {
		state->phase = RUN_CHOOSING;
		if (site->offer.count == 1 && !items_refusal(state, 0))
			items_choose(state, 0);
	}
}

/* A keeper that has taken its stake lets the player by, unless it is the last. */
static void punish(RunState *state, const Site *site, bool finished)
{
	int stake = doors_stake(state, site);
	bool passed = site->kind == SITE_KEEPER && !doors_is_last(state, site);
	state->seals += passed;
	run_raise_own(state, WHEN_LOST, state->at);
	run_tell(state, NEWS_BAD, "%s: %s, -%d hp.%s", site->name,
		 finished ? "lost" : "walked away", stake,
		 passed && stake < state->hp ? " It lets you by." : "")
		->notable = true;
	run_hurt(state, stake, site->name);
}

/* The free undos and hints that relics give are spent first, and are not kept. */
static void leave(RunState *state)
{
	const Site *site = state->site;
	const Policy *policy = &state->inner.journal.policy;
	Status status = match_result(&state->inner).status;
	Params terms = terms_for(state, site->encounter->game);
	site->encounter->settle(state->inner.state, &terms);
	for (const Param *term = terms.items; term < terms.items + terms.count; term++)
		if (str_starts(term->name, KEPT_TERM))
			params_set(&state->kept, term->name, term->value);
	state->undos = MIN(state->undos, policy->undos);
	state->hints = MIN(state->hints, policy->hints);
	state->hp = clamp(encounter_term(&terms, "hp"), 0, state->most_hp);
	state->coins = clamp(encounter_term(&terms, "coins"), 0, MOST_AMOUNT);
	state->oil = clamp(encounter_term(&terms, "oil") - state->tuning->door_oil, 0,
			   state->tuning->lamp_oil);
	match_close(&state->inner);
	state->events |= EVENT_CAME_OUT;

	state->phase = RUN_WALKING;
	if (!doors_is_last(state, site))
		run_spend_site(state, site);
	for (Wanderer *one = state->wanderers; one < state->wanderers + MOST_WANDERERS; one++)
		if (!one->asleep)
			wanderers_stun(one, one->dazzled);
	sight_look(state);
	if (!state->hp)
		run_hurt(state, 0, site->name);
	else if (status == STATUS_WON && !encounter_term(&terms, "failed"))
		reward(state, site,
		       clamp(encounter_term(&terms, "spare"), 0, state->tuning->most_margin));
	else
		punish(state, site, status != STATUS_PLAYING);
	items_spend_tools(state);
	params_free(&terms);
}

/* Where the game's moves are letters, one word may hold several. */
static MoveResult play(Match *inner, const char *word, const char **why)
{
	bool leads = !str_starts(word, JOINED_MARK);
	word += !leads;
	*why = NULL;
	if (match_awaits_computer(inner))
		return match_take(inner, word, false) ? MOVE_DONE : MOVE_ILLEGAL;
	if (!inner->rules->read_move)
		return match_move(inner, word, leads, why);
	MoveResult first = MOVE_ILLEGAL;
	for (int made = 0; *word; made++) {
		char move[MOVE_SIZE + 1];
		inner->rules->read_move(&word, move);
		MoveResult result = match_move(inner, move, leads, why);
		first = made ? first : result;
		if (result != MOVE_DONE)
			break;
	}
	return first;
}

MoveResult doors_move(RunState *state, const char *move, const char **why)
{
	Match *inner = &state->inner;
	if (str_equal(move, "leave")) {
		leave(state);
	} else if (str_equal(move, "undo")) {
		*why = inner->journal.policy.undos ? "there is nothing to undo"
						   : "you have no undos";
		return match_undo(inner) ? MOVE_DONE : MOVE_ILLEGAL;
	} else if (str_equal(move, "hint")) {
		*why = "you have no hints";
		if (match_refusal(inner, AID_HINT))
			return MOVE_ILLEGAL;
		match_spend_hint(inner);
	} else {
		return play(inner, move, why);
	}
	return MOVE_DONE;
}
