#include "base/path.h"
#include "games/morpheus/format/format.h"
#include "games/morpheus/morpheus.h"
#include "games/morpheus/rules/state.h"
#include "support/test.h"

enum { SEEDS = 10, GUESSERS = 100, MOST_MOVES = 40, RUN_DREAMS = 16, SEQUEL_AFTER = 5 };

#define RICH "hp=30 most-hp=43 coins=60 oil=200 depth=5"
#define POOR "hp=30 most-hp=43 coins=0 oil=0 depth=8"

typedef struct {
	Params terms;
	Dream *dream;
	DreamState *state;
} Visit;

/* `terms` is such as "hp=30 coins=2". Without `in_run`, it is a challenge that 2.0 made. */
static Visit enter(const char *text, const char *terms, int aids, bool in_run, uint64_t seed)
{
	Visit visit = {0};
	for (char word[TAG_SIZE], *name, *value; str_word(&terms, word, sizeof word);)
		if (str_split(word, '=', &name, &value))
			params_set(&visit.terms, name, value);
	Journal journal = {.policy = {.undos = aids, .hints = aids}};
	params_set(&journal.params, OPTION_IN_RUN, in_run ? "yes" : NULL);
	dream_encounter.stage(&journal, &visit.terms);
	Source source = text_source("a.dream", text);
	visit.dream = dream_rules.load(&source, &journal.params, &(Diags){0});
	assert_non_null(visit.dream);
	params_free(&journal.params);
	visit.state = dream_rules.start(visit.dream, seed);
	return visit;
}

/* Returns what `settle` leaves, as "hp=30 coins=2 ". */
static const char *leave(Visit *visit)
{
	dream_encounter.settle(visit->state, &visit->terms);
	const char *text = "";
	for (int i = 0; i < visit->terms.count; i++)
		text = keep(mem_format("%s%s=%s ", text, visit->terms.items[i].name,
				       visit->terms.items[i].value));
	params_free(&visit->terms);
	dream_state_free(visit->state);
	dream_free(visit->dream);
	return text;
}

static const char *after(const char *counters, const char *effects, const char *terms, bool in_run)
{
	const char *text = keep(mem_format("[META]\nFORMAT : parlor 2\n[COUNTERS]\n%s[ORDER]\n1 : "
					   "a\n[EVENTS]\n@a\nTEXT : t\nAFTER : %s\n",
					   counters, effects));
	Visit visit = enter(text, terms, 4, in_run, 1);
	return leave(&visit);
}

static const char *shipped(const char *name)
{
	return read_text(project_path(keep(mem_format("cartridges/run/%s.dream", name))));
}

TEST(morpheus_run_hp_stops_at_the_maximum_unless_the_save_is_old)
{
	assert_contains(after("", "+20 hp, -5 hp", RICH, true), "hp=38 most-hp=43 ");
	assert_contains(after("", "+20 hp, -5 hp", RICH, false), "hp=45 most-hp=43 ");
	assert_contains(after("most_hp : 1\n", "+2 most_hp, +20 hp", RICH, true),
			"hp=45 most-hp=45 ");
	assert_contains(after("most_hp : 1\n", "-20 most_hp", RICH, true), "hp=23 most-hp=23 ");
	assert_contains(after("most_hp : 1\n", "-20 most_hp", RICH, false), "hp=30 most-hp=43 ");
}

TEST(morpheus_run_dreams_trade_undos_and_hints_but_not_lent_ones)
{
	const char *counters = "undos : 0\nhints : 0\n";
	assert_contains(after(counters, "set undos = 0, +2 hints", RICH " undos=1", true),
			"undos-gained=-3 hints-gained=2 ");
	assert_lacks(after(counters, "+2 hints", RICH, false), "gained");
}

TEST(morpheus_run_characters_remember)
{
	Visit visit = enter(shipped("shallow/piggy-bank"), RICH, 0, true, 1);
	assert_null(dream_state_act(visit.state, TALK));
	const char *terms = leave(&visit);
	assert_contains(terms, "coins=35 ");
	assert_contains(terms, "kept.savings=25 ");
	visit = enter(shipped("deep/piggy-bank"), terms, 0, true, 1);
	assert_null(dream_state_act(visit.state, TALK));
	terms = leave(&visit);
	assert_contains(terms, "coins=110 ");
	assert_contains(terms, "kept.savings=0 ");
}

