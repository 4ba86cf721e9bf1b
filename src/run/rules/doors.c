#include "run/rules/doors.h"

#include <string.h>

#include "run/rules/effects.h"
#include "run/rules/items.h"
#include "run/rules/sight.h"
#include "run/rules/wanderers.h"

/* The sum of the effects of the player's items, and of the site's keeper, on one term. */
static int term_at(const RunState *state, const Site *site, const char *term)
{
	const char *game = site->encounter->game;
	return items_term(state, game, term) +
	       (site->keeper ? items_part(state, &site->keeper->item, game, term) : 0);
}

int doors_stake(const RunState *state, const Site *site)
{
	return MAX(1, site->stake + term_at(state, site, "stake"));
}

bool doors_is_last(const RunState *state, const Site *site)
{
	return site->kind == SITE_KEEPER && state->depth == state->descent->floor_count;
}

int doors_keepers_at(const Descent *descent, int depth)
{
	int count = 0;
	for (int i = 0; depth <= descent->floor_count && i < descent->floors[depth - 1]->site_count;
	     i++)
		count += descent->floors[depth - 1]->sites[i].kind == SITE_KEEPER;
	return count;
}

/*
 * What is added to the door's ticks, strikes, troops or STR. So that the door can still be won,
 * nothing takes away more than it has to spare, if that is known.
 */
static int first_term(const RunState *state, const Site *site)
{
	int amount = term_at(state, site, site->encounter->terms->name);
	return site->line && site->par != NO_WAGER ? MAX(amount, -site->par) : amount;
}

int doors_most_bonus(const RunState *state, const Site *site)
{
	return doors_is_last(state, site) ? state->tuning->finale_bonus : state->tuning->most_bonus;
}

int doors_bonus(const RunState *state, const Site *site)
{
	return MIN(first_term(state, site) + state->edge, doors_most_bonus(state, site));
}

/* In a vault or at a lock, a wager asks for the best play. Only the edge gives any slack. */
int doors_par(const RunState *state, const Site *site)
{
	if (site->grade < state->tuning->wager_grade || site->par == NO_WAGER ||
	    site_is_relic_door(site) || doors_is_last(state, site))
		return NO_WAGER;
	if (!site->line)
		return site->par;
	int par = site->par + MIN(first_term(state, site), doors_most_bonus(state, site));
	return par > 0 ? par : NO_WAGER;
}

static void add_terms(const RunState *state, const Site *site, const Item *item, Params *terms)
{
	for (const ItemEffect *effect = item->effects.items;
	     effect < item->effects.items + item->effects.count; effect++)
		if (items_applies(effect, site->encounter->game))
			params_set_int(terms, effect->term, term_at(state, site, effect->term));
}

/*
 * The terms "undos" and "hints" are added to the player's own. Where those are barred, the term is
 * negative and cancels them.
 */
static Params terms_for(const RunState *state, const Site *site, bool wager)
{
	Params terms = {0};
	const Item *item;
	for (int i = 0; (item = run_item_at(state, i)); i++)
		add_terms(state, site, item, &terms);
	if (site->keeper)
		add_terms(state, site, &site->keeper->item, &terms);
	params_merge(&terms, &state->kept);
	params_set_int(&terms, site->encounter->terms->name, doors_bonus(state, site));
	params_set_int(&terms, "undos",
		       wager || term_at(state, site, "no-undos") > 0
			       ? -state->undos
			       : MAX(0, term_at(state, site, "undos")));
	params_set_int(&terms, "hints",
		       wager || term_at(state, site, "no-hints") > 0
			       ? -state->hints
			       : MAX(0, term_at(state, site, "hints")));
	params_set_int(&terms, "hp", state->hp);
	params_set_int(&terms, "most-hp", state->most_hp);
	params_set_int(&terms, "coins", state->coins);
	params_set_int(&terms, "oil", state->oil);
	params_set_int(&terms, "depth", state->depth);
	return terms;
}

/* Makes the first moves of the winning line, but never its last. They can't be undone. */
static void add_opening(Journal *journal, const char *line, int moves)
{
	char move[MOVE_SIZE];
	while (line && moves-- > 0 && str_word(&line, move, sizeof move) && *line)
		journal_add(journal, move, false);
}

static bool open_match(const RunState *state, const Site *site, bool wager, Match *match)
{
	const Encounter *encounter = site->encounter;
	Params terms = terms_for(state, site, wager);
	Journal journal = {.game = mem_string(encounter->game),
			   .title = mem_string(site->name),
			   .source = {mem_string(site->file), mem_string(site->content),
				      strlen(site->content)},
			   .seed = site->dice,
			   .policy = {.limited = true,
				      .fixed = true,
				      .undos = state->undos + encounter_term(&terms, "undos"),
				      .hints = state->hints + encounter_term(&terms, "hints")}};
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

	return match_open(match, encounter->rules, journal, DIAGS_IGNORED);
}

