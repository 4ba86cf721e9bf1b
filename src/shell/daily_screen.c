#include "shell/daily_screen.h"

#include "base/str.h"
#include "engine/play/daily_table.h"
#include "run/catalog.h"
#include "run/run.h"
#include "shell/calendar.h"
#include "shell/games.h"
#include "shell/preview.h"
#include "shell/progress.h"
#include "ui/list.h"
#include "ui/widgets.h"

enum {
	WIDE = 64,
	LIST_WIDTH = 32,
	MOST_WIDTH = 140,
	MOST_HEIGHT = 44,
	RESULT_ROWS = 2,
	MOST_MONTHS = 240
};

/* A thread has it to itself while it is being made. */
typedef struct {
	const Game *game;
	int day;
	const char *table; /* the shared table's folder, or NULL */
	Entry entry;
	Standings standings;
	bool made, ranked;
} Board;

typedef struct {
	Screen screen;
	App *app;
	Board *boards;
	List list;
	Preview preview;
	DailyTable table;
	/* How many months back the calendar is. On a narrow screen, -1 shows the table instead. */
	int back;
	int best_streak;
	bool wanted; /* the chosen board opens as soon as it is made */
} DailyScreen;

static Board *chosen_board(const DailyScreen *self)
{
	return &self->boards[self->list.chosen];
}

/* The day's run is listed with the boards, but is made only when it is opened, and has no table. */
static bool is_run(const Board *board)
{
	return board->game == &run_game;
}

static void make_board(void *data, Work *work)
{
	Board *board = data;
	board->made = board->made || is_run(board);
	if (!board->made) {
		entry_free(&board->entry);
		board->made = daily_make(board->game, board->day, work, &board->entry);
	}
	free(board->standings.items);
	board->standings = (Standings){0};
	if (board->made && board->table)
		board->standings = daily_standings(board->table, board->game, &board->entry, work);
}

static void open_board(DailyScreen *self)
{
	Board *board = chosen_board(self);
	if (is_run(board))
		run_catalog_start_daily(self->app, board->game);
	else
		game_try(self->app, board->game, &board->entry, game_open);
}

static void take_board(Screen *screen, void *data, bool cancelled)
{
	DailyScreen *self = (DailyScreen *)screen;
	Board *board = data;
	board->ranked = !cancelled;
	/* The search for its par may have been cut short. */
	board->made = board->made && (!cancelled || board->entry.par);
	if (cancelled)
		screen->wake_at = screen->ui->now;
	else if (self->wanted && board->made)
		open_board(self);
	self->wanted = false;
}

static void prepare(Screen *screen)
{
	Board *board = chosen_board((DailyScreen *)screen);
	if (!board->ranked && !screen->ui->task.job)
		ui_work(screen, "Making the board", make_board, take_board, board);
}

static void resume(Screen *screen)
{
	DailyScreen *self = (DailyScreen *)screen;
	self->best_streak = records_best_streak(&self->app->records, self->boards->day);
	if (!screen->ui->task.job)
		chosen_board(self)->ranked = false;
	prepare(screen);
}

static void draw_row(void *context, int index, bool chosen, Canvas row)
{
	const DailyScreen *self = context;
	const Board *board = &self->boards[index];
	Entry entry = {.key = daily_key(board->game, board->day)};
	Record record = records_total(&self->app->records, board->game->name, entry.key);
	entry.par = board->ranked ? board->entry.par : record.par;
	progress_draw(self->app, board->game, &entry, row);
	if (entry.par)
		canvas_printf(row, row.width - (int)sizeof "par 100 . ***", 0, "ui.faint", "par %d",
			      entry.par);
	text_fit(row, 0, 0, chosen ? "ui.chosen" : "ui.text", board->game->title);
	entry_free(&entry);
}

static void draw_table(DailyScreen *self, Canvas canvas)
{
	const Board *board = chosen_board(self);
	if (!board->ranked)
		return;
	int count = board->standings.count;
	if (count)
		canvas_printf(canvas, 2, 0, "ui.faint", "On this host: %d winner%s", count,
			      str_plural(count));
	else
		text_fit(canvas, 2, 0, "ui.faint", "Nobody here has won it yet.");
	daily_table_draw(&self->table, &board->standings, daily_player(&self->app->home),
			 board->entry.par,
			 canvas_pane(canvas, 0, 1, canvas.width, canvas.height - 1));
}

/* The list and the calendar at the left; the picture, above any table, at the right. */
static void draw_wide(DailyScreen *self, Canvas body)
{
	const Board *board = chosen_board(self);
	int y = self->list.count + 2;
	self->back = MAX(self->back, 0);
	list_draw(&self->list, canvas_pane(body, 0, 1, LIST_WIDTH, self->list.count), draw_row,
		  self);
	calendar_draw(&self->app->records, board->day, self->back,
		      canvas_pane(body, 2, y, CALENDAR_WIDTH, body.height - y));
	y += CALENDAR_ROWS;
	text_wrap(canvas_pane(body, 2, y, LIST_WIDTH - 2, body.height - y), "ui.faint",
		  "Everyone has the same boards until midnight UTC. Win any one to keep your "
		  "streak.");

	Canvas right =
		canvas_pane(body, LIST_WIDTH + 2, 0, body.width - LIST_WIDTH - 2, body.height);
	int rows = board->table ? 1 + (board->ranked ? board->standings.count : 0) : 0;
	int height = right.height - MIN(rows, right.height / 2 - 1);
	Canvas picture = widget_box(canvas_pane(right, 0, 0, right.width, height), "ui.line",
				    board->game->title);
	if (board->table)
		draw_table(self, canvas_pane(right, 0, height, right.width, right.height - height));
	if (!board->ranked || !board->made)
		return;
	if (self->preview.game != board->game && is_run(board))
		preview_game(&self->preview, self->app, board->game);
	else if (self->preview.game != board->game)
		preview_entry(&self->preview, self->app, board->game, &board->entry);
	preview_draw(&self->preview, picture);
}

