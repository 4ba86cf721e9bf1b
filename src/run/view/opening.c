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
} Opening;

static void draw(Screen *screen, Canvas canvas)
{
	const Descent *descent = &((Opening *)screen)->descent;
	RunState state = {.descent = descent};
	RunView view = {0};
	screen->hints = run_keys_hints(&state, &view);
	run_offer_draw_opening(&state, descent->pack.story.label.name, &view, canvas);
}

static bool make_and_open(App *app, const Game *game, const Entry *entry, Diags *diags)
{
	Entry made = entry_copy(entry);
	made.seed = 0;
	bool opened = descent_make(NULL, entry->seed, 0, &made.source, diags) &&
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
}

bool run_open_new(App *app, const Game *game, const Entry *entry, Diags *diags)
{
	static const ScreenOps ops = {draw, take_input, give_way, .release = release};
	char *folder = folder_of_usual_pack();
	Pack *pack = folder_read_pack(folder, diags);
	free(folder);
	if (!pack)
		return false;
	Opening *opening = NEW(Opening);
	opening->screen = (Screen){&ops,
				   {&run_keys, &keys_play},
				   .busy = true,
				   .wake_at = app->ui.now + TIME_TO_DRAW_MS};
	opening->app = app;
	opening->game = game;
	opening->entry = entry_copy(entry);
	opening->descent.pack = *pack;
	Offer *characters = &opening->descent.characters;
	for (int i = 0; i < pack->item_count; i++)
		if (pack->items[i].origin == FOUND_CHARACTER)
			characters->items[characters->count++] = i;
	free(pack);
	ui_push(&app->ui, &opening->screen);
	return true;
}
