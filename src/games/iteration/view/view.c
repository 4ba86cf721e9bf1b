#include "games/iteration/view/view.h"

#include <string.h>

#include "games/iteration/view/draw.h"

enum { RIPPLE_MS = 450, RELIEF_MS = 1100, MELTDOWN_MS = 1800, LEAP = 10 };

enum {
	ACT_ACT = ACT_OWN,
	ACT_WAIT,
	ACT_EARLIER,
	ACT_LATER,
	ACT_MUCH_EARLIER,
	ACT_MUCH_LATER,
	ACT_POINT,
	ACT_NEXT,
};

static const Binding bindings[] = {
	{ACT_ACT, "act", "z Z",
	 "use a lever, a terminal or a machine; inside one, go further back"},
	{ACT_WAIT, "wait", "x X .", "wait; inside a machine, step out"},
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

static const char rules[] =
	"Reach a terminal and use it with {act} before the core goes critical. Each step, wait, "
	"pull of a lever or opening of a door takes one tick. At the time limit the level is "
	"lost.\n"
	"# On the map\n"
	"{iteration.you:0}  A  {iteration.you:1}\tyou; another self; a dead one\n"
	"{iteration.terminal:2}  {iteration.terminal:0}\ta terminal, live and dead\n"
	"{iteration.machine:0}\ta time machine\n"
	"{iteration.door:0}  {iteration.door:2}\ta door, shut and open: it opens when you step "
	"into it, and stays open\n"
	"{iteration.secure-door:0}  {iteration.secure-door:2}\ta secure door, which only its link "
	"opens and shuts; any door kills whoever it shuts on\n"
	"{iteration.lever:0}  {iteration.lever:2}\ta lever, off and on: stand on it and press "
	"{act}\n"
	"{iteration.plate:0}  {iteration.plate:2}\ta plate, which is down while someone stands on "
	"it\n"
	"{iteration.alarm:0}  {iteration.alarm:2}\tan alarm, which goes on when someone steps on "
	"it, and stays on\n"
	"{iteration.glow:0}  {iteration.blaze:0}\tradiation, which does no harm\n"
	"{iteration.linked:0}  {iteration.inverse:0}\twhat is linked to the device under you: the "
	"first follows it, and the second opposes it\n"
	"# Time machines\n"
	"On a machine, each {act} takes the clock back one tick, and {wait} steps out as a new "
	"self. It lives until the time at which you entered; then it vanishes, and you are its "
	"parent again, alive or not. Clones may make clones. After Critical the terminals are "
	"dead, but machines still work.\n"
	"Your other selves repeat what you did, and arrows show their next steps. One that finds a "
	"door shut is interrupted, and stands still until its record passes that square again. The "
	"clones of an interrupted or dead self still appear.\n"
	"# The timeline\n"
	"Each self has a lane, and under them runs the clock. {earlier} and {later} show any other "
	"time, and cost nothing.\n"
	"{iteration.lane:2}  {iteration.lane:3}\ta clone steps out; it vanishes\n"
	"{iteration.lane:4}  {iteration.lane:5}\ta self enters a machine; pulls a lever\n"
	"{iteration.lane:6}  {iteration.lane:8}\tit is interrupted; it dies\n"
	"{iteration.critical:0}  {iteration.critical:2}\ton the clock: Critical; the time limit\n"
	"# The mouse\n"
	"Click beside you to step, on yourself to act, and anywhere else to point. A right click "
	"waits. The wheel, or a click on the timeline, shows another time.";

static void show_time(LevelView *view, const LevelState *state, int time)
{
	world_free(&view->world);
	view->world = level_state_world_at(state, clamp(time, 0, state->level->limit));
}

static void spread(Play *play, LevelView *view, const char *role, int square, Millis length)
{
	view->wave = (Wave){
		.role = role,
		.centre = level_point(((const LevelState *)play_state(play))->level, square)};
	ui_animate(&play->app->ui, &view->animation, length);
}

static void celebrate(Play *play, LevelView *view, bool moved)
{
	const LevelState *state = play_state(play);
	const char *map = state->level->map;
	const char *core = strchr(map, SYMBOL_TERMINAL);
	int square = level_state_body(state)->square;
	if (state->status == STATUS_LOST) {
		spread(play, view, "iteration.fire", core ? (int)(core - map) : square,
		       moved ? MELTDOWN_MS : 0);
		view->wave.lasting = true;
	} else if (moved && state->status == STATUS_WON) {
		spread(play, view, "iteration.relief", square, RELIEF_MS);
	} else if (moved && state->inside && state->time == state->world.time - 1) {
		spread(play, view, "iteration.ripple", square, RIPPLE_MS);
	}
}

static void tell_news(Play *play, int was_current)
{
	const LevelState *state = play_state(play);
	char before[SELF_NAME_SIZE], now[SELF_NAME_SIZE];
	level_state_self_name(was_current, before);
	level_state_self_name(state->current, now);
	if (state->current < was_current)
		ui_say(&play->app->ui, "%s vanishes, and you are %s again%s.", before, now,
		       level_state_body(state)->dead ? ", but dead" : "");
	else if (state->current > was_current)
		ui_say(&play->app->ui, "You are %s, until time %d.", now,
		       state->selves[state->current].end);
	else if (level_state_body(state)->dead)
		ui_advise(&play->screen, "You are dead. {undo} undoes; {wait} lets time pass.");
}

static void give_tips(Play *play)
{
	const LevelState *state = play_state(play);
	char symbol = level_state_underfoot(state);
	if (state->inside)
		play_tip(play, "inside",
			 "Each {act} goes back a tick. {wait} steps out as a new self.");
	else if (symbol == SYMBOL_MACHINE && state->time)
		play_tip(play, "machine", "{act} enters the time machine.");
	else if (symbol == SYMBOL_TERMINAL)
		play_tip(play, "terminal", "{act} uses the terminal.");
	else if (level_kind_of(symbol) == DEVICE_LEVER)
		play_tip(play, "lever",
			 "{act} pulls the lever. What it drives is lit: = follows it, ~ opposes "
			 "it.");
	else if (state->count > 1)
		play_tip(play, "selves",
			 "Arrows are your other selves' next steps. {earlier} and {later} show any "
			 "time.");
	else if (state->level->link_count > 1)
		play_tip(play, "point",
			 "{next} points at each device in turn, and lights its links.");
}

static void changed(Play *play, void *data, Change change)
{
	LevelView *view = data;
	const LevelState *state = play_state(play);
	if (change == CHANGE_OPENED) {
		view->grid = level_board_grid(state->level);
		play_tip(play, "goal",
			 "You are {iteration.you:0}. Walk to the terminal, {iteration.terminal:2}, "
			 "before time runs out.");
	}
	show_time(view, state, state->time);
	free(view->fates);
	view->fates = fates_foresee(state);
	view->pointing = false;
	view->wave = (Wave){0};
	view->animation = (Animation){0};
	celebrate(play, view, change == CHANGE_MOVED);
}

static void make_move(Play *play, char letter)
{
	int was_current = ((const LevelState *)play_state(play))->current;
	if (!play_move(play, (char[]){letter, '\0'}) ||
	    ((const LevelState *)play_state(play))->status != STATUS_PLAYING)
		return;
	tell_news(play, was_current);
	give_tips(play);
}

static char letter_for(const Input *input)
{
	Point step = input_direction(input);
	for (int way = 0; way < WAYS; way++)
		if (point_equal(way_from((Point){0, 0}, way), step))
			return WAY_LETTERS[way];
	if (input->action == ACT_ACT || input->action == ACT_ACCEPT)
		return 'z';
	return input->action == ACT_WAIT ? 'x' : '\0';
}

static int ticks_for(const Input *input)
{
	int action = input->action;
	return input_wheel(input) + (action == ACT_LATER) - (action == ACT_EARLIER) +
	       LEAP * ((action == ACT_MUCH_LATER) - (action == ACT_MUCH_EARLIER));
}

static bool is_on_player(const LevelView *view, const LevelState *state, Point screen)
{
	Point at;
	return grid_hit(&view->grid, screen, &at) &&
	       level_square(state->level, at) == level_state_body(state)->square;
}

/* The keys that change what is shown, and cost no move. */
static bool look(LevelView *view, const LevelState *state, const Input *input)
{
	const Level *level = state->level;
	bool click = input->key.code == K_CLICK;
	bool away = view->pointing || view->world.time != state->time;
	int time;
	if (ticks_for(input)) {
		show_time(view, state, view->world.time + ticks_for(input));
	} else if (click && timeline_hit(&view->timeline, input->key.at, &time)) {
		show_time(view, state, time);
	} else if (away && (input->action == ACT_BACK || input->action == ACT_ACCEPT ||
			    input->key.code == K_RIGHT_CLICK ||
			    (click && is_on_player(view, state, input->key.at)))) {
		view->pointing = false;
		show_time(view, state, state->time);
	} else if (input->action == ACT_POINT) {
		view->pointing = !view->pointing;
	} else if (input->action == ACT_NEXT) {
		int from = level_square(level, view->grid.cursor);
		view->grid.cursor = level_point(level, level_next_device(level, from));
		view->pointing = true;
	} else if (input_zoom(input)) {
		grid_zoom(&view->grid, input_zoom(input));
	} else if ((click || view->pointing) && grid_input(&view->grid, input)) {
		view->pointing = true;
	} else {
		return false;
	}
	return true;
}

/* A click on the player acts, and one on a square beside it steps there. */
static char letter_for_click(const LevelView *view, const LevelState *state, const Input *input)
{
	Point at;
	Point player = level_point(state->level, level_state_body(state)->square);
	if (!grid_hit(&view->grid, input->key.at, &at) || view->pointing ||
	    view->world.time != state->time)
		return '\0';
	if (input->key.code == K_RIGHT_CLICK)
		return 'x';
	for (int way = 0; way < WAYS; way++)
		if (point_equal(way_from(player, way), at))
			return WAY_LETTERS[way];
	return point_equal(player, at) ? 'z' : '\0';
}

static bool take_input(Play *play, void *data, const Input *input)
{
	LevelView *view = data;
	const LevelState *state = play_state(play);
	bool playing = state->status == STATUS_PLAYING;
	char letter = '\0';
	if (playing && (input->key.code == K_CLICK || input->key.code == K_RIGHT_CLICK))
		letter = letter_for_click(view, state, input);
	if (!letter && look(view, state, input))
		return true;
	if (!letter && playing)
		letter = letter_for(input);
	if (letter)
		make_move(play, letter);
	return letter;
}

static void draw(Play *play, void *view, Canvas canvas)
{
	level_view_draw(view, play, canvas);
}

static void release(void *data)
{
	LevelView *view = data;
	world_free(&view->world);
	free(view->fates);
}

const View level_view = {
	.keys = &keys,
	.rules = rules,
	.size = sizeof(LevelView),
	.release = release,
	.changed = changed,
	.input = take_input,
	.draw = draw,
	.measure = level_board_measure,
	.picture = level_board_picture,
};
