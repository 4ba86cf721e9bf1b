/* An entry's picture, as the browser and the dailies show it. */
#include "shell/screens.h"

#include "ui/widgets.h"

void preview_free(Preview *preview)
{
	match_close(&preview->match);
	free(preview->fault);
	*preview = (Preview){0};
}

void preview_entry(Preview *preview, const App *app, const Game *game, const Entry *entry)
{
	preview_free(preview);
	preview->game = game;
	if (!entry->source.bytes && (!entry->path || entry->open || path_is_folder(entry->path)))
		return;
	Diags diags = {0};
	Source source;
	if (!game_read_entry(game, &app->home, entry, &source, &diags) ||
	    !match_start(&preview->match, game->rules, &source, &entry->params, &diags))
		preview->fault = mem_string(diags_worst(&diags)->text);
	source_free(&source);
	diags_free(&diags);
}

void preview_draw(const Preview *preview, Canvas canvas)
{
	if (preview->fault)
		text_wrap(canvas, "ui.bad", preview->fault);
	else if (preview->match.state)
		preview->game->view->picture(preview->match.state, preview->match.seat, canvas);
	else
		preview->game->preview(canvas);
}
