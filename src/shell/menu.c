/* The first screen: the games, a picture of each, and the ways to everything else. */
#include <string.h>
#include <strings.h>

#include "shell/screens.h"

#include "base/utf8.h"
#include "host/view/screens.h"
#include "host/words.h"
#include "shell/bindings.h"
#include "shell/games.h"
#include "ui/board/pixels.h"
#include "ui/draw.h"
#include "ui/widgets.h"

enum { LIST_WIDTH = 28, MOST_WIDTH = 240, MOST_HEIGHT = 70, WIDE = 60 };
/* From this size on, the name is twice as large. */
enum { LARGE_WIDTH = 140, LARGE_HEIGHT = 36, LARGE_LIST_WIDTH = 48 };

#define HINTS(edit)                                                                                \
	"{accept} play  {daily} daily  {lobby} lobby  " edit                                       \
	"{records} records  {settings} settings  {quit} quit"

typedef struct {
	Chooser chooser;
	Shell *shell;
	Recent recent;
	char (*progress)[SENTENCE_SIZE]; /* for each game */
	bool fresh;                      /* those two are up to date */
} Menu;

/* The last of `games`, which is made of the others, comes first here. */
static const Game *game_at(int row)
{
	return games[row ? row - 1 : game_count];
}

static void catch_up(Screen *screen)
{
	Menu *menu = (Menu *)screen;
	App *app = &menu->shell->app;
	if (menu->fresh)
		return;
	menu->fresh = true;
	entry_free(&menu->recent.entry);
	menu->recent = recent_find(&app->home);
	for (int i = 0; i < menu->chooser.list.count; i++)
		progress_of_game(app, game_at(i), menu->progress[i]);
}

static void resume(Screen *screen)
{
	((Menu *)screen)->fresh = false;
}

static ChooserRow describe(Chooser *chooser, int index)
{
	const Game *game = game_at(index);
	catch_up(&chooser->screen);
	return (ChooserRow){
		mem_format("%s (%s)", game->name, game->title),
		.value = mem_format("%s. %s", ((Menu *)chooser)->progress[index], game->tagline)};
}

static int find(Chooser *chooser, const char *name)
{
	for (int row = 0; row < chooser->list.count; row++)
		if (str_among(name, game_at(row)->name) ||
		    strcasecmp(name, game_at(row)->title) == 0)
			return row;
	return -1;
}

static void draw_row(void *context, int index, bool chosen, Canvas row)
{
	const Menu *menu = context;
	text_right(row, 0, "ui.faint", menu->progress[index]);
	text_fit(row, 0, 0,
		 !index   ? "ui.title"
		 : chosen ? "ui.chosen"
			  : "ui.text",
		 game_at(index)->title);
}

/* A new string, for what follows the title. A game with no browser needs no more. */
static char *describe_recent(const Recent *recent)
{
	if (recent->game->begin)
		return mem_string("");
	return recent->steps ? mem_format(" (%s, move %d)", recent->game->title, recent->steps)
			     : mem_format(" (%s)", recent->game->title);
}

static void draw_recent(const Menu *menu, Canvas canvas)
{
	const Recent *recent = &menu->recent;
	if (!recent->game)
		return;
	char *key = ui_expand(&menu->chooser.screen, "{continue}");
	int x = canvas_text(canvas, 0, 0, "ui.key", key);
	x = canvas_text(canvas, x, 0, "ui.faint",
			recent->draft ? " continues editing " : " continues ");
	x = text_fit(canvas, x, 0, "ui.text", recent->entry.title);
	char *where = describe_recent(recent);
	if (x + utf8_width(where) <= canvas.width)
		canvas_text(canvas, x, 0, "ui.faint", where);
	ui_button(menu->chooser.screen.ui, canvas, key);
	free(where);
	free(key);
}

/* Returns whether anything waits for the player. */
static bool draw_waiting(const Menu *menu, Canvas row)
{
	char *summary = inbox_summary(&menu->shell->visit->inbox, menu->shell->visit->name);
	if (!summary)
		return false;
	char *key = ui_expand(&menu->chooser.screen, "{lobby}");
	text_fit(row, canvas_text(row, 0, 0, "ui.key", key) + 1, 0, "ui.good", summary);
	ui_button(menu->chooser.screen.ui, row, key);
	free(key);
	free(summary);
	return true;
}

/* From the bottom row up. Returns the first row that they take. */
static int draw_reminders(const Menu *menu, Canvas page, bool wide)
{
	int y = page.height;
	if (menu->recent.game || wide)
		draw_recent(menu, canvas_pane(page, 0, --y, page.width, 1));
	/* The footer has no room for these. */
	if (!wide)
		footer_draw_hints(&menu->chooser.screen, canvas_pane(page, 0, --y, page.width, 1),
				  "{records} records  {settings} settings  {quit} quit");
	return y - draw_waiting(menu, canvas_pane(page, 0, y - 1, page.width, 1));
}

static void open_lobby(Shell *shell)
{
	Diags diags = {0};
	shell->wants_lobby = shell->app.open_in_lines;
	if (!shell->wants_lobby)
		lobby_screen_open(shell->visit, daily_screen_open, &diags);
	words_complain(&shell->app, &diags);
}

