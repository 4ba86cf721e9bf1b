/* The run's View, and what keys do off the floor: at a choice, outside a door, and at the end. */
#include "run/run.h"

#include "engine/play/daily.h"
#include "engine/play/embed.h"
#include "run/format/format.h"
#include "run/rules/items.h"
#include "run/view/keys.h"

static bool open_daily(Play *play)
{
	Diags diags = {0};
	Entry entry;
	bool opened = daily_find(play->app, play->game, &entry, &diags) &&
		      game_open(play->app, play->game, &entry, &diags);
	if (!opened)
		pager_push_diags(&play->app->ui, "That can't begin", &diags);
	entry_free(&entry);
	diags_free(&diags);
	return opened;
}

/* Leaves this run for another of its pack and tier. A race or a relay just ends. */
static void start_another(Play *play, bool daily)
{
	const char *key = play_journal(play)->key;
	char *folder = scores_pack_folder(key);
	int tier = ((const RunState *)play_state(play))->descent->tier;
	Params options = {0};
	params_set(&options, "pack", folder);
	params_set_int(&options, "last-tier", tier);
	if (!key || (daily ? open_daily(play) : game_begin(play->app, play->game, &options)))
		play_do(play, ACT_BACK);
	params_free(&options);
	free(folder);
}

static void step_tier(Play *play, RunView *view, int step)
{
	const Descent *descent = ((const RunState *)play_state(play))->descent;
	int highest = career_tier(run_career(play), &descent->pack);
	int chosen = view->chosen;
	if (!highest || !scores_is_own_run(play_journal(play)))
		return;
	Source source = descent_at_tier(descent, modulo(descent->tier + step, highest + 1));
	play_replace(play, &source);
	view->chosen = chosen;
	source_free(&source);
}

static void choose(Play *play, int place)
{
	const RunState *state = play_state(play);
	const Item *item = items_offered(state, place);
	if (!state->site && career_locks(run_career(play), play_journal(play), item))
		ui_say(&play->app->ui, "%s is locked. %s", item->label.name, item->deed.text);
	else
		run_move_if_sure(play, (char[]){(char)('1' + place), '\0'},
				 !items_refusal(state, place) && forecast_is_wasted(state, item)
					 ? "Most would be wasted. Buy it? (y/n)"
					 : NULL);
}

static bool offer_input(Play *play, RunView *view, const Input *input)
{
	const RunState *state = play_state(play);
	const Target *target = run_target_at(view, input);
	if (target && target->number == TIER_TARGET) {
		step_tier(play, view, input->key.at.x > target->area.x + 1 ? 1 : -1);
		return true;
	}
	int count = items_offer(state)->count;
	int digit = input->key.code - '1';
	int step = input_direction(input).y + input_wheel(input) + (input->action == ACT_NEXT);
	bool take = input->action == ACT_ACCEPT || (target && target->number == view->chosen);
	if (digit >= 0 && digit < count) {
		take = !view->terse_offer || !state->site || view->chosen == digit;
		view->chosen = digit;
	}
	if (view->chosen == NONE_CHOSEN && (take || step)) {
		view->chosen = 0;
		return true;
	}
	if (target || step)
		view->chosen = target ? target->number : modulo(view->chosen + step, count);
	if (take)
		choose(play, view->chosen);
	else if (input_direction(input).x && !state->site)
		step_tier(play, view, input_direction(input).x);
	else if (input->action == ACT_BACK && state->site && state->site->encounter)
		run_move_if_sure(play, "leave", "Take none of them? (y/n)");
	else if (input->action == ACT_BACK && state->site)
		play_move(play, "leave");
	else if (input->action == ACT_DAILY && !state->site && view->offers_daily)
		start_another(play, true);
	else
		return step || target || (digit >= 0 && digit < count);
	return true;
}

/* In an encounter that the player has stepped out of. */
static bool outside_input(Play *play, int action)
{
	if (action == ACT_ACCEPT)
		run_inside_open(play);
	else if (action == ACT_ABANDON)
		run_move_if_sure(play, "leave", "Walk away, and lose the stake? (y/n)");
	return action == ACT_ACCEPT || action == ACT_ABANDON;
}

