#include "engine/play/frame.h"

#include <ctype.h>

#include "engine/play/bookmarks.h"
#include "ui/pager.h"

static const Match *match_of(const Play *play)
{
	return &((const Frame *)play)->session.match;
}

Surround play_surround(const Play *play)
{
	return ((const Frame *)play)->host.surround;
}

const void *play_state(const Play *play)
{
	return match_of(play)->state;
}

int play_seat(const Play *play)
{
	return match_of(play)->seat;
}

const char *play_name_of(const Play *play, int seat)
{
	const PlayHost *host = &((const Frame *)play)->host;
	return host->name_of ? host->name_of(host->screen, seat) : "";
}

Result play_result(const Play *play)
{
	return match_result(match_of(play));
}

const Journal *play_journal(const Play *play)
{
	return &match_of(play)->journal;
}

const char *play_title(const Play *play)
{
	const char *twisted = ((const Frame *)play)->title;
	return twisted ? twisted : play_journal(play)->title;
}

bool play_is_waiting(const Play *play)
{
	return match_is_waiting(match_of(play));
}

bool play_is_strict(const Play *play)
{
	return match_of(play)->strict;
}

bool play_was_resumed(const Play *play)
{
	return ((const Frame *)play)->session.resumed;
}

Record play_record(const Play *play)
{
	return records_total(&play->app->records, play->game->name, play_journal(play)->key);
}

bool play_watch_on(Play *play)
{
	((Frame *)play)->session.match.watching = true;
	((Frame *)play)->played = false;
	return play_is_waiting(play);
}

void play_tip(Play *play, const char *name, const char *text)
{
	if (match_of(play)->seats[play_seat(play)] == SEAT_ELSEWHERE)
		return;
	char *key = path_join(play->game->name, name);
	app_tip(play->app, &play->screen, key, text);
	free(key);
}

/* Adds the twists that are on to the title, and puts what they do at the head of the help. */
static void name_twists(Frame *frame)
{
	Play *play = &frame->play;
	const Journal *journal = play_journal(play);
	const Twist *twists = play->game->rules->twists;
	const char *usual = play->game->view->rules;
	unsigned on = twists_named(twists, &journal->params);
	play->screen.rules = usual;
	mem_replace(&frame->title, NULL);
	if (!on)
		return;
	frame->title = mem_format("%s ·", journal->title);
	mem_replace(&frame->rules, mem_string("# Twists in this game\n"));
	for (int i = 0; twists[i].name; i++) {
		if (!(on >> i & 1))
			continue;
		mem_append(&frame->title, " %s%s", twists[i].name, on >> i > 1 ? "," : "");
		mem_append(&frame->rules, "%s\t%s\n", twists[i].name, twists[i].description);
	}
	mem_append(&frame->rules, "%s%s", *usual == '#' ? "" : "# The usual rules\n", usual);
	play->screen.rules = frame->rules;
}

void frame_tell_view(Frame *frame, Change change)
{
	Play *play = &frame->play;
	play->hint_level = 0;
	if (change == CHANGE_OPENED)
		name_twists(frame);
	if (play->game->view->changed)
		play->game->view->changed(play, frame->play.view, change);
}

Millis frame_pause(const Frame *frame)
{
	const Play *play = &frame->play;
	return play->hurried || play->app->ui.typed_ahead ? 0
							  : ui_paced(&play->app->ui, play->pause);
}

void frame_settle(Frame *frame)
{
	Play *play = &frame->play;
	Ui *ui = &play->app->ui;
	Session *session = &frame->session;
	if (frame->moved)
		session_check_file(session);
	if (session_sync(session) && frame->host.screen)
		frame->host.changed(frame->host.screen, &session->match);
	if (session->failure && !frame->warning)
		mem_replace(&ui->message, NULL);
	if (session->notice)
		ui_complain(ui, "%s", session->notice);
	mem_replace(&session->notice, NULL);
	mem_replace(&frame->warning,
		    session->failure
			    ? mem_format("Play goes on, but it is not saved: %s", session->failure)
			    : NULL);
	play->screen.warning = frame->warning || !frame->host.screen ? frame->warning
								     : frame->host.screen->warning;

	bool computer = match_awaits_computer(&session->match) || programs_turn(&session->match);
	play->hurried = play->hurried && play_is_waiting(play);
	play->screen.wake_at = computer ? ui->now + frame_pause(frame) : 0;
	play->screen.busy = computer && frame->played && !match_is_full(&session->match);
	frame->moved = false;
}

void frame_reopened(Frame *frame)
{
	frame_tell_view(frame, CHANGE_OPENED);
	frame_settle(frame);
}

static bool refuse_move(Play *play, const char *why)
{
	if (why)
		ui_say(&play->app->ui, "%c%s.", toupper((unsigned char)*why), why + 1);
	return false;
}

bool play_move(Play *play, const char *move)
{
	Frame *frame = (Frame *)play;
	const char *why = NULL;
	if (frame->host.submit && !(move = frame->host.submit(frame->host.screen, move, &why)))
		return refuse_move(play, why);
	Match *match = &frame->session.match;
	if (frame->host.submit ? !match_take(match, move, true)
			       : match_move(match, move, !frame->moved, &why) != MOVE_DONE)
		return refuse_move(play, why);
	frame->moved = frame->played = true;
	frame_tell_view(frame, CHANGE_MOVED);
	return true;
}

