#include "engine/play/embed.h"

#include "engine/play/frame.h"

Play *embed_session(Session session, PlayHost host)
{
	Frame *frame = frame_new(session, host);
	frame->play.screen.ui = &session.app->ui;
	frame_reopened(frame);
	return &frame->play;
}

Play *embed_open(App *app, const Game *game, Journal journal, PlayHost host, Seating seating,
		 int seat, Diags *diags)
{
	Session session;
	if (!session_open_unsaved(&session, app, game, journal, diags))
		return NULL;
	Match *match = &session.match;
	for (int i = 1; i <= MOST_SEATS; i++)
		if (match->seats[i] != SEAT_EMPTY && (i != seat || seating == SEATING_WATCHER))
			match->seats[i] = SEAT_ELSEWHERE;
	match->seat = match->checkpoint.seat = seat;

	return embed_session(session, host);
}

void embed_close(Play **play)
{
	if (!*play)
		return;
	Screen *screen = &(*play)->screen;
	if (screen->ui->question.screen == screen)
		question_free(&screen->ui->question);
	screen->ops->release(screen);
	free(*play);
	*play = NULL;
}

void embed_watch(Play **play, App *app, const Game *game, const Journal *journal, int seat,
		 Diags *diags)
{
	bool continues =
		*play && (*play)->game == game && journal_continues(play_journal(*play), journal);
	for (int i = continues ? play_journal(*play)->done : 0; continues && i < journal->done; i++)
		continues = embed_take(*play, &journal->moves[i]);
	if (continues)
		return;
	embed_close(play);
	*play = embed_open(app, game, journal_copy(journal), (PlayHost){0}, SEATING_WATCHER, seat,
			   diags);
}

bool embed_take(Play *play, const Move *move)
{
	Frame *frame = (Frame *)play;
	if (!match_take(&frame->session.match, move->text, move->leads))
		return false;
	frame_tell_view(frame, CHANGE_COMPUTER);
	frame_settle(frame);
	return true;
}

void embed_seek(Play *play, int done)
{
	Frame *frame = (Frame *)play;
	Match *match = &frame->session.match;
	int seat = match->seat;
	bool step = done == match->journal.done + 1;
	Change change = !step ? CHANGE_JUMPED : CHANGE_MOVED;
	if (step && (seat == NO_SEAT || seat != match_turn(match)))
		change = CHANGE_COMPUTER;
	match_seek(match, done);
	match->seat = seat;
	frame_tell_view(frame, change);
	frame_settle(frame);
}

Millis embed_pause(const Play *play)
{
	return frame_pause((const Frame *)play);
}
