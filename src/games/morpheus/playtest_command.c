/* parlor playtest: the share of each ending, where dreamers die, and what they never reach. */
#include "games/morpheus/solver/playtest.h"

#include <inttypes.h>

#include "base/path.h"
#include "base/str.h"
#include "base/utf8.h"
#include "engine/report.h"
#include "games/morpheus/format/format.h"
#include "games/morpheus/format/meta.h"
#include "games/morpheus/morpheus.h"
#include "games/morpheus/rules/state.h"

enum { USUAL_RUNS = 1000, MOST_RUNS = 1000000000, PLACES_SHOWN = 12 };

/* One of the ends that a run can come to. */
typedef struct {
	const char *id, *name;
	const Tally *tally;
} ReportRow;

typedef struct {
	ReportRow *items;
	int count;
} Rows;

static int compare_rows(const void *a, const void *b)
{
	const Tally *first = ((const ReportRow *)a)->tally;
	const Tally *second = ((const ReportRow *)b)->tally;
	if (first->runs != second->runs)
		return second->runs - first->runs;
	return (first > second) - (first < second);
}

/* The commonest first. `tallies` has one for none of the deck's cards, and then one for each. */
static Rows list_rows(const Deck *deck, const Tally *tallies, bool even_empty, int but)
{
	Rows rows = {0};
	for (int i = 0; i < deck->count; i++)
		if (i != but && (even_empty || tallies[i + 1].runs))
			PUSH(rows.items, rows.count,
			     (ReportRow){deck->cards[i].id, deck->cards[i].name, &tallies[i + 1]});
	if (rows.items)
		qsort(rows.items, (size_t)rows.count, sizeof *rows.items, compare_rows);
	return rows;
}

static void print_share(const Playtest *playtest, int runs, const char *before, const char *label,
			const char *name)
{
	printf("%6.1f%% %9d  %s", 100.0 * runs / playtest->runs, runs, before);
	utf8_print(stdout, label);
	fputs(*name ? ": " : "", stdout);
	utf8_print(stdout, name);
	putchar('\n');
}

static void print_text(const Playtest *playtest, Rows endings, Rows deaths)
{
	const Dream *dream = playtest->dream;
	printf("%d %s dreamer%s, %.1f moves each\n\n", playtest->runs,
	       playtest->kind == DREAMER_CAREFUL ? "careful" : "random", str_plural(playtest->runs),
	       (double)playtest->moves / playtest->runs);
	print_share(playtest, playtest->finished.runs, "", "finished", "");
	for (int i = 0; i < endings.count; i++)
		print_share(playtest, endings.items[i].tally->runs, "  ", endings.items[i].id,
			    endings.items[i].name);
	if (endings.count && playtest->endings[0].runs)
		print_share(playtest, playtest->endings[0].runs, "  ", "with no named ending", "");
	print_share(playtest, playtest->dead.runs, "", "dead", "");
	int elsewhere = playtest->dead.runs;
	for (int i = 0; i < MIN(deaths.count, PLACES_SHOWN); i++) {
		print_share(playtest, deaths.items[i].tally->runs, "  at ", deaths.items[i].id, "");
		elsewhere -= deaths.items[i].tally->runs;
	}
	if (elsewhere)
		print_share(playtest, elsewhere, "  ", "elsewhere", "");
	print_share(playtest, playtest->endless.runs, "", "endless, and cut off", "");

	int unreached = 0;
	for (int i = 0; i < dream->events.count; i++) {
		if (playtest->reached[i])
			continue;
		fputs(unreached++ ? "  " : "\nNever reached:\n  ", stdout);
		utf8_print(stdout, dream->events.cards[i].id);
		putchar('\n');
	}
	if (!unreached)
		puts("\nEvery event was reached.");
}

static json_t *rows_as_json(Rows rows)
{
	json_t *object = json_object();
	for (int i = 0; i < rows.count; i++)
		json_object_set_new(object, rows.items[i].id,
				    json_integer(rows.items[i].tally->runs));
	return object;
}