/* The name's blocks as pixels, each `scale` wide, in a colour that runs from left to right. */
static void paint_logo(Canvas canvas, int scale)
{
	enum { UPPER_HALF = 0x2580, LOWER_HALF = 0x2584, LETTER = 4, LETTERS = 6 };
	const Theme *theme = canvas.theme;
	for (int y = 0; y < theme_frames(theme, "ui.logo"); y++) {
		const char *row = theme_glyph(theme, "ui.logo", y);
		for (int x = 0; *row; x++) {
			uint32_t code = utf8_next(&row);
			int top = code == LOWER_HALF;
			int height = code == ' ' ? 0 : 2 - top - (code == UPPER_HALF);
			pixels_fill(canvas,
				    (Rect){x * scale, (2 * y + top) * scale, scale, height * scale},
				    color_mix(theme_role(theme, "ui.logo")->ink,
					      theme_role(theme, "ui.advice")->ink,
					      MIN(x / LETTER * 100 / (LETTERS - 1), 100)));
		}
	}
}

/* Returns the rows that it took. Unless a theme has made it of blocks, it can't be enlarged. */
static int draw_logo(Canvas canvas, int scale)
{
	int rows = theme_frames(canvas.theme, "ui.logo");
	const char *top = theme_glyph(canvas.theme, "ui.logo", 0);
	if (canvas.theme->painted && !top[strspn(top, "█▀▄ ")]) {
		paint_logo(canvas, scale);
		return rows * scale;
	}
	for (int i = 0; i < rows; i++)
		canvas_glyph(canvas, 0, i, "ui.logo", i);
	return rows;
}

static void draw(Screen *screen, Canvas canvas)
{
	Menu *menu = (Menu *)screen;
	const Game *game = game_at(menu->chooser.list.chosen);
	bool edits = !game->begin && game_is_editable(&menu->shell->app, game);
	screen->hints = edits ? HINTS("{edit} edit  ") : HINTS("");
	/* The picture, and all that is read from files, would delay the first frame by a fifth. */
	bool starting = menu->shell->starting;
	if (starting)
		screen->wake_at = screen->ui->now;
	else
		catch_up(screen);
	Canvas page = canvas_centered(canvas, MOST_WIDTH, MOST_HEIGHT);
	page = canvas_inset(page, page.width >= WIDE ? 2 : 0, 0);
	bool large = canvas.width >= LARGE_WIDTH && canvas.height >= LARGE_HEIGHT;
	int y = large ? page.height / 4 : page.height > 16;
	y += draw_logo(canvas_pane(page, 2, y, page.width, page.height), 1 + large) + 1 +
	     (page.height > 16);

	bool wide = page.width >= WIDE;
	int width = large ? LARGE_LIST_WIDTH : wide ? LIST_WIDTH : page.width - 1;
	list_draw(&menu->chooser.list, canvas_pane(page, 0, y, width, menu->chooser.list.count),
		  draw_row, menu);
	y += menu->chooser.list.count + 1 + (page.height > 16);
	int end = draw_reminders(menu, canvas_pane(page, 2, 0, page.width - 2, page.height), wide);
	if (y + text_rows(game->tagline, width - 2) <= end)
		text_wrap(canvas_pane(page, 2, y, width - 2, end - y), "ui.faint", game->tagline);

	if (wide && !starting)
		game->preview(widget_box(
			canvas_pane(page, width + 3, 1, page.width - width - 3, page.height - 3),
			"ui.line", game->title));
}

static bool take_input(Screen *screen, const Input *input)
{
	Menu *menu = (Menu *)screen;
	App *app = &menu->shell->app;
	catch_up(screen);
	ListEvent event = list_input(&menu->chooser.list, input);
	bool opens = event == LIST_ACCEPTED || input->action == ACT_RIGHT;
	const Game *game = game_at(menu->chooser.list.chosen);
	if (game->begin && opens)
		game_begin(app, game, &app->options);
	else if (game->begin && input->action == ACT_EDIT)
		ui_advise(screen, "That has nothing to edit. Choose one of the games below it.");
	else if (input->action == ACT_EDIT && !game_is_editable(app, game))
		ui_say(screen->ui, "This host has no text editor to write a %s in.", game->noun);
	else if (opens || input->action == ACT_EDIT)
		browser_open(app, game, NULL, input->action == ACT_EDIT);
	else if (input->action == ACT_CONTINUE && menu->recent.game)
		game_try(app, menu->recent.game, &menu->recent.entry,
			 menu->recent.draft ? game_edit : play_open);
	else if (input->action == ACT_CONTINUE)
		ui_advise(screen, "No game is in progress. Choose one to start.");
	else if (input->action == ACT_DAILY)
		daily_screen_open(app);
	else if (input->action == ACT_LOBBY)
		open_lobby(menu->shell);
	else if (input->action == ACT_RECORDS)
		progress_open(app);
	else if (input->action == ACT_SETTINGS)
		settings_screen_open(menu->shell);
	else if (input->action == ACT_BACK)
		ui_advise(screen, "{quit} leaves parlor.");
	return event != LIST_IGNORED || (input->action && input->action != ACT_QUIT);
}

static void release(Screen *screen)
{
	Menu *menu = (Menu *)screen;
	entry_free(&menu->recent.entry);
	free(menu->progress);
}

void menu_open(Shell *shell)
{
	static const ChooserKind kind = {
		{draw, take_input, catch_up, resume, release}, describe, .find = find};
	Menu *menu = NEW(Menu);
	menu->chooser.screen = (Screen){
		.keys = {&keys_menu},
		.hints = HINTS("{edit} edit  "),
		.rules = "Choose a game, and then something to play in it. Every game is saved "
			 "after every move, so you may leave at any moment. The manual is "
			 "parlor(6).",
		.anchor = true,
	};
	menu->shell = shell;
	menu->chooser.list.count = game_count + 1;
	menu->progress = mem_alloc((size_t)menu->chooser.list.count, SENTENCE_SIZE);
	chooser_push(&shell->app, &menu->chooser, &kind, "Menu");
}
