#include "engine/store/old_scores.h"

#include <fcntl.h>
#include <jansson.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

#include "base/file.h"
#include "base/table.h"
#include "engine/store/stored.h"

#define HEADER "parlor records 1\n"

enum { DATE, GAME, KEY, STATUS, RANK = 8, FIELDS, NAME_SIZE = 32 };

/* The lines that stand for the scores, and how many there are of each date and status. */
typedef struct {
	Strings lines;
	Strings names; /* which `counts` borrows */
	Table counts;
} Moved;

static const char *text_of(const json_t *score, const char *name)
{
	const char *text = json_string_value(json_object_get(score, name));
	return text ? text : "";
}

static void put_text(FILE *out, const char *text)
{
	stored_put(out, text, strlen(text));
}

static void move_score(Moved *moved, const char *line)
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
		PUSH(moved->lines.items, moved->lines.count, text);
		char *name = mem_format("%s %s", text_of(score, "date"), status);
		PUSH(moved->names.items, moved->names.count, name);
		table_put(&moved->counts, name, MAX(table_get(&moved->counts, name), 0) + 1);
	}
	json_decref(score);
}

/* Whether this line of the records is of a run that is among the scores, and so gives way to it. */
static bool is_replaced(Moved *moved, const char *line)
{
	char *copy = mem_string(line);
	char *rest = copy;
	const char *fields[FIELDS];
	for (int i = 0; i < FIELDS; i++)
		fields[i] = strsep(&rest, "\t");
	char name[NAME_SIZE] = "";
	if (fields[STATUS] && !fields[RANK] && str_equal(fields[GAME], "run"))
		snprintf(name, sizeof name, "%s %s", fields[DATE], fields[STATUS]);
	free(copy);
	int left = table_get(&moved->counts, name);
	if (left > 0) {
		PUSH(moved->names.items, moved->names.count, mem_string(name));
		table_put(&moved->counts, moved->names.items[moved->names.count - 1], left - 1);
	}
	return left > 0;
}

/* Lines that are there already are not added again, so an interrupted move can be repeated. */
static Source merge(Moved *moved, Source *records)
{
	Source merged = {.name = mem_string("records")};
	FILE *out = mem_stream(&merged.bytes, &merged.size);
	Table kept = {0};
	fputs(HEADER, out);
	for (char *line = records->bytes, *end; line && line < records->bytes + records->size;
	     line = end + 1) {
		*(end = line + strcspn(line, "\n")) = '\0';
		if (*line && !str_starts(line, "parlor records ") && !is_replaced(moved, line)) {
			fprintf(out, "%s\n", line);
			table_put(&kept, line, 1);
		}
	}
	for (int i = 0; i < moved->lines.count; i++)
		if (table_get(&kept, moved->lines.items[i]) == TABLE_MISSING)
			fprintf(out, "%s\n", moved->lines.items[i]);
	fclose(out);
	table_free(&kept);
	return merged;
}

/* False if there is no such file, or a later release wrote it. */
static bool read_scores(Moved *moved, const char *path)
{
	Source source;
	Lines lines;
	if (!stored_read(&source, path))
		return false;
	for (char *at = source.bytes; (at += strlen(at)) < source.bytes + source.size;)
		*at = '\n';
	bool known = stored_open(&lines, &source, "scores", 1) != STORED_NEWER;
	for (const char *line = lines.line; known && line; line = lines_next(&lines))
		move_score(moved, line);
	lines_close(&lines);
	source_free(&source);
	return known;
}

static bool is_newer(const Source *records)
{
	Lines lines;
	bool newer = stored_open(&lines, records, "records", 1) == STORED_NEWER;
	lines_close(&lines);
	return newer;
}

bool old_scores_merge(const Home *home, const char *records_path, Source *merged)
{
	char *path = path_join(home->state, "runs/scores");
	int lock = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
	Moved moved = {0};
	Source records = {0};
	bool found = lock >= 0 && flock(lock, LOCK_EX) == 0 && read_scores(&moved, path) &&
		     (stored_read(&records, records_path) ? !is_newer(&records)
							  : !path_exists(records_path));
	if (found) {
		Diags ignored = {0};
		*merged = merge(&moved, &records);
		if (file_write(records_path, merged->bytes, merged->size, &ignored))
			unlink(path);
		diags_free(&ignored);
	}
	if (lock >= 0)
		close(lock);
	source_free(&records);
	strings_free(&moved.lines);
	strings_free(&moved.names);
	table_free(&moved.counts);
	free(path);
	return found;
}
