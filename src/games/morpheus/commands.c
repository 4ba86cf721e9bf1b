/* What Morpheus does on the command line: check, show and playtest. */
#include "games/morpheus/morpheus.h"

#include <inttypes.h>
#include <string.h>

#include "base/utf8.h"
#include "engine/report.h"
#include "games/morpheus/format/format.h"
#include "games/morpheus/solver/solver.h"

enum { USUAL_RUNS = 1000, MOST_RUNS = 1000000000, PLACES_SHOWN = 12 };

void dream_check_path(const char *path, const Params *params, Diags *diags)
{
	dream_free(dream_check_file(&(Home){0}, path, params_get(params, "strict"), diags));
}

/* NULL, with errors, if the file is faulty. Unless `recognized`, it may be another game's. */
static Dream *load(const Call *call, bool recognized, Diags *diags)
{
	Source source;
	bool read = dream_read_file(&(Home){0}, call->arguments[0], &source, diags) &&
		    (recognized || str_among(path_extension(source.name), ".dream") ||
		     dream_recognize(&source, source.bytes) ||
		     diag_error(diags, (Place){.file = source.name},
				"this has no [EVENTS]; playtest takes a dream"));
	Dream *dream = read ? dream_rules.load(&source, &call->options, diags) : NULL;
	source_free(&source);
	return dream;
}

bool dream_show_command(const Call *call, Diags *diags)
{
	Dream *dream = load(call, true, diags);
	if (!dream)
		return false;
	if (params_get(&call->options, "dot"))
		storymap_print_dot(dream, stdout);
	else if (params_get(&call->options, "json"))
		storymap_print_json(dream, stdout);
	else
		storymap_print_text(dream, stdout);
	dream_free(dream);
	return true;
}

static int compare_tallies(const void *first, const void *second)
{
	const Tally *a = first;
	const Tally *b = second;
	return a->runs != b->runs ? b->runs - a->runs : a->card->number - b->card->number;
}

/* As a new array, the tallies of a deck's cards, with the commonest first. */
static Tally *sorted_tallies(const Playtest *playtest, const Deck *deck)
{
	Tally *tallies =
		CLONE(playtest->by_card + (deck->count ? deck->cards->number : 0), deck->count);
	qsort(tallies, (size_t)deck->count, sizeof *tallies, compare_tallies);
	return tallies;
}

/* `card` may be NULL. */
static void print_share(const Playtest *playtest, int runs, const char *label, const Card *card)
{
	utf8_print_line(stdout, "%6.1f%% %9d  %s%s%s%s", 100.0 * runs / playtest->runs, runs, label,
			card ? card->id : "", card && *card->name ? ": " : "",
			card ? card->name : "");
}

static void print_playtest(const Playtest *playtest, const Tally *endings, const Tally *deaths)
{
	const Dream *dream = playtest->dream;
	printf("%d %s dreamer%s, %.1f moves each\n\n", playtest->runs,
	       playtest->careful ? "careful" : "random", str_plural(playtest->runs),
	       (double)playtest->moves / playtest->runs);
	print_share(playtest, playtest->finished.runs, "finished", NULL);
	for (int i = 0; i < dream->endings.count; i++)
		if (endings[i].card != dream->death)
			print_share(playtest, endings[i].runs, "  ", endings[i].card);
	if (dream_ending_count(dream) && playtest->unnamed.runs)
		print_share(playtest, playtest->unnamed.runs, "  with no named ending", NULL);
	print_share(playtest, playtest->dead.runs, "dead", NULL);
	int elsewhere = playtest->dead.runs;
	for (int i = 0; i < MIN(dream->events.count, PLACES_SHOWN) && deaths[i].runs; i++) {
		print_share(playtest, deaths[i].runs, "  at ", deaths[i].card);
		elsewhere -= deaths[i].runs;
	}
	if (elsewhere)
		print_share(playtest, elsewhere, "  elsewhere", NULL);
	print_share(playtest, playtest->endless.runs, "endless, and cut off", NULL);

	int unreached = 0;
	for (int i = 0; i < dream->events.count; i++) {
		if (playtest->reached[i])
			continue;
		fputs(unreached++ ? "" : "\nNever reached:\n", stdout);
		utf8_print_line(stdout, "  %s", dream->events.cards[i].id);
	}
	if (!unreached)
		puts("\nEvery event was reached.");
}

