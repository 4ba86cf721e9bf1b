/*
 * Which ideas each of a run's vaults gets. Its first idea is the next card of a deck in which the
 * light ideas come before the heavy ones. A deep vault adds a second, if possible from the cards
 * that are left over, and no two vaults get the same two.
 */
#include "games/iteration/solver/generator.h"

enum {
	DECK_STREAM = 4, /* of the run's seed */
	LIGHT = 3,       /* the vaults that begin with a light idea */
	HEAVY = 6,       /* those that follow; after them, the heavy ideas come round again */
	SPARE = IDEAS - LIGHT - HEAVY,
};

/* A paradox makes a long level, unless the gate that goes with it is a plain one. */
static bool can_pair(int a, int b)
{
	int gate = MIN(a, b);
	if (MAX(a, b) >= IDEA_INTERRUPT)
		return gate == IDEA_HOLD || gate == IDEA_ERRAND || gate == IDEA_ECHO;
	return a != b && gate < IDEA_FIRST_OPENING;
}

/* `partners` has a bit for each idea that `first` has had. When it has had all, they come again. */
static int deal_second(const int *cards, int first, int serial, unsigned *partners)
{
	for (int i = 0;; i++) {
		int turn = i % (SPARE + LIGHT);
		int card = cards[turn < SPARE ? LIGHT + HEAVY + (serial + turn) % SPARE
					      : turn - SPARE];
		if (can_pair(first, card) && (i > turn || !(partners[first] >> card & 1))) {
			partners[first] |= 1U << card;
			partners[card] |= 1U << first;
			return card;
		}
	}
}

/*
 * The top card stays, since the run's lesson is about holding a door. The last two are never alone:
 * an echo needs no machine, and a race is only a walk.
 */
unsigned ideas_for_vault(uint64_t run_seed, int serial, bool deep)
{
	int cards[IDEAS] = {IDEA_HOLD,      IDEA_AIRLOCK, IDEA_ERRAND, IDEA_TRIPWIRE,
			    IDEA_TRAP,      IDEA_RELAY,   IDEA_PAIR,   IDEA_INTERRUPT,
			    IDEA_SACRIFICE, IDEA_BELL,    IDEA_ECHO,   IDEA_RACE};
	Rng rng = rng_stream(run_seed, DECK_STREAM);
	int light[] = {cards[1], cards[2], cards[LIGHT + HEAVY]};
	rng_shuffle(&rng, light, COUNT(light));
	cards[1] = light[0];
	cards[2] = light[1];
	cards[LIGHT + HEAVY] = light[2];
	/* The first heavy idea is no paradox. */
	rng_shuffle(&rng, cards + LIGHT, HEAVY - 2);
	rng_shuffle(&rng, cards + LIGHT + 1, HEAVY - 1);
	rng_shuffle(&rng, cards + LIGHT + HEAVY, SPARE);

	unsigned partners[IDEAS] = {0};
	int first = 0, second = 0;
	for (int i = 0; i <= serial; i++) {
		first = cards[i < LIGHT ? i : LIGHT + (i - LIGHT) % HEAVY];
		second = deal_second(cards, first, i, partners);
	}
	return 1U << first | (deep || serial >= LIGHT + HEAVY ? 1U << second : 0);
}
