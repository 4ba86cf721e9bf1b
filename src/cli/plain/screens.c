/* The loop of --plain, which hands the top screen to whichever file can speak for it. */
#include "cli/plain/plain.h"

#include "engine/editor/editor.h"

enum { TALL = 2000 };

/* Runs the screens' work to its end, where the real loop would wait for it. */
static void settle(Console *console)
{
	App *app = &console->shell->app;
	ui_finish_work(&app->ui);
	console_flush(console);
	if (app->outside_file)
		console_say(console, "Open %s in your own editor.", app->outside_file);
	mem_replace(&app->outside_file, NULL);
}

bool plain_run(Console *console, int kept, Diags *diags)
{
	Ui *ui = &console->shell->app.ui;
	const Screen *last = NULL;
	bool played = true;
	for (settle(console); ui->count > kept && !console->shell->wants_lobby; settle(console)) {
		Screen *top = ui_top(ui);
		bool first = !last;
		if (console->finished) {
			ui_close(top);
		} else if (chooser_of(top)) {
			plain_use_list(console, chooser_of(top), top != last);
		} else if (editor_of(top)) {
			plain_use_editor(console, top, top != last);
		} else if (plain_is_game(top)) {
			Diags later = {0};
			if (!plain_use_game(console, top, first ? diags : &later) && first) {
				ui_quit(top);
				played = false;
			}
			console_complain(console, &later);
		} else {
			plain_print_screen(console, top, TALL);
			ui_close(top);
		}
		last = top;
	}
	*console->rest = '\0';
	return played;
}

bool plain_play(Console *console, const Game *game, const Entry *entry, Diags *diags)
{
	App *app = &console->shell->app;
	int kept = app->ui.count;
	plain_push_game(app, game, entry);
	return plain_run(console, kept, diags);
}

bool plain_open_entry(App *app, const Game *game, const Entry *entry, Diags *diags)
{
	/* New content for a game that has a set-up is made on its form. */
	if (entry->open && !entry->path && (!entry->make || game->fields))
		return entry->open(app, game, entry, diags);
	/* A file with a screen of its own, such as an atlas, becomes a list of what is in it. */
	if (entry->open && entry->path && !game_opens_folders(game))
		browser_open(app, game, entry->path, false);
	else
		plain_push_game(app, game, entry);
	return true;
}
