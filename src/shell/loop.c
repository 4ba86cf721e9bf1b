/* The one event loop: asleep until a key, a signal or an animation's next frame. */
#include "shell/shell.h"

#include <limits.h>

#include "host/visit.h"
#include "term/term.h"
#include "ui/draw.h"

enum {
	MOST_WAITING = 4096, /* keys typed ahead */
	REPEAT_MS = 100,     /* the same key again within this is being held down */
	BATCH_MS = 50,       /* the longest that keys already waiting may put off a frame */
};

typedef struct {
	Shell *shell;
	Ui *ui;
	Term *term;
	Surface surface;
	FrameCause wanted;
	Millis drawn_at;
	int last_key;
	Millis key_at;
	Millis patience; /* how long a player may be idle; 0 for ever */
	bool unseen;     /* no frame has shown what the last key did */
	Key *waiting; /* typed ahead while the screen was busy; those from `taken` on are to come */
	int waiting_count, taken;
} Loop;

static void want_frame(Loop *loop, FrameCause cause)
{
	loop->wanted = MAX(loop->wanted, cause);
}

static void lay_out(Loop *loop)
{
	Point size = term_size(loop->term);
	ui_draw(loop->ui, &loop->surface, size.x, size.y);
}

static void show_frame(Loop *loop)
{
	lay_out(loop);
	term_use_mouse(loop->term,
		       str_equal(settings_get(&loop->shell->settings, SETTING_MOUSE), "on"));
	term_show(loop->term, loop->surface.cells, loop->surface.caret);
	if (loop->ui->bell)
		term_ring();
	loop->ui->bell = false;
	loop->wanted = FRAME_NONE;
	loop->unseen = false;
	loop->drawn_at = loop->ui->now;
}

/* Whether the player's editor is known to take "+12" as a line, and not as the name of a file. */
static bool editor_takes_line(void)
{
	const char *command = getenv("VISUAL");
	if (!command || !*command)
		command = getenv("EDITOR");
	char program[PATH_MAX];
	return !command || !str_word(&command, program, sizeof program) ||
	       str_among(path_base(program),
			 "vi vim nvim gvim view vis nvi nano pico emacs emacsclient "
			 "mg micro kak hx joe jed ne mcedit gedit");
}

/* The file's name is an argument, never part of the command, so the shell can't misread it. */
static void edit_outside(Loop *loop)
{
	App *app = &loop->shell->app;
	char *file = app->outside_file;
	app->outside_file = NULL;
	char line[16];
	snprintf(line, sizeof line, "+%d", app->outside_line);
	bool at_line = app->outside_line && editor_takes_line();
	char *arguments[] = {"sh",
			     "-c",
			     "eval \"exec ${VISUAL:-${EDITOR:-vi}}\" '\"$@\"'",
			     "sh",
			     at_line ? line : file,
			     at_line ? file : NULL,
			     NULL};
	app->outside_status = term_run(loop->term, arguments);
	free(file);
	loop->ui->now = clock_now();
	ui_resume(loop->ui);
	want_frame(loop, FRAME_KEY);
}

static void suspend(Loop *loop)
{
	if (loop->shell->app.home.kiosk)
		ui_say(loop->ui, "There is no shell to suspend to on this host.");
	else
		term_suspend(loop->term);
}

/* False for the key that exits. */
static bool take_key(Loop *loop, Key key)
{
	/* A screen learns its size and places by being drawn, even in a frame that is dropped. */
	if (loop->wanted && !key.pasted && !(key_is_text(key.code) && ui_is_typing(loop->ui)))
		lay_out(loop);
	/* A key typed ahead is meant for what follows an animation, and not to skip it. */
	if (loop->unseen)
		loop->ui->animated_until = 0;
	loop->unseen = true;
	bool held = key.code == loop->last_key && loop->ui->now - loop->key_at < REPEAT_MS;
	want_frame(loop, held ? FRAME_REPEAT : FRAME_KEY);
	loop->last_key = key.code;
	loop->key_at = loop->ui->now;

	int action = shell_key(loop->shell, key);
	if (action == ACT_REPAINT)
		term_repaint(loop->term);
	else if (action == ACT_SUSPEND)
		suspend(loop);
	return action != ACT_EXIT;
}

/*
 * A key interrupts work that the player can see. One that was typed before they could see it waits
 * for the work to end, so typing ahead does the same as typing slowly. Esc and Ctrl-C get past.
 */
static bool hold_back(Loop *loop, Key key)
{
	bool urgent = key.code == K_CTRL('c') || (key.code == K_ESCAPE && !loop->unseen);
	if (urgent)
		loop->waiting_count = loop->taken = 0;
	else if (loop->waiting_count == MOST_WAITING)
		return true;
	else if (loop->waiting_count || (loop->unseen && ui_is_busy(loop->ui)))
		PUSH(loop->waiting, loop->waiting_count, key);
	return loop->ui->typed_ahead = loop->waiting_count > 0;
}

