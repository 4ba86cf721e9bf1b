#include "engine/play/play.h"

#include <ctype.h>

#include "engine/game.h"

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

static const View *view_of(const Play *play)
{
	return play->session.game->view;
}

static void tell_view(Play *play, Change change, const char *move)
{
	play->hint_level = 0;
	if (view_of(play)->changed)
		view_of(play)->changed(play, play->view, change, move);
}

static Millis pause_for(Play *play)
{
	const View *view = view_of(play);
	return view->pause && !play->hurried && !play->app->ui.typed_ahead
		       ? ui_paced(&play->app->ui, view->pause(play, play->view))
		       : 0;
}

/* After anything that may have moved: save it, and see whose turn it is. */
static void settle(Play *play)
{
	Ui *ui = &play->app->ui;
	Session *session = &play->session;
	session_sync(session);
	if (session->notice)
		ui_complain(ui, "%s", session->notice);
	mem_replace(&session->notice, NULL);

	if (session->failure && !play->warning)
		mem_replace(&ui->message, NULL);
	mem_replace(&play->warning,
		    session->failure
			    ? mem_format("Play goes on, but it is not saved: %s", session->failure)
			    : NULL);
	play->screen.warning = play->warning;

	bool computer = match_awaits_computer(&session->match);
	play->hurried = play->hurried && computer;
	play->screen.wake_at = computer ? ui->now + pause_for(play) : 0;
	play->moved = false;
	play->screen.busy = computer && play->played && !match_is_full(&session->match);
}

bool play_move(Play *play, const char *move)
{
	Match *match = &play->session.match;
	const char *why = NULL;
	if (match_awaits_computer(match) ||
	    match_move(match, move, !play->moved, &why) != MOVE_DONE) {
		if (why)
			ui_say(&play->app->ui, "%c%s.", toupper((unsigned char)*why), why + 1);
		return false;
	}
	play->moved = play->played = true;
	tell_view(play, CHANGE_MOVED, move);
	return true;
}

void play_reopened(Play *play)
{
	tell_view(play, CHANGE_OPENED, NULL);
	settle(play);
}

void play_tip(Play *play, const char *name, const char *text)
{
	char *key = path_join(play->session.game->name, name);
	app_tip(play->app, &play->screen, key, text);
	free(key);
}

Record play_record(const Play *play)
{
	const Journal *journal = &play->session.match.journal;
	return records_total(&play->app->records, journal->game, journal->key);
}

typedef struct {
	const Rules *rules;
	void *state;
	Hint hint;
} HintJob;

static void show_hint(Play *play)
{
	bool nudge = play->hint_level == 0 && *play->hint.nudge;
	play->hint_level = nudge && *play->hint.step ? 1 : 2;
	const char *text = nudge || !*play->hint.step ? play->hint.nudge : play->hint.step;
	char *more = ui_expand(&play->screen, play->hint_level == 1 ? " ({hint} for more)" : "");
	ui_say(&play->app->ui, "%s%s", *text ? text : "There is no hint for this position.", more);
	play->app->ui.message_role = "ui.advice";
	free(more);
	if (view_of(play)->hinted)
		view_of(play)->hinted(play, play->view);
}

static void find_hint(void *data, Work *work)
{
	HintJob *job = data;
	job->rules->hint(job->state, work, &job->hint);
}

static void take_hint(Screen *screen, void *data, bool cancelled)
{
	Play *play = (Play *)screen;
	HintJob *job = data;
	if (!cancelled) {
		play->hint = job->hint;
		show_hint(play);
	}
	job->rules->release(job->state);
	free(job);
}

static void ask_hint(Play *play)
{
	const Match *match = &play->session.match;
	if (play->hint_level) {
		show_hint(play);
	} else if (!match->rules->hint || match_awaits_computer(match)) {
		ui_say(&play->app->ui, "There is no hint for this position.");
	} else {
		HintJob *job = NEW(HintJob);
		*job = (HintJob){.rules = match->rules, .state = match->rules->copy(match->state)};
		ui_work(&play->screen, "Thinking", find_hint, take_hint, job);
	}
}

static void restart(Play *play)
{
	const Match *match = &play->session.match;
	if (!session_restart(&play->session))
		return;
	bool undoable = match->before_restart > 0;
	if (undoable)
		ui_advise(&play->screen, "Restarted. {undo} takes that back.");
	tell_view(play, undoable ? CHANGE_JUMPED : CHANGE_OPENED, NULL);
}

