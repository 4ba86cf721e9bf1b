/* The screen on which a level is played. */
#include "games/iteration/iteration.h"

#include <string.h>

#include "games/iteration/solver/solver.h"
#include "games/iteration/view/draw.h"

enum { RIPPLE_MS = 450, RELIEF_MS = 1100, MELTDOWN_MS = 1800, LEAP = 10, MOST_COUNT = 999 };
enum { SLIDE_MS = 90, DEATH_MS = 400, DEATH_REACH = 3 };

enum {
	ACT_ACT = ACT_OWN,
	ACT_WAIT,
	ACT_EARLIER,
	ACT_LATER,
	ACT_MUCH_EARLIER,
	ACT_MUCH_LATER,
	ACT_POINT,
	ACT_NEXT,
	ACT_RUN, /* one for each way */
	ACT_WAIT_LONG = ACT_RUN + WAYS,
	ACT_TRAVEL,
	ACT_COUNT,
	ACT_LOG,
};

static const Binding bindings[] = {
	{ACT_ACT, "act", "z Z",
	 "use a lever, a terminal or a machine; inside one, go further back"},
	{ACT_WAIT, "wait", "x X .", "wait; inside a machine, step out"},
	{ACT_WAIT_LONG, "wait-long", "w", "wait until something changes, or until the time shown"},
	{ACT_RUN + WAY_LEFT, "run-left", "H", "run left"},
	{ACT_RUN + WAY_DOWN, "run-down", "J", "run down"},
	{ACT_RUN + WAY_UP, "run-up", "K", "run up"},
	{ACT_RUN + WAY_RIGHT, "run-right", "L", "run right"},
	{ACT_TRAVEL, "travel", "t", "go to a device, or to the square pointed at"},
	{ACT_COUNT, "count", "#", "start a count, which repeats the next key"},
	{ACT_LOG, "log", "m", "show the wiring, the log and the whole key"},
	{ACT_EARLIER, "earlier", "[", "look one tick earlier"},
	{ACT_LATER, "later", "]", "look one tick later"},
	{ACT_MUCH_EARLIER, "much-earlier", "PgUp", "look ten ticks earlier"},
	{ACT_MUCH_LATER, "much-later", "PgDn", "look ten ticks later"},
	{ACT_POINT, "point", "v", "point at squares, to see what they are and their links"},
	{ACT_NEXT, "next", "Tab", "point at the next device"},
	{ACT_ZOOM_IN, "zoom-in", "> +", "zoom in"},
	{ACT_ZOOM_OUT, "zoom-out", "< -", "zoom out"},
};

static const KeyTable keys = KEY_TABLE("iteration", "Iteration II", bindings);

static void show_time(LevelView *view, const LevelState *state, int time)
{
	level_board_close(&view->shown);
	view->shown = level_board_open(state, clamp(time, 0, state->level->limit));
	view->shown.trails = level_state_trails(state, view->shown.world.time);
}

static void start_wave(Ui *ui, LevelView *view, const char *role, int square, Millis length)
{
	view->wave = (Wave){role, .centre = level_point(view->shown.level, square)};
	ui_animate(ui, &view->animation, length);
}

/* On a painted board, doors slide and a death flashes. */
static void animate_changes(Ui *ui, LevelView *view, const World *before)
{
	const Level *level = view->shown.level;
	const World *now = &view->shown.world;
	free(view->sliding);
	view->sliding = NEW_ARRAY(bool, level_devices(level));
	for (int door = 0; door < level->first[DEVICE_DOOR + 1]; door++)
		if ((view->sliding[door] = before->on[door] != now->on[door]))
			ui_animate(ui, &view->slide, SLIDE_MS);
	for (int i = 0; i < MIN(before->count, now->count); i++) {
		if (now->bodies[i].dead && !before->bodies[i].dead) {
			start_wave(ui, view, "iteration.fire", now->bodies[i].square, DEATH_MS);
			view->wave.reach = DEATH_REACH;
		}
	}
}

