#include "term/display.h"

#include <curses.h>
#include <fcntl.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "base/str.h"

enum { STYLE_BYTES = 12, SHORT_GAP = 4, LONGEST_SIDE = 2000 };

struct Display {
	SCREEN *screen;
	const char *name;
	Point size, caret;
	Cell *shown;
};

static const char *capability(const char *name)
{
	const char *value = tigetstr(name);
	return value && (intptr_t)value != -1 ? value : "";
}

/* Cuts from `start` to the end of `end` out of the text, wherever they are found. */
static void cut_out(char *text, const char *start, const char *end)
{
	for (char *at, *rest; (at = strstr(text, start)) && (rest = strstr(at, end));)
		memmove(at, rest + strlen(end), strlen(rest + strlen(end)) + 1);
}

/* Two economies for which curses has no switch. */
static void tune_curses(void)
{
	/* Each change of style would also leave the line-drawing set, which we never enter. */
	if (*capability("sgr") && *capability("sgr0")) {
		cut_out(tigetstr("sgr"), "%?%p9%t\033(0%e\033(B", "%;");
		cut_out(tigetstr("sgr0"), "\033(B", "B");
	}
	/* Until its first endwin(), it makes a write, and so a packet, of every cursor move. */
	int terminal = dup(STDOUT_FILENO);
	int nowhere = open("/dev/null", O_WRONLY);
	if (terminal >= 0 && dup2(nowhere, STDOUT_FILENO) >= 0) {
		endwin();
		dup2(terminal, STDOUT_FILENO);
	}
	close(nowhere);
	close(terminal);
}

Display *display_open(Diags *diags)
{
	const char *wanted = getenv("TERM");
	if (!wanted || !*wanted || str_equal(wanted, "dumb")) {
		diag_error(diags, (Place){0},
			   "TERM names no terminal that can show a screen, so "
			   "set it (to xterm, say) or play with --plain");
		return NULL;
	}
	/* Left in the environment, these would override the true size. */
	unsetenv("LINES");
	unsetenv("COLUMNS");

	Display *display = NEW(Display);
	const char *names[] = {wanted, "xterm-256color", "xterm", "vt100"};
	for (int i = 0; i < COUNT(names) && !display->screen; i++) {
		display->name = names[i];
		display->screen = newterm(names[i], stdout, stdin);
	}
	if (!display->screen || !*capability("cup")) {
		diag_error(diags, (Place){0},
			   "a %s terminal can't move its cursor, so set TERM to "
			   "one that can or play with --plain",
			   wanted);
		display_close(display);
		return NULL;
	}
	tune_curses();
	raw();
	noecho();
	nonl();
	typeahead(-1);
	idlok(stdscr, true);
	def_prog_mode();
	if (has_colors() && start_color() == OK)
		use_default_colors();
	return display;
}

void display_close(Display *display)
{
	if (display->screen) {
		display_leave();
		delscreen(display->screen);
	}
	free(display->shown);
	free(display);
}

const char *display_name(const Display *display)
{
	return display->name;
}

ColorDepth display_depth(void)
{
	if (!has_colors() || COLORS < 8)
		return DEPTH_NONE;
	return COLORS > 256    ? DEPTH_DIRECT
	       : COLORS == 256 ? DEPTH_256
	       : COLORS >= 16  ? DEPTH_16
			       : DEPTH_8;
}

Point display_reset(Display *display)
{
	struct winsize window;
	reset_prog_mode();
	if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &window) == 0 && window.ws_col && window.ws_row)
		resize_term(MIN(window.ws_row, LONGEST_SIDE), MIN(window.ws_col, LONGEST_SIDE));
	display->size = (Point){COLS, LINES};
	display->caret = (Point){-1, 0}; /* unlike any other, so that the next frame is sent */
	free(display->shown);
	display->shown = NEW_ARRAY(Cell, COLS * LINES);
	for (int i = 0; i < COLS * LINES; i++)
		display->shown[i] = (Cell){.code = ' ', .style = {COLOR_DEFAULT, COLOR_DEFAULT, 0}};
	clear();
	return display->size;
}

static int curses_color(Color color)
{
	if (color < COLOR_RGB)
		return color;
	/* Under direct colour the first eight numbers are still the terminal's own colours. */
	return MAX(color - COLOR_RGB, 8);
}

