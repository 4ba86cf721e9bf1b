/* Any game with --plain: typed lines are moves or commands, and the rules narrate what follows. */
#include "cli/plain/plain.h"

#include <string.h>

#include "base/utf8.h"

static void say(const char *text)
{
	utf8_print(stdout, text);
	putchar('\n');
}

int plain_show(Console *console, const Match *match, int seat, bool onward, int told)
{
	console_break(console);
	return match->rules->narrate(match->state, seat,
				     onward                ? told
				     : match->journal.done ? TOLD_NOW
							   : 0,
				     stdout);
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
		console_say(plain->console, "Here lies %s%s%s", grave->player,
			    *grave->words ? ": " : ".", grave->words);
	char *standing =
		plain->ghost ? ghost_keep_pace(plain->ghost, match->journal.done, result) : NULL;
	if (standing)
		say(standing);
	free(standing);
}

/* Lets the others move, saves, and narrates from the mark `from`. */
static void tell(Plain *plain, int from)
{
	Session *session = &plain->session;
	const Match *match = &session->match;
	while (session_others_move(session, true))
		continue;
	save(plain);
	session->jumped = false;
	if (session->failure)
		printf("Play goes on, but it is not saved: %s\n", session->failure);
	if (match_is_full(match))
		say("This game is as long as the host allows.");
	if (session->notice)
		say(session->notice);
	mem_replace(&session->notice, NULL);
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
	(void)move;
	if (meaning)
		fprintf(context, "%s\n", meaning);
}

void plain_explain_moves(const Match *match)
{
	match->rules->moves(match->state, explain_move, stdout);
}

static void note_meaning(void *context, const char *move, const char *meaning)
{
	(void)move;
	*(bool *)context |= meaning != NULL;
}

/* False if the policy forbids it. A game may take the same word as a move of its own instead. */
static bool may_have(Plain *plain, Aid aid, const char *word)
{
	Match *match = &plain->session.match;
	const char *refusal = match_refusal(match, aid);
	if (refusal && match_move(match, word, true, NULL) == MOVE_DONE)
		tell(plain, TOLD_NOW);
	else if (refusal)
		say(refusal);
	return !refusal;
}

static void give_hint(void *context, const char *rest, Diags *diags)
{
	Plain *plain = context;
	(void)rest, (void)diags;
	if (!may_have(plain, AID_HINT, "hint"))
		return;
	Session *session = &plain->session;
	Match *match = &session->match;
	Hint hint = {0};
	if (match->rules->hint) {
		const Ui *ui = &session->app->ui;
		void *state = match->rules->copy(match->state);
		match->rules->hint(
			state,
			&(Work){.deadline = ui->work_time ? clock_now() + ui->work_time : 0,
				.most_bytes = ui->work_bytes},
			&hint);
		match->rules->release(state);
	}
	if (*hint.step || *hint.nudge)
		match_spend_hint(match);
	save(plain);
	say(*hint.step    ? hint.step
	    : *hint.nudge ? hint.nudge
			  : "There is no hint for this position.");

	/* Where moves need explaining, the hint's words don't show what to type. */
	bool explained = false;
	match->rules->moves(match->state, note_meaning, &explained);
	if (*hint.move && explained)
		printf("Type %s\n", hint.move);
}

/* Whether the people here are out of a game that others could play on. */
static bool is_out(const Match *match)
{
	int seat = match_turn(match);
	return seat != NO_SEAT && match->seats[seat] != SEAT_HERE &&
	       match_result(match).status != STATUS_PLAYING;
}

