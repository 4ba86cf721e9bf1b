/* --plain: any game as lines on stdin and stdout, for screen readers and pipes. */
#include "cli/plain.h"

#include "base/str.h"
#include "base/utf8.h"
#include "cli/cli.h"
#include "engine/catalog.h"
#include "engine/play/play.h"

enum { WIDTH = 80, HEIGHT = 24 };

static void say(const char *text)
{
	utf8_print(stdout, text);
	putchar('\n');
}

int plain_show(Console *console, const Game *game, const Match *match, int seat, int from)
{
	console_break(console);
	if (match->rules->narrate)
		return match->rules->narrate(match->state, seat, from, stdout);
	char text[SENTENCE_SIZE];
	play_print_picture(game, match, &console->shell->app.ui.theme, (Point){WIDTH, HEIGHT},
			   stdout);
	match->rules->describe(match->state, text);
	say(text);
	return from;
}

static void tell(Plain *plain, int from)
{
	Session *session = &plain->session;
	const Match *match = &session->match;
	while (session_others_move(session, true))
		continue;
	if (session_sync(session) && plain->keep && !plain->keep(plain->context, match))
		return;
	if (session->failure)
		printf("Play goes on, but it is not saved: %s\n", session->failure);
	if (match_is_full(match))
		say("This game is as long as the host allows.");
	if (session->notice)
		say(session->notice);
	mem_replace(&session->notice, NULL);
	plain->told = plain_show(plain->console, session->game, match, match->seat, from);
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

static void give_hint(Plain *plain)
{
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
	if (session_sync(session) && plain->keep)
		plain->keep(plain->context, match);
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
	int seat = match->rules->to_move(match->state);
	return seat != NO_SEAT && match->seats[seat] != SEAT_HERE &&
	       match_outcome(match).status != STATUS_PLAYING;
}

/* A round ends when the move goes back to an earlier seat. Computers may never finish a game. */
static void watch_on(Plain *plain, bool to_end)
{
	enum { MOST_ROUNDS = 1000 };
	Match *match = &plain->session.match;
	match->watching = true;
	for (int rounds = to_end ? MOST_ROUNDS : 1; rounds;) {
		int seat = match->rules->to_move(match->state);
		if (!session_others_move(&plain->session, true))
			break;
		rounds -= match->rules->to_move(match->state) < seat;
	}
	match->watching = false;
	tell(plain, to_end ? TOLD_NOW : plain->told);
}

void plain_obey(Plain *plain, const char *line)
{
	Match *match = &plain->session.match;
	Diags diags = {0};
	const Game *game = plain->session.game;
	int aid = str_index(line, "undo restart hint");
	PlainReply reply;
	if (session_catch_up(&plain->session) || !*line || str_among(line, "look")) {
		tell(plain, TOLD_NOW);
	} else if (str_among(line, "help ?")) {
		say("Type moves, or one of: look, hint, undo, redo, restart, quit.");
		if (game->obey_plain)
			game->obey_plain(&plain->session, "help", stdout);
		plain_explain_moves(match);
	} else if (aid >= 0 && match_refusal(match, (Aid)aid)) {
		/* The run keeps its own undos and hints, and takes these words as moves. */
		if (match_move(match, line, true, NULL) == MOVE_DONE)
			tell(plain, TOLD_NOW);
		else
			say(match_refusal(match, (Aid)aid));
	} else if (str_among(line, "watch finish") && is_out(match)) {
		watch_on(plain, str_among(line, "finish"));
	} else if (aid == AID_HINT) {
		give_hint(plain);
	} else if (str_among(line, "undo redo restart")) {
		bool done = str_among(line, "undo")
				    ? session_undo_restart(&plain->session) || match_undo(match)
			    : str_among(line, "redo") ? match_redo(match)
						      : session_restart(&plain->session);
		if (done)
			tell(plain, match->journal.done ? TOLD_NOW : 0);
		else
			printf("Nothing to %s.\n", line);
	} else if (game->obey_plain && (reply = game->obey_plain(&plain->session, line, stdout))) {
		if (reply == PLAIN_JUMPED)
			tell(plain, TOLD_NOW);
	} else {
		int before = match->journal.done;
		if (match_play(match, line, &diags) || match->journal.done != before)
			tell(plain, plain->told);
		if (diags.count)
			say(diags.items->message);
	}
	diags_free(&diags);
}

bool plain_play(Console *console, const Game *game, const Entry *entry, Diags *diags)
{
	Plain *plain = &(Plain){.console = console};
	if (!session_open(&plain->session, &console->shell->app, game, entry, diags))
		return false;
	const Match *match = &plain->session.match;
	if (match->journal.done)
		say(match->journal.policy.limited
			    ? "Resumed where you left off."
			    : "Resumed where you left off; restart starts again.");
	tell(plain, match->journal.done ? TOLD_NOW : 0);

	for (const char *line;
	     (line = console_ask(plain->console, "> ")) && !str_among(line, "quit q");)
		plain_obey(plain, line);
	session_close(&plain->session);
	return true;
}

bool plain_choose_and_play(Console *console, const Game *game, Diags *diags)
{
	App *app = &console->shell->app;
	const Entry *entry = NULL;
	Catalog catalog = catalog_open(app, game);
	for (int i = 0; i < catalog.count; i++)
		if (!catalog.entries[i].open)
			say(catalog.entries[i].title);
	for (const char *name; !entry && (name = console_ask(console, "Name: "));) {
		entry = catalog_find(&catalog, name, params_get(&app->options, "strict"));
		entry = entry && !entry->open ? entry : NULL;
		if (!entry && str_among(name, "quit q"))
			break;
		if (!entry)
			printf("There is no %s of that name.\n", game->noun);
	}
	bool played = !entry || plain_play(console, game, entry, diags);
	catalog_close(&catalog);
	return played;
}