/* The accept key is often what ended the run, so one more of it must not clear the ending away. */
static bool ending_input(Play *play, RunView *view, const Input *input)
{
	int action = input->action;
	int step = input_direction(input).y + WHEEL_ROWS * input_wheel(input);
	if (step)
		view->top += step;
	else if (action == ACT_RESTART)
		start_another(play, false);
	else if (action == ACT_LOOK)
		view->card_hidden = !view->card_hidden;
	else if (action == ACT_ACCEPT)
		ui_advise(&play->screen, "{restart} goes down again, and {quit} leaves.");
	else
		return false;
	return true;
}

/* From the last of it, back to the top. */
static void show_more(RunView *view)
{
	view->top = view->top < view->hidden_rows ? view->top + MAX(view->page_rows - 1, 1) : 0;
}

static bool take_input(Play *play, void *data, const Input *input)
{
	const RunState *state = play_state(play);
	if (input->action == ACT_PACK && state->character)
		run_pages_show_pack(play);
	else if (input->action == ACT_LOG)
		pager_push(&play->app->ui,
			   run_is_over(state) ? "What happened" : "The log, newest first",
			   run_pages_log(state));
	else if (input->action == ACT_SCORES)
		pager_push(&play->app->ui, "Scores",
			   run_pages_scores(play->app, play_journal(play)->key));
	else if (input_zoom(input))
		grid_zoom(&((RunView *)data)->grid, input_zoom(input));
	else if (input->action == ACT_CODEX)
		pager_push(&play->app->ui, "The codex",
			   run_pages_own_codex(play->app, play_journal(play), state));
	else if (input->action == ACT_MORE)
		show_more(data);
	else if (play_is_waiting(play))
		return false;
	else if (state->phase == RUN_CHOOSING)
		return offer_input(play, data, input);
	else if (state->phase == RUN_WALKING)
		return run_walking_input(play, data, input);
	else if (state->phase == RUN_INSIDE)
		return outside_input(play, input->action);
	else
		return ending_input(play, data, input);
	return true;
}

/* Names the relics that have acted since the last key. A door's are in its strip instead. */
static void show_firings(Play *play, RunView *view)
{
	const RunState *state = play_state(play);
	Ui *ui = &play->app->ui;
	char *names = NULL;
	for (int i = 0; i < state->held_count && state->phase != RUN_INSIDE; i++)
		if (state->fired_on[state->held[i] - state->descent->pack.items] >
		    view->moves_shown)
			mem_append(&names, "%s %s  ", theme_glyph(&ui->theme, "run.relic", 0),
				   state->held[i]->label.name);
	view->moves_shown = state->moves;
	if (names && !run_is_over(state)) {
		ui_say(ui, "%s acted.", str_trim_end(names));
		ui->message_role = "run.relic";
	}
	free(names);
}

static void release(void *data)
{
	RunView *view = data;
	embed_close(&view->watched);
	free(view->help);
	career_free(&view->career);
}

static void changed(Play *play, void *data, Change change)
{
	RunView *view = data;
	const RunState *state = play_state(play);
	if (change == CHANGE_OPENED) {
		release(view);
		*view = (RunView){
			.moves_shown = state->moves,
			.offers_daily = scores_is_own_run(play_journal(play)),
			.grid = run_board_grid(),
			.help = run_help_make(&state->descent->pack, &play->app->ui.theme)};
		play->screen.rules = view->help;
	}
	run_animate(play, view, change == CHANGE_MOVED);
	if (change == CHANGE_MOVED)
		run_visit_graves(play, view);
	view->looking = view->card_hidden = view->picking = false;
	view->throwing = view->top = 0;
	*view->goal_text = '\0';
	career_free(&view->career);
	show_firings(play, view);
	if (state->phase != RUN_CHOOSING)
		view->chosen = state->phase == RUN_INSIDE ? NONE_CHOSEN : 0;
	if (change == CHANGE_MOVED && run_danger(state) < NO_DANGER)
		play_tip(play, "wanderers",
			 "{look} says what a fight would cost. {flare} dazzles, and {shutter} "
			 "hides you.");
	else if (change == CHANGE_MOVED && state->phase == RUN_WALKING)
		play_tip(play, "explore", "{explore} explores. Find two doors, and win at them.");
}

/* The hints come last, since they say whether there is more of a page than was drawn. */
static void draw(Play *play, void *view, Canvas canvas)
{
	run_draw(play, view, canvas);
	play->screen.hints = run_keys_hints(play_state(play), view);
}

const View run_view = {
	.keys = &run_keys,
	.release = release,
	.size = sizeof(RunView),
	.changed = changed,
	.input = take_input,
	.draw = draw,
	.measure = run_measure,
	.picture = run_picture,
};
