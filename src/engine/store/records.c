#include "engine/store/records.h"

#include <limits.h>
#include <string.h>

#include "base/file.h"
#include "base/quota.h"
#include "base/str.h"
#include "engine/store/stored.h"

enum { VERSION = 1 };
enum { DATE, GAME, KEY, STATUS, SCORE, PAR, TAG, HELP, FIELDS };

/* The "game" under which the wins of each day's boards are summed. It is never stored. */
#define DAYS "daily days"

static const char *const status_words[] = {"seen", "won", "lost", "drawn"};

int record_stars(const Record *record)
{
	Outcome best = {
		.score = record->best, .par = record->par, .assisted = record_is_assisted(record)};
	return record->wins ? outcome_stars(best) : 0;
}

static bool is_as_good(const Record *a, const Record *b)
{
	return record_is_assisted(a) == record_is_assisted(b) ? a->best <= b->best
							      : record_is_assisted(b);
}

static void add_up(Record *sum, const Record *part)
{
	if (part->wins && (!sum->wins || is_as_good(part, sum))) {
		sum->best = part->best;
		sum->par = part->par;
	}
	sum->wins += part->wins;
	sum->assisted += part->assisted;
	sum->losses += part->losses;
	sum->draws += part->draws;
}

static Record *find_or_make(Records *records, const char *game, const char *key, const char *tag)
{
	char *name = mem_format("%s %s", game, key);
	int first = table_get(&records->index, name);
	for (int at = first; at != TABLE_MISSING; at = records->items[at].next) {
		if (str_equal(records->items[at].tag, tag)) {
			free(name);
			return &records->items[at];
		}
	}
	PUSH(records->items, records->count,
	     (Record){mem_string(game), mem_string(key), mem_string(tag), .next = first,
		      .name = name});
	table_put(&records->index, name, records->count - 1);
	return &records->items[records->count - 1];
}

static void count(Records *records, const char *game, const char *key, const Outcome *outcome)
{
	Record one = {.wins = outcome->status == STATUS_WON,
		      .losses = outcome->status == STATUS_LOST,
		      .draws = outcome->status == STATUS_DRAWN,
		      .assisted = outcome->status == STATUS_WON && outcome->assisted,
		      .best = outcome->score,
		      .par = outcome->par};
	add_up(find_or_make(records, game, key, outcome->tag), &one);
	if (one.wins && str_starts(key, DAILY_PREFIX)) {
		char date[DATE_SIZE];
		snprintf(date, sizeof date, "%.*s", DATE_SIZE - 1, key + strlen(DAILY_PREFIX));
		add_up(find_or_make(records, DAYS, date, ""), &one);
	}
}

static void read_line(Records *records, char *line)
{
	const char *fields[FIELDS];
	for (int i = 0; i < FIELDS; i++) {
		char *field = strsep(&line, "\t");
		if (field)
			stored_unescape(field);
		fields[i] = field ? field : "";
	}
	Outcome outcome = {.assisted = str_equal(fields[HELP], "assisted")};
	snprintf(outcome.tag, sizeof outcome.tag, "%s", fields[TAG]);
	if (!str_to_int(fields[SCORE], 0, INT_MAX / 2, &outcome.score) ||
	    !str_to_int(fields[PAR], 0, INT_MAX / 2, &outcome.par))
		return;
	for (outcome.status = 0; outcome.status < COUNT(status_words); outcome.status++)
		if (str_equal(fields[STATUS], status_words[outcome.status]))
			count(records, fields[GAME], fields[KEY], &outcome);
}

void records_read(Records *records, const Source *source)
{
	/* Every line stands alone, so what lies beyond damage still counts. */
	Source mended = source_copy(source);

	for (size_t i = 0; i < mended.size; i++)
		if (!mended.bytes[i])
			mended.bytes[i] = '\n';

	Lines lines;
	records->newer = stored_open(&lines, &mended, "records", VERSION) == STORED_NEWER;
	/* If the header was lost, the first line is a record. */
	if (lines.line && !records->newer)
		read_line(records, lines.line);
	while (!records->newer && lines_next(&lines))
		read_line(records, lines.line);
	lines_close(&lines);
	source_free(&mended);
}

void records_load(Records *records, const Home *home)
{
	*records = (Records){.home = home};
	char *path = path_join(home->state, "records");
	Source source;
	if (stored_read(&source, path))
		records_read(records, &source);
	source_free(&source);
	free(path);
}

void records_free(Records *records)
{
	for (int i = 0; i < records->count; i++) {
		free(records->items[i].game);
		free(records->items[i].key);
		free(records->items[i].tag);
		free(records->items[i].name);
	}
	free(records->items);
	table_free(&records->index);
	*records = (Records){0};
}

bool records_add(Records *records, const char *game, const char *key, Outcome outcome, Diags *diags)
{
	count(records, game, key, &outcome);
	char *path = path_join(records->home->state, "records");
	char *text;
	size_t size;
	char date[DATE_SIZE];
	FILE *out = mem_stream(&text, &size);
	fprintf(out, "%s\t%s\t", clock_date(clock_today(), date), game);
	stored_put(out, key, strlen(key));
	fprintf(out, "\t%s\t%d\t%d\t", status_words[outcome.status], outcome.score, outcome.par);
	stored_put(out, outcome.tag, strlen(outcome.tag));
	fputs(outcome.assisted ? "\tassisted\n" : "\n", out);
	fclose(out);

	char header[TAG_SIZE];
	snprintf(header, sizeof header, "parlor records %d\n", VERSION);
	bool stored =
		records->newer
			? diag_error(diags, (Place){.file = path},
				     "a newer parlor wrote these records, so they are left alone")
			: quota_allows(records->home, path, path_size(path) + size, diags) &&
				  file_append_line(path, header, text, diags);
	free(text);
	free(path);
	return stored;
}

const Record *records_find(const Records *records, const char *game, const char *key)
{
	if (!key)
		return NULL;
	char *name = mem_format("%s %s", game, key);
	int index = table_get(&records->index, name);
	free(name);
	return index == TABLE_MISSING ? NULL : &records->items[index];
}

const Record *records_next(const Records *records, const Record *record)
{
	return record->next == TABLE_MISSING ? NULL : &records->items[record->next];
}

Record records_total(const Records *records, const char *game, const char *key)
{
	Record sum = {0};
	for (const Record *record = records_find(records, game, key); record;
	     record = records_next(records, record))
		add_up(&sum, record);
	return sum;
}

Record records_of_game(const Records *records, const char *game)
{
	Record sum = {0};
	for (int i = 0; i < records->count; i++)
		if (str_equal(records->items[i].game, game))
			add_up(&sum, &records->items[i]);
	return sum;
}

Record records_of_day(const Records *records, int day)
{
	char date[DATE_SIZE];
	return records_total(records, DAYS, clock_date(day, date));
}

int records_streak(const Records *records, int today)
{
	int last = records_of_day(records, today).wins ? today : today - 1;
	int days = 0;
	while (records_of_day(records, last - days).wins)
		days++;
	return days;
}

int records_best_streak(const Records *records, int today)
{
	int unseen = records_of_game(records, DAYS).wins;
	int best = 0;
	for (int day = today, days = 0; day >= 0 && unseen > 0; day--) {
		int wins = records_of_day(records, day).wins;
		unseen -= wins;
		days = wins ? days + 1 : 0;
		best = MAX(best, days);
	}
	return best;
}
