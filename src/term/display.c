#include "term/parts.h"

#include <curses.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "base/str.h"

enum { LONGEST_SIDE = 2000 };
/* Curses doesn't say how much it has sent, so that is reckoned from the cells that changed. */
enum { BYTES_A_CELL = 2, BYTES_A_JUMP = 6, BYTES_A_STYLE = 20 };

static const char *capability(const char *name)
{
	const char *value = tigetstr(name);
	return value && (intptr_t)value != -1 ? value : "";
}

bool display_open(Display *display, bool direct, Diags *diags)
{
	const char *wanted = getenv("TERM");
	if (!wanted || !*wanted || str_equal(wanted, "dumb"))
		return diag_error(diags, (Place){0},
				  "TERM names no terminal that can show a screen, so "
				  "set it (to xterm, say) or play with --plain");
	/* Left in the environment, these would override the true size. */
	unsetenv("LINES");
	unsetenv("COLUMNS");

	*display = (Display){.name = str_starts(wanted, "xterm-") ? "xterm-256color" : wanted};
	/* This entry leaves a theme the terminal's own sixteen colours. */
	if (direct)
		display->screen = newterm("xterm-direct16", stdout, stdin);
	const char *names[] = {wanted, "xterm-256color", "xterm", "vt100"};
	for (int i = 0; i < COUNT(names) && !display->screen; i++) {
		display->name = names[i];
		display->screen = newterm(names[i], stdout, stdin);
	}
	if (!display->screen || !*capability("cup")) {
		display_close(display);
		return diag_error(diags, (Place){0},
				  "a %s terminal can't move its cursor, so set TERM to one that "
				  "can or play with --plain",
				  wanted);
	}

	raw();
	noecho();
	nonl();
	typeahead(-1);
	idlok(stdscr, true);
	def_prog_mode();
	if (has_colors() && start_color() == OK)
		use_default_colors();
	return true;
}

void display_close(Display *display)
{
	if (display->screen) {
		display_leave();
		delscreen(display->screen);
	}
	free(display->shown);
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

void display_reset(Display *display)
{
	struct winsize window;
	/* Coming back, curses asks the terminal its size. */
	if (isendwin()) {
		erase();
		refresh();
	}
	if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &window) == 0 && window.ws_col && window.ws_row)
		resize_term(MIN(window.ws_row, LONGEST_SIDE), MIN(window.ws_col, LONGEST_SIDE));
	display->size = (Point){COLS, LINES};
	display->caret.at = (Point){-1, 0}; /* unlike any other, so that the next frame is sent */
	display->shown = mem_resize(display->shown, (size_t)COLS * (size_t)LINES, sizeof(Cell));
	for (int i = 0; i < COLS * LINES; i++)
		display->shown[i] = (Cell){.code = ' ', .style = {COLOR_DEFAULT, COLOR_DEFAULT, 0}};
	clear();
}

static int curses_color(Color color)
{
	static const int brights[] = {0x7f7f7f, 0xff0000, 0x00ff00, 0xffff00,
				      0x5c5cff, 0xff00ff, 0x00ffff, 0xffffff};
	/* Under direct colour the first 8 or 16 numbers are still the terminal's own colours. */
	if (color >= COLOR_RGB)
		return MAX(color - COLOR_RGB, 16);
	return color >= 8 && COLORS > 256 && tigetnum("CO") < 16 ? brights[color % 8] : color;
}

/* Whether the cell's style shows even where it has no character. */
static bool is_lined(const Cell *cell)
{
	return cell->style.attrs & (ATTR_REVERSE | ATTR_UNDERLINE);
}

static bool lends_ink(const Cell *cell, const Cell *blank)
{
	return cell->code > ' ' && cell->style.bg == blank->style.bg && !is_lined(cell);
}

/*
 * A blank's ink doesn't show, so it may have whichever is cheapest to send. Curses can erase only
 * blanks that have the default ink. But a change of ink takes some twenty bytes, so a blank between
 * two words, or beside one on a coloured background, takes its neighbour's.
 */
static Cell cell_to_send(const Cell *row, int x, int width)
{
	Cell cell = row[x];
	if (cell.code != ' ' || cell.marks[0] || is_lined(&cell))
		return cell;
	bool left = x > 0 && lends_ink(&row[x - 1], &cell);
	bool right = x + 1 < width && lends_ink(&row[x + 1], &cell);
	if (cell.style.bg == COLOR_DEFAULT ? left && right : left || right)
		cell.style = row[left ? x - 1 : x + 1].style;
	else
		cell.style = (Style){COLOR_DEFAULT, cell.style.bg, 0};
	return cell;
}

static cchar_t character_of(Display *display, const Cell *cell)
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
	display->pairs = MAX(display->pairs, pair);

	cchar_t character;
	wchar_t codes[CELL_MARKS + 2] = {(wchar_t)cell->code};
	for (int i = 0; i < CELL_MARKS; i++)
		codes[i + 1] = (wchar_t)cell->marks[i];
	setcchar(&character, codes, attrs, 0, &pair);
	return character;
}

/* Brings `shown` up to date. Returns about how many bytes that will take. */
static int put_changes(Display *display, const Cell *cells)
{
	int width = display->size.x;
	int size = 0;
	cchar_t character; /* that of the last cell put, since a picture has long runs of one */
	for (int y = 0, last = -1; y < display->size.y; y++) {
		for (int x = 0, i = y * width; x < width; x++, i++) {
			Cell cell = cell_to_send(cells + i - x, x, width);
			if (memcmp(&cell, &display->shown[i], sizeof cell) == 0)
				continue;
			display->shown[i] = cell;
			if (!cell.code)
				continue;
			if (last < 0 || memcmp(&cell, &display->shown[last], sizeof cell) != 0)
				character = character_of(display, &cell);
			mvadd_wch(y, x, &character);
			bool same =
				last >= 0 && style_equal(cell.style, display->shown[last].style);
			size += BYTES_A_CELL + BYTES_A_JUMP * (i != last + 1) +
				BYTES_A_STYLE * !same;
			last = i;
		}
	}
	return size;
}

int display_show(Display *display, const Cell *cells, Caret caret)
{
	/* Once it ran out of pairs, curses would reuse some that are on the screen. */
	if (COLORS > 256 && display->pairs > COLOR_PAIRS / 4) {
		reset_color_pairs();
		display->pairs = 0;
		display_reset(display);
	}
	int size = put_changes(display, cells);
	if (!size && point_equal(caret.at, display->caret.at) &&
	    caret.shown == display->caret.shown)
		return 0;
	display->caret = caret;
	leaveok(stdscr, caret.at.x < 0);
	if (caret.at.x >= 0)
		move(caret.at.y, caret.at.x);
	refresh();
	curs_set(caret.shown);
	return size + BYTES_A_JUMP;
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