static void refresh(Play *play, LevelView *view, bool moved)
{
	const LevelState *state = play_state(play);
	Ui *ui = &play->app->ui;
	World before = view->shown.world;
	view->shown.world = (World){0};
	show_time(view, state, state->time);
	level_log_free(&view->log);
	view->log = level_log(state, &view->shown.wiring);
	view->mode = MODE_PLAYING;
	view->wave = (Wave){0};
	view->animation = view->slide = (Animation){0};
	if (moved && view->grid.painted)
		animate_changes(ui, view, &before);
	world_free(&before);

	int square = level_state_body(state)->square;
	if (state->status == STATUS_LOST) {
		const char *core = strchr(state->level->map, SYMBOL_TERMINAL);
		square = core ? (int)(core - state->level->map) : square;
		start_wave(ui, view, "iteration.fire", square, moved ? MELTDOWN_MS : 0);
		view->wave.lasting = true;
	} else if (moved && state->status == STATUS_WON) {
		start_wave(ui, view, "iteration.relief", square, RELIEF_MS);
	} else if (moved && state->inside && state->time == state->world.time - 1) {
		start_wave(ui, view, "iteration.ripple", square, RIPPLE_MS);
	}
}

static void changed(Play *play, void *data, Change change)
{
	static const char *const goals[] = {
		"You are {iteration.you:0}. Walk to the terminal, {iteration.terminal:2}, before "
		"time runs out.",
		"You are {iteration.you:0}, or wear the hard hat. Reach the terminal in time."};
	LevelView *view = data;
	if (!view->moving || change == CHANGE_OPENED)
		refresh(play, view, change == CHANGE_MOVED);
	if (change == CHANGE_OPENED) {
		view->grid = level_board_grid(view->shown.level);
		play_tip(play, "goal", goals[play->app->ui.theme.painted]);
	}
}

/* A level's own hint comes first, in place of the solver's nudge. */
static void hinted(Play *play, void *data)
{
	LevelView *view = data;
	if (view->shown.level->hint && !view->told_hint) {
		ui_say(&play->app->ui, "%s", view->shown.level->hint);
		play->app->ui.message_role = "ui.advice";
	}
	view->told_hint = true;
}

/* Takes the letters over. If there are none it says `excuse`, unless that is NULL. */
static void make_moves(Play *play, LevelView *view, char *letters, const char *excuse)
{
	int was_current = ((const LevelState *)play_state(play))->current;
	int made = 0;
	view->moving = true;
	while (letters[made] && play_move(play, (char[]){letters[made], '\0'}))
		made++;
	view->moving = false;
	if (made) {
		refresh(play, view, true);
		level_tell_move(play, was_current);
	} else if (!*letters && excuse) {
		ui_advise(&play->screen, excuse);
	}
	free(letters);
}

static int way_of(const Input *input)
{
	for (int way = 0; way < WAYS; way++)
		if (input->action == ACT_RUN + way ||
		    point_equal(way_from((Point){0, 0}, way), input_direction(input)))
			return way;
	return NOWHERE;
}

static bool is_run(const Input *input)
{
	return way_of(input) != NOWHERE && (input->action >= ACT_RUN || input->key.shifted);
}

static char letter_for(const Input *input)
{
	if (way_of(input) != NOWHERE)
		return WAY_LETTERS[way_of(input)];
	if (input->action == ACT_ACT || input->action == ACT_ACCEPT)
		return 'z';
	return input->action == ACT_WAIT ? 'x' : '\0';
}

static int ticks_for(const Input *input)
{
	int action = input->action;
	return input->count *
	       (input_wheel(input) + (action == ACT_LATER) - (action == ACT_EARLIER) +
		LEAP * ((action == ACT_MUCH_LATER) - (action == ACT_MUCH_EARLIER)));
}

/* The square under a click, or NOWHERE. */
static int clicked_square(const LevelView *view, const Input *input)
{
	Point at;
	bool click = input->key.code == K_CLICK || input->key.code == K_RIGHT_CLICK;
	return click && grid_hit(&view->grid, input->key.at, &at)
		       ? level_square(view->shown.level, at)
		       : NOWHERE;
}

