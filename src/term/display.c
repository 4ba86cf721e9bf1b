#include "term/display.h"

#include <curses.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "base/str.h"

enum { STYLE_BYTES = 12, LONGEST_SIDE = 2000 };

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
	display->caret = (Point){-1, -1};
	free(display->shown);
	display->shown = NEW_ARRAY(Cell, COLS * LINES);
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

/* A blank shows no ink, and the fewer styles there are, the fewer bytes switch between them. */
static Cell simplified(Cell cell)
{
	if (cell.code == ' ' && !cell.mark && !(cell.style.attrs & (ATTR_REVERSE | ATTR_UNDERLINE)))
		cell.style = (Style){COLOR_DEFAULT, cell.style.bg, 0};
	return cell;
}

int display_show(Display *display, const Cell *cells, Point caret)
{
	int size = 0;
	Style last = {0};
	for (int i = 0; i < display->size.x * display->size.y; i++) {
		Cell cell = simplified(cells[i]);
		Cell *shown = &display->shown[i];
		if (memcmp(&cell, shown, sizeof cell) == 0)
			continue;
		if (shown->code || cell.code != ' ')
			size += (cell.code < 0x80 ? 1 : 3) +
				(style_equal(cell.style, last) ? 0 : STYLE_BYTES);
		last = cell.style;
		*shown = cell;
		if (cell.code)
			put_cell(i % display->size.x, i / display->size.x, &cell);
	}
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
	if (!isendwin())
		endwin();
}

char *display_parting(void)
{
	char *text = mem_format("%s%s%s%s", capability("op"), capability("sgr0"),
				capability("cnorm"), capability("rmcup"));
	/* Padding, as in "$<2>", is for tputs, which a signal handler can't call. */
	for (char *at, *end; (at = strstr(text, "$<")) && (end = strchr(at, '>'));)
		memmove(at, end + 1, strlen(end + 1) + 1);
	return text;
}