/* The list, and under it either the calendar or the table. */
static void draw_narrow(DailyScreen *self, Canvas body)
{
	const Board *board = chosen_board(self);
	int y = self->list.count + (body.height > self->list.count + CALENDAR_ROWS);
	Canvas rest = canvas_pane(body, 0, y, body.width, body.height - y);
	self->back = MAX(self->back, board->table ? -1 : 0);
	list_draw(&self->list, canvas_pane(body, 0, 0, body.width, self->list.count), draw_row,
		  self);
	if (self->back < 0)
		draw_table(self, rest);
	else
		calendar_draw(&self->app->records, board->day, self->back,
			      canvas_centered(rest, CALENDAR_WIDTH, rest.height));
}

static void draw(Screen *screen, Canvas canvas)
{
	DailyScreen *self = (DailyScreen *)screen;
	const Board *board = chosen_board(self);
	const Records *records = &self->app->records;
	char date[DATE_SIZE];
	char *title = mem_format("Daily, %s", clock_date(board->day, date));
	char *streak = mem_format("streak %d, best %d", records_streak(records, board->day),
				  self->best_streak);
	Canvas page = canvas_centered(canvas, MOST_WIDTH, MOST_HEIGHT);
	Canvas body = canvas_inset(widget_header(page, title, streak), 1, 0);
	free(streak);
	free(title);

	/* The result has rows to itself, so that it can be selected with nothing else. */
	bool wide =
		body.width >= WIDE && body.height > self->list.count + CALENDAR_ROWS + RESULT_ROWS;
	char *result =
		is_run(board) ? NULL : daily_result(records, canvas.theme, board->game, board->day);
	int height = body.height - (result ? text_rows(result, body.width) : wide);
	if (result)
		text_wrap(canvas_pane(body, 0, height, body.width, body.height - height), "ui.good",
			  result);
	free(result);
	(wide ? draw_wide : draw_narrow)(self, canvas_pane(body, 0, 0, body.width, height));

	if (!board->table)
		screen->hints =
			"{accept} play  {up}{down} choose  {left}{right} month  {back} back";
	else if (wide)
		screen->hints = "{accept} play  {up}{down} choose  {left}{right} month  "
				"{page-down} table  {back} back";
	else
		screen->hints = self->back < 0 ? "{accept} play  {left} calendar  {page-down} more"
					       : "{accept} play  {right} table  {left} earlier";
}

static bool take_input(Screen *screen, const Input *input)
{
	DailyScreen *self = (DailyScreen *)screen;
	int turn = input_direction(input).x;
	self->back = MIN(self->back - turn, MOST_MONTHS);
	if (turn || (chosen_board(self)->table && daily_table_input(&self->table, input)))
		return true;
	ListEvent event = list_input(&self->list, input);
	if (event == LIST_IGNORED)
		return false;
	self->table.first = 0;
	if (event == LIST_ACCEPTED && chosen_board(self)->made) {
		open_board(self);
	} else {
		self->wanted = event == LIST_ACCEPTED;
		prepare(screen);
	}
	return true;
}

static void release(Screen *screen)
{
	DailyScreen *self = (DailyScreen *)screen;
	for (int i = 0; i < self->list.count; i++) {
		entry_free(&self->boards[i].entry);
		free(self->boards[i].standings.items);
	}
	free(self->boards);
	preview_free(&self->preview);
}

void daily_screen_open(App *app)
{
	static const ScreenOps ops = {draw, take_input, prepare, resume, release};
	DailyScreen *self = NEW(DailyScreen);
	self->app = app;
	self->back = -1;
	self->screen = (Screen){
		.ops = &ops,
		.keys = {&keys_paging},
		.rules = "Each board is made from the date, so everyone has the same one until "
			 "midnight UTC. Win any of them to keep your streak. After a win, the line "
			 "at the bottom is your result, which gives nothing away: hold Shift to "
			 "select it. Only your first try at the day's run counts.\n"
			 "In a host's table the lowest score is the best, and wins with hints or "
			 "the helper come after all the others.\n"
			 "# The calendar\n"
			 "{ui.calendar:0}\ta day that you won\n"
			 "{ui.calendar:1}\ta day that you won only with help\n"
			 "{ui.calendar:2}\ta streak",
	};
	for (int i = 0; games[i]; i++)
		if (games[i]->generate)
			PUSH(self->boards, self->list.count,
			     (Board){.game = games[i],
				     .day = clock_today(),
				     .table = games[i] == &run_game
						      ? NULL
						      : params_get(&app->options, "board")});
	ui_push(&app->ui, &self->screen);
	resume(&self->screen);
}
