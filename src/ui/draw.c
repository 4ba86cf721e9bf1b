/* Under every screen is a footer of two rows: a message, a question or a task; then key hints. */
#include "ui/draw.h"

#include <string.h>

#include "base/utf8.h"
#include "ui/widgets.h"

enum { GAP = 2, QUIET_MS = 120, SPIN_MS = 120, MOST_MESSAGE_ROWS = 5, BAR_WIDTH = 12 };

/* "KEY what it does" */
static int draw_hint(Ui *ui, Canvas row, int x, const char *hint)
{
	size_t size = strcspn(hint, " ");
	char *key = mem_copy(hint, size);
	int end = canvas_text(row, x, 0, "ui.key", key);
	end = canvas_text(row, end, 0, "ui.faint", hint + size);
	ui_button(ui, canvas_pane(row, x, 0, end - x, 1), key);
	free(key);
	return end;
}

void footer_draw_hints(const Screen *screen, Canvas row, const char *template)
{
	char *hints = ui_expand(screen, template);
	int x = 0;
	for (char *hint = hints; hint;) {
		char *end = strstr(hint, "  ");
		if (end)
			*end = '\0';
		if (x + utf8_width(hint) > row.width)
			break;
		x = draw_hint(screen->ui, row, x, hint) + GAP;
		hint = end ? end + GAP : NULL;
	}
	free(hints);
}

char *footer_hints_without(const char *template, const char *keys)
{
	char *kept = mem_string("");
	for (const char *hint = template; hint && *hint;) {
		const char *end = strstr(hint, "  ");
		int size = end ? (int)(end - hint) : (int)strlen(hint);
		char *key = mem_copy(hint, strcspn(hint, " "));
		if (!str_among(key, keys))
			mem_append(&kept, "%s%.*s", *kept ? "  " : "", size, hint);
		free(key);
		hint = end ? end + GAP : NULL;
	}
	return kept;
}

static bool is_mark(Canvas canvas, int x, int y)
{
	const Cell *cell = canvas_cell(&canvas, x, y);
	return cell && cell->style.attrs & ATTR_REVERSE &&
	       cell->code == theme_character(canvas.theme, "ui.more", MORE_BELOW);
}

static void draw_message(Canvas canvas, const char *role, const char *text)
{
	int rows = clamp(text_rows(text, canvas.width - 2), 1, MOST_MESSAGE_ROWS);
	Canvas pane = canvas_pane(canvas, 0, canvas.height - 1 - rows, canvas.width, rows);
	/* A long message covers the foot of a board, so the marks that say it goes on move up. */
	for (int i = 0; i < pane.width * rows; i++) {
		int x = i % pane.width;
		int y = i / pane.width;
		if (is_mark(pane, x, y) && (is_mark(pane, x - 1, y) || is_mark(pane, x + 1, y)))
			canvas_glyph(canvas, x, canvas.height - 2 - rows, "ui.more", MORE_BELOW);
	}
	canvas_clear(pane, "ui.screen");
	text_wrap(canvas_inset(pane, 1, 0), role, text);
}

static void draw_task(const Ui *ui, Canvas row)
{
	Millis passed = ui->now - ui->task.started;
	if (passed < QUIET_MS)
		return;
	int x = canvas_glyph(row, 0, 0, "ui.spinner", ui->pace ? (int)(passed / SPIN_MS) : 0);
	x = canvas_text(row, x + 1, 0, "ui.message", ui->task.label);
	int permille = job_work(ui->task.job)->permille;
	if (permille)
		widget_bar(canvas_pane(row, x + 1, 0, BAR_WIDTH, 1), "ui.accent", permille, 1000);
}

static void draw_offers(const Question *question, Canvas row)
{
	int x = 0;
	for (int i = question->offered; i < question->offers.count && x < row.width; i++) {
		const char *offer = question->offers.items[i];
		const char *word = offer + strlen(offer) - 1;
		while (word > offer && word[-1] != ' ' && word[-1] != '/')
			word--;
		x = canvas_text(row, x, 0, i == question->offered ? "ui.key" : "ui.faint", word) +
		    GAP;
	}
}

static void draw_question(const Question *question, Canvas canvas, Canvas line, Canvas hints)
{
	canvas.surface->caret.shown = false;
	if (question->choices) {
		draw_message(canvas, "ui.warn", question->label);
		canvas_caret(line, 0, 0, false);
		footer_draw_hints(question->screen, hints,
				  str_equal(question->choices, "yn") ? "y yes  n no  Esc cancel"
								     : "Esc cancel");
		return;
	}
	int x = text_fit(canvas_pane(line, 0, 0, 2 * line.width / 3, 1), 0, 0, "ui.accent",
			 question->label);
	prompt_draw(&question->prompt, canvas_pane(line, x, 0, line.width - x, 1));
	if (question->offers.count > 1)
		draw_offers(question, hints);
	else
		footer_draw_hints(question->screen, hints,
				  question->complete ? "Enter done  Esc cancel  Tab complete"
						     : "Enter done  Esc cancel");
}

/* `canvas` is the whole window, since a long message grows upward over the screen. */
static void draw_footer(const Screen *screen, Canvas canvas)
{
	Ui *ui = screen->ui;
	Canvas line = canvas_pane(canvas, 1, canvas.height - 2, canvas.width - 2, 1);
	Canvas hints = canvas_pane(canvas, 1, canvas.height - 1, canvas.width - 2, 1);
	if (screen->warning) {
		int x = canvas_text(hints, 0, 0, "ui.bad", "NOT SAVED") + GAP;
		hints = canvas_pane(hints, x, 0, hints.width - x, 1);
	}
	if (ui->question.screen) {
		ui->button_count = 0; /* their keys would be typed into the answer */
		draw_question(&ui->question, canvas, line, hints);
		return;
	}
	if (ui->task.job)
		draw_task(ui, line);
	else if (ui->message)
		draw_message(canvas, ui->message_role, ui->message);
	else if (screen->warning)
		draw_message(canvas, "ui.bad", screen->warning);
	if (!screen->is_help) {
		char *help = ui_expand(screen, "{help} help");
		int x = hints.width - utf8_width(help);
		draw_hint(ui, hints, x, help);
		hints = canvas_pane(hints, 0, 0, x - GAP, 1);
		free(help);
	}
	footer_draw_hints(screen, hints, screen->hints ? screen->hints : "{back} back");
}

void ui_draw(Ui *ui, Surface *surface, int width, int height)
{
	Canvas canvas = surface_begin(surface, &ui->theme, width, height);
	Screen *screen = ui_top(ui);
	ui->button_count = 0;
	ui->too_small = width < UI_MIN_WIDTH || height < UI_MIN_HEIGHT;
	if (ui->too_small) {
		char notice[64];
		snprintf(notice, sizeof notice,
			 width * height < 48 ? "%dx%d!" : "Too small: needs %dx%d", UI_MIN_WIDTH,
			 UI_MIN_HEIGHT);
		text_wrap_centered(canvas_centered(canvas, width, text_rows(notice, width)),
				   "ui.warn", notice);
	} else if (screen) {
		screen->ops->draw(screen,
				  canvas_pane(canvas, 0, 0, width, height - UI_FOOTER_ROWS));
		draw_footer(screen, canvas);
	}
}
