/* Today's game of each kind, the player's calendar, and how the players of this host rank. */
#include "shell/screens.h"

#include "engine/play/daily.h"
#include "ui/widgets.h"

enum { WIDE = 64, LIST_WIDTH = 32, MOST_WIDTH = 140, MOST_HEIGHT = 44, RESULT_ROWS = 2 };

/* A thread has it to itself while it is being made. */
typedef struct {
	const Game *game;
	int day;
	const Home *home;
	bool shared;   /* there are other players to be ranked with */
	Journal start; /* has no game until it is made */
	Standings standings;
	bool ranked;
	Diags faults;
} Daily;

typedef struct {
	Chooser chooser;
	Daily *dailies;
	Preview preview;
	DailyTable table;
	/* How many months back the calendar is. On a narrow screen, -1 shows the table instead. */
	int back;
	bool wanted; /* the chosen daily opens as soon as it is made */
} DailyScreen;

static Daily *chosen_daily(const DailyScreen *self)
{
	return &self->dailies[self->chooser.list.chosen];
}

static void make_daily(void *data, Work *work)
{
	Daily *daily = data;
	diags_free(&daily->faults);
	if (!daily->start.game)
		daily_load(daily->home, daily->game, daily->day, work, &daily->start,
			   &daily->faults);
	free(daily->standings.items);
	daily->standings = (Standings){0};
	if (daily->start.game && daily->shared)
		daily->standings = daily_standings(daily->home, daily->game, &daily->start, work);
}

static void open_daily(DailyScreen *self)
{
	const Daily *daily = chosen_daily(self);
	Entry entry = daily_entry(self->chooser.app, daily->game, &daily->start);
	game_try(self->chooser.app, daily->game, &entry, game_open);
	entry_free(&entry);
}

static void take_daily(Screen *screen, void *data, bool cancelled)
{
	DailyScreen *self = (DailyScreen *)screen;
	Daily *daily = data;
	daily->ranked = !cancelled;
	if (cancelled)
		screen->wake_at = screen->ui->now;
	else if (!daily->start.game)
		app_complain(self->chooser.app, &daily->faults);
	else if (self->wanted)
		open_daily(self);
	self->wanted = false;
}

static void prepare(Screen *screen)
{
	Daily *daily = chosen_daily((DailyScreen *)screen);
	if (!daily->ranked && !screen->ui->task.job)
		ui_work(screen, "Making the daily", make_daily, take_daily, daily);
}

static void resume(Screen *screen)
{
	DailyScreen *self = (DailyScreen *)screen;
	const Records *records = &self->chooser.app->records;
	snprintf(self->chooser.status, SENTENCE_SIZE, "streak %d, best %d",
		 records_streak(records, self->dailies->day),
		 records_best_streak(records, self->dailies->day));
	if (!screen->ui->task.job)
		chosen_daily(self)->ranked = false;
	/* --plain shows no picture or ranking until it is asked for one. */
	if (!self->chooser.app->open_in_lines)
		prepare(screen);
}

static ChooserRow describe(Chooser *chooser, int index)
{
	const App *app = chooser->app;
	const Daily *daily = &((DailyScreen *)chooser)->dailies[index];
	char date[DATE_SIZE];
	Entry entry = {.key = daily_key(daily->game, daily->day),
		       .note = mem_string(clock_date(daily->day, date)),
		       .par = daily_par(&daily->start)};
	ChooserRow row = {mem_format("%s (%s)", daily->game->name, daily->game->title),
			  .value = progress_tell(app, daily->game, &entry)};
	char *result = daily_summary(&app->records, &app->ui.theme, daily->game, daily->day);
	size_t size;
	FILE *out = mem_stream(&row.about, &size);
	if (result)
		fprintf(out, "%s\n", result);
	daily_table_print(&daily->standings, home_player_name(&app->home), out);
	calendar_print(&app->records, clock_today(), out);
	fclose(out);
	free(result);
	entry_free(&entry);
	return row;
}

/* A try from an earlier day comes before today's game, as it does with --daily. */
static int find(Chooser *chooser, const char *name)
{
	int row = chooser->list.count - 1;
	while (row >= 0 && !str_among(name, ((DailyScreen *)chooser)->dailies[row].game->name))
		row--;
	return row;
}