static void put_cell(int x, int y, const Cell *cell)
{
	static const attr_t attributes[] = {A_BOLD, A_DIM, A_UNDERLINE, A_REVERSE, A_ITALIC};
	Style style = cell->style;
	attr_t attrs = A_NORMAL;
	for (int i = 0; i < COUNT(attributes); i++)
		attrs |= style.attrs & 1U << i ? attributes[i] : 0;
	int pair = 0;
	if (has_colors() && (style.fg != COLOR_DEFAULT || style.bg != COLOR_DEFAULT))
		pair = alloc_pair(curses_color(style.fg), curses_color(style.bg));
	pair = MAX(pair, 0);

	cchar_t character;
	setcchar(&character, (wchar_t[]){(wchar_t)cell->code, (wchar_t)cell->mark, 0}, attrs, 0,
		 &pair);
	mvadd_wch(y, x, &character);
}

static bool is_blank(const Cell *cell)
{
	return cell->code == ' ' && !cell->mark &&
	       !(cell->style.attrs & (ATTR_REVERSE | ATTR_UNDERLINE));
}

static bool look_alike(const Cell *a, const Cell *b)
{
	if (is_blank(a) && is_blank(b))
		return a->style.bg == b->style.bg;
	return memcmp(a, b, sizeof *a) == 0;
}

/*
 * A blank shows no ink, so it may have any. One in a short gap takes the ink of what is before it,
 * which spares two changes of style; the others take none, which lets curses erase them.
 */
static Style ink_for_blank(const Cell *row, int x, int width)
{
	int start = x;
	int end = x;
	while (start >= 0 && x - start <= SHORT_GAP && is_blank(&row[start]))
		start--;
	while (end < width && end - x <= SHORT_GAP && is_blank(&row[end]))
		end++;
	Style style = {COLOR_DEFAULT, row[x].style.bg, 0};
	if (start >= 0 && end < width && end - start <= SHORT_GAP + 1) {
		style.fg = row[start].style.fg;
		style.attrs = row[start].style.attrs & ~(unsigned)(ATTR_REVERSE | ATTR_UNDERLINE);
	}
	return style;
}

static bool gap_ends_in_change(const Cell *row, const Cell *shown, int x, int width)
{
	for (int end = MIN(x + SHORT_GAP + 1, width); x < end; x++)
		if (!is_blank(&row[x]))
			return !look_alike(&row[x], &shown[x]);
	return false;
}

/* Gives curses what has changed in a row. Returns about how many bytes that will take. */
static int put_row(const Cell *row, Cell *shown, int y, int width)
{
	int size = 0;
	int changed = -1;
	Style last = {0};
	for (int x = 0; x < width; x++) {
		Cell cell = row[x];
		bool blank = is_blank(&cell);
		/* A short gap after a change is cheaper to write again than to jump over. */
		if (!look_alike(&cell, &shown[x]))
			changed = x;
		else if (!blank || changed < 0 || x - changed > SHORT_GAP ||
			 !gap_ends_in_change(row, shown, x, width))
			continue;
		shown[x] = cell;
		if (blank)
			cell.style = ink_for_blank(row, x, width);
		size += (cell.code < 0x80 ? 1 : 3) +
			(style_equal(cell.style, last) ? 0 : STYLE_BYTES);
		last = cell.style;
		if (cell.code)
			put_cell(x, y, &cell);
	}
	return size;
}

int display_show(Display *display, const Cell *cells, Point caret)
{
	int size = 0;
	for (int y = 0, width = display->size.x; y < display->size.y; y++)
		size += put_row(cells + y * width, display->shown + y * width, y, width);
	if (!size && point_equal(caret, display->caret))
		return 0;

	display->caret = caret;
	leaveok(stdscr, caret.x < 0);
	if (caret.x >= 0)
		move(caret.y, caret.x);
	refresh();
	curs_set(caret.x >= 0);
	return size + STYLE_BYTES;
}

void display_leave(void)
{
	/* With no frame since the last endwin(), only the terminal's settings are ours. */
	if (isendwin())
		reset_shell_mode();
	else
		endwin();
}

char *display_parting(void)
{
	char *text = mem_format("%s%s%s%s", capability("op"), capability("sgr0"),
				capability("cnorm"), capability("rmcup"));
	/* Padding, as in "$<2>", is for tputs, which a signal handler can't call. */
	cut_out(text, "$<", ">");
	return text;
}
