/*
 * Which ideas each of a run's vaults gets. They are dealt from a shuffled deck of all the ideas, so
 * none comes again until every one has come. The first deck gives its first vaults one idea each,
 * starting with the gentle ones. From then on each vault takes two, and never the same two.
 */
#include "games/iteration/solver/generator.h"

enum {
	DECK_STREAM = 4,     /* of the run's seed */
	SINGLES = 8,         /* the vaults that get one idea */
	GENTLE = 3,          /* the first of those, which get light ones */
	LOOK_BACK = 4,       /* a deep vault among them adds the idea from this many before it */
	MOST_WEIGHT = 3,     /* of two ideas together */
	FRESH_TRIES = 20000, /* after that many shuffles, pairs may come again */
};

typedef struct {
	Rng rng;
	int cards[IDEAS];
	unsigned partners[IDEAS]; /* for each idea, a bit for each that it has been dealt with */
} IdeaDeck;

/* A paradox makes a long level, unless the gate that goes with it is a plain one. */
static bool can_pair(int a, int b)
{
	int gate = MIN(a, b);
	if (MAX(a, b) >= IDEA_INTERRUPT)
		return gate == IDEA_HOLD || gate == IDEA_ERRAND || gate == IDEA_ECHO;
	return gate < IDEA_FIRST_OPENING &&
	       idea_kinds[a].weight + idea_kinds[b].weight <= MOST_WEIGHT;
}

static void note_pair(IdeaDeck *deck, int a, int b)
{
	deck->partners[a] |= 1U << b;
	deck->partners[b] |= 1U << a;
}

/* An echo alone needs no machine. */
static bool suits_single(int idea, int serial)
{
	return idea != IDEA_ECHO &&
	       (serial >= GENTLE || (idea_kinds[idea].weight <= 1 && idea < IDEA_INTERRUPT));
}

static bool is_sound(const IdeaDeck *deck, int singles, bool fresh)
{
	const int *cards = deck->cards;
	bool sound = true;
	for (int i = 0; i < singles; i++)
		sound &= suits_single(cards[i], i);
	for (int i = singles; i < IDEAS; i += 2)
		sound &= can_pair(cards[i], cards[i + 1]) &&
			 !(fresh && deck->partners[cards[i]] >> cards[i + 1] & 1);
	return sound;
}

/* The first deck keeps its top card, since the run's lesson is about holding a door. */
static void shuffle(IdeaDeck *deck, int singles)
{
	int kept = singles > 0;
	int tries = 0;
	do
		rng_shuffle(&deck->rng, deck->cards + kept, IDEAS - kept);
	while (!is_sound(deck, singles, ++tries < FRESH_TRIES));
	for (int i = LOOK_BACK; i < singles; i++)
		note_pair(deck, deck->cards[i], deck->cards[i - LOOK_BACK]);
	for (int i = singles; i < IDEAS; i += 2)
		note_pair(deck, deck->cards[i], deck->cards[i + 1]);
}

unsigned ideas_for_vault(uint64_t run_seed, int serial, bool deep)
{
	IdeaDeck deck = {.rng = rng_stream(run_seed, DECK_STREAM)};
	const int *cards = deck.cards;
	for (int i = 0; i < IDEAS; i++)
		deck.cards[i] = i;
	shuffle(&deck, SINGLES);
	if (serial < SINGLES) {
		bool paired = deep && serial >= LOOK_BACK &&
			      can_pair(cards[serial], cards[serial - LOOK_BACK]);
		return 1U << cards[serial] | (paired ? 1U << cards[serial - LOOK_BACK] : 0);
	}
	int at = SINGLES + 2 * (serial - SINGLES);
	for (; at >= IDEAS; at -= IDEAS)
		shuffle(&deck, 0);
	return 1U << cards[at] | 1U << cards[at + 1];
}
