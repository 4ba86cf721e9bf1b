#include "run/format/scores.h"

#include <inttypes.h>
#include <string.h>

#include "base/clock.h"
#include "base/file.h"
#include "base/quota.h"
#include "engine/report.h"
#include "engine/store/records.h"
#include "run/rules/words.h"

#define SCORES_FILE "runs/scores"

enum { VERSION = 1 };

char *scores_morgue_path(const Home *home, const RunState *state)
{
	return mem_format("%s/runs/%" PRIu64 "-%d-%d.txt", home->state, state->descent->seed,
			  run_score(state), state->moves);
}

static void write_morgue(const Match *match, FILE *out)
{
	const RunState *state = match->state;
	fprintf(out, "%s, seed %" PRIu64 "\n%s.\n", state->character ? state->character->name : "",
		state->descent->seed, state->cause);
	fprintf(out, "Floor %d of %d, after %d turns and %d encounters, with %d points.\n",
		state->depth, state->descent->floor_count, state->turns, state->met_count,
		run_score(state));
	fprintf(out, "\nThe pack\n  %d/%d hp, %d oil, %d coins, %d undos, %d hints\n", state->hp,
		state->most_hp, state->oil, state->coins, state->undos, state->hints);
	for (int i = 0; i < state->pack_count; i++)
		if (state->pack[i] != state->character)
			fprintf(out, "  %s: %s\n", state->pack[i]->name, state->pack[i]->text);
	fprintf(out, "\n%s\n", run_floor(state)->name);
	words_print_floor(state, out);
	fputs("\nWhat happened\n", out);
	for (const News *news = state->news; news < state->news + state->news_count; news++)
		if (news->notable)
			fprintf(out, "  %d  %s\n", news->depth, news->text);
}

static void write_recording(const Match *match, FILE *out)
{
	journal_write(&match->journal, out);
}

static bool store(const Home *home, const char *path, const Match *match,
		  void (*write)(const Match *, FILE *), Diags *diags)
{
	char *text;
	size_t size;
	FILE *out = mem_stream(&text, &size);
	write(match, out);
	fclose(out);
	bool stored = quota_allows(home, path, size, diags) &&
		      file_make_folders(path, FOLDER_PRIVATE, diags) &&
		      file_write(path, text, size, diags);
	free(text);
	return stored;
}

static bool add_line(const Home *home, const Match *match, const char *morgue, Diags *diags)
{
	char date[DATE_SIZE];
	json_t *score = json_object();
	match->rules->report(match->state, NO_SEAT, score);
	json_object_update_new(score,
			       json_pack("{ss sb ss}", "date", clock_date(clock_today(), date),
					 "daily", str_starts(match->journal.key, DAILY_PREFIX),
					 "morgue", path_base(morgue)));
	char *text;
	size_t size;
	FILE *out = mem_stream(&text, &size);
	report_print(score, out);
	fclose(out);
	char *path = path_join(home->state, SCORES_FILE);
	char *header = mem_format("parlor scores %d\n", VERSION);
	bool added = quota_allows(home, path, path_size(path) + size, diags) &&
		     file_append_line(path, header, text, diags);
	free(header);
	free(path);
	free(text);
	return added;
}

/* A kiosk keeps no recordings, which would soon fill a player's quota. */
bool scores_add(const Home *home, const Match *match, Diags *diags)
{
	char *morgue = scores_morgue_path(home, match->state);
	char *recording = path_with_extension(morgue, ".save");
	bool added = match->journal.policy.uncounted || add_line(home, match, morgue, diags);
	added = store(home, morgue, match, write_morgue, diags) && added;
	added = (home->kiosk || store(home, recording, match, write_recording, diags)) && added;
	free(recording);
	free(morgue);
	return added;
}

static int number_of(const json_t *score, const char *name)
{
	return (int)json_integer_value(json_object_get(score, name));
}

static const char *string_of(const json_t *score, const char *name)
{
	const char *text = json_string_value(json_object_get(score, name));
	return text ? text : "";
}

static int points_of(const json_t *score)
{
	return number_of(score, "score");
}

json_t *scores_load(const Home *home)
{
	json_t *scores = json_array();
	char *path = path_join(home->state, SCORES_FILE);
	Source source;
	if (stored_read(&source, path)) {
		Lines lines;
		bool newer = stored_open(&lines, &source, "scores", VERSION) == STORED_NEWER;
		while (!newer && lines_next(&lines)) {
			json_t *score = json_loads(lines.line, 0, NULL);
			size_t at = json_array_size(scores);
			while (at && points_of(json_array_get(scores, at - 1)) < points_of(score))
				at--;
			if (json_is_integer(json_object_get(score, "score")))
				json_array_insert(scores, at, score);
			json_decref(score);
		}
		lines_close(&lines);
		source_free(&source);
	}
	free(path);
	return scores;
}

Score scores_read(const json_t *line)
{
	return (Score){.character = string_of(line, "character"),
		       .cause = string_of(line, "cause"),
		       .date = string_of(line, "date"),
		       .points = points_of(line),
		       .depth = number_of(line, "depth"),
		       .seed = (uint64_t)json_integer_value(json_object_get(line, "seed")),
		       .won = str_equal(string_of(line, "status"), "won"),
		       .daily = json_is_true(json_object_get(line, "daily"))};
}

int scores_best(const Home *home)
{
	json_t *scores = scores_load(home);
	int best = json_array_size(scores) ? points_of(json_array_get(scores, 0)) : NO_SCORE;
	json_decref(scores);
	return best;
}