/* The keys that change what is shown, and cost no move. */
static bool look(LevelView *view, const LevelState *state, const Input *input)
{
	const Level *level = state->level;
	bool click = input->key.code == K_CLICK;
	bool pointing = view->mode == MODE_POINTING;
	bool away = pointing || view->shown.world.time != state->time;
	int time;
	if (ticks_for(input)) {
		show_time(view, state, view->shown.world.time + ticks_for(input));
	} else if (click && timeline_hit(&view->timeline, input->key.at, &time)) {
		show_time(view, state, time);
	} else if (away && (input->action == ACT_BACK || input->action == ACT_ACCEPT ||
			    input->key.code == K_RIGHT_CLICK ||
			    clicked_square(view, input) == level_state_body(state)->square)) {
		view->mode = MODE_PLAYING;
		show_time(view, state, state->time);
	} else if (input->action == ACT_POINT) {
		view->mode = pointing ? MODE_PLAYING : MODE_POINTING;
	} else if (input->action == ACT_LOG) {
		view->mode = MODE_READING;
	} else if (input->action == ACT_NEXT) {
		int from = level_square(level, view->grid.cursor);
		view->grid.cursor = level_point(level, level_next_device(level, from));
		view->mode = MODE_POINTING;
	} else if (input_zoom(input)) {
		grid_zoom(&view->grid, input_zoom(input));
	} else if ((click || pointing) && grid_input(&view->grid, input)) {
		view->mode = MODE_POINTING;
	} else {
		return false;
	}
	return true;
}

/* A click on the player acts, one beside the player steps there, and a right click waits. */
static char letter_for_click(const LevelView *view, const LevelState *state, const Input *input)
{
	int clicked = clicked_square(view, input), player = level_state_body(state)->square;
	if (clicked == NOWHERE || view->mode == MODE_POINTING ||
	    view->shown.world.time != state->time)
		return '\0';
	if (input->key.code == K_RIGHT_CLICK)
		return 'x';
	Point from = level_point(state->level, player);
	for (int way = 0; way < WAYS; way++)
		if (point_equal(way_from(from, way), level_point(state->level, clicked)))
			return WAY_LETTERS[way];
	return clicked == player ? 'z' : '\0';
}

/* A circuit's letter stands for the device that works it; and once you are there, for its doors. */
static bool has_letter(const LevelView *view, const LevelState *state, int square, int letter)
{
	const Level *level = state->level;
	int device = level->device_at[square];
	if (device == NOWHERE)
		return (letter == 'y' && level->map[square] == SYMBOL_MACHINE) ||
		       (letter == 't' && level->map[square] == SYMBOL_TERMINAL);
	Wire wire = view->shown.wiring.wires[device];
	return wire.circuit != NOWHERE && wiring_letter(wire.circuit) == letter &&
	       (wire.source == device || wire.source == NOWHERE ||
		level->square_of[wire.source] == level_state_body(state)->square);
}

/* Goes to the nearest square that has that letter; or, for 0, to the one that is pointed at. */
static void travel(Play *play, LevelView *view, int letter)
{
	const LevelState *state = play_state(play);
	int area = level_area(state->level), before = state->time;
	bool *wanted = NEW_ARRAY(bool, area);
	for (int square = 0; square < area; square++)
		wanted[square] = has_letter(view, state, square, letter);
	wanted[level_square(state->level, view->grid.cursor)] |= !letter;
	if (memchr(wanted, true, (size_t)area))
		make_moves(play, view, shortcut_travel(state, wanted),
			   "There is no way there, or no time for it.");
	else
		ui_say(&play->app->ui, "Nothing here has that letter.");
	state = play_state(play);
	if (state->time != before && !wanted[level_state_body(state)->square])
		ui_say(&play->app->ui, "You stop short of an alarm. Ask again to cross it.");
	free(wanted);
}

/* Inside a machine the time shown is the one picked, and a second click on it steps out. */
static bool pick_time(Play *play, LevelView *view, const Input *input)
{
	const LevelState *state = play_state(play);
	int picked = view->shown.world.time;
	int way = way_of(input);
	int clicked;
	if (way == WAY_LEFT || way == WAY_RIGHT) {
		int ticks = is_run(input) ? LEVEL_MOST_TIME : input->count;
		show_time(view, state,
			  MIN(picked + (way == WAY_LEFT ? -ticks : ticks), state->time));
	} else if (input->action == ACT_WAIT || input->key.code == K_RIGHT_CLICK ||
		   (input->action == ACT_ACCEPT && picked < state->time) ||
		   (input->key.code == K_CLICK && picked <= state->time &&
		    timeline_hit(&view->timeline, input->key.at, &clicked) && clicked == picked)) {
		make_moves(play, view, shortcut_step_out(state, picked), NULL);
	} else if (input->action == ACT_ACT && picked < state->time) {
		show_time(view, state, picked - input->count);
	} else {
		return false;
	}
	return true;
}

