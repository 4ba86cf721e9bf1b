/* Watching a player's games as they are played. */
#include "host/view/parts.h"
#include "host/watching.h"

typedef struct {
	Screen screen;
	Follower follower;
	Play *play; /* NULL while there is nothing to see */
} WatchScreen;

static void woken(void *context, int reasons)
{
	WatchScreen *self = context;
	Follower *follower = &self->follower;
	if (!(reasons & WAKE_GAME))
		return;
	follow_refresh(follower);
	if (follower->veil)
		embed_close(&self->play);
	else
		inset_show(&self->play, follower->visit->app, follower->game,
			   &follower->match.journal, sight_seat(&follower->match));
	self->screen.rules = self->play ? self->play->screen.rules : NULL;
}

static void draw(Screen *screen, Canvas canvas)
{
	WatchScreen *self = (WatchScreen *)screen;
	const Follower *follower = &self->follower;
	Canvas pane = canvas_pane(canvas, 0, 0, canvas.width, canvas.height - 1);
	inset_draw(self->play, follower->person.player, follower->veil, pane);
	int x = canvas_text(canvas, 1, pane.height, "ui.faint", "watching ");
	text_fit(canvas, x, pane.height, "ui.accent", follower->person.player);
}

static void take_words(Screen *screen, const char *answer)
{
	const Follower *follower = &((WatchScreen *)screen)->follower;
	lobby_send(follower->visit, follower->person.player, answer);
}

static bool take_input(Screen *screen, const Input *input)
{
	if (input->action != ACT_TALK)
		return inset_look(((WatchScreen *)screen)->play, input);
	question_ask(screen, "Say: ", "", take_words);
	return true;
}

static void release(Screen *screen)
{
	WatchScreen *self = (WatchScreen *)screen;
	embed_close(&self->play);
	follow_end(&self->follower);
}

bool watch_screen_open(Visit *visit, const Person *person, Diags *diags)
{
	static const ScreenOps ops = {.draw = draw, .input = take_input, .release = release};
	if (person->table_id)
		return table_screen_open(visit, person->table_id, false, diags);
	WatchScreen *self = NEW(WatchScreen);
	if (!follow_begin(&self->follower, visit, person, (Stop){.context = self, .woken = woken},
			  diags)) {
		free(self);
		return false;
	}
	self->screen =
		(Screen){.ops = &ops,
			 .keys = {&keys_watch},
			 .hints = "{talk} write to them  {back} back  {zoom-out}{zoom-in} zoom"};
	ui_push(&visit->app->ui, &self->screen);
	woken(self, WAKE_GAME);
	return true;
}
