/*
 * A fight can't be won if even an impossibly lucky party would lose it: one that has never been
 * hurt, and has had the best that each event gives, as often as that event could come up, from
 * every step of the order up to the last that leads to the fight. A scripted enemy is left to
 * the cartridge's own tests, and is taken to leave any amount of hp.
 */
#include <math.h>

#include "games/morpheus/format/reader.h"

enum { FIGHTING_VALUES = VALUE_STA + 1 };

typedef struct {
	double of[FIGHTING_VALUES];
} Gains;

static double damage_of(const Dream *dream, const Card *foe)
{
	return dream->nodes[dream_plain_clause(foe, KEY_DAMAGE)->amount].number;
}

static void add_gain(const Dream *dream, const Effect *effect, Gains *gains)
{
	const Card *foe = effect->card;
	if (foe && foe->kind == CARD_ENEMY) {
		gains->of[VALUE_XP] += fmax(foe->reward, 0);
		gains->of[VALUE_HP] += foe->scripted || damage_of(dream, foe) < 0 ? INFINITY : 0;
	} else if (effect->kind <= EFFECT_SET && effect->target < FIGHTING_VALUES) {
		const Node *amount = &dream->nodes[effect->amount];
		gains->of[effect->target] +=
			amount->op == OP_NUMBER ? fmax(amount->number, 0) : INFINITY;
	}
}

/* The most of each value that one visit could give: its best action, BEFORE and AFTER. */
static Gains best_gains(const Dream *dream, const Card *event)
{
	Gains best = {0};
	Gains around = {0};
	for (int i = 0; i < event->clause_count; i++) {
		const Clause *clause = &event->clauses[i];
		Gains gains = {0};
		for (int j = 0; j < clause->effect_count; j++)
			add_gain(dream, &clause->effects[j],
				 clause->key >= KEY_BEFORE ? &around : &gains);
		for (int j = 0; j < FIGHTING_VALUES; j++)
			best.of[j] = fmax(best.of[j], gains.of[j]);
	}
	for (int j = 0; j < FIGHTING_VALUES; j++)
		best.of[j] += around.of[j];
	return best;
}

/*
 * How often each card could come up. Cards are taken in topological order, and each adds its count
 * to its leads. One that is in or after a loop, or that an enemy leads to, has no limit.
 */
static double *most_visits(const Dream *dream)
{
	double *visits = NEW_ARRAY(double, dream->card_count);
	int *callers = NEW_ARRAY(int, dream->card_count);
	int *ready = NEW_ARRAY(int, dream->card_count);
	int count = 0;
	for (int i = 0; i < dream->step_count; i++)
		visits[dream->steps[i].card->number]++;
	for (int i = 0; i < dream->card_count; i++)
		for (int j = 0; j < dream->cards[i]->lead_count; j++)
			callers[dream->cards[i]->leads[j]->number]++;
	for (int i = 0; i < dream->card_count; i++)
		if (!callers[i])
			ready[count++] = i;
	while (count) {
		const Card *card = dream->cards[ready[--count]];
		for (int i = 0; i < card->lead_count; i++) {
			int lead = card->leads[i]->number;
			visits[lead] += card->kind == CARD_ENEMY ? INFINITY : visits[card->number];
			if (--callers[lead] == 0)
				ready[count++] = lead;
		}
	}
	for (int i = 0; i < dream->card_count; i++)
		visits[i] = callers[i] ? INFINITY : visits[i];
	free(callers);
	free(ready);
	return visits;
}

/* For each step of the order, the best party that there could be by its end. */
static Gains *best_parties(const Dream *dream, const int *first_steps)
{
	Gains *parties = NEW_ARRAY(Gains, dream->step_count);
	double *visits = most_visits(dream);
	for (int j = 0; j < FIGHTING_VALUES; j++)
		parties[0].of[j] = dream->variables[j].start;
	parties[0].of[VALUE_HP] = HP_PER_END * dream->variables[VALUE_END].start;
	for (int i = 0; i < dream->events.count; i++) {
		Gains gains = best_gains(dream, &dream->events.cards[i]);
		for (int j = 0; first_steps[i] != NOTHING && j < FIGHTING_VALUES; j++)
			if (gains.of[j] > 0)
				parties[first_steps[i]].of[j] += gains.of[j] * visits[i];
	}
	for (int i = 1; i < dream->step_count; i++)
		for (int j = 0; j < FIGHTING_VALUES; j++)
			parties[i].of[j] += parties[i - 1].of[j];
	free(visits);
	return parties;
}

/* The enemy strikes once after each ATTACK but the last, and bracing first adds half a blow. */
static bool can_win(Gains party, const Card *foe, double damage)
{
	double strength = party.of[VALUE_STR] + floor(fmax(party.of[VALUE_XP], 0) / XP_PER_LEVEL);
	double braced = strength + party.of[VALUE_STA];
	if (strength >= foe->health)
		return true;
	if (fmax(strength, braced) <= 0)
		return false;
	double plain_blows = strength > 0 ? foe->health / strength : INFINITY;
	double braced_blows = braced > 0 ? 1.5 * foe->health / braced : INFINITY;
	double blows = fmax(ceil(2 * fmin(plain_blows, braced_blows)) / 2 - 1, 0.5);
	return damage <= 0 || isinf(party.of[VALUE_HP]) || blows * damage < party.of[VALUE_HP];
}

static void check_event(const Dream *dream, const Card *event, Gains best, Diags *diags)
{
	for (int i = 0; i < event->lead_count; i++) {
		const Card *foe = event->leads[i];
		Gains party = best;
		/* The enemy's own reward comes too late to help. */
		party.of[VALUE_XP] -= fmax(foe->reward, 0);
		if (foe->kind != CARD_ENEMY || foe->scripted ||
		    can_win(party, foe, damage_of(dream, foe)))
			continue;
		diag_warning(diags, event->place,
			     "the fight with \"%s\" in \"%s\" can't be won, even by the strongest "
			     "party that could get there; lower its HEALTH or DAMAGE",
			     foe->id, event->id);
		return;
	}
}

void dream_check_fights(const Dream *dream, const int *first_steps, Diags *diags)
{
	Gains *parties = best_parties(dream, first_steps);
	int *last_steps = dream_reach(dream, true);
	for (int i = 0; i < dream->events.count; i++)
		if (last_steps[i] != NOTHING)
			check_event(dream, &dream->events.cards[i], parties[last_steps[i]], diags);
	free(last_steps);
	free(parties);
}
