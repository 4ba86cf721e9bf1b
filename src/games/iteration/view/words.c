/* What the play screen tells the player: the rules, news of the last move, and tips. */
#include "games/iteration/view/draw.h"

const char level_rules_text[] =
	"Reach a terminal and use it with {act} before the core goes critical. Each step, wait, "
	"pull of a lever or opening of a door takes one tick. At the time limit the level is "
	"lost.\n"
	"# On the map\n"
	"Where the map is painted, you wear a hard hat, and a key under it names the rest. "
	"Footprints show where a self has been. In line art:\n"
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
	"{iteration.lever:0}a  {iteration.secure-door:0}a\tdevices that are linked, which share a "
	"letter and a colour\n"
	"{iteration.linked:0}  {iteration.inverse:0}\twhat is linked to the device under you: the "
	"first follows it, and the second opposes it\n"
	"# Time machines\n"
	"{act} enters a machine. Pick a time with {left} and {right}, and {wait} steps out "
	"then as a new self. It lives until the time at which you entered; then it vanishes, and "
	"you are its "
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
	"# Shortcuts\n"
	"Each makes ordinary moves, and is undone all at once. Each stops short of death, and of "
	"an alarm that you didn't send it to.\n"
	"{run-left} {run-down} {run-up} {run-right}\trun, as does Shift with an arrow; in a "
	"machine, {run-left} picks time 0\n"
	"{wait-long}\twait until something changes, or until the later time that you are looking "
	"at\n"
	"{travel}\tgo to: then a device's letter, y for a machine or t for a terminal\n"
	"{count}\ta count: {count}6{wait} waits six ticks\n"
	"# The mouse\n"
	"Click beside you to step, on yourself to act, and anywhere else to point; a second click "
	"goes there. A right click "
	"waits. The wheel, or a click on the timeline, shows another time; in a machine, a second "
	"click steps out then.";

static void tell_news(Play *play, int was_current)
{
	const LevelState *state = play_state(play);
	ShortText before = self_name(was_current), now = self_name(state->current);
	if (state->current < was_current)
		ui_say(&play->app->ui, "%s %s, and you are %s again%s.", before.text,
		       state->selves[was_current].lingers ? "stops for good" : "vanishes", now.text,
		       level_state_body(state)->dead ? ", but dead" : "");
	else if (state->current > was_current)
		ui_say(&play->app->ui, "You are %s, until time %d.", now.text,
		       state->selves[state->current].end);
	else if (level_state_body(state)->dead)
		ui_advise(&play->screen, "You are dead. {undo} undoes; {wait} lets time pass.");
}

static void give_tips(Play *play)
{
	const LevelState *state = play_state(play);
	char symbol = level_state_underfoot(state);
	const struct {
		bool applies;
		const char *name, *text;
	} tips[] = {
		{state->inside, "inside",
		 "Pick a time with {left} and {right}. {wait} steps out then, as a new self."},
		{symbol == SYMBOL_MACHINE && state->time, "machine",
		 "{act} enters the time machine."},
		{symbol == SYMBOL_TERMINAL, "terminal", "{act} uses the terminal."},
		{level_kind_of(symbol) == DEVICE_LEVER, "lever",
		 "{act} pulls the lever. What it drives is lit: = follows it, ~ opposes it."},
		{symbol == SYMBOL_PLATE && state->current, "wait",
		 "{wait-long} waits until something changes."},
		{symbol == SYMBOL_PLATE, "count",
		 "{wait} waits a tick, and {count}6{wait} waits six."},
		{state->count > 1, "selves",
		 "Arrows are your other selves' next steps. {earlier} and {later} show any time."},
		{state->level->link_count, "travel",
		 "Linked devices share a letter. {travel} and that letter takes you to one."},
		{state->move_count > 3, "run", "Hold Shift to run."},
	};
	int first = 0;
	while (first < COUNT(tips) && !tips[first].applies)
		first++;
	if (first < COUNT(tips))
		play_tip(play, tips[first].name, tips[first].text);
	if (state->count > 1)
		play_tip(play, "log", "{log} lists the wiring, and what happens when.");
}

void level_tell_move(Play *play, int was_current)
{
	if (((const LevelState *)play_state(play))->status != STATUS_PLAYING)
		return;
	tell_news(play, was_current);
	give_tips(play);
}