const char *doors_goal(const RunState *state, const Site *site, char text[SENTENCE_SIZE])
{
	Match trial;
	snprintf(text, SENTENCE_SIZE, "%s", site->text);
	if (site->encounter->goal && open_match(state, site, false, &trial)) {
		site->encounter->goal(trial.state, text);
		match_close(&trial);
	}
	return text;
}

static void speak(RunState *state, const Site *site, const char *words)
{
	if (*words)
		run_tell(state, NEWS_PLAIN, "%s: \"%s\"", site->name, words);
}

bool doors_enter(RunState *state, const Site *site, bool wager)
{
	if (!open_match(state, site, wager, &state->inner))
		return false;
	state->phase = RUN_INSIDE;
	state->site = site;
	state->met_count = MIN(state->met_count + 1, MOST_MET);
	state->met[state->met_count - 1] = (Meeting){.site = site, .wagered = wager};
	for (int i = 0; i < state->held_count; i++) {
		const ItemEffects *effects = &state->held[i]->effects;
		for (const ItemEffect *one = effects->items; one < effects->items + effects->count;
		     one++)
			if (items_applies(one, site->encounter->game) &&
			    !str_among(one->term, "heal prize") && items_amount(state, one))
				run_note_firing(state, &state->held[i]->label);
	}
	if (site->keeper)
		speak(state, site, site->keeper->before);
	return true;
}

/* Gives the hp or the coins that a win is worth, and names the relics that they come from. */
static void pay(RunState *state, const Site *site, const char *term, bool coins)
{
	int *holding = coins ? &state->coins : &state->hp;
	int gain = clamp(term_at(state, site, term), 0,
			 coins ? INT16_MAX : state->most_hp - state->hp);
	if (!gain)
		return;
	char *names = NULL;
	for (int i = 0; i < state->held_count; i++) {
		if (items_part(state, state->held[i], site->encounter->game, term) <= 0)
			continue;
		run_note_firing(state, &state->held[i]->label);
		mem_append(&names, "%s%s", names ? ", " : "", state->held[i]->label.name);
	}
	*holding += gain;
	run_tell(state, NEWS_GOOD, "%s: +%d %s%s.", names ? names : site->name, gain,
		 coins ? "coin" : "hp", coins ? str_plural(gain) : "");
	run_raise_own(state, coins ? WHEN_EARNED : WHEN_HEALED, state->at);
	free(names);
}

/* How an encounter went. */
typedef struct {
	bool won, finished;
	int spare, margin; /* the margin is as much of what was spared as counts */
	bool hinted, undone;
	bool at_par; /* it was wagered on, and the wager is won */
} Outcome;

static void score(RunState *state, const Site *site, Outcome outcome)
{
	const Tuning *tuning = state->tuning;
	int points = tuning->grade_points * site->grade + tuning->margin_points * outcome.margin +
		     tuning->keeper_points * (site->kind == SITE_KEEPER);
	bool docked = outcome.hinted && tuning->hinted_percent < 100;
	points = docked ? points * tuning->hinted_percent / 100 : points * (1 + outcome.at_par);
	state->points += points;
	state->door_points += points;
	state->seals++;
	int wanting = state->depth == state->descent->floor_count
			      ? -1
			      : run_floor(state)->seals - state->seals;
	const char *kind = site->encounter->margin;
	char amount[TERM_SIZE];
	snprintf(amount, sizeof amount, "%d", outcome.spare);
	char *margin = describe_amount(strchr(kind, '#') ? kind : "a margin of #", amount);
	run_tell(state, NEWS_GOOD, "%s: won with %s%s, for %d point%s.%s", site->name, margin,
		 docked ? " and a hint" : "", points, str_plural(points),
		 wanting > 0 ? " A seal breaks."
		 : wanting   ? ""
			     : " The stairs are unsealed.")
		->notable = true;
	free(margin);
}

/* A wager that is won gives two picks. If only one thing is offered, the player gets it twice. */
static void offer_reward(RunState *state, const Site *site, bool doubled)
{
	state->phase = site->offer.count ? RUN_CHOOSING : RUN_WALKING;
	state->picks = doubled && site->offer.count;
	while (state->phase == RUN_CHOOSING && site->offer.count == 1 && !items_refusal(state, 0))
		items_choose(state, 0);
}

/* A share of its margin is the edge with which the next phase begins. */
static void end_phase(RunState *state, const Site *site, int margin)
{
	run_spend_site(state, site);
	const Site *next = run_site_of(state, SITE_KEEPER);
	if (next) {
		state->edge = (margin * state->tuning->carry_percent + 99) / 100;
		bool moot = first_term(state, next) >= doors_most_bonus(state, next);
		run_tell(state, NEWS_PLAIN, "%s is next, and you carry %d edge to it%s.",
			 next->name, state->edge,
			 moot ? ", though your relics give all that counts" : "");
		return;
	}
	char *how = mem_format("Beat %s, and came home", site->name);
	run_end(state, RUN_WON, how);
	free(how);
}

