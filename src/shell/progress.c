/* What the records say: in the few words that a list has room for, and as a screen. */
#include <limits.h>

#include "shell/screens.h"

#include "engine/catalog.h"
#include "engine/store/save.h"
#include "shell/games.h"
#include "ui/pager.h"
#include "ui/widgets.h"

enum { TITLE_WIDTH = 30 };

static Record record_of(const App *app, const Game *game, const Entry *entry)
{
	return records_total(&app->records, game->name, entry->key);
}

void progress_of_game(App *app, const Game *game, char text[SENTENCE_SIZE])
{
	if (game->summarize) {
		game->summarize(app, game, text);
		return;
	}
	Catalog catalog = catalog_open_ours(app, game);
	int all = 0;
	int won = 0;
	for (int i = 0; i < catalog.count; i++) {
		all += !catalog.entries[i].open;
		won += record_of(app, game, &catalog.entries[i]).wins > 0;
	}
	snprintf(text, SENTENCE_SIZE, "%d/%d", won, all);
	catalog_close(&catalog);
}

void progress_of_record(Record record, char text[SENTENCE_SIZE])
{
	const int counts[] = {record.wins, record.losses, record.draws};
	static const char *const words[] = {"won", "lost", "drawn"};
	int size = 0;
	*text = '\0';
	if (record.par && record.wins)
		snprintf(text, SENTENCE_SIZE, "%s %d, par %d",
			 record_is_assisted(&record) ? "assisted" : "best", record.best,
			 record.par);
	else if (record.par)
		snprintf(text, SENTENCE_SIZE, "par %d", record.par);
	for (int i = 0; i < COUNT(counts) && !record.par; i++)
		if (counts[i])
			size += snprintf(text + size, (size_t)(SENTENCE_SIZE - size), "%s%d %s",
					 size ? ", " : "", counts[i], words[i]);
	if (record.assisted && !record.par)
		snprintf(text + size, (size_t)(SENTENCE_SIZE - size), " (%d assisted)",
			 record.assisted);
}

int progress_draw(const App *app, const Game *game, const Entry *entry, Canvas row)
{
	Record record = record_of(app, game, entry);
	int most = entry->par || record.par ? MOST_STARS : record.wins > 0;
	int x = entry->progress ? text_right(row, 0, "ui.faint", entry->progress)
				: row.width - most;
	if (!entry->progress)
		widget_stars(row, x, 0, record_stars(&record), most);
	if (entry->key && save_exists(&app->home, entry->key)) {
		x -= 2;
		canvas_glyph(row, x, 0, "ui.unfinished", 0);
	}
	return x;
}

static void add_phrase(char **text, const char *phrase)
{
	if (phrase && *phrase)
		mem_replace(text, mem_format("%s%s%s", *text, **text ? "; " : "", phrase));
}

char *progress_tell(const App *app, const Game *game, const Entry *entry)
{
	Record record = record_of(app, game, entry);
	record.par = entry->par ? entry->par : record.par;
	char words[SENTENCE_SIZE];
	char *text = mem_string("");
	add_phrase(&text, entry->own ? "yours" : NULL);
	/* A note that is only a number would be heard as the row's own. */
	bool noted = entry->note && !str_to_int(entry->note, 0, INT_MAX, &(int){0});
	add_phrase(&text, noted ? entry->note : entry->progress);
	progress_of_record(record, words);
	add_phrase(&text, words);
	snprintf(words, sizeof words, "%d of %d stars", record_stars(&record), MOST_STARS);
	add_phrase(&text, record.par && record.wins ? words : NULL);
	add_phrase(&text, entry->key && save_exists(&app->home, entry->key) ? "in progress" : NULL);
	return text;
}

static void add_row(Pager *pager, const Theme *theme, const char *title, Record record)
{
	char words[SENTENCE_SIZE];
	progress_of_record(record, words);
	char *text = mem_string(words);
	for (int i = MOST_STARS; record.par && i > 0; i--)
		mem_replace(&text, mem_format("%s%s%s",
					      theme_glyph(theme,
							  i <= record_stars(&record) ? "ui.star"
										     : "ui.no-star",
							  0),
					      i == MOST_STARS ? " " : "", text));
	char *label = mem_format("  %s", title);
	pager_add_item(pager, label, TITLE_WIDTH, text)->label_role = "ui.text";
	free(label);
	free(text);
}

/* Each tag once, with its sum over the whole game: the opponents met, the endings found. */
static void add_tags(Pager *pager, const App *app, const Game *game)
{
	Table index = {0};
	Record *sums = NEW_ARRAY(Record, app->records.count);
	int count = 0;
	for (int i = 0; i < app->records.count; i++) {
		const Record *record = &app->records.items[i];
		if (!str_equal(record->game, game->name) || !*record->tag)
			continue;
		int at = table_get(&index, record->tag);
		if (at == TABLE_MISSING) {
			table_put(&index, record->tag, at = count++);
			sums[at].tag = record->tag;
		}
		sums[at].wins += record->wins;
		sums[at].assisted += record->assisted;
		sums[at].losses += record->losses;
		sums[at].draws += record->draws;
	}
	if (count)
		pager_add(pager, "ui.faint", game->tags ? game->tags : "");
	for (int i = 0; i < count; i++)
		add_row(pager, &app->ui.theme, sums[i].tag, sums[i]);
	free(sums);
	table_free(&index);
}

static void add_game(Pager *pager, App *app, const Game *game)
{
	char summary[SENTENCE_SIZE];
	progress_of_game(app, game, summary);
	pager_add(pager, "ui.text", "");
	pager_add_item(pager, game->title, TITLE_WIDTH, summary)->label_role = "ui.title";

	Catalog catalog = catalog_open(app, game);
	for (int i = 0; i < catalog.count; i++) {
		Record record = record_of(app, game, &catalog.entries[i]);
		if (record_games(&record))
			add_row(pager, &app->ui.theme, catalog.entries[i].title, record);
	}
	catalog_close(&catalog);
	add_tags(pager, app, game);
}

void progress_open(App *app)
{
	Pager pager = {0};
	int streak = records_streak(&app->records, clock_today());
	char *days = mem_format("%d day%s, longest %d", streak, str_plural(streak),
				records_best_streak(&app->records, clock_today()));
	pager_add_item(&pager, "Daily streak", TITLE_WIDTH, days)->label_role = "ui.title";
	free(days);
	for (int i = 0; games[i]; i++)
		add_game(&pager, app, games[i]);
	pager_push(&app->ui, "Records", pager);
}
