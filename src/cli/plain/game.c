/* Any game with --plain: typed lines are moves or commands, and the rules narrate what follows. */
#include "cli/plain/plain.h"

#include <string.h>

int plain_show(Console *console, const Match *match, int seat, bool onward, int told)
{
	console_break(console);
	return match->rules->narrate(match->state, seat,
				     onward                ? told
				     : match->journal.done ? TOLD_NOW
							   : 0,
				     stdout);
}

/* Takes the text over. It may be NULL. */
static void say_and_free(char *text)
{
	if (text)
		plain_say("%s", text);
	free(text);
}

static void save(Plain *plain)
{
	if (session_sync(&plain->session) && plain->changed)
		plain->changed(plain->context, &plain->session.match);
}

static void tell_of_others(Plain *plain)
{
	const Match *match = &plain->session.match;
	Result result = match_result(match);
	Graves graves = app_graves(plain->session.app, match->journal.game,
				   result.place == plain->place ? 0 : result.place);
	plain->place = result.place;
	for (const Grave *grave = graves.items; grave < graves.items + graves.count; grave++)
		plain_say("Here lies %s%s%s", grave->player, *grave->words ? ": " : ".",
			  grave->words);
	if (plain->ghost)
		say_and_free(ghost_keep_pace(plain->ghost, match->journal.done, result));
}

/* Lets the others move, saves, and narrates from the mark `from`. */
static void tell(Plain *plain, int from)
{
	Session *session = &plain->session;
	const Match *match = &session->match;
	while (session_others_move(session, true))
		continue;
	session_check_file(session);
	save(plain);
	session->jumped = false;
	if (session->failure)
		plain_say("Play goes on, but it is not saved: %s", session->failure);
	if (match_is_full(match))
		puts("This game is as long as the host allows.");
	say_and_free(session->notice);
	session->notice = NULL;
	plain->told = plain_show(plain->console, match, match->seat, true, from);
	tell_of_others(plain);
	if (session->game->plain_notes)
		session->game->plain_notes(session->app, match, stdout);
}

void plain_tell_all(Plain *plain)
{
	tell(plain, plain->session.match.journal.done ? TOLD_NOW : 0);
}

static void explain_move(void *context, const char *move, const char *meaning)
{
	(void)context, (void)move;
	if (meaning)
		puts(meaning);
}

void plain_explain_moves(const Match *match)
{
	match->rules->moves(match->state, explain_move, NULL);
}

static void note_meaning(void *context, const char *move, const char *meaning)
{
	(void)move;
	*(bool *)context |= meaning != NULL;
}

static void give_hint(Plain *plain)
{
	Match *match = &plain->session.match;
	const Ui *ui = &plain->session.app->ui;
	Hint hint = match_hint(match,
			       &(Work){.deadline = ui->work_time ? clock_now() + ui->work_time : 0,
				       .most_bytes = ui->work_bytes});
	const char *text = *hint.step ? hint.step : hint.nudge;
	if (*text)
		match_spend_hint(match);
	save(plain);
	plain_say("%s", *text ? text : "There is no hint for this position.");

	/* Where moves need explaining, the hint's words don't show what to type. */
	bool explained = false;
	match->rules->moves(match->state, note_meaning, &explained);
	if (*hint.move && explained)
		printf("Type %s\n", hint.move);
}

/* The words for ACT_UNDO and the actions after it, in their order. */
#define AID_WORDS "undo redo restart hint"

/* Where the policy forbids one of those, the game may still have a move of the same name. */
static void give_aid(Plain *plain, const char *word)
{
	Session *session = &plain->session;
	int action = ACT_UNDO + str_index(word, AID_WORDS);
	Aid aid = action == ACT_UNDO ? AID_UNDO : action == ACT_HINT ? AID_HINT : AID_RESTART;
	const char *refusal = action == ACT_REDO ? NULL : match_refusal(&session->match, aid);
	if (refusal && match_move(&session->match, word, true, NULL) == MOVE_DONE)
		tell(plain, TOLD_NOW);
	else if (refusal)
		puts(refusal);
	else if (action == ACT_HINT)
		give_hint(plain);
	else if (session_jump(session, action))
		plain_tell_all(plain);
}