static void reward(RunState *state, const Site *site, Outcome outcome)
{
	Meeting *meeting = &state->met[state->met_count - 1];
	meeting->won = true;
	meeting->spare = outcome.margin;
	score(state, site, outcome);
	run_raise_own(state, WHEN_WON, state->at);
	if (!outcome.hinted && !outcome.undone)
		run_raise_own(state, WHEN_FLAWLESS, state->at);
	pay(state, site, "heal", false);
	pay(state, site, "prize", true);
	if (doors_is_last(state, site)) {
		end_phase(state, site, outcome.margin);
	} else if (meeting->wagered && !outcome.at_par) {
		run_tell(state, NEWS_BAD, "The wager is lost: no reward, and -%d hp.",
			 doors_stake(state, site))
			->notable = true;
		run_hurt(state, doors_stake(state, site), "a wager");
	} else {
		if (outcome.at_par) {
			run_tell(state, NEWS_GOOD, "The wager is won: the reward is doubled.");
			run_raise_own(state, WHEN_WAGERED, state->at);
		}
		offer_reward(state, site, outcome.at_par);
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

/* The undos or hints left. Lent ones are spent first and not kept, and barred ones come back. */
static int aids_after(int had, int left, const Params *terms, const char *lent, const char *gained)
{
	return clamp(MIN(had, left - MIN(0, encounter_term(terms, lent))) +
			     encounter_term(terms, gained),
		     0, MOST_AMOUNT);
}

/* Copies the player's hp, coins and so on back from the encounter, and closes it. */
static Outcome settle(RunState *state, const Site *site)
{
	const Journal *journal = &state->inner.journal;
	Status status = match_result(&state->inner).status;
	Params terms = terms_for(state, site, doors_is_wagered(state));
	site->encounter->settle(state->inner.state, &terms);
	for (const Param *term = terms.items; term < terms.items + terms.count; term++)
		if (str_starts(term->name, KEPT_TERM))
			params_set(&state->kept, term->name, term->value);
	int spare = encounter_term(&terms, "spare");
	Outcome outcome = {
		.won = status == STATUS_WON && !encounter_term(&terms, "failed"),
		.finished = status != STATUS_PLAYING,
		.spare = MAX(spare, 0),
		.margin = clamp(spare, 0, state->tuning->most_margin),
		.hinted = journal->policy.hints < state->hints + encounter_term(&terms, "hints"),
		.undone = journal->policy.undos < state->undos + encounter_term(&terms, "undos"),
		.at_par = doors_is_wagered(state) && spare >= doors_par(state, site) &&
			  encounter_term(&terms, "hp") >= state->hp};
	int burnt = MAX(0, encounter_term(&terms, "burn")) * journal_steps(journal);
	if (burnt)
		run_tell(state, NEWS_BAD, "Your moves there burnt %d oil.", MIN(burnt, state->oil));
	state->undos =
		aids_after(state->undos, journal->policy.undos, &terms, "undos", "undos-gained");
	state->hints =
		aids_after(state->hints, journal->policy.hints, &terms, "hints", "hints-gained");
	items_limit_aids(state);
	state->most_hp = clamp(encounter_term(&terms, "most-hp"), 1, MOST_AMOUNT);
	state->hp = clamp(encounter_term(&terms, "hp"), 0, state->most_hp);
	state->coins = clamp(encounter_term(&terms, "coins"), 0, MOST_AMOUNT);
	state->oil = clamp(encounter_term(&terms, "oil") - state->tuning->door_oil - burnt, 0,
			   state->tuning->lamp_oil);
	state->edge = doors_phase(site) ? state->edge : 0; /* for another try */
	match_close(&state->inner);
	params_free(&terms);
	return outcome;
}

static void leave(RunState *state)
{
	const Site *site = state->site;
	Outcome outcome = settle(state, site);
	state->events |= EVENT_CAME_OUT;
	state->phase = RUN_WALKING;
	if (!doors_is_last(state, site))
		run_spend_site(state, site);
	for (Wanderer *one = state->wanderers; one < state->wanderers + MOST_WANDERERS; one++)
		if (!one->asleep)
			wanderers_stun(one, one->dazzled);
	sight_look(state);
	if (site->keeper)
		speak(state, site,
		      outcome.won && state->hp ? site->keeper->won : site->keeper->lost);
	if (!state->hp)
		run_hurt(state, 0, site->name);
	else if (outcome.won)
		reward(state, site, outcome);
	else
		punish(state, site, outcome.finished);
	items_spend_tools(state);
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