/* False when it is time to leave. */
static bool take_waiting(Loop *loop)
{
	while (loop->taken < loop->waiting_count && !ui_is_busy(loop->ui) &&
	       !loop->shell->app.outside_file) {
		loop->unseen = true;
		if (!take_key(loop, loop->waiting[loop->taken++]))
			return false;
	}
	if (loop->taken == loop->waiting_count)
		loop->waiting_count = loop->taken = 0;
	loop->ui->typed_ahead = loop->waiting_count > 0;
	return true;
}

/* False when it is time to leave. */
static bool take_event(Loop *loop, TermEvent event, Key key)
{
	if (event == TERM_KEY)
		return hold_back(loop, key) || take_key(loop, key);
	if (event == TERM_SUSPEND)
		suspend(loop);
	Background told = event == TERM_LIGHT ? BACKGROUND_LIGHT : BACKGROUND_DARK;
	if ((event == TERM_LIGHT || event == TERM_DARK) &&
	    loop->shell->abilities.background != told) {
		loop->shell->abilities.background = told;
		shell_load_theme(loop->shell);
	}
	if (event != TERM_IDLE)
		want_frame(loop, FRAME_KEY);
	return event != TERM_ENDED;
}

static void follow_link(Loop *loop)
{
	Shell *shell = loop->shell;
	bool painted = loop->ui->theme.painted;
	if (shell->abilities.slow == term_is_slow(loop->term))
		return;
	shell->abilities.slow = term_is_slow(loop->term);
	shell_adapt(shell);
	if (painted == loop->ui->theme.painted)
		return;
	want_frame(loop, FRAME_TICK);
	if (painted && !loop->ui->message)
		ui_say(loop->ui, "The link is slow, so the boards are drawn in lines.");
}

/* When the player will have been idle too long, or 0. A move that they watch counts as a key. */
static Millis idle_at(const Loop *loop)
{
	return loop->patience ? MAX(loop->key_at, loop->shell->visit->watched_at) + loop->patience
			      : 0;
}

static bool is_idle(const Loop *loop)
{
	return idle_at(loop) && loop->ui->now >= idle_at(loop);
}

/* One wait, and what follows from it. False when it is time to leave. */
static bool turn(Loop *loop)
{
	Ui *ui = loop->ui;
	if (loop->shell->app.outside_file)
		edit_outside(loop);
	Millis tick_at = ui_next_tick(ui);
	Millis until = clock_sooner(tick_at, idle_at(loop));
	if (loop->wanted)
		until = clock_sooner(until, MAX(term_free_at(loop->term, loop->wanted), ui->now));

	Key key = {0};
	struct pollfd inputs[1 + UI_MOST_WATCHES];
	int count = 1;
	for (; count <= ui->watch_count; count++)
		inputs[count] = (struct pollfd){.fd = ui->watches[count - 1].fd, .events = POLLIN};
	TermEvent event = term_wait(loop->term, until, inputs, count, &key);
	bool flooded = loop->wanted && clock_now() - loop->drawn_at >= BATCH_MS;
	ui->now = clock_now();
	for (int i = 1; event == TERM_READY && i < count; i++)
		if (inputs[i].revents)
			ui_ready(ui, inputs[i].fd);
	if (!take_event(loop, event, key))
		return false;
	follow_link(loop);
	if (tick_at && ui->now >= tick_at) {
		ui_tick(ui);
		want_frame(loop, FRAME_TICK);
	}
	if (!take_waiting(loop))
		return false;
	if (loop->wanted && (event == TERM_IDLE || flooded) && ui_top(ui) &&
	    !term_free_at(loop->term, loop->wanted))
		show_frame(loop);
	return ui_top(ui) && !is_idle(loop);
}

bool loop_run(Shell *shell, Diags *diags)
{
	App *app = &shell->app;

	Loop loop = {.shell = shell,
		     .ui = &app->ui,
		     .term = term_open(diags),
		     .patience = shell_patience(shell) * 1000L};
	if (!loop.term)
		return false;
	if (shell->abilities.depth != term_depth()) {
		shell->abilities.depth = term_depth();
		shell_adapt(shell);
	}
	app_complain(app, &shell->faults);

	loop.key_at = app->ui.now = clock_now();
	shell->starting = true;
	if (!app->outside_file)
		show_frame(&loop);
	shell->starting = false;
	if (visit_arrive(shell->visit))
		want_frame(&loop, FRAME_KEY);
	while (ui_top(loop.ui) && turn(&loop))
		continue;
	shell_leave(shell, is_idle(&loop), diags);
	free(loop.waiting);
	term_close(loop.term);
	surface_free(&loop.surface);
	return true;
}
