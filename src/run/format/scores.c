#include "run/format/scores.h"

#include <inttypes.h>
#include <string.h>

#include "base/clock.h"
#include "base/file.h"
#include "base/quota.h"
#include "run/rules/words.h"

#define GAME "run"

char *scores_morgue_path(const Home *home, const RunState *state)
{
	return mem_format("%s/runs/%" PRIu64 "-%d-%d.txt", home->state, state->descent->seed,
			  run_score(state), state->moves);
}

static void write_morgue(const Match *match, FILE *out)
{
	const RunState *state = match->state;
	char origin[SENTENCE_SIZE];
	fprintf(out, "%s, %s\n%s.\n", state->character ? state->character->label.name : "",
		scores_origin((Score){.seed = state->descent->seed, .tier = state->descent->tier},
			      origin),
		state->cause);
	fprintf(out, "Floor %d of %d, after %d turns and %d encounters, with %d points.\n",
		state->depth, state->descent->floor_count, state->turns, state->met_count,
		run_score(state));
	ScorePart parts[SCORE_PARTS];
	run_score_parts(state, parts);
	for (int i = 0; i < SCORE_PARTS; i++)
		if (parts[i].points)
			fprintf(out, "%6d  %s\n", parts[i].points, parts[i].name);
	fprintf(out, "\nThe bag\n  %d/%d hp, %d oil, %d coins, %d undos, %d hints\n", state->hp,
		state->most_hp, state->oil, state->coins, state->undos, state->hints);
	for (int i = 0; i < state->held_count; i++)
		if (state->held[i] != state->character)
			fprintf(out, "  %s: %s\n", state->held[i]->label.name,
				state->held[i]->label.text);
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

/* A kiosk keeps no recordings, which would soon fill a player's quota. */
json_t *scores_keep(const Home *home, const Match *match, Diags *diags)
{
	char date[DATE_SIZE];
	char *morgue = scores_morgue_path(home, match->state);
	char *recording = path_with_extension(morgue, ".save");
	store(home, morgue, match, write_morgue, diags);
	if (!home->kiosk)
		store(home, recording, match, write_recording, diags);
	json_t *score = json_object();
	match->rules->report(match->state, NO_SEAT, score);
	json_object_del(score, "doors");
	json_object_update_new(score,
			       json_pack("{ss sb ss}", "date", clock_date(clock_today(), date),
					 "daily", str_starts(match->journal.key, DAILY_PREFIX),
					 "morgue", path_base(morgue)));
	free(recording);
	free(morgue);
	return score;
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

char *scores_pack_folder(const char *key)
{
	const char *mark = key && *key == '/' ? strrchr(key, *PACK_MARK) : NULL;
	return mark ? mem_copy(key, (size_t)(mark - key)) : NULL;
}

bool scores_share_pack(const char *key, const char *other)
{
	char *folder = scores_pack_folder(key);
	char *others = scores_pack_folder(other);
	bool same = folder && others ? str_equal(folder, others) : folder == others;
	free(folder);
	free(others);
	return same;
}

typedef struct {
	json_t *json;
	int points, order;
} ScoreLine;

typedef struct {
	const char *key;
	ScoreLine *lines;
	int count;
} ScoreList;

static void take_line(void *context, const RecordLine *line)
{
	ScoreList *list = context;
	json_t *json = str_equal(line->game, GAME) && scores_share_pack(list->key, line->key)
			       ? json_loads(line->details, 0, NULL)
			       : NULL;
	if (json)
		PUSH(list->lines, list->count, (ScoreLine){json, line->result.score, list->count});
}

static int compare_lines(const void *left, const void *right)
{
	const ScoreLine *a = left;
	const ScoreLine *b = right;
	return a->points != b->points ? b->points - a->points : a->order - b->order;
}

json_t *scores_load(const Home *home, const char *key)
{
	ScoreList list = {.key = key};
	records_each(home, take_line, &list);
	if (list.count)
		qsort(list.lines, (size_t)list.count, sizeof(ScoreLine), compare_lines);
	json_t *scores = json_array();
	for (int i = 0; i < list.count; i++)
		json_array_append_new(scores, list.lines[i].json);
	free(list.lines);
	return scores;
}

Score scores_read(const json_t *line)
{
	return (Score){.character = string_of(line, "character"),
		       .cause = string_of(line, "cause"),
		       .date = string_of(line, "date"),
		       .morgue = string_of(line, "morgue"),
		       .tier = number_of(line, "tier"),
		       .points = number_of(line, "score"),
		       .depth = number_of(line, "depth"),
		       .seed = (uint64_t)json_integer_value(json_object_get(line, "seed")),
		       .won = str_equal(string_of(line, "status"), "won"),
		       .daily = json_is_true(json_object_get(line, "daily"))};
}

const char *scores_origin(Score score, char text[SENTENCE_SIZE])
{
	char seed[TAG_SIZE];
	int size = snprintf(text, SENTENCE_SIZE, "%s",
			    score.daily ? "daily" : words_of_seed(score.seed, seed));
	if (score.tier)
		snprintf(text + size, SENTENCE_SIZE - (size_t)size, ", tier %d", score.tier);
	return text;
}

int scores_best(const Records *records, const char *key)
{
	int best = NO_SCORE;
	for (const Record *record = records->items;
	     record && record < records->items + records->count; record++)
		if (str_equal(record->game, GAME) && record_games(record) &&
		    scores_share_pack(key, record->key))
			best = MAX(best, record->points);
	return best;
}