void play_do(Play *play, int action)
{
	Match *match = &play->session.match;
	if (action == ACT_HINT)
		ask_hint(play);
	else if (action == ACT_RESTART)
		restart(play);
	else if (action == ACT_UNDO ? match_undo(match) : match_redo(match))
		tell_view(play, CHANGE_JUMPED, NULL);
	else
		ui_say(&play->app->ui, "Nothing to %s.", action == ACT_UNDO ? "undo" : "redo");
}

/* After the end, the accept key goes on from a win, and tries again after anything else. */
static void go_on(Play *play, Status status)
{
	const Session *session = &play->session;
	if (status != STATUS_WON) {
		restart(play);
		return;
	}
	play->left = true;
	ui_close(&play->screen);
	if (session->game->advance && session->match.journal.key)
		session->game->advance(play->app, &session->match.journal);
}

static bool frame_input(Play *play, const Input *input)
{
	const Match *match = &play->session.match;
	Status status = match_outcome(match).status;
	if (input->action == ACT_BACK || input->action == ACT_QUIT) {
		play->left = true;
		return false;
	}
	if (input->action >= ACT_UNDO && input->action <= ACT_HINT)
		play_do(play, input->action);
	else if (input->action == ACT_ACCEPT && status != STATUS_PLAYING && !input->skipped)
		go_on(play, status);
	else
		return play->hurried = match_awaits_computer(match);
	return true;
}

static bool catch_up(Play *play)
{
	bool behind = session_catch_up(&play->session);
	if (behind)
		play_reopened(play);
	return behind;
}

static bool take_input(Screen *screen, const Input *input)
{
	Play *play = (Play *)screen;
	if (catch_up(play) && input->action != ACT_QUIT)
		return true;
	bool used = view_of(play)->input(play, play->view, input) || frame_input(play, input);
	settle(play);
	return used;
}

static void tick(Screen *screen)
{
	Play *play = (Play *)screen;
	Millis until = clock_now() + SLICE_MS;
	if (catch_up(play))
		return;
	const char *move;
	while ((move = match_computer_move(&play->session.match))) {
		tell_view(play, CHANGE_COMPUTER, move);
		if (pause_for(play) > 0 || clock_now() >= until)
			break;
	}
	settle(play);
	/* An opponent that finds no legal move must not spin the loop. */
	if (!move) {
		screen->wake_at = 0;
		screen->busy = false;
	} else if (play->app->home.kiosk && screen->wake_at && clock_now() >= until) {
		screen->wake_at = MAX(screen->wake_at, screen->ui->now + KIOSK_REST_MS);
	}
	if (match_is_full(&play->session.match))
		ui_complain(screen->ui, "This game is as long as the host allows.");
}

static void draw(Screen *screen, Canvas canvas)
{
	Play *play = (Play *)screen;
	view_of(play)->draw(play, play->view, canvas);
}

static void resume(Screen *screen)
{
	Play *play = (Play *)screen;
	catch_up(play);
	if (view_of(play)->resume)
		view_of(play)->resume(play, play->view);
	settle(play);
}

static void release(Screen *screen)
{
	Play *play = (Play *)screen;
	if (view_of(play)->release)
		view_of(play)->release(play->view);
	free(play->view);
	free(play->warning);
	session_close(&play->session, play->left);
}

bool play_open(App *app, const Game *game, const Entry *entry, Diags *diags)
{
	static const ScreenOps ops = {draw, take_input, tick, resume, release};
	Play *play = NEW(Play);
	if (!session_open(&play->session, app, game, entry, diags)) {
		free(play);
		return false;
	}
	const View *view = game->view;
	play->screen = (Screen){.ops = &ops,
				.keys = {view->keys, &keys_play, view->more_keys},
				.rules = view->rules};
	play->app = app;
	play->view = mem_alloc(1, view->size);
	ui_push(&app->ui, &play->screen);
	tell_view(play, CHANGE_OPENED, NULL);

	/* With nothing to report and nobody to move, the save can wait for the first frame. */
	const Session *session = &play->session;
	if (session->notice || match_awaits_computer(&session->match))
		settle(play);
	else
		play->screen.wake_at = app->ui.now;
	if (session->newer.game && !app->ui.message)
		ui_advise(&play->screen, "Resumed as it was saved. The file or its options have "
					 "changed since: {restart} starts the new one.");
	else if (session->resumed && session->match.journal.done && !app->ui.message)
		ui_advise(&play->screen, "Resumed where you left off. {restart} restarts.");
	return true;
}