static json_t *as_json(const Playtest *playtest, Rows endings, Rows deaths)
{
	const Deck *events = &playtest->dream->events;
	json_t *unreached = json_array();
	for (int i = 0; i < events->count; i++)
		if (!playtest->reached[i])
			json_array_append_new(unreached, report_text(events->cards[i].id));
	return json_pack("{si si si si so so so}", "runs", playtest->runs, "finished",
			 playtest->finished.runs, "dead", playtest->dead.runs, "endless",
			 playtest->endless.runs, "endings", rows_as_json(endings), "deaths",
			 rows_as_json(deaths), "unreached", unreached);
}

/* NULL, with an error, if the word names no outcome. */
static const Tally *find_tally(const Playtest *playtest, const char *outcome, Diags *diags)
{
	const Dream *dream = playtest->dream;
	int ending = table_get(&dream->endings.index, outcome);
	int event = str_starts(outcome, "dead:")
			    ? table_get(&dream->events.index, outcome + sizeof "dead:" - 1)
			    : NOTHING;
	if (ending != NOTHING && ending != dream->death)
		return &playtest->endings[ending + 1];
	if (event != NOTHING)
		return &playtest->deaths[event + 1];
	if (str_among(outcome, "finished"))
		return &playtest->finished;
	if (str_among(outcome, "dead death"))
		return &playtest->dead;
	if (str_among(outcome, "endless"))
		return &playtest->endless;
	diag_usage(
		diags,
		"--trace takes finished, dead, dead:EVENT, endless or an ending's id, not \"%s\"",
		outcome);
	return NULL;
}

static void print_trace(const Playtest *playtest, const Tally *tally, json_t *object)
{
	char *moves = playtest_moves(playtest, tally->seed);
	char *seed = mem_format("%" PRIu64, tally->seed);
	if (object)
		json_object_set_new(object, "trace",
				    tally->seed <= INT64_MAX
					    ? json_pack("{sI ss}", "seed", (json_int_t)tally->seed,
							"moves", moves)
					    : json_pack("{ss ss}", "seed", seed, "moves", moves));
	else
		printf("\nThe shortest such run, for parlor replay:\n--seed %s --moves '%s'\n",
		       seed, moves);
	free(seed);
	free(moves);
}

static bool print_report(const Playtest *playtest, const Params *params, Diags *diags)
{
	const Dream *dream = playtest->dream;
	const char *outcome = params_get(params, "trace");
	const Tally *traced = outcome ? find_tally(playtest, outcome, diags) : NULL;
	if (outcome && !traced)
		return false;
	Rows endings = list_rows(&dream->endings, playtest->endings, true, dream->death);
	Rows deaths = list_rows(&dream->events, playtest->deaths, false, NOTHING);
	json_t *object = params_get(params, "json") ? as_json(playtest, endings, deaths) : NULL;
	if (!object)
		print_text(playtest, endings, deaths);
	if (traced && traced->runs)
		print_trace(playtest, traced, object);
	if (object)
		report_print(object, stdout);
	free(endings.items);
	free(deaths.items);
	return !traced || traced->runs ||
	       diag_error(diags, (Place){.file = dream->file},
			  "no run came to \"%s\"; try more --runs, or another --dreamer", outcome);
}

bool dream_playtest_command(const Call *call, Diags *diags)
{
	int runs = USUAL_RUNS;
	int kind = DREAMER_RANDOM;
	uint64_t seed = 1;
	if (!params_int(&call->options, "runs", 1, MOST_RUNS, &runs, diags) ||
	    !params_choice(&call->options, "dreamer", "random careful", &kind, diags) ||
	    !params_seed(&call->options, &seed, diags))
		return false;
	Source source;
	if (!dream_read_file(&(Home){0}, call->arguments[0], &source, diags)) {
		source_free(&source);
		return false;
	}
	bool foreign =
		!str_among(path_extension(source.name), ".dream") && !dream_recognize(source.bytes);
	if (foreign)
		diag_error(diags, (Place){.file = source.name},
			   "this has no [EVENTS]; playtest takes a dream");
	Dream *dream = foreign ? NULL : dream_rules.load(&source, &call->options, diags);
	source_free(&source);
	if (!dream)
		return false;

	Work work = {.watcher = progress_bar_show};
	Playtest playtest = playtest_run(dream, (DreamerKind)kind, seed, runs, &work);
	progress_bar_clear(&work);
	bool printed = print_report(&playtest, &call->options, diags);
	playtest_free(&playtest);
	dream_free(dream);
	return printed;
}
