/* The playing screen as the Ui sees it: keys, the computer's turns, opening and closing. */
#include <string.h>

#include "engine/play/frame.h"
#include "ui/draw.h"

/* How long the computer may think between two looks at the keyboard. */
enum { SLICE_MS = 10 };
/* In a kiosk it then rests, so that it takes a tenth of a core at most. */
enum { KIOSK_REST_MS = 9 * SLICE_MS };

static const Binding bindings[] = {
	{ACT_UNDO, "undo", "u", "undo"},
	{ACT_REDO, "redo", "C-r", "redo"},
	{ACT_RESTART, "restart", "r", "restart"},
	{ACT_HINT, "hint", "i", "a hint; again for more"},
};

const KeyTable keys_play = KEY_TABLE("play", "In every game", bindings);

static void take_loss(Screen *screen, const char *answer)
{
	if (*answer == 'y')
		play_do((Play *)screen, ACT_BACK);
}

/*
 * After the end, the accept key goes on from a win, and tries again after anything else. Where
 * there is no restart it accepts the loss, but asks first if an undo could still mend that.
 */
static void go_on(Play *play, Status status)
{
	const Journal *journal = play_journal(play);
	if (status != STATUS_WON && !journal->policy.limited) {
		play_do(play, ACT_RESTART);
		return;
	}
	if (status == STATUS_LOST && journal->policy.undos) {
		question_choose(
			&play->screen,
			((Frame *)play)->host.deadly
				? "That would kill you, and you could undo. Accept the loss? (y/n)"
				: "You could still undo. Accept the loss? (y/n)",
			"yn", take_loss);
		return;
	}
	play_do(play, ACT_BACK);
	if (status == STATUS_WON && play->game->advance && journal->key)
		play->game->advance(play->app, play->game, journal);
}

static bool frame_input(Play *play, const Input *input)
{
	int action = input->action;
	Status status = play_result(play).status;
	if (action == ACT_BACK || action == ACT_QUIT || (action >= ACT_UNDO && action <= ACT_HINT))
		play_do(play, action);
	else if (action == ACT_ACCEPT && status != STATUS_PLAYING && !input->skipped)
		go_on(play, status);
	else
		return play->hurried = play_is_waiting(play);
	return true;
}

static bool catch_up(Frame *frame)
{
	bool behind = session_catch_up(&frame->session);
	if (behind)
		frame_reopened(frame);
	return behind;
}

static bool take_input(Screen *screen, const Input *input)
{
	Frame *frame = (Frame *)screen;
	Play *play = &frame->play;
	if (catch_up(frame) && input->action != ACT_QUIT)
		return true;
	const Surround *surround = &frame->surround;
	bool used = (surround->screen && surround->input(surround->screen, input)) ||
		    (frame->host.input && frame->host.input(frame->host.screen, input)) ||
		    play->game->view->input(play, frame->play.view, input) ||
		    frame_input(play, input);
	frame_settle(frame);
	return used;
}

static void hear_program(Screen *screen, int fd)
{
	ui_unwatch(screen->ui, fd);
	screen->wake_at = screen->ui->now;
}

/* Sets when to look again for the computer's or a program's move. With neither due, never. */
static void await_mover(Frame *frame, bool thinking)
{
	Screen *screen = &frame->play.screen;
	const Programs *programs = &frame->session.programs;
	const Child *child = programs_awaited(programs, &frame->session.match);
	screen->wake_at = 0;
	screen->busy &= thinking || child;
	if (thinking || (child && child->unsent))
		screen->wake_at = screen->ui->now + SLICE_MS;
	else if (child)
		screen->wake_at = screen->ui->now + programs->deadline - clock_now();
	if (child)
		ui_watch(screen->ui, (Watch){screen, frame->watched = child->output, hear_program});
	frame->rest += thinking ? KIOSK_REST_MS : 0;
}

static void tick(Screen *screen)
{
	Frame *frame = (Frame *)screen;
	Millis until = clock_now() + SLICE_MS;
	if (frame->surround.screen && !frame->surround.tick(frame->surround.screen)) {
		ui_close(screen);
		return;
	}
	if (catch_up(frame))
		return;
	if (frame->watched)
		ui_unwatch(screen->ui, frame->watched);
	frame->watched = 0;
	bool moved = false;
	while ((moved = session_others_move(&frame->session, false))) {
		frame_tell_view(frame, CHANGE_COMPUTER);
		if (frame_pause(frame) > 0 || clock_now() >= until)
			break;
	}
	frame_settle(frame);

	if (!moved) {
		await_mover(frame, frame->session.match.thinking);
	} else if (frame->play.app->home.kiosk && screen->wake_at) {
		frame->rest += clock_now() >= until ? KIOSK_REST_MS : 0;
		screen->wake_at = MAX(screen->wake_at, screen->ui->now + frame->rest);
		frame->rest = 0;
	}
	if (match_is_full(&frame->session.match))
		ui_complain(screen->ui, "This game is as long as the host allows.");
}

