/* A race against a record: the player's own game, and beside it the holder's, move for move. */
#include "host/view/parts.h"

enum { WIDE = 76, STANDING_ROWS = 3 };

typedef struct {
	Screen screen;
	Play *play;
	Ghost ghost;
} GhostScreen;

/* Call after any event. */
static void mirror(GhostScreen *self)
{
	inset_mirror(&self->screen, &self->play->screen, 0);
	self->screen.rules = self->play->screen.rules;
	self->screen.hints = self->play->screen.hints;
}

static void draw(Screen *screen, Canvas canvas)
{
	GhostScreen *self = (GhostScreen *)screen;
	Play *play = self->play;
	char *standing = ghost_keep_pace(&self->ghost, play_journal(play)->done, play_result(play));
	int side = canvas.width >= WIDE ? canvas.width * 2 / 5 : 0;
	inset_draw(play, NULL, NULL,
		   canvas_pane(canvas, 0, 0, canvas.width - side, canvas.height - !side));
	if (side) {
		Canvas box =
			widget_box(canvas_pane(canvas, canvas.width - side, 0, side, canvas.height),
				   "ui.line", "The record");
		int rows = box.height - STANDING_ROWS;
		play->game->view->picture(self->ghost.match.state, self->ghost.match.seat,
					  canvas_pane(box, 0, 0, box.width, rows));
		text_wrap(canvas_pane(box, 1, rows, box.width - 2, STANDING_ROWS), "ui.accent",
			  standing);
	} else {
		text_fit(canvas, 1, canvas.height - 1, "ui.accent", standing);
	}
	free(standing);
	mirror(self);
}

static bool take_input(Screen *screen, const Input *input)
{
	Screen *inner = &((GhostScreen *)screen)->play->screen;
	bool used = inner->ops->input(inner, input);
	mirror((GhostScreen *)screen);
	return used;
}

static void tick(Screen *screen)
{
	inset_tick(((GhostScreen *)screen)->play);
	mirror((GhostScreen *)screen);
}

static void release(Screen *screen)
{
	embed_close(&((GhostScreen *)screen)->play);
	match_close(&((GhostScreen *)screen)->ghost.match);
}

static void ignore_change(Screen *screen, const Match *match)
{
	(void)screen, (void)match;
}

bool ghost_screen_open(App *app, const char *holder, Recording record, Diags *diags)
{
	static const ScreenOps ops = {
		.draw = draw, .input = take_input, .tick = tick, .release = release};
	Ghost ghost;
	Session session;
	bool opened = ghost_open(&ghost, &session, app, holder, &record, diags);
	journal_free(&record.journal);
	if (!opened)
		return false;
	GhostScreen *self = NEW(GhostScreen);
	*self = (GhostScreen){.screen.ops = &ops, .ghost = ghost};
	ui_push(&app->ui, &self->screen);
	self->play = embed_session(session,
				   (PlayHost){&self->screen, ignore_change, .left = inset_leave});
	mirror(self);
	return true;
}