static bool is_won(const char *text, const char *terms, int aids, bool planned, uint64_t seed)
{
	Visit visit = enter(text, terms, aids, true, seed);
	DreamState *state = visit.state;
	Rng rng = rng_stream(seed, 1);
	for (int moves = 0; state->fate == FATE_OPEN && moves < MOST_MOVES; moves++) {
		int action = planned ? dream_find_action(keep(dream_encounter.plan(state)))
				     : rng_below(&rng, ACTIONS);
		const char *refusal = dream_state_act(state, (Action)action);
		assert_true(!planned || !refusal);
	}
	for (int i = BUILT_IN_VALUES; i < visit.dream->variable_count; i++)
		if (str_among(visit.dream->variables[i].name, "coins oil undos hints") &&
		    state->values[i] < 0)
			FAIL("%s takes more %s than you have", visit.dream->title,
			     visit.dream->variables[i].name);
	bool won = state->fate == FATE_FINISHED && !dream_state_is_lost(state);
	leave(&visit);
	return won;
}

static int count_wins(const char *text, const char *terms, int aids, bool planned)
{
	int wins = 0;
	for (uint64_t seed = 1; seed <= SEEDS; seed++)
		wins += is_won(text, terms, aids, planned, seed);
	return wins;
}

TEST(morpheus_run_dreams_are_sound_and_can_be_won_with_empty_pockets)
{
	static const char *const folders[] = {"shallow", "deep", "keeper"};
	static const int counts[] = {30, 30, 3};
	for (int i = 0; i < COUNT(folders); i++) {
		Strings files =
			path_list(project_path(keep(path_join("cartridges/run", folders[i]))));
		assert_int_equal(files.count, counts[i]);
		for (int j = 0; j < files.count; j++) {
			const char *text = read_text(files.items[j]);
			Source source = text_source(files.items[j], text);
			Diags diags = {0};
			Dream *dream = dream_check(&source, false, &diags);
			if (diags.count)
				FAIL("%s", diags.items->text);
			assert_non_null(dream->cover);
			dream_free(dream);
			int wins =
				count_wins(text, RICH, 3, true) + count_wins(text, POOR, 0, true);
			int flukes =
				count_wins(text, RICH, 3, false) + count_wins(text, POOR, 0, false);
			if (wins < 2 * SEEDS ||
			    (str_equal(folders[i], "keeper") && flukes > SEEDS / 2))
				FAIL("%s is won %d times with a plan, and %d without",
				     files.items[j], wins, flukes);
		}
		strings_free(&files);
	}
}

TEST(morpheus_run_deep_puzzles_are_seldom_won_by_guessing)
{
	const char *names =
		"boiler contrary-child dentist dumb-waiters examiner ferryman last-winter "
		"laundress pike prompter reading-of-the-will sphinx-in-the-meat-safe "
		"three-footmen wasps-parliament yourself-at-eighty";
	for (char name[NAME_SIZE]; str_word(&names, name, sizeof name);) {
		const char *text = shipped(keep(path_join("deep", name)));
		int flukes = 0;
		for (uint64_t seed = 1; seed <= GUESSERS; seed++)
			flukes += is_won(text, RICH, 3, false, seed);
		if (flukes > GUESSERS / 3)
			FAIL("%s is won by %d guessers of %d", name, flukes, GUESSERS);
	}
}

static Challenge order(uint64_t run_seed, int serial, bool deep, int keeper)
{
	ChallengeOrder order = {.run_seed = run_seed,
				.grade = deep ? 5 : 1,
				.serial = serial,
				.keeper = keeper,
				.dials = (int[]){5, SEQUEL_AFTER, keeper},
				.folder = project_path("cartridges/run")};
	Challenge challenge = {0};
	assert_true(dream_encounter.make(&order, &challenge, &(Diags){0}));
	return challenge;
}

TEST(morpheus_run_has_no_dream_twice_and_sequels_follow_their_first_parts)
{
	int sequels = 0;
	for (int seed = 1; seed <= RUN_DREAMS; seed++) {
		Challenge made[RUN_DREAMS];
		for (int i = 0; i < RUN_DREAMS; i++) {
			made[i] = order((uint64_t)seed, i, i >= seed, 0);
			for (int j = 0; j < i; j++) {
				assert_string_not_equal(made[i].title, made[j].title);
				assert_string_not_equal(made[i].idea, made[j].idea);
				if (str_equal(made[i].source.name, made[j].source.name)) {
					assert_int_equal(i - j, SEQUEL_AFTER);
					sequels++;
				}
			}
		}
		for (int i = 0; i < RUN_DREAMS; i++)
			challenge_free(&made[i]);
	}
	assert_true(sequels > 0);
}

TEST(morpheus_run_keeper_plays_the_dream_that_its_dial_names)
{
	Challenge challenge = order(1, 7, true, 2);
	assert_string_equal(challenge.idea, "keeper/2-governess.dream");
	challenge_free(&challenge);
	Visit visit = enter(shipped("shallow/bean"), RICH " LUC=4", 0, true, 1);
	char goal[SENTENCE_SIZE];
	dream_encounter.goal(visit.state, goal);
	assert_string_equal(
		goal,
		"Plant something, and hope to pass its roots. You have STR 5, INT 5 and LUC 9.");
	leave(&visit);
}