/* Whether the people here are out of a game that others could play on. */
static bool is_out(const Match *match)
{
	int seat = match_turn(match);
	return seat != NO_SEAT && match->seats[seat] != SEAT_HERE &&
	       match_result(match).status != STATUS_PLAYING;
}

/* A round ends when the move goes back to an earlier seat. Computers may never finish a game. */
static void watch_on(Plain *plain, bool to_end)
{
	enum { MOST_ROUNDS = 1000 };
	Match *match = &plain->session.match;
	if (!is_out(match)) {
		puts("That is for when you are out, and the computer plays on.");
		return;
	}
	match->watching = true;
	for (int rounds = to_end ? MOST_ROUNDS : 1; rounds;) {
		int seat = match_turn(match);
		if (!session_others_move(&plain->session, true))
			break;
		rounds -= match_turn(match) < seat;
	}
	match->watching = false;
	tell(plain, to_end ? TOLD_NOW : plain->told);
}

static void help(const Plain *plain)
{
	const Session *session = &plain->session;
	printf("Type moves, or one of: look, hint, undo, redo, restart, rules, help, %s",
	       is_out(&session->match) ? "watch (a round), finish, " : "");
	plain_list(session->game->plain_commands, stdout);
	plain_list(plain->more, stdout);
	puts("quit.");
	plain_explain_moves(&session->match);
}

static void play_moves(Plain *plain, const char *line)
{
	Match *match = &plain->session.match;
	const Game *game = plain->session.game;
	char *refusal =
		game->plain_refusal ? game->plain_refusal(plain->session.app, match, line) : NULL;
	if (refusal) {
		say_and_free(refusal);
		return;
	}
	Diags diags = {0};
	int before = match->journal.done;
	if (match_play(match, line, &diags) || match->journal.done != before)
		tell(plain, plain->told);
	/* An illegal move is given with its number, which is of no use if it is the first. */
	const char *message = diags.count ? diags.items->message : NULL;
	const char *unnumbered = message && str_starts(message, "move 1, ")
					 ? strstr(message, "\", is illegal")
					 : NULL;
	if (unnumbered)
		plain_say("%.*s\"%s", (int)(unnumbered - strchr(message, '"')),
			  strchr(message, '"'), unnumbered + 2);
	else if (message)
		plain_say("%s", message);
	diags_free(&diags);
}

static void say_last_words(void *visit, const char *words, Diags *diags)
{
	(void)diags;
	visit_say_last_words(visit, words);
}

void plain_obey(void *context, const char *line, Diags *diags)
{
	static const PlainCommand epitaph[] = {{"epitaph", "WORDS", NULL, say_last_words}, {0}};
	Plain *plain = context;
	Session *session = &plain->session;
	Visit *visit = plain->console->shell->visit;
	if (session_catch_up(session) || !*line || str_among(line, "look -"))
		session->jumped = true;
	else if (str_among(line, AID_WORDS))
		give_aid(plain, line);
	else if (str_among(line, "watch finish"))
		watch_on(plain, str_among(line, "finish"));
	else if (str_among(line, "rules"))
		console_say_rules(plain->console, session->game->view->rules);
	else if (str_among(line, "help ?"))
		help(plain);
	else if (!(visit->grave && plain_dispatch(epitaph, visit, line, diags)) &&
		 !plain_dispatch(session->game->plain_commands, session, line, diags))
		play_moves(plain, line);
	console_flush(plain->console);
	if (session->jumped)
		tell(plain, TOLD_NOW);
}

bool plain_race_ghost(Console *console, const char *holder, const Recording *record, Diags *diags)
{
	Ghost ghost;
	Plain plain = {.console = console, .ghost = &ghost};
	if (!ghost_open(&ghost, &plain.session, &console->shell->app, holder, record, diags))
		return false;
	plain_tell_all(&plain);
	console_converse(console, "> ", NULL, plain_obey, &plain);
	session_close(&plain.session);
	match_close(&ghost.match);
	return true;
}