/* A round ends when the move goes back to an earlier seat. Computers may never finish a game. */
static void watch_on(Plain *plain, bool to_end, Diags *diags)
{
	enum { MOST_ROUNDS = 1000 };
	Match *match = &plain->session.match;
	if (!is_out(match)) {
		diag_error(diags, (Place){0},
			   "that is for when you are out, and the computer plays on");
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

static void watch_round(void *plain, const char *rest, Diags *diags)
{
	(void)rest;
	watch_on(plain, false, diags);
}

static void watch_to_end(void *plain, const char *rest, Diags *diags)
{
	(void)rest;
	watch_on(plain, true, diags);
}

static void look(void *plain, const char *rest, Diags *diags)
{
	(void)rest, (void)diags;
	tell(plain, TOLD_NOW);
}

static void tell_jump(Plain *plain, bool done, const char *word)
{
	if (done)
		plain_tell_all(plain);
	else
		printf("Nothing to %s.\n", word);
}

static void undo(void *context, const char *rest, Diags *diags)
{
	Plain *plain = context;
	(void)rest, (void)diags;
	if (may_have(plain, AID_UNDO, "undo"))
		tell_jump(plain,
			  session_undo_restart(&plain->session) ||
				  match_undo(&plain->session.match),
			  "undo");
}

static void redo(void *context, const char *rest, Diags *diags)
{
	Plain *plain = context;
	(void)rest, (void)diags;
	tell_jump(plain, match_redo(&plain->session.match), "redo");
}

static void restart(void *context, const char *rest, Diags *diags)
{
	Plain *plain = context;
	(void)rest, (void)diags;
	if (may_have(plain, AID_RESTART, "restart"))
		tell_jump(plain, session_restart(&plain->session), "restart");
}

static void say_last_words(void *plain, const char *words, Diags *diags)
{
	(void)diags;
	visit_say_last_words(((Plain *)plain)->console->shell->visit, words);
}

static const PlainCommand commands_of_the_dead[] = {
	{"epitaph", "WORDS", "for your grave", say_last_words}, {0}};

static void print_rules(void *context, const char *rest, Diags *diags)
{
	const Plain *plain = context;
	(void)rest, (void)diags;
	console_say_rules(plain->console, plain->session.game->view->rules);
}

static PlainFn help;

static const PlainCommand commands[] = {
	{"look -", NULL, NULL, look},     {"hint", NULL, NULL, give_hint},
	{"undo", NULL, NULL, undo},       {"redo", NULL, NULL, redo},
	{"restart", NULL, NULL, restart}, {"rules", NULL, NULL, print_rules},
	{"help ?", NULL, NULL, help},     {0},
};

static const PlainCommand onlookers_commands[] = {
	{"watch", NULL, "a round", watch_round},
	{"finish", NULL, NULL, watch_to_end},
	{0},
};

static void help(void *context, const char *rest, Diags *diags)
{
	const Session *session = &((Plain *)context)->session;
	(void)rest, (void)diags;
	fputs("Type moves, or one of: ", stdout);
	plain_list(commands, stdout);
	plain_list(is_out(&session->match) ? onlookers_commands : NULL, stdout);
	plain_list(session->game->plain_commands, stdout);
	plain_list(((Plain *)context)->more, stdout);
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
		say(refusal);
		free(refusal);
		return;
	}
	Diags diags = {0};
	int before = match->journal.done;
	if (match_play(match, line, &diags) || match->journal.done != before)
		tell(plain, plain->told);
	/* The number only helps to find a move among several. */
	const char *message = diags.count ? diags.items->message : NULL;
	const char *unnumbered = message && str_starts(message, "move 1, ")
					 ? strstr(message, "\", is illegal")
					 : NULL;
	if (unnumbered)
		console_say(plain->console, "%.*s\"%s", (int)(unnumbered - strchr(message, '"')),
			    strchr(message, '"'), unnumbered + 2);
	else if (message)
		say(message);
	diags_free(&diags);
}

void plain_obey(void *context, const char *line, Diags *diags)
{
	Plain *plain = context;
	Session *session = &plain->session;
	if (!session_catch_up(session) && !plain_dispatch(commands, plain, line, diags) &&
	    !(plain->console->shell->visit->grave &&
	      plain_dispatch(commands_of_the_dead, plain, line, diags)) &&
	    !plain_dispatch(onlookers_commands, plain, line, diags) &&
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
