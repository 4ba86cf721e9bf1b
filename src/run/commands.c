/* The run's commands that need no terminal. */
#include "run/run.h"

#include <inttypes.h>

#include "base/utf8.h"
#include "engine/play/daily.h"
#include "engine/report.h"
#include "run/format/sections.h"
#include "run/rules/moves.h"
#include "run/rules/state.h"
#include "run/rules/words.h"
#include "run/solver/bot.h"
#include "run/solver/generator.h"
#include "run/view/parts.h"

enum { MOST_RUNS = 100000 };

static void print_json(const Match *match)
{
	char *moves;
	size_t size;
	FILE *out = mem_stream(&moves, &size);
	for (int i = 0; i < match->journal.done; i++)
		fprintf(out, "%s%s", i ? " " : "", match->journal.moves[i].text);
	fclose(out);
	json_t *object = json_object();
	match->rules->report(match->state, NO_SEAT, object);
	json_object_set_new(object, "moves", report_text(moves));
	report_print(object, stdout);
	free(moves);
}

static void print_words(const Match *match)
{
	const RunState *state = match->state;
	char text[SENTENCE_SIZE];
	match->rules->describe(state, text);
	char seed[TAG_SIZE];
	utf8_print_line(stdout, "%s: %s%s%s", words_of_seed(state->descent->seed, seed), text,
			*state->cause ? ". " : "", state->cause);
}

/* Playing the daily with no screen is a rehearsal, so the player's try then counts as assisted. */
static bool load_daily(const Params *options, Source *source, Diags *diags)
{
	Home home;
	Journal start;
	home_open(&home, params_get(options, "player"));
	mem_replace(&home.host, home_host_folder(params_get(options, "board")));
	bool loaded = daily_load(&home, &run_game, clock_today(), &(Work){0}, &start, diags);
	if (loaded && !daily_has_mark(&home, start.key, DAILY_ENTRY) &&
	    daily_add_mark(&home, start.key, DAILY_HELPED))
		diag_note(diags, (Place){0},
			  "after this rehearsal, your try at today's run will count as assisted");
	*source = loaded ? source_copy(&start.source) : (Source){0};
	journal_free(&start);
	home_close(&home);
	return loaded;
}

/* `bot` is -1 for none. */
static bool play_seed(const Params *options, uint64_t seed, int tier, int bot, int *wins,
		      Diags *diags)
{
	const char *moves = params_get(options, "moves");
	Source source;
	Match match = {0};
	bool played = (params_get(options, "daily") ? load_daily(options, &source, diags)
						    : run_make(params_get(options, "pack"), seed,
							       tier, &source, diags)) &&
		      match_start(&match, &run_rules, &source, &(Params){0}, diags);
	if (played && bot < 0)
		match_play_by_hand(&match);
	played = played && match_play(&match, moves ? moves : "", diags);
	if (played && bot >= 0)
		bot_play(&match, (BotKind)bot, seed);
	if (match.state) {
		(params_get(options, "json") ? print_json : print_words)(&match);
		*wins += match_result(&match).status == STATUS_WON;
	}
	match_close(&match);
	source_free(&source);
	return played;
}

bool run_needs_no_terminal(const Call *call)
{
	const Params *options = &call->options;
	return str_equal(call->command->name, "run") &&
	       (params_get(options, "moves") || params_get(options, "bot") ||
		params_get(options, "runs"));
}

bool run_replay_command(const Call *call, Diags *diags)
{
	const Params *options = &call->options;
	if (params_get(options, "kiosk"))
		return diag_usage(diags, "a kiosk only plays and edits");
	if (params_get(options, "runs") && !params_get(options, "bot"))
		return diag_usage(diags, "--runs needs --bot");
	if (params_get(options, "daily") &&
	    (params_get(options, "seed") || params_get(options, "pack") ||
	     params_get(options, "tier") || params_get(options, "runs")))
		return diag_usage(
			diags,
			"there is one daily run, so it takes no --seed, --tier, --pack or --runs");
	uint64_t seed = 1;
	int bot = -1;
	int runs = 1;
	int tier = 0;
	int wins = 0;
	bool played = params_seed(options, &seed, diags) &&
		      params_int(options, "tier", 0, MOST_TIERS, &tier, diags) &&
		      params_choice(options, "bot", BOT_KINDS, &bot, diags) &&
		      params_int(options, "runs", 1, MOST_RUNS, &runs, diags);
	for (int i = 0; played && i < runs; i++)
		played = play_seed(options, seed + (uint64_t)i, tier, bot, &wins, diags);
	if (played && runs > 1 && !params_get(options, "json"))
		printf("won %d of %d\n", wins, runs);
	return played;
}

static void print_score(Score score, size_t rank)
{
	char origin[SENTENCE_SIZE];
	utf8_print_line(stdout, "%3zu %6d  %s, floor %d. %s. (%s, %s)", rank, score.points,
			score.character, score.depth, score.cause, score.date,
			scores_origin(score, origin));
}

bool run_scores_command(const Call *call, Diags *diags)
{
	Home home;
	home_open(&home, params_get(&call->options, "player"));
	char *key = run_key_of(params_get(&call->options, "pack"));
	json_t *scores = scores_load(&home, key);
	free(key);
	for (size_t i = 0; i < json_array_size(scores); i++) {
		json_t *line = json_array_get(scores, i);
		if (params_get(&call->options, "json"))
			report_print(json_incref(line), stdout);
		else
			print_score(scores_read(line), i + 1);
	}
	if (!json_array_size(scores))
		diag_note(diags, (Place){0}, "no run has ended yet; parlor run begins one");
	json_decref(scores);
	home_close(&home);
	return true;
}

static void print_codex_json(const Pack *pack, const Career *career, bool all)
{
	CodexEntry *list = codex_list(pack);
	for (const CodexEntry *entry = list; entry->kind; entry++) {
		bool met = career_has(career, entry->kind, entry->label->name);
		if (met || all)
			report_print(json_pack("{ss so so sb}", "kind", entry->kind, "name",
					       report_text(entry->label->name), "text",
					       report_text(entry->label->text), "met", met),
				     stdout);
	}
	free(list);
}

bool run_codex_command(const Call *call, Diags *diags)
{
	const Params *options = &call->options;
	const char *folder = params_get(options, "pack");
	if (folder && params_get(options, "kiosk"))
		return diag_usage(diags, "a kiosk only plays and edits");
	Pack *pack = folder_read_pack(folder, diags);
	if (!pack)
		return false;
	Home home;
	home_open(&home, params_get(options, "player"));
	char *key = run_key_of(folder);
	Career career = career_load(&home, key, NULL);
	career_add_saves(&career, &home, key);
	if (params_get(options, "json"))
		print_codex_json(pack, &career, params_get(options, "all"));
	else
		run_pages_print(run_pages_codex(pack, &career, params_get(options, "all")), stdout);
	career_free(&career);
	free(key);
	home_close(&home);
	pack_close(pack);
	return true;
}