static void draw_row(void *context, int index, bool chosen, Canvas row)
{
	const DailyScreen *self = context;
	const Daily *daily = &self->dailies[index];
	Entry entry = {.key = daily_key(daily->game, daily->day)};
	Record record = records_total(&self->chooser.app->records, daily->game->name, entry.key);
	entry.par = daily->ranked ? daily_par(&daily->start) : record.par;
	char date[DATE_SIZE];
	if (daily->day != self->dailies->day)
		text_right(canvas_pane(row, 0, 0, row.width - (int)sizeof ". *", 1), 0, "ui.warn",
			   clock_date(daily->day, date));
	progress_draw(self->chooser.app, daily->game, &entry, row);
	if (entry.par && daily->day == self->dailies->day)
		canvas_printf(row, row.width - (int)sizeof "par 100 . ***", 0, "ui.faint", "par %d",
			      entry.par);
	text_fit(row, 0, 0, chosen ? "ui.chosen" : "ui.text", daily->game->title);
	entry_free(&entry);
}

static void draw_table(DailyScreen *self, Canvas canvas)
{
	const Daily *daily = chosen_daily(self);
	if (!daily->ranked)
		return;
	int count = daily->standings.count;
	if (count)
		canvas_printf(canvas, 2, 0, "ui.faint", "On this host: %d ranked", count);
	else
		text_fit(canvas, 2, 0, "ui.faint", "Nobody here is ranked yet.");
	daily_table_draw(&self->table, &daily->standings,
			 home_player_name(&self->chooser.app->home), daily_par(&daily->start),
			 canvas_pane(canvas, 0, 1, canvas.width, canvas.height - 1));
}

/* The list and the calendar at the left; the picture, above any table, at the right. */
static void draw_wide(DailyScreen *self, Canvas body)
{
	const Daily *daily = chosen_daily(self);
	int y = self->chooser.list.count + 2;
	self->back = MAX(self->back, 0);
	list_draw(&self->chooser.list,
		  canvas_pane(body, 0, 1, LIST_WIDTH, self->chooser.list.count), draw_row, self);
	calendar_draw(&self->chooser.app->records, daily->day, self->back,
		      canvas_pane(body, 2, y, CALENDAR_WIDTH, body.height - y));
	y += CALENDAR_ROWS;
	text_wrap(canvas_pane(body, 2, y, LIST_WIDTH - 2, body.height - y), "ui.faint",
		  "New games at midnight UTC. Win any one to keep your streak.");

	Canvas right =
		canvas_pane(body, LIST_WIDTH + 2, 0, body.width - LIST_WIDTH - 2, body.height);
	int rows = daily->shared ? 1 + (daily->ranked ? daily->standings.count : 0) : 0;
	int height = right.height - MIN(rows, right.height / 2 - 1);
	Canvas picture = widget_box(canvas_pane(right, 0, 0, right.width, height), "ui.line",
				    daily->game->title);
	if (daily->shared)
		draw_table(self, canvas_pane(right, 0, height, right.width, right.height - height));
	if (!daily->ranked || !daily->start.game)
		return;
	/* A game with no browser is too large for a picture of its own. */
	if (self->preview.game != daily->game) {
		Entry entry = daily->game->begin ? (Entry){0} : entry_of_journal(&daily->start);
		preview_entry(&self->preview, self->chooser.app, daily->game, &entry);
		entry_free(&entry);
	}
	preview_draw(&self->preview, picture);
}

/* The list, and under it either the calendar or the table. */
static void draw_narrow(DailyScreen *self, Canvas body)
{
	const Daily *daily = chosen_daily(self);
	int y = self->chooser.list.count + (body.height > self->chooser.list.count + CALENDAR_ROWS);
	Canvas rest = canvas_pane(body, 0, y, body.width, body.height - y);
	self->back = MAX(self->back, daily->shared ? -1 : 0);
	list_draw(&self->chooser.list,
		  canvas_pane(body, 0, 0, body.width, self->chooser.list.count), draw_row, self);
	if (self->back < 0)
		draw_table(self, rest);
	else
		calendar_draw(&self->chooser.app->records, daily->day, self->back,
			      canvas_centered(rest, CALENDAR_WIDTH, rest.height));
}

