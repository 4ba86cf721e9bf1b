/*
 * Making the floors takes long enough to notice. So a new run first shows its opening page, which
 * needs only the pack, and then makes them and gives way to the real screen, which looks the same.
 */
#include "run/run.h"

#include "run/format/sections.h"
#include "run/solver/generator.h"
#include "run/view/keys.h"

enum { TIME_TO_DRAW_MS = 20 };

typedef struct {
	Screen screen;
	App *app;
	const Game *game;
	Entry entry;
	Descent descent; /* with no floors */
	Career career;
} Opening;

static void draw(Screen *screen, Canvas canvas)
{
	const Opening *opening = (Opening *)screen;
	RunState state = {.descent = &opening->descent};
	RunView view = {.career = opening->career, .offers_daily = true};
	Journal journal = {.key = opening->entry.key, .title = opening->entry.title};
	screen->hints = run_keys_hints(&state, &view);
	run_offer_draw_first(&state, &journal, &view, canvas);
}

static bool make_and_open(App *app, const Game *game, const Entry *entry, Diags *diags)
{
	Entry made = entry_copy(entry);
	made.seed = 0;
	params_set(&made.params, "tier", NULL);
	bool opened = descent_make(NULL, entry->seed, encounter_term(&entry->params, "tier"),
				   &made.source, diags) &&
		      play_open(app, game, &made, diags);
	entry_free(&made);
	return opened;
}

static void give_way(Screen *screen)
{
	Opening *opening = (Opening *)screen;
	ui_close(screen);
	game_try(opening->app, opening->game, &opening->entry, make_and_open);
}

static bool take_input(Screen *screen, const Input *input)
{
	give_way(screen);
	Screen *top = ui_top(screen->ui);
	bool used = top->ops->input(top, input);
	if (!used && (input->action == ACT_BACK || input->action == ACT_QUIT))
		ui_close(top);
	return used;
}

static void release(Screen *screen)
{
	entry_free(&((Opening *)screen)->entry);
	pack_free(&((Opening *)screen)->descent.pack);
	career_free(&((Opening *)screen)->career);
}

bool run_open_new(App *app, const Game *game, const Entry *entry, Diags *diags)
{
	static const ScreenOps ops = {draw, take_input, give_way, .release = release};
	Opening *opening = NEW(Opening);
	Pack *pack = &opening->descent.pack;
	(void)diags;
	folder_read_opening(pack);
	opening->screen = (Screen){&ops,
				   {&run_keys, &keys_play},
				   .busy = true,
				   .wake_at = app->ui.now + TIME_TO_DRAW_MS};
	opening->app = app;
	opening->game = game;
	opening->entry = entry_copy(entry);
	opening->entry.title = mem_string(pack->story.label.name);
	opening->career = career_load(&app->home, entry->key, NULL);
	opening->descent.tier = MIN(encounter_term(&entry->params, "tier"), pack->tier_count);
	Offer *characters = &opening->descent.characters;
	for (int i = 0; i < pack->item_count && characters->count < MOST_OFFERED; i++)
		if (pack->items[i].origin == FOUND_CHARACTER)
			characters->items[characters->count++] = i;
	ui_push(&app->ui, &opening->screen);
	return true;
}
