/* Levels that are made on the spot: their rows in the browser, and the wait while one is made. */
#include "games/iteration/iteration.h"

#include <inttypes.h>

#include "engine/difficulty.h"
#include "ui/widgets.h"

#define KEY_PREFIX "generated/level-"

typedef struct {
	Screen screen;
	App *app;
	const Game *game;
	Entry entry; /* as order_level gives it; the work fills in its source */
	bool made;
} Maker;

/* The entry of the level that a row offers, with its seed and its difficulty, but no source yet. */
static Entry order_level(const App *app, const Entry *row)
{
	Entry entry = {.seed = row->seed ? row->seed : clock_seed()};
	if (!row->seed)
		params_seed(&app->options, &entry.seed, DIAGS_IGNORED);
	params_merge(&entry.params, &row->params);
	entry.key = mem_format(KEY_PREFIX "%s-%" PRIu64, params_get(&row->params, "difficulty"),
			       entry.seed);
	return entry;
}

static void make(void *data, Work *work)
{
	Maker *maker = data;
	Entry *entry = &maker->entry;
	source_free(&entry->source);
	maker->made = game_generate(maker->game, entry->seed, &entry->params, work, &entry->source,
				    DIAGS_IGNORED);
}

static Entry make_at_once(const App *app, const Game *game, const Entry *row)
{
	Maker maker = {.game = game, .entry = order_level(app, row)};
	make(&maker, &(Work){0});
	return maker.entry;
}

/* If a stray key has cancelled the work, it starts again, unless that key closes the screen. */
static void take_level(Screen *screen, void *data, bool cancelled)
{
	Maker *maker = data;
	if (cancelled) {
		screen->wake_at = screen->ui->now;
		return;
	}
	ui_close(screen);
	if (maker->made)
		game_try(maker->app, maker->game, &maker->entry, game_open);
	else
		ui_complain(screen->ui, "The level took longer to make than the host allows.");
}

static void tick(Screen *screen)
{
	ui_work(screen, "Making a level", make, take_level, screen);
}

static void draw(Screen *screen, Canvas canvas)
{
	story_draw_preview(widget_header(canvas, ((Maker *)screen)->game->title, NULL));
}

static bool take_input(Screen *screen, const Input *input)
{
	(void)screen;
	return input->action != ACT_BACK && input->action != ACT_QUIT;
}

static void release(Screen *screen)
{
	entry_free(&((Maker *)screen)->entry);
}

static bool open_row(App *app, const Game *game, const Entry *row, Diags *diags)
{
	static const ScreenOps ops = {draw, take_input, tick, NULL, release};
	(void)diags;
	Maker *maker = NEW(Maker);
	*maker = (Maker){.screen = {.ops = &ops, .hints = "{back} back", .wake_at = app->ui.now},
			 .app = app,
			 .game = game,
			 .entry = order_level(app, row)};
	ui_push(&app->ui, &maker->screen);
	return true;
}

void fresh_list(Catalog *catalog)
{
	static const char *const ideas[] = {"one idea", "two ideas", "three ideas"};
	const char *rest = DIFFICULTIES;
	char word[TAG_SIZE];
	for (int i = 0; i < COUNT(ideas) && str_word(&rest, word, sizeof word); i++) {
		Entry *entry = catalog_add(catalog, NULL, NULL);
		entry->title = mem_format("A new %s level", word);
		entry->about = mem_format("Made on the spot from %s. It can be won, and has a par. "
					  "After each win comes another.",
					  ideas[i]);
		entry->open = open_row;
		entry->make = make_at_once;
		params_set(&entry->params, "difficulty", word);
	}
}

Entry fresh_sequel(const Journal *won)
{
	const char *difficulty = params_get(&won->params, "difficulty");
	if (!difficulty || !str_starts(won->key, KEY_PREFIX))
		return (Entry){0};
	Entry row = {.seed = clock_seed(), .make = make_at_once, .open = open_row};
	params_set(&row.params, "difficulty", difficulty);
	return row;
}