/* Takes out of the view's key hints whatever the policy forbids. */
static void limit_hints(Frame *frame)
{
	static const char retry[] = "{accept} try again";
	const Match *match = &frame->session.match;
	/* A hint that is paid for can be shown again. */
	bool hintless = match_refusal(match, AID_HINT) && !frame->play.hint_level;
	/* A game with no browser takes the restart key itself, to begin another. */
	char *barred = mem_format("%s %s %s", frame->play.game->begin ? "" : "{restart}",
				  match_refusal(match, AID_UNDO) ? "{undo}" : "",
				  hintless ? "{hint}" : "");
	char *hints = footer_hints_without(frame->play.screen.hints, barred);
	const char *item = strstr(hints, retry);
	if (item)
		mem_replace(&hints, mem_format("%.*s{accept} give up%s", (int)(item - hints), hints,
					       item + strlen(retry)));
	mem_replace(&frame->hints, hints);
	frame->play.screen.hints = hints;
	free(barred);
}

static void draw(Screen *screen, Canvas canvas)
{
	Frame *frame = (Frame *)screen;
	if (frame->surround.screen)
		canvas = frame->surround.draw(frame->surround.screen, screen, canvas);
	if (frame->host.draw_strip) {
		frame->host.draw_strip(frame->host.screen,
				       canvas_pane(canvas, 0, 0, canvas.width, 1));
		canvas = canvas_pane(canvas, 0, 1, canvas.width, canvas.height - 1);
	}
	frame->play.game->view->draw(&frame->play, frame->play.view, canvas);
	if (play_journal(&frame->play)->policy.limited && screen->hints)
		limit_hints(frame);
	if (frame->surround.screen && screen->hints) {
		mem_replace(&frame->hints,
			    mem_format("%s  %s", frame->surround.hints, screen->hints));
		screen->hints = frame->hints;
	}
}

static void resume(Screen *screen)
{
	Frame *frame = (Frame *)screen;
	bool edited = frame->editing;
	frame->editing = false;
	catch_up(frame);
	if (edited)
		play_reload(&frame->play);
	frame_settle(frame);
}

static void release(Screen *screen)
{
	Frame *frame = (Frame *)screen;
	const View *view = frame->play.game->view;
	if (view->release)
		view->release(frame->play.view);
	free(frame->play.view);
	free(frame->warning);
	free(frame->hints);
	free(frame->title);
	free(frame->rules);
	session_close(&frame->session);
}

Frame *frame_new(Session session, PlayHost host)
{
	static const ScreenOps ops = {draw, take_input, tick, resume, release};
	const View *view = session.game->view;
	Frame *frame = NEW(Frame);
	*frame = (Frame){.session = session, .host = host};
	frame->play =
		(Play){.app = session.app, .game = session.game, .view = mem_alloc(1, view->size)};
	frame->play.screen = (Screen){.ops = &ops,
				      .keys = {host.keys, view->keys, &keys_play, view->more_keys},
				      .rules = view->rules};
	return frame;
}

static Frame *push(Session session, PlayHost host)
{
	Frame *frame = frame_new(session, host);
	frame->surround = host.surround;
	frame->play.screen.keys[SCREEN_TABLES - 1] = host.surround.keys;
	ui_push(&session.app->ui, &frame->play.screen);
	frame_tell_view(frame, CHANGE_OPENED);

	/* With nothing to report and nobody to move, the save can wait for the first frame. */
	if (session.notice || play_is_waiting(&frame->play))
		frame_settle(frame);
	else
		frame->play.screen.wake_at = session.app->ui.now;
	return frame;
}

bool play_open(App *app, const Game *game, const Entry *entry, Diags *diags)
{
	Session session;
	if (app->open_in_lines)
		return app->open_in_lines(app, game, entry, diags);
	if (!session_open(&session, app, game, entry, diags))
		return false;
	app_warn_of_guess(app, &session.match.journal.source, diags);
	const Screen *screen = &push(session, (PlayHost){0})->play.screen;
	if (session_greeting(&session) && !app->ui.message)
		ui_advise(screen, session_greeting(&session));
	return true;
}

bool play_inside(App *app, const Game *game, Journal journal, PlayHost host, Diags *diags)
{
	Session session;
	return session_open_unsaved(&session, app, game, journal, diags) && push(session, host);
}
