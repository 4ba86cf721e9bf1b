/* Playing an encounter on its own game's screen, while the run's journal takes down every move. */
#include "run/view/parts.h"

#include "engine/play/embed.h"
#include "run/rules/doors.h"
#include "run/rules/words.h"
#include "run/view/keys.h"

static bool relay_move(Play *play, const Match *inner, const Move *move)
{
	char text[MOVE_SIZE + sizeof JOINED_MARK];
	bool joined = !move->leads && !match_awaits_computer(inner);
	snprintf(text, sizeof text, "%s%s", joined ? JOINED_MARK : "", move->text);
	return play_relay(play, text);
}

/* Makes the run's next move towards where the screen's match is. False if there is none to make. */
static bool catch_up(Play *play, const Journal *shown, bool *lost)
{
	const RunState *state = play_state(play);
	const Journal *kept = &state->inner.journal;
	Ui *ui = &play->app->ui;
	if (shown->policy.undos < kept->policy.undos) {
		ui_say(ui, "Undone. You have %d more.", shown->policy.undos);
		*lost = !play_relay(play, "undo");
	} else if (shown->policy.hints < kept->policy.hints) {
		*lost = !play_relay(play, "hint");
	} else if (shown->done > kept->done) {
		*lost = !relay_move(play, &state->inner, &shown->moves[kept->done]);
	} else {
		return false;
	}
	return !*lost;
}

/* If the run has gone on in another window, this screen is out of date and closes. */
static void changed(Screen *screen, const Match *match)
{
	Play *play = (Play *)screen;
	bool lost = ((const RunState *)play_state(play))->phase != RUN_INSIDE;
	while (!lost && catch_up(play, &match->journal, &lost))
		continue;
	if (lost && ui_top(screen->ui) != screen)
		ui_close(ui_top(screen->ui));
}

static void left(Screen *screen, const Match *match)
{
	Play *play = (Play *)screen;
	const RunState *state = play_state(play);
	(void)match;
	if (state->phase == RUN_INSIDE && match_result(&state->inner).status != STATUS_PLAYING)
		play_relay(play, "leave");
}

static bool take_input(Screen *screen, const Input *input)
{
	if (input->action == ACT_BAG)
		run_pages_show_pack((Play *)screen);
	return input->action == ACT_BAG;
}

static void draw_strip(const Screen *screen, Canvas row)
{
	run_sidebar_draw_row(play_state((const Play *)screen), row);
}

void run_inside_open(Play *play)
{
	const RunState *state = play_state(play);
	Ui *ui = &play->app->ui;
	Diags diags = {0};
	char text[SENTENCE_SIZE];
	PlayHost host = {.screen = &play->screen,
			 .changed = changed,
			 .left = left,
			 .keys = &run_encounter_keys,
			 .input = take_input,
			 .draw_strip = draw_strip,
			 .deadly = doors_stake(state, state->site) >= state->hp,
			 .surround = play_surround(play)};
	if (!play_inside(play->app, game_find(state->site->encounter->game),
			 journal_copy(&state->inner.journal), host, &diags))
		app_complain(play->app, &diags);
	else if (doors_is_wagered(state))
		ui_say(ui, "%s", words_of_wager(state, state->site, text));
	else if (state->site->keeper)
		ui_say(ui, "%s", state->site->keeper->item.label.text);
	else
		play_tip((Play *)ui_top(ui), "door",
			 "Behind every door, {undo} undoes, {hint} hints, and {bag} "
			 "shows your bag.");
	diags_free(&diags);
}

void run_inside_draw_watched(const Play *play, Canvas canvas)
{
	const RunState *state = play_state(play);
	Play **watched = &((RunView *)play->view)->watched;
	embed_watch(watched, play->app, game_find(state->site->encounter->game),
		    &state->inner.journal, state->inner.seat, DIAGS_IGNORED);
	run_sidebar_draw_row(state, canvas);
	if (*watched)
		(*watched)->screen.ops->draw(
			&(*watched)->screen,
			canvas_pane(canvas, 0, 1, canvas.width, canvas.height - 1));
}
