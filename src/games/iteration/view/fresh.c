/* Levels that are made on the spot: their rows in the browser, and the wait while one is made. */
#include "games/iteration/iteration.h"

#include <inttypes.h>

#include "base/str.h"
#include "engine/difficulty.h"
#include "games/iteration/view/story.h"
#include "ui/widgets.h"

#define KEY_PREFIX "generated/level-"

typedef struct {
	Screen screen;
	App *app;
	const Game *game;
	uint64_t seed;
	Entry entry; /* its params say what to make, and the work fills in its source */
	bool made;
} Maker;

static void make(void *data, Work *work)
{
	Maker *maker = data;
	Source *source = &maker->entry.source;
	Diags ignored = {0};
	mem_replace(&source->bytes, NULL);
	FILE *out = mem_stream(&source->bytes, &source->size);
	maker->made = maker->game->generate(maker->seed, &maker->entry.params, work, out, &ignored);
	fclose(out);
	diags_free(&ignored);
}

/* A stray key has cancelled the work, so it starts again, unless that key closes the screen. */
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

static void open_maker(App *app, const Game *game, const char *difficulty, uint64_t seed)
{
	static const ScreenOps ops = {draw, take_input, tick, NULL, release};
	Maker *maker = NEW(Maker);
	*maker = (Maker){.screen = {.ops = &ops, .hints = "{back} back", .wake_at = app->ui.now},
			 .app = app,
			 .game = game,
			 .seed = seed,
			 .entry = {.key = mem_format(KEY_PREFIX "%s-%" PRIu64, difficulty, seed),
				   .source.name = mem_string("generated.txt")}};
	params_set(&maker->entry.params, "difficulty", difficulty);
	ui_push(&app->ui, &maker->screen);
}

static bool open_row(App *app, const Game *game, const Entry *row, Diags *diags)
{
	uint64_t seed = clock_seed();
	params_seed(&app->options, &seed, diags);
	open_maker(app, game, params_get(&row->params, "difficulty"), seed);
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
		params_set(&entry->params, "difficulty", word);
	}
}

bool fresh_advance(App *app, const Game *game, const Journal *won)
{
	const char *difficulty = params_get(&won->params, "difficulty");
	bool fresh = difficulty && str_starts(won->key, KEY_PREFIX);
	if (fresh)
		open_maker(app, game, difficulty, clock_seed());
	return fresh;
}