/* The keys that stand for several moves. */
static bool take_shortcut(Play *play, LevelView *view, const Input *input)
{
	const LevelState *state = play_state(play);
	bool pointing = view->mode == MODE_POINTING;
	int later = view->shown.world.time - state->time;
	int pointed = level_square(state->level, view->grid.cursor);
	bool again = input->key.code == K_CLICK && clicked_square(view, input) == pointed &&
		     pointed != level_state_body(state)->square;
	if (state->inside)
		return !pointing && pick_time(play, view, input);
	if (pointing && (input->action == ACT_TRAVEL || again))
		travel(play, view, 0);
	else if (input->action == ACT_TRAVEL)
		view->mode = MODE_TRAVELLING;
	else if (input->action == ACT_WAIT_LONG)
		make_moves(play, view,
			   later > 0 ? shortcut_repeat(state, 'x', later) : shortcut_wait(state),
			   "Nothing is going to change. {count}6{wait} waits six ticks.");
	else if (is_run(input) && !pointing)
		make_moves(play, view, shortcut_run(state, way_of(input)), NULL);
	else
		return false;
	return true;
}

/* Gathers a count, and returns whether the key was part of one. */
static bool take_count(Play *play, LevelView *view, const Input *input)
{
	int digit = input->key.code - '0';
	if (input->action == ACT_COUNT) {
		view->counting = true;
	} else if (digit >= 0 && digit <= 9 &&
		   (view->counting || (play->app->ui.vim && digit && !input->action))) {
		view->counting = true;
		view->count = MIN(view->count * 10 + digit, MOST_COUNT);
	} else {
		return false;
	}
	ui_say(&play->app->ui, "Count: %.0d", view->count);
	return true;
}

static bool obey(Play *play, LevelView *view, const Input *input)
{
	const LevelState *state = play_state(play);
	bool playing = state->status == STATUS_PLAYING;
	char letter = (char)(playing ? letter_for_click(view, state, input) : 0);
	if (!letter && ((playing && take_shortcut(play, view, input)) || look(view, state, input)))
		return true;
	if (!letter && playing)
		letter = letter_for(input);
	char *letters =
		letter && input->count > 1 ? shortcut_repeat(state, letter, input->count) : NULL;
	/* One move that is refused is still tried, so that the rules say why. */
	if (!letters || !*letters)
		mem_replace(&letters, mem_copy(&letter, 1));
	make_moves(play, view, letters, NULL);
	for (int i = 1;
	     i < input->count && (input->action == ACT_UNDO || input->action == ACT_REDO); i++)
		play_do(play, input->action);
	return letter;
}

static bool take_input(Play *play, void *data, const Input *typed)
{
	LevelView *view = data;
	Input input = *typed;
	ViewMode mode = view->mode;
	if (mode == MODE_TRAVELLING || mode == MODE_READING)
		view->mode = MODE_PLAYING;
	if (mode == MODE_TRAVELLING && key_is_text(input.key.code)) {
		travel(play, view, input.key.code);
		return true;
	}
	if (take_count(play, view, &input))
		return true;
	bool pending = view->counting || mode != view->mode;
	input.count = MAX(view->count, 1);
	view->counting = false;
	view->count = 0;
	if (pending &&
	    (input.action == ACT_BACK || (mode == MODE_READING && input.action == ACT_LOG)))
		return true;
	return obey(play, view, &input);
}

static void release(void *data)
{
	LevelView *view = data;
	level_board_close(&view->shown);
	level_log_free(&view->log);
	free(view->sliding);
}

const View level_view = {
	.keys = &keys,
	.rules = level_rules_text,
	.size = sizeof(LevelView),
	.release = release,
	.changed = changed,
	.hinted = hinted,
	.input = take_input,
	.draw = level_view_draw,
	.measure = level_board_measure,
	.picture = level_board_picture,
	.fills_room = true,
};
