/* A game inside one of the host's screens, drawn by its own view at this terminal's size. */

#include "host/view/parts.h"

void inset_show(Play **play, App *app, const Game *game, const Journal *journal, int seat)
{
	Diags diags = {0};
	embed_watch(play, app, game, journal, seat, &diags);
	words_complain(app, &diags);
}

void inset_draw(Play *play, const char *title, const char *veil, Canvas canvas)
{
	if (play && !veil) {
		play->screen.ops->draw(&play->screen, canvas);
		return;
	}
	Canvas body = canvas_inset(widget_header(canvas, title, NULL), 2, 0);
	if (veil)
		text_wrap_centered(canvas_centered(body, body.width, text_rows(veil, body.width)),
				   "ui.text", veil);
}

bool inset_look(Play *play, const Input *input)
{
	if (!play || !(input_zoom(input) || input_wheel(input)))
		return false;
	Input bare = {input_wheel(input) ? input->key : (Key){0}, input->action, .count = 1};
	play->game->view->input(play, play->view, &bare);
	return true;
}

void inset_mirror(Screen *outer, const Screen *inner, int first)
{
	for (int i = first; i < SCREEN_TABLES; i++)
		outer->keys[i] = inner->keys[i - first];
	outer->typing = inner->typing;
	outer->untyped = inner->untyped;
	outer->busy = inner->busy;
	outer->wake_at = inner->wake_at;
}

void inset_tick(Play *play)
{
	Screen *inner = &play->screen;
	if (inner->wake_at && inner->wake_at <= inner->ui->now) {
		inner->wake_at = 0;
		inner->ops->tick(inner);
	}
}

void inset_leave(Screen *outer, const Match *match)
{
	(void)match;
	ui_close(outer);
}
