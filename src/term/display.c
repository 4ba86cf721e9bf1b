#include "term/display.h"

#include <curses.h>
#include <fcntl.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>

#include "base/file.h"
#include "base/str.h"
#include "term/pen.h"

enum { LONGEST_SIDE = 2000 };

struct Display {
	SCREEN *screen;
	const char *name;
	Point size;
	Caret caret;
	Cell *shown;
	Pen pen;
	int tray;     /* a file in memory, where curses' frames are caught */
	int terminal; /* the standard output, while that points at the tray */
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
	display->tray = display->terminal = -1;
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
	/* A limit on the size of files would cut frames short, so they then go out as they are. */
	struct rlimit limit;
	if (getrlimit(RLIMIT_FSIZE, &limit) == 0 && limit.rlim_cur == RLIM_INFINITY)
		display->tray = memfd_create("frame", MFD_CLOEXEC);
	display->terminal = fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 0);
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
		display_leave(display);
		delscreen(display->screen);
	}
	close(display->tray);
	close(display->terminal);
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

static void settle_pen(Display *display)
{
	char *bytes;
	size_t size;
	FILE *out = mem_stream(&bytes, &size);
	pen_settle(&display->pen, out);
	fclose(out);
	file_put(STDOUT_FILENO, bytes, size);
	free(bytes);
}

Point display_reset(Display *display)
{
	struct winsize window;
	settle_pen(display);
	/* Coming back, curses asks the terminal its size, so this frame can't be caught. */
	if (isendwin()) {
		erase();
		refresh();
	}
	if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &window) == 0 && window.ws_col && window.ws_row)
		resize_term(MIN(window.ws_row, LONGEST_SIDE), MIN(window.ws_col, LONGEST_SIDE));
	display->size = (Point){COLS, LINES};
	display->caret.at = (Point){-1, 0}; /* unlike any other, so that the next frame is sent */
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
	wchar_t codes[CELL_MARKS + 2] = {(wchar_t)cell->code};
	for (int i = 0; i < CELL_MARKS; i++)
		codes[i + 1] = (wchar_t)cell->marks[i];
	setcchar(&character, codes, attrs, 0, &pair);
	mvadd_wch(y, x, &character);
}

/* A blank shows no ink, and curses can erase only those that have none. */
static Cell simplified(Cell cell)
{
	if (cell.code == ' ' && !cell.marks[0] &&
	    !(cell.style.attrs & (ATTR_REVERSE | ATTR_UNDERLINE)))
		cell.style = (Style){COLOR_DEFAULT, cell.style.bg, 0};
	return cell;
}

static bool put_changes(Display *display, const Cell *cells)
{
	bool changed = false;
	for (int i = 0; i < display->size.x * display->size.y; i++) {
		Cell cell = simplified(cells[i]);
		if (memcmp(&cell, &display->shown[i], sizeof cell) == 0)
			continue;
		display->shown[i] = cell;
		changed = true;
		if (cell.code)
			put_cell(i % display->size.x, i / display->size.x, &cell);
	}
	return changed;
}

/* Has curses draw into the tray, and passes that through the pen. */
static void catch_frame(Display *display, bool caret, FILE *out)
{
	bool caught = display->terminal >= 0 && lseek(display->tray, 0, SEEK_SET) == 0 &&
		      dup2(display->tray, STDOUT_FILENO) >= 0;
	refresh();
	curs_set(caret);
	if (!caught)
		return;
	dup2(display->terminal, STDOUT_FILENO);
	size_t size = (size_t)lseek(display->tray, 0, SEEK_CUR);
	char *bytes = mem_alloc(size + 1, 1);
	if (pread(display->tray, bytes, size, 0) == (ssize_t)size)
		pen_write(&display->pen, bytes, size, out);
	free(bytes);
}

void display_show(Display *display, const Cell *cells, Caret caret, FILE *out)
{
	if (!put_changes(display, cells) && point_equal(caret.at, display->caret.at) &&
	    caret.shown == display->caret.shown)
		return;
	display->caret = caret;
	leaveok(stdscr, caret.at.x < 0);
	if (caret.at.x >= 0)
		move(caret.at.y, caret.at.x);
	catch_frame(display, caret.shown, out);
}

void display_leave(Display *display)
{
	settle_pen(display);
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
