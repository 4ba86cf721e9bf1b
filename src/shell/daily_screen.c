#include "shell/daily_screen.h"

#include "base/str.h"
#include "engine/play/daily.h"
#include "shell/games.h"
#include "shell/preview.h"
#include "shell/progress.h"
#include "ui/list.h"
#include "ui/widgets.h"

enum { WIDE = 64, LIST_WIDTH = 32 };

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
	bool wanted; /* the chosen board opens as soon as it is made */
} DailyScreen;

static Board *chosen_board(const DailyScreen *self)
{
	return &self->boards[self->list.chosen];
}

static void make_board(void *data, Work *work)
{
	Board *board = data;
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
	game_try(self->app, chosen_board(self)->game, &chosen_board(self)->entry, game_open);
}

static void take_board(Screen *screen, void *data, bool cancelled)
{
	DailyScreen *self = (DailyScreen *)screen;
	Board *board = data;
	board->ranked = !cancelled;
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
	if (!screen->ui->task.job)
		chosen_board((DailyScreen *)screen)->ranked = false;
	prepare(screen);
}

static void draw_row(void *context, int index, bool chosen, Canvas row)
{
	const DailyScreen *self = context;
	const Board *board = &self->boards[index];
	Entry entry = {.key = daily_key(board->game, board->day)};
	progress_draw(self->app, board->game, &entry, row);
	text_fit(row, 0, 0, chosen ? "ui.chosen" : "ui.text", board->game->title);
	entry_free(&entry);
}

static void draw_standings(const DailyScreen *self, const Board *board, Canvas canvas)
{
	const Standings *standings = &board->standings;
	char best[SENTENCE_SIZE];
	progress_of_record(records_total(&self->app->records, board->game->name, board->entry.key),
			   best);
	text_fit(canvas, 0, 0, "ui.status", best);
	if (board->table)
		text_fit(canvas, 0, 2, "ui.faint",
			 standings->count ? "On this host" : "Nobody here has won it yet.");
	else
		text_wrap(canvas_pane(canvas, 0, 2, canvas.width, canvas.height - 2), "ui.faint",
			  "Everyone has the same boards until midnight UTC. Win any one to keep "
			  "your streak.");
	for (int i = 0, rank = 1; i < standings->count; i++) {
		const Standing *standing = &standings->items[i];
		const char *role = str_equal(standing->player, self->app->home.player) ? "ui.chosen"
										       : "ui.text";
		rank = i && standing[-1].score == standing->score ? rank : i + 1;
		canvas_printf(canvas, 0, 3 + i, "ui.faint", "%2d", rank);
		text_fit(canvas_pane(canvas, 3, 3 + i, canvas.width - 9, 1), 0, 0, role,
			 standing->player);
		canvas_printf(canvas, canvas.width - 5, 3 + i, role, "%5d", standing->score);
	}
}

static void draw(Screen *screen, Canvas canvas)
{
	DailyScreen *self = (DailyScreen *)screen;
	const Board *board = chosen_board(self);
	char date[DATE_SIZE];
	char *title = mem_format("Daily, %s", clock_date(board->day, date));
	char *streak = mem_format("streak %d", records_streak(&self->app->records, board->day));
	Canvas body = canvas_inset(widget_header(canvas, title, streak), 1, 0);
	free(streak);
	free(title);

	bool wide = body.width >= WIDE;
	int width = wide ? LIST_WIDTH : body.width;
	int y = self->list.count + 2;
	list_draw(&self->list, canvas_pane(body, 0, 1, width, self->list.count), draw_row, self);
	Canvas picture = wide ? widget_box(canvas_pane(body, width + 2, 0, body.width - width - 2,
						       body.height),
					   "ui.line", board->game->title)
			      : (Canvas){0};
	if (!board->ranked || !board->made)
		return;
	draw_standings(self, board, canvas_pane(body, 2, y, width - 2, body.height - y));
	if (wide && self->preview.game != board->game)
		preview_entry(&self->preview, self->app, board->game, &board->entry);
	if (wide)
		preview_draw(&self->preview, picture);
}

static bool take_input(Screen *screen, const Input *input)
{
	DailyScreen *self = (DailyScreen *)screen;
	ListEvent event = list_input(&self->list, input);
	if (event == LIST_IGNORED)
		return false;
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
	self->screen = (Screen){
		.ops = &ops,
		.keys = {&keys_paging},
		.hints = "{accept} play  {up}{down} choose  {back} back",
		.rules = "Each board is made from the date, so everyone has the same one until "
			 "midnight UTC. Win any of them to keep your streak. In a host's table the "
			 "lowest score is the best.",
	};
	for (int i = 0; i < game_count; i++)
		if (games[i]->generate)
			PUSH(self->boards, self->list.count,
			     (Board){.game = games[i],
				     .day = clock_today(),
				     .table = params_get(&app->options, "board")});
	ui_push(&app->ui, &self->screen);
	prepare(&self->screen);
}