bool play_relay(Play *play, const char *move)
{
	Frame *frame = (Frame *)play;
	bool behind = session_catch_up(&frame->session);
	bool made = !behind && match_take(&frame->session.match, move, !play_is_waiting(play));
	frame_tell_view(frame, behind ? CHANGE_OPENED : CHANGE_MOVED);
	frame_settle(frame);
	return made;
}

bool play_typed_move(Play *play, const char *typed, const char *move)
{
	char read[MOVE_SIZE + 1];
	const Rules *rules = play->game->rules;
	const char *why =
		play_is_strict(play) && rules->read_move ? rules->read_move(&typed, read) : NULL;
	return why ? refuse_move(play, why) : play_move(play, move);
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
	if (play->game->view->hinted)
		play->game->view->hinted(play, play->view);
}

void play_spend_hint(Play *play)
{
	match_spend_hint(&((Frame *)play)->session.match);
}

static void find_hint(void *data, Work *work)
{
	HintJob *job = data;
	job->rules->hint(job->state, work, &job->hint);
}

static void take_hint(Screen *screen, void *data, bool cancelled)
{
	Frame *frame = (Frame *)screen;
	HintJob *job = data;
	if (!cancelled) {
		frame->play.hint = job->hint;
		if (*job->hint.nudge || *job->hint.step)
			match_spend_hint(&frame->session.match);
		frame_settle(frame);
		show_hint(&frame->play);
	}
	job->rules->release(job->state);
	free(job);
}

/* False, having said why, if the policy forbids it. */
static bool may_have(Play *play, Aid aid)
{
	const char *refusal = match_refusal(match_of(play), aid);
	if (refusal)
		ui_say(&play->app->ui, "%s", refusal);
	return !refusal;
}

static void ask_hint(Play *play)
{
	const Rules *rules = play->game->rules;
	if (play->hint_level) {
		show_hint(play);
	} else if (!rules->hint || play_is_waiting(play)) {
		ui_say(&play->app->ui, "There is no hint for this position.");
	} else if (may_have(play, AID_HINT)) {
		HintJob *job = NEW(HintJob);
		*job = (HintJob){.rules = rules, .state = rules->copy(play_state(play))};
		ui_work(&play->screen, "Thinking", find_hint, take_hint, job);
	}
}

static void jump(Frame *frame, int action)
{
	Session *session = &frame->session;
	session->jumped = false;
	if ((action != ACT_REDO &&
	     !may_have(&frame->play, action == ACT_UNDO ? AID_UNDO : AID_RESTART)) ||
	    !session_jump(session, action))
		return;
	if (action == ACT_RESTART && (!session->jumped || session->abandoned.game))
		ui_advise(&frame->play.screen, "Restarted. {undo} takes that back.");
	frame_tell_view(frame, session->jumped ? CHANGE_OPENED : CHANGE_JUMPED);
}

static void leave(Frame *frame, bool quit)
{
	(quit ? ui_quit : ui_close)(&frame->play.screen);
	if (frame->host.screen && !quit)
		frame->host.left(frame->host.screen, &frame->session.match);
}

void play_do(Play *play, int action)
{
	Frame *frame = (Frame *)play;
	if (action == ACT_HINT)
		ask_hint(play);
	else if (action == ACT_BACK || action == ACT_QUIT)
		leave(frame, action == ACT_QUIT);
	else
		jump(frame, action);
}

/* Reloading and bookmarks would get round a limit on undos. */
static bool may_replace(Play *play)
{
	return may_have(play, AID_RESTART);
}

void play_replace(Play *play, const Source *source)
{
	Diags diags = {0};
	if (session_replace(&((Frame *)play)->session, source, &diags))
		frame_reopened((Frame *)play);
	app_complain(play->app, &diags);
}

void play_reload(Play *play)
{
	Diags diags = {0};
	if (!may_replace(play))
		return;
	if (!session_reload(&((Frame *)play)->session, &diags)) {
		char *title =
			mem_format("Not reloaded: the %s goes on as it was", play->game->noun);
		pager_push_diags(&play->app->ui, title, &diags);
		free(title);
	} else {
		frame_reopened((Frame *)play);
	}
	diags_free(&diags);
}

void play_edit_file(Play *play, Place place)
{
	Diags diags = {0};
	((Frame *)play)->editing = may_replace(play) && app_edit_outside(play->app, place, &diags);
	app_complain(play->app, &diags);
}

bool play_set_bookmark(Play *play, int slot)
{
	Diags diags = {0};
	bool set = may_replace(play) && bookmark_set(&((Frame *)play)->session, slot, &diags);
	if (set)
		ui_say(&play->app->ui, "Bookmark %d is here.", slot);
	app_complain(play->app, &diags);
	return set;
}

bool play_go_to_bookmark(Play *play, int slot)
{
	Diags diags = {0};
	bool recalled =
		may_replace(play) && bookmark_recall(&((Frame *)play)->session, slot, &diags);
	if (recalled) {
		ui_say(&play->app->ui, "Back at bookmark %d.", slot);
		frame_reopened((Frame *)play);
	}
	app_complain(play->app, &diags);
	return recalled;
}

bool play_describe_bookmark(const Play *play, int slot, char text[SENTENCE_SIZE])
{
	return bookmark_describe(&((const Frame *)play)->session, slot, text);
}
