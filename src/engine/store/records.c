#include "engine/store/records.h"

#include <limits.h>
#include <string.h>

#include "base/file.h"
#include "base/quota.h"
#include "engine/store/stored.h"

#define HEADER "parlor records 1\n"
enum { VERSION = 1 };
enum { DATE, GAME, KEY, STATUS, SCORE, PAR, TAG, HELP, RANK, CONTENT, DETAILS, FIELDS };

struct HelpItem {
	char *content;
	Help help;
};

/* The "game" under which the wins of each day's dailies are summed. It is never stored. */
#define DAYS "daily days"

static const char *const status_words[] = {"seen", "won", "lost", "drawn"};
static const char *const rank_words[] = {"fewest", "points", "win"};

int record_stars(const Record *record)
{
	Result best = {
		.score = record->best, .par = record->par, .assisted = record_is_assisted(record)};
	return record->wins ? result_stars(best) : 0;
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
	sum->points = MAX(sum->points, part->points);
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

static void count_help(Records *records, const RecordLine *line)
{
	int at = table_get(&records->help_index, line->content);
	bool helped = line->result.status == STATUS_PLAYING;
	if (at == TABLE_MISSING && helped) {
		PUSH(records->helps, records->help_count,
		     (struct HelpItem){.content = mem_string(line->content)});
		at = records->help_count - 1;
		table_put(&records->help_index, records->helps[at].content, at);
	}
	if (at != TABLE_MISSING && (helped || line->result.status == STATUS_WON))
		records->helps[at].help = (Help){records->helps[at].help.times + helped, helped};
}

static void count(void *context, const RecordLine *line)
{
	Records *records = context;
	const Result *result = &line->result;
	if (line->content && *line->content)
		count_help(records, line);
	if (result->status == STATUS_PLAYING && result->assisted)
		return;
	Record one = {.wins = result->status == STATUS_WON,
		      .losses = result->status == STATUS_LOST,
		      .draws = result->status == STATUS_DRAWN,
		      .assisted = result->status == STATUS_WON && result->assisted,
		      .best = result->score,
		      .par = result->par,
		      .points = result->rank_by == RANK_BY_POINTS ? result->score : 0};
	add_up(find_or_make(records, line->game, line->key, result->tag), &one);
	if (one.wins && str_starts(line->key, DAILY_PREFIX)) {
		char date[DATE_SIZE];
		snprintf(date, sizeof date, "%.*s", DATE_SIZE - 1,
			 line->key + strlen(DAILY_PREFIX));
		add_up(find_or_make(records, DAYS, date, ""), &one);
	}
}

static int find_word(const char *word, const char *const *words, int count)
{
	while (--count >= 0 && !str_equal(word, words[count]))
		continue;
	return count;
}

static void read_line(char *text, RecordLineFn *take, void *context)
{
	const char *fields[FIELDS];
	for (int i = 0; i < FIELDS; i++) {
		char *field = strsep(&text, "\t");
		if (field && strchr(field, '\\'))
			stored_unescape(field);
		fields[i] = field ? field : "";
	}
	int status = find_word(fields[STATUS], status_words, COUNT(status_words));
	RecordLine line = {fields[DATE], fields[GAME], fields[KEY], .content = fields[CONTENT],
			   .details = fields[DETAILS]};
	Result *result = &line.result;
	*result = (Result){
		.status = (Status)MAX(status, 0),
		.rank_by = (RankBy)MAX(find_word(fields[RANK], rank_words, COUNT(rank_words)), 0),
		.assisted = str_equal(fields[HELP], "assisted")};
	snprintf(result->tag, sizeof result->tag, "%s", fields[TAG]);
	if (status >= 0 && str_to_int(fields[SCORE], 0, INT_MAX / 2, &result->score) &&
	    str_to_int(fields[PAR], 0, INT_MAX / 2, &result->par))
		take(context, &line);
}

bool records_each(const Home *home, RecordLineFn *take, void *context)
{
	char *path = path_join(home->state, "records");
	char *merged = old_scores_merge(home, path);
	Lines lines = {.text = merged, .rest = merged};
	lines_next(&lines);
	bool known = merged || stored_open_log(&lines, path, "records", VERSION) != STORED_NEWER;
	for (char *line = lines.line; known && line; line = lines_next(&lines))
		read_line(line, take, context);
	lines_close(&lines);
	free(path);
	return known;
}

void records_load(Records *records, const Home *home)
{
	*records = (Records){.home = home, .file.path = path_join(home->state, "records")};
	logfile_see(&records->file);
	records->newer = !records_each(home, count, records);
}

void records_refresh(Records *records)
{
	const Home *home = records->home;
	if (!logfile_has_changed(&records->file))
		return;
	records_free(records);
	records_load(records, home);
}

void records_free(Records *records)
{
	for (int i = 0; i < records->count; i++) {
		free(records->items[i].game);
		free(records->items[i].key);
		free(records->items[i].tag);
		free(records->items[i].name);
	}
	for (int i = 0; i < records->help_count; i++)
		free(records->helps[i].content);
	free(records->file.path);
	free(records->helps);
	table_free(&records->help_index);
	free(records->items);
	table_free(&records->index);
	*records = (Records){0};
}

/* As a new string. */
static char *spell_line(const RecordLine *line)
{
	const Result *result = &line->result;
	char *text;
	size_t size;
	char date[DATE_SIZE];
	FILE *out = mem_stream(&text, &size);
	fprintf(out, "%s\t%s\t", line->date ? line->date : clock_date(clock_today(), date),
		line->game);
	stored_put(out, line->key, strlen(line->key));
	fprintf(out, "\t%s\t%d\t%d\t", status_words[result->status], result->score, result->par);
	stored_put(out, result->tag, strlen(result->tag));
	fprintf(out, "\t%s", result->assisted ? "assisted" : "");
	if (line->content)
		fprintf(out, "\t%s\t%s%s", rank_words[result->rank_by], line->content,
			line->details ? "\t" : "");
	if (line->content && line->details)
		stored_put(out, line->details, strlen(line->details));
	fputc('\n', out);
	fclose(out);
	return text;
}

bool records_add(Records *records, RecordLine line, Diags *diags)
{
	records_refresh(records);
	count(records, &line);
	const char *path = records->file.path;
	if (records->newer)
		return diag_error(diags, (Place){.file = path},
				  "a newer parlor wrote these records, so they are left alone");
	char *text = spell_line(&line);
	bool stored = quota_allows(records->home, path, path_size(path) + strlen(text), diags) &&
		      file_append_line(path, HEADER, text, diags);
	/* If another pane added a line meanwhile, the size won't match, and all is read again. */
	records->file.seen.st_size += stored ? (off_t)strlen(text) : 0;
	free(text);
	return stored;
}

Help records_help(const Records *records, const char *content)
{
	int at = table_get(&records->help_index, content);
	return at == TABLE_MISSING ? (Help){0} : records->helps[at].help;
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
