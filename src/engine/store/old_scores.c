/* Version 2.0 kept the points of runs in a file of their own. This moves them into the records. */
#include "engine/store/records.h"

#include <fcntl.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

#include "base/file.h"
#include "engine/store/stored.h"

static const char *text_of(const json_t *score, const char *name)
{
	const char *text = json_string_value(json_object_get(score, name));
	return text ? text : "";
}

static void put_text(FILE *out, const char *text)
{
	stored_put(out, text, strlen(text));
}

/* Changes the count of runs with that date and status, and returns what it was before. */
static json_int_t tally(json_t *counts, const char *date, const char *status, int change)
{
	char *name = mem_format("%s %s", date, status);
	json_int_t count = json_integer_value(json_object_get(counts, name));
	json_object_set_new(counts, name, json_integer(count + change));
	free(name);
	return count;
}

/* Turns a line of the scores into one for the records, and counts it. */
static void convert_score(const char *line, Strings *converted, json_t *counts)
{
	json_t *score = json_loads(line, 0, NULL);
	json_t *points = json_object_get(score, "score");
	if (json_is_integer(points)) {
		const char *status = str_equal(text_of(score, "status"), "won") ? "won" : "lost";
		/* A daily run's seed was its date. */
		long long seed = json_integer_value(json_object_get(score, "seed"));
		char *text;
		size_t size;
		FILE *out = mem_stream(&text, &size);
		put_text(out, text_of(score, "date"));
		if (json_is_true(json_object_get(score, "daily")))
			fprintf(out, "\trun\tdaily/%04lld-%02lld-%02lld-run", seed / 10000,
				seed / 100 % 100, seed % 100);
		else
			fputs("\trun\trun", out);
		fprintf(out, "\t%s\t%lld\t0\t", status, (long long)json_integer_value(points));
		put_text(out, text_of(score, "character"));
		fputs("\t\tpoints\t\t", out);
		put_text(out, line);
		fclose(out);
		PUSH(converted->items, converted->count, text);
		tally(counts, text_of(score, "date"), status, 1);
	}
	json_decref(score);
}

/* 2.0 also gave each run a line of the records, with no points. The converted score replaces it. */
static bool is_replaced(const char *line, json_t *counts)
{
	enum { DATE, GAME, KEY, STATUS, RANK = 8, FIELDS };
	char *copy = mem_string(line);
	char *rest = copy;
	const char *fields[FIELDS];
	for (int i = 0; i < FIELDS; i++)
		fields[i] = strsep(&rest, "\t");
	bool replaced = fields[STATUS] && !fields[RANK] && str_equal(fields[GAME], "run") &&
			tally(counts, fields[DATE], fields[STATUS], -1) > 0;
	free(copy);
	return replaced;
}

/* Lines that are there already are not added again, so an interrupted move can be repeated. */
static char *merge(Lines *scores, Lines *records)
{
	Strings converted = {0};
	json_t *counts = json_object();
	for (const char *line = scores->line; line; line = lines_next(scores))
		convert_score(line, &converted, counts);

	char *merged;
	size_t size;
	FILE *out = mem_stream(&merged, &size);
	Table kept = {0};
	fputs("parlor records 1\n", out);
	for (const char *line = records->line; line; line = lines_next(records)) {
		if (*line && !str_starts(line, "parlor records ") && !is_replaced(line, counts)) {
			fprintf(out, "%s\n", line);
			table_put(&kept, line, 1);
		}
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

char *old_scores_merge(const Home *home, const char *records_path)
{
	char *path = path_join(home->state, "runs/scores");
	int lock = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
	Lines scores = {0};
	Lines records = {0};
	bool found = lock >= 0 && flock(lock, LOCK_EX) == 0 &&
		     stored_open_log(&scores, path, "scores", 1) == STORED_SOUND &&
		     (!path_exists(records_path) ||
		      stored_open_log(&records, records_path, "records", 1) == STORED_SOUND);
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
