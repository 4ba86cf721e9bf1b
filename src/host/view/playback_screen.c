/* Playing a game back: it runs by itself, and can be stepped through and sought in. */
#include "host/view/parts.h"

enum { USUAL_SPEED = 2, PARTS = 10 };

static const struct {
	const char *name;
	int percent;
} speeds[] = {{"1/4", 25}, {"1/2", 50}, {"1", 100},  {"2", 200},
	      {"4", 400},  {"8", 800},  {"16", 1600}};

typedef struct {
	Screen screen;
	Recording recording;
	Play *play;
	bool running;
	int speed;
	Rect bar; /* as last drawn */
	char hints[SENTENCE_SIZE];
} PlaybackScreen;

static int position(const PlaybackScreen *self)
{
	return play_journal(self->play)->done;
}

static void go_to(PlaybackScreen *self, int done)
{
	const Journal *journal = &self->recording.journal;
	done = clamp(done, 0, journal->count);
	if (done != position(self))
		embed_seek(self->play, done);
	self->running = self->running && done < journal->count;
	self->screen.wake_at = 0;
	if (self->running) {
		Millis pause = recording_pause(&journal->moves[done]);
		self->screen.wake_at =
			self->screen.ui->now + pause * 100 / speeds[self->speed].percent;
	}
}

static void tick(Screen *screen)
{
	PlaybackScreen *self = (PlaybackScreen *)screen;
	go_to(self, position(self) + 1);
}

static void draw(Screen *screen, Canvas canvas)
{
	PlaybackScreen *self = (PlaybackScreen *)screen;
	int count = self->recording.journal.count;
	inset_draw(self->play, NULL, NULL,
		   canvas_pane(canvas, 0, 0, canvas.width, canvas.height - 1));
	Canvas line = canvas_pane(canvas, 1, canvas.height - 1, canvas.width - 2, 1);
	int x = canvas_text(line, 0, 0, "ui.accent",
			    self->running            ? "playing "
			    : position(self) < count ? "paused  "
						     : "the end ");
	char *place = mem_format("%*d/%d x%s", snprintf(NULL, 0, "%d", count), position(self),
				 count, speeds[self->speed].name);
	Canvas bar = canvas_pane(line, x, 0, text_right(line, 0, "ui.status", place) - x - 1, 1);
	free(place);
	widget_bar(bar, "ui.accent", position(self), MAX(count, 1));
	self->bar = canvas_rect(bar);
	snprintf(self->hints, sizeof self->hints,
		 "{accept} %s  {left}{right} step  {slower}{faster} speed  0-9 seek  %s{back} back",
		 self->running ? "pause" : "play",
		 self->play->app->home.kiosk ? "" : "{export} export  ");
	screen->hints = self->hints;
}

static void take_file_name(Screen *screen, const char *answer)
{
	PlaybackScreen *self = (PlaybackScreen *)screen;
	Diags diags = {0};
	if (!*answer || str_equal(answer, "-") || path_exists(answer))
		diag_error(&diags, (Place){0}, "give the name of a new file");
	else if (cast_write(self->play->app, &self->recording, answer, &diags))
		ui_say(screen->ui, "Written to %s.", answer);
	words_complain(self->play->app, &diags);
}

/* Where a key that seeks leads to; or -1 for any other. */
static int place_for(const PlaybackScreen *self, const Input *input)
{
	int count = self->recording.journal.count;
	int paging = input_paging(input, count / PARTS) + input_direction(input).y * PARTS;
	if (input->key.code >= '0' && input->key.code <= '9')
		return count * (input->key.code - '0') / PARTS;
	if (input->key.code == K_CLICK && rect_contains(self->bar, input->key.at))
		return count * (input->key.at.x - self->bar.x) / MAX(self->bar.width - 1, 1);
	if (input->action == ACT_TOP || input->action == ACT_BOTTOM)
		return input->action == ACT_TOP ? 0 : count;
	return paging ? MAX(position(self) + paging, 0) : -1;
}

static bool take_input(Screen *screen, const Input *input)
{
	PlaybackScreen *self = (PlaybackScreen *)screen;
	int action = input->action;
	int place = position(self);
	if (input_direction(input).x) {
		self->running = false;
		place += input_direction(input).x;
	} else if (action == ACT_ACCEPT) {
		self->running = !self->running;
		place = place == self->recording.journal.count ? 0 : place;
	} else if (action == ACT_FASTER || action == ACT_SLOWER) {
		self->speed =
			clamp(self->speed + (action == ACT_FASTER ? 1 : -1), 0, COUNT(speeds) - 1);
	} else if (action == ACT_EXPORT && self->play->app->home.kiosk) {
		ui_say(screen->ui, "This host exports no recordings.");
	} else if (action == ACT_EXPORT) {
		self->running = false;
		question_ask(screen, "Write an asciicast to: ", "game.cast", take_file_name);
	} else if ((place = place_for(self, input)) < 0) {
		return inset_look(self->play, input);
	}
	go_to(self, place);
	return true;
}

static void release(Screen *screen)
{
	PlaybackScreen *self = (PlaybackScreen *)screen;
	embed_close(&self->play);
	journal_free(&self->recording.journal);
}

bool playback_screen_open(App *app, Recording recording, Diags *diags)
{
	static const ScreenOps ops = {
		.draw = draw, .input = take_input, .tick = tick, .release = release};
	Journal start = journal_copy(&recording.journal);
	start.done = 0;
	Play *play = embed_open(app, recording.game, start, (PlayHost){0}, SEATING_WATCHER,
				recording.seat, diags);
	if (!play) {
		journal_free(&recording.journal);
		return false;
	}
	PlaybackScreen *self = NEW(PlaybackScreen);
	*self = (PlaybackScreen){
		.recording = recording, .play = play, .running = true, .speed = USUAL_SPEED};
	self->screen = (Screen){
		.ops = &ops,
		.keys = {&keys_playback, &keys_paging},
		.rules = "{accept} plays and pauses. {left} and {right} step by one move, {up} and "
			 "{down} by ten, and {page-up} and {page-down} by a tenth of the game. A "
			 "digit goes to that many tenths, and so does a click on the bar.",
	};
	ui_push(&app->ui, &self->screen);
	go_to(self, 0);
	return true;
}