static void draw(Screen *screen, Canvas canvas)
{
	DailyScreen *self = (DailyScreen *)screen;
	const Daily *daily = chosen_daily(self);
	const Records *records = &self->chooser.app->records;
	char date[DATE_SIZE];
	char *title = mem_format("Daily, %s", clock_date(daily->day, date));
	Canvas page = canvas_centered(canvas, MOST_WIDTH, MOST_HEIGHT);
	Canvas body = canvas_inset(widget_header(page, title, self->chooser.status), 1, 0);
	free(title);

	/* The result has rows to itself, so that it can be selected with nothing else. */
	bool wide = body.width >= WIDE &&
		    body.height > self->chooser.list.count + CALENDAR_ROWS + RESULT_ROWS;
	char *result = daily_summary(records, canvas.theme, daily->game, daily->day);
	int height = body.height - (result ? text_rows(result, body.width) : wide);
	if (result)
		text_wrap(canvas_pane(body, 0, height, body.width, body.height - height), "ui.good",
			  result);
	free(result);
	(wide ? draw_wide : draw_narrow)(self, canvas_pane(body, 0, 0, body.width, height));

	if (daily->shared && wide)
		screen->hints = "{accept} play  {up}{down} choose  {left}{right} month  "
				"{page-down} table  {back} back";
	else if (daily->shared)
		screen->hints = self->back < 0 ? "{accept} play  {left} calendar  {page-down} more"
					       : "{accept} play  {right} table  {left} earlier";
}

static bool take_input(Screen *screen, const Input *input)
{
	DailyScreen *self = (DailyScreen *)screen;
	int turn = input_direction(input).x;
	self->back = MIN(self->back - turn, CALENDAR_MONTHS);
	if (turn || (chosen_daily(self)->shared && daily_table_input(&self->table, input)))
		return true;
	ListEvent event = list_input(&self->chooser.list, input);
	if (event == LIST_IGNORED)
		return false;
	self->table.first = 0;
	if (event == LIST_ACCEPTED && !screen->ui->task.job && chosen_daily(self)->start.game) {
		open_daily(self);
	} else {
		self->wanted = event == LIST_ACCEPTED;
		prepare(screen);
	}
	return true;
}

static void release(Screen *screen)
{
	DailyScreen *self = (DailyScreen *)screen;
	for (int i = 0; i < self->chooser.list.count; i++) {
		journal_free(&self->dailies[i].start);
		diags_free(&self->dailies[i].faults);
		free(self->dailies[i].standings.items);
	}
	free(self->dailies);
	preview_free(&self->preview);
}

void daily_screen_open(App *app)
{
	static const ChooserKind kind = {
		{draw, take_input, prepare, resume, release}, describe, .find = find};
	DailyScreen *self = NEW(DailyScreen);
	self->back = -1;
	self->chooser.screen = (Screen){
		.hints = "{accept} play  {up}{down} choose  {left}{right} month  {back} back",
		.rules = "Each game has a daily, which is the same for everyone until midnight "
			 "UTC. Win any of them to keep your streak. The line at the bottom is then "
			 "your result, which gives nothing away: hold Shift to select it.\n"
			 "A daily with dice has one try, which starts with your first move, and "
			 "later ones are practice. A try that you have not finished is listed "
			 "under its date.\n"
			 "On a host, a run ranks by the most points, and the others by the lowest "
			 "score. Results with hints or the helper come after all the others.\n"
			 "# The calendar\n"
			 "{ui.calendar:0}\ta day that you won\n"
			 "{ui.calendar:1}\ta day that you won only with help\n"
			 "{ui.calendar:2}\ta streak",
	};
	bool shared = params_get(&app->options, "board") && !app->home.guest;
	for (int earlier = 0; earlier < 2; earlier++) {
		for (int i = 0; games[i]; i++) {
			int day = earlier ? daily_unfinished(&app->home, games[i]) : clock_today();
			if (day)
				PUSH(self->dailies, self->chooser.list.count,
				     (Daily){games[i], day, &app->home, .shared = shared});
		}
	}
	chooser_push(app, &self->chooser, &kind, "Daily");
	resume(&self->chooser.screen);
}