static json_t *playtest_as_json(const Playtest *playtest, const Tally *endings, const Tally *deaths)
{
	const Dream *dream = playtest->dream;
	json_t *ended = json_object();
	json_t *died = json_object();
	json_t *unreached = json_array();
	for (int i = 0; i < dream->endings.count; i++)
		if (endings[i].card != dream->death)
			json_object_set_new(ended, endings[i].card->id,
					    json_integer(endings[i].runs));
	for (int i = 0; i < dream->events.count; i++) {
		if (deaths[i].runs)
			json_object_set_new(died, deaths[i].card->id, json_integer(deaths[i].runs));
		if (!playtest->reached[i])
			json_array_append_new(unreached, report_text(dream->events.cards[i].id));
	}
	return json_pack("{si si si si so so so}", "runs", playtest->runs, "finished",
			 playtest->finished.runs, "dead", playtest->dead.runs, "endless",
			 playtest->endless.runs, "endings", ended, "deaths", died, "unreached",
			 unreached);
}

/* NULL if the word names no outcome. */
static const Tally *find_tally(const Playtest *playtest, const char *outcome)
{
	const Dream *dream = playtest->dream;
	const Card *card = dream_find_card(&dream->endings, outcome);
	if (!card && str_starts(outcome, "dead:"))
		card = dream_find_card(&dream->events, outcome + strlen("dead:"));
	if (card && card != dream->death)
		return &playtest->by_card[card->number];
	const Tally *tallies[] = {NULL, &playtest->finished, &playtest->dead, &playtest->dead,
				  &playtest->endless};
	return tallies[str_index(outcome, "finished dead death endless") + 1];
}

/* Adds the trace to `object`, or prints it if that is NULL. */
static void give_trace(const Playtest *playtest, uint64_t seed, json_t *object)
{
	char *moves = playtest_moves(playtest, seed);
	json_t *number =
		seed <= INT64_MAX ? json_integer((json_int_t)seed) : json_sprintf("%" PRIu64, seed);
	if (object)
		json_object_set_new(object, "trace",
				    json_pack("{sO ss}", "seed", number, "moves", moves));
	else
		printf("\nThe shortest such run, for parlor replay:\n--seed %" PRIu64
		       " --moves '%s'\n",
		       seed, moves);
	json_decref(number);
	free(moves);
}

static bool report_playtest(const Playtest *playtest, const Params *params, Diags *diags)
{
	const Dream *dream = playtest->dream;
	const char *outcome = params_get(params, "trace");
	const Tally *traced = outcome ? find_tally(playtest, outcome) : NULL;
	if (outcome && !traced)
		return diag_usage(diags,
				  "--trace takes finished, dead, dead:EVENT, endless or an "
				  "ending's id, not \"%s\"",
				  outcome);
	Tally *endings = sorted_tallies(playtest, &dream->endings);
	Tally *deaths = sorted_tallies(playtest, &dream->events);
	json_t *object =
		params_get(params, "json") ? playtest_as_json(playtest, endings, deaths) : NULL;
	if (!object)
		print_playtest(playtest, endings, deaths);
	if (traced && traced->runs)
		give_trace(playtest, traced->seed, object);
	if (object)
		report_print(object, stdout);
	free(endings);
	free(deaths);
	return !traced || traced->runs ||
	       diag_error(diags, (Place){.file = dream->file},
			  "no run came to \"%s\"; try more --runs, or another --dreamer", outcome);
}

bool dream_playtest_command(const Call *call, Diags *diags)
{
	int runs = USUAL_RUNS;
	int careful = false;
	uint64_t seed = 1;
	if (!params_int(&call->options, "runs", 1, MOST_RUNS, &runs, diags) ||
	    !params_choice(&call->options, "dreamer", "random careful", &careful, diags) ||
	    !params_seed(&call->options, &seed, diags))
		return false;
	Dream *dream = load(call, false, diags);
	if (!dream)
		return false;
	Work work = {.watcher = progress_bar_show};
	Playtest playtest = playtest_run(dream, careful, seed, runs, &work);
	progress_bar_clear(&work);
	bool printed = report_playtest(&playtest, &call->options, diags);
	playtest_free(&playtest);
	dream_free(dream);
	return printed;
}
