/* The records as a file: reading its lines, adding one, and taking in version 2.0's scores. */
#include "engine/store/records.h"

#include <fcntl.h>
#include <limits.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

#include "base/file.h"
#include "base/quota.h"
#include "engine/store/stored.h"

#define HEADER "parlor records 1\n"

enum { VERSION = 1, SCORES_VERSION = 1 };
enum { DATE, GAME, KEY, STATUS, SCORE, PAR, TAG, HELP, RANK, CONTENT, DETAILS, FIELDS };

static const char *const status_words[] = {"seen", "won", "lost", "drawn"};
static const char *const rank_words[] = {"fewest", "points", "win"};

static int find_word(const char *word, const char *const *words, int count)
{
	while (--count >= 0 && !str_equal(word, words[count]))
		continue;
	return count;
}

/* Cuts the text into fields, which `line` borrows. False if it is no record. */
static bool read_line(char *text, RecordLine *line)
{
	const char *fields[FIELDS];
	for (int i = 0; i < FIELDS; i++) {
		char *field = strsep(&text, "\t");
		if (field && strchr(field, '\\'))
			stored_unescape(field);
		fields[i] = field ? field : "";
	}
	int status = find_word(fields[STATUS], status_words, COUNT(status_words));
	int rank = find_word(fields[RANK], rank_words, COUNT(rank_words));
	Result result = {(Status)MAX(status, 0), .rank_by = (RankBy)MAX(rank, 0),
			 .assisted = str_equal(fields[HELP], "assisted")};
	snprintf(result.tag, sizeof result.tag, "%s", fields[TAG]);
	*line = (RecordLine){fields[DATE], fields[GAME],    fields[KEY],
			     result,       fields[CONTENT], fields[DETAILS]};
	return status >= 0 && str_to_int(fields[SCORE], 0, INT_MAX / 2, &line->result.score) &&
	       str_to_int(fields[PAR], 0, INT_MAX / 2, &line->result.par);
}

/* As a new string, with no newline. */
static char *spell_line(const RecordLine *line)
{
	const Result *result = &line->result;
	char *text;
	size_t size;
	char today[DATE_SIZE];
	const char *date = line->date ? line->date : clock_date(clock_today(), today);
	FILE *out = mem_stream(&text, &size);
	stored_put(out, date, strlen(date));
	fprintf(out, "\t%s\t", line->game);
	stored_put(out, line->key, strlen(line->key));
	fprintf(out, "\t%s\t%d\t%d\t", status_words[result->status], result->score, result->par);
	stored_put(out, result->tag, strlen(result->tag));
	fprintf(out, "\t%s", result->assisted ? "assisted" : "");
	if (line->content)
		fprintf(out, "\t%s\t%s%s", rank_words[result->rank_by], line->content,
			line->details ? "\t" : "");
	if (line->content && line->details)
		stored_put(out, line->details, strlen(line->details));
	fclose(out);
	return text;
}

size_t record_file_add(const Home *home, const char *path, const RecordLine *line, Diags *diags)
{
	char *text = spell_line(line);
	mem_append(&text, "\n");
	size_t size = strlen(text);
	bool stored = quota_allows(home, path, path_size(path) + size, diags) &&
		      file_append_line(path, HEADER, text, diags);
	free(text);
	return stored ? size : 0;
}

/* Changes the count of runs with that line's date and status, and returns what it was before. */
static json_int_t tally(json_t *counts, const RecordLine *line, int change)
{
	char *name = mem_format("%s %d", line->date, line->result.status);
	json_int_t count = json_integer_value(json_object_get(counts, name));
	json_object_set_new(counts, name, json_integer(count + change));
	free(name);
	return count;
}

/* Turns a line of 2.0's scores, which is JSON, into one for the records, and counts it. */
static void convert_score(const char *text, Strings *converted, json_t *counts)
{
	RecordLine line = {"", "run", .result.rank_by = RANK_BY_POINTS, .content = "",
			   .details = text};
	const char *status = "", *character = "";
	json_t *score = json_loads(text, 0, NULL);
	if (!json_unpack(score, "{si s?s s?s s?s}", "score", &line.result.score, "date", &line.date,
			 "status", &status, "character", &character)) {
		/* A daily run's seed was its date. */
		int seed = (int)json_integer_value(json_object_get(score, "seed"));
		char *daily = mem_format(DAILY_PREFIX "%04d-%02d-%02d-run", seed / 10000,
					 seed / 100 % 100, seed % 100);
		line.key = json_is_true(json_object_get(score, "daily")) ? daily : "run";
		line.result.status = str_equal(status, "won") ? STATUS_WON : STATUS_LOST;
		snprintf(line.result.tag, TAG_SIZE, "%s", character);
		PUSH(converted->items, converted->count, spell_line(&line));
		tally(counts, &line, 1);
		free(daily);
	}
	json_decref(score);
}

/*
 * 2.0 also gave each run a line of the records, with no details, which its score now replaces. A
 * line that is there already is not added again, so an interrupted merge can be repeated.
 */
static char *merge(Lines *scores, Lines *records)
{
	Strings converted = {0};
	json_t *counts = json_object();
	for (const char *text = scores->line; text; text = lines_next(scores))
		convert_score(text, &converted, counts);

	char *merged;
	size_t size;
	FILE *out = mem_stream(&merged, &size);
	Table kept = {0};
	fputs(HEADER, out);
	for (const char *text = records->line; text; text = lines_next(records)) {
		RecordLine line;
		char *copy = mem_string(text);
		bool replaced = read_line(copy, &line) && str_equal(line.game, "run") &&
				!*line.details && tally(counts, &line, -1) > 0;
		if (*text && !str_starts(text, "parlor records ") && !replaced) {
			fprintf(out, "%s\n", text);
			table_put(&kept, text, 1);
		}
		free(copy);
	}
	for (int i = 0; i < converted.count; i++)
		if (table_get(&kept, converted.items[i]) == TABLE_MISSING)
			fprintf(out, "%s\n", converted.items[i]);
	fclose(out);
	table_free(&kept);
	json_decref(counts);
	strings_free(&converted);
	return merged;
}

/*
 * Version 2.0 kept the points of runs in a file of their own. If there is one, this moves them into
 * the records and returns their new text, even if the home can't be written. Otherwise NULL.
 */
static char *take_in_scores(const Home *home, const char *records_path)
{
	char *path = path_join(home->state, "runs/scores");
	int lock = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
	Lines scores = {0};
	Lines records = {0};
	bool found = lock >= 0 && flock(lock, LOCK_EX) == 0 &&
		     stored_open_log(&scores, path, "scores", SCORES_VERSION) == STORED_SOUND &&
		     (!path_exists(records_path) ||
		      stored_open_log(&records, records_path, "records", VERSION) == STORED_SOUND);
	char *merged = found ? merge(&scores, &records) : NULL;
	if (merged && file_write(records_path, merged, strlen(merged), DIAGS_IGNORED))
		unlink(path);
	if (lock >= 0)
		close(lock);
	lines_close(&scores);
	lines_close(&records);
	free(path);
	return merged;
}

bool records_each(const Home *home, RecordLineFn *take, void *context)
{
	char *path = path_join(home->state, RECORDS_FILE);
	char *merged = take_in_scores(home, path);
	Lines lines = {.text = merged, .rest = merged};
	lines_next(&lines);
	bool known = merged || stored_open_log(&lines, path, "records", VERSION) != STORED_NEWER;
	RecordLine line;
	for (char *text = lines.line; known && text; text = lines_next(&lines))
		if (read_line(text, &line))
			take(context, &line);
	lines_close(&lines);
	free(path);
	return known;
}
