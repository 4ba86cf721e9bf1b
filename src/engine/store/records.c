/* The sums of the records, kept in memory. */
#include "engine/store/records.h"

#include <string.h>

/* "Games" that are never stored. Their keys are a day of dailies, and a line's `content`. */
#define DAYS "daily days"
#define HELPED "helped with"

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

/* Help is noted by a line of its own, and a win clears `since_a_win`. */
static void count_help(Records *records, const RecordLine *line)
{
	bool helped = line->result.status == STATUS_PLAYING;
	if (helped ||
	    (line->result.status == STATUS_WON && records_find(records, HELPED, line->content))) {
		Help *help = &find_or_make(records, HELPED, line->content, "")->help;
		*help = (Help){help->times + helped, helped};
	}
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

void records_load(Records *records, const Home *home)
{
	*records = (Records){.home = home, .file.path = path_join(home->state, RECORDS_FILE)};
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
	free(records->file.path);
	free(records->items);
	table_free(&records->index);
	*records = (Records){0};
}

bool records_add(Records *records, RecordLine line, Diags *diags)
{
	records_refresh(records);
	count(records, &line);
	const char *path = records->file.path;
	if (records->newer)
		return diag_error(diags, (Place){.file = path},
				  "a newer parlor wrote these records, so they are left alone");
	size_t added = record_file_add(records->home, path, &line, diags);
	/* If another pane added a line meanwhile, the size won't match, and all is read again. */
	records->file.seen.st_size += (off_t)added;
	return added > 0;
}

Help records_help(const Records *records, const char *content)
{
	const Record *record = records_find(records, HELPED, content);
	return record ? record->help : (Help){0};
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
