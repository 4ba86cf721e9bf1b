/* Places in a dream to come back to. */
#include "games/morpheus/view/view.h"

#include "ui/list.h"

enum { ACT_MARK = ACT_OWN, PAGE_WIDTH = 80 };

static const Binding bindings[] = {
	{ACT_MARK, "mark", "m C-s", "put the chosen bookmark where you are now"},
};

const KeyTable keys_bookmarks = KEY_TABLE("morpheus-bookmarks", "Among the bookmarks", bindings);

typedef struct {
	Screen screen;
	Play *play; /* the screen below */
	List list;
	char places[PLAY_BOOKMARKS][SENTENCE_SIZE]; /* empty for a free slot */
} Bookmarks;

static void draw_row(void *context, int index, bool chosen, Canvas row)
{
	const char *place = ((const Bookmarks *)context)->places[index];
	int x = canvas_printf(row, 0, 0, "ui.key", "%d  ", index + 1);
	const char *role = chosen ? "ui.chosen" : *place ? "ui.text" : "ui.faint";
	text_fit(row, x, 0, role, *place ? place : "free");
}

static void draw(Screen *screen, Canvas canvas)
{
	Bookmarks *self = (Bookmarks *)screen;
	Canvas body = widget_header(canvas_centered(canvas, PAGE_WIDTH, canvas.height), "Bookmarks",
				    play_title(self->play));
	widget_rule(canvas_inset(body, 1, 0), 0);
	list_draw(&self->list, canvas_inset(body, 1, 1), draw_row, self);
	screen->hints = *self->places[self->list.chosen]
				? "{accept} go there  {mark} move it here  {back} back"
				: "{accept} mark your place  {back} back";
}

static bool take_input(Screen *screen, const Input *input)
{
	Bookmarks *self = (Bookmarks *)screen;
	int digit = input->key.code - '0';
	if (digit >= 1 && digit <= PLAY_BOOKMARKS)
		self->list.chosen = digit - 1;
	bool accepted = list_input(&self->list, input) == LIST_ACCEPTED;
	int slot = self->list.chosen + 1;
	bool done = input->action == ACT_QUIT;
	if (accepted && *self->places[slot - 1])
		done = play_go_to_bookmark(self->play, slot);
	else if (accepted || input->action == ACT_MARK)
		done = play_set_bookmark(self->play, slot);
	if (done)
		ui_close(screen);
	return done;
}

void bookmarks_open(Play *play)
{
	static const ScreenOps ops = {.draw = draw, .input = take_input};
	Bookmarks *self = NEW(Bookmarks);
	self->screen = (Screen){
		.ops = &ops,
		.keys = {&keys_bookmarks, &keys_paging},
		.rules =
			"Each cartridge has nine bookmarks, which outlast the dream that they were "
			"made in. Going to one leaves the place where you are, so mark that first "
			"if you want it again. A digit chooses a bookmark.",
	};
	self->play = play;
	self->list.count = PLAY_BOOKMARKS;
	for (int i = 0; i < PLAY_BOOKMARKS; i++)
		play_describe_bookmark(play, i + 1, self->places[i]);
	ui_push(&play->app->ui, &self->screen);
}

void bookmarks_add(Play *play)
{
	char place[SENTENCE_SIZE];
	for (int slot = 1; slot <= PLAY_BOOKMARKS; slot++) {
		if (!play_describe_bookmark(play, slot, place)) {
			play_set_bookmark(play, slot);
			return;
		}
	}
	bookmarks_open(play);
	ui_advise(ui_top(&play->app->ui), "All are in use. Choose one, and {mark} moves it here.");
}
