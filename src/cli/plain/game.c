/* --plain: any game as lines on stdin and stdout, for screen readers and pipes. */
#include "cli/plain/plain.h"

#include <string.h>

#include "base/str.h"
#include "base/utf8.h"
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

void plain_tell(Plain *plain, int from)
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
	plain->told = plain_show(plain->console, session->game, match, match->seat, from);
	tell_of_others(plain);
	if (session->game->plain_notes)
		session->game->plain_notes(session->app, match, stdout);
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
		plain_tell(plain, TOLD_NOW);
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
	plain_tell(plain, to_end ? TOLD_NOW : plain->told);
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
	plain_tell(plain, TOLD_NOW);
}

static void tell_jump(Plain *plain, bool done, const char *word)
{
	if (done)
		plain_tell(plain, plain->session.match.journal.done ? TOLD_NOW : 0);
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

static PlainFn help;

static const PlainCommand commands[] = {
	{"look -", NULL, NULL, look},
	{"hint", NULL, NULL, give_hint},
	{"undo", NULL, NULL, undo},
	{"redo", NULL, NULL, redo},
	{"restart", NULL, NULL, restart},
	{"help ?", NULL, NULL, help},
	{0},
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
	puts(session->game->sequel && session->match.journal.key ? "next (after a win), quit."
								 : "quit.");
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
		plain_tell(plain, plain->told);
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
	if (session->jumped)
		plain_tell(plain, TOLD_NOW);
}

/* A game, and what the player has asked to go on to after winning it. */
typedef struct {
	Plain plain;
	Entry next;
} PlainSeries;

static bool is_playable(const Entry *entry)
{
	return entry->path || entry->source.bytes || entry->make;
}

/* Adds the word "next", for a game that has sequels. */
static void obey_or_go_on(void *context, const char *line, Diags *diags)
{
	PlainSeries *series = context;
	const Session *session = &series->plain.session;
	const Match *match = &session->match;
	bool asked = session->game->sequel && str_among(line, "next");
	if (!asked)
		plain_obey(&series->plain, line, diags);
	bool won = match_result(match).status == STATUS_WON;
	Entry next = won && session->game->sequel && match->journal.key
			     ? session->game->sequel(session->app, &match->journal)
			     : (Entry){0};
	if (asked && is_playable(&next)) {
		series->next = entry_copy(&next);
		series->plain.console->leaving = true;
	} else if (asked) {
		printf(won ? "Nothing follows this %s.\n" : "Win this %s first.\n",
		       session->game->noun);
	} else if (is_playable(&next)) {
		say("Type next to go on.");
	}
	entry_free(&next);
}

/* Plays the entry, and then makes it the one that was asked for next, or an empty one. */
static bool play_one(Console *console, const Game *game, Entry *entry, Diags *diags)
{
	PlainSeries series = {.plain.console = console};
	Plain *plain = &series.plain;
	if (!session_open(&plain->session, &console->shell->app, game, entry, diags))
		return false;
	const Match *match = &plain->session.match;
	if (game->sequel && match->journal.title)
		say(match->journal.title);
	if (plain->session.newer.game)
		say("Resumed as it was saved. The file or its options have changed since: restart "
		    "starts the new one.");
	else if (match->journal.done)
		say(match->journal.policy.limited
			    ? "Resumed where you left off."
			    : "Resumed where you left off; restart starts again.");
	if (match->journal.policy.uncounted)
		say("This game is practice, and doesn't count.");
	plain_tell(plain, match->journal.done ? TOLD_NOW : 0);
	console_converse(console, "> ", NULL, obey_or_go_on, &series);
	session_close(&plain->session);
	entry_free(entry);
	*entry = series.next;
	return true;
}

bool plain_play(Console *console, const Game *game, const Entry *entry, Diags *diags)
{
	Entry next = entry_copy(entry);
	bool played = game_check_twists(game, &entry->params, diags);
	do {
		if (played && game->plain_open) {
			played = game->plain_open(&console->shell->app, game, &next, stdout, diags);
			if (!is_playable(&next))
				break;
		}
		played = played && play_one(console, game, &next, diags);
	} while (played && is_playable(&next));
	entry_free(&next);
	return played;
}

/* Whether a row of the browser is more than a way to some screen. */
static bool needs_no_screen(const Game *game, const Entry *entry)
{
	return !entry->open || entry->make || (entry->path && game->plain_open);
}

bool plain_race_ghost(Console *console, const char *holder, const Recording *record, Diags *diags)
{
	Ghost ghost;
	Plain plain = {.console = console, .ghost = &ghost};
	if (!ghost_open(&ghost, &plain.session, &console->shell->app, holder, record, diags))
		return false;
	plain_tell(&plain, plain.session.match.journal.done ? TOLD_NOW : 0);
	console_converse(console, "> ", NULL, plain_obey, &plain);
	session_close(&plain.session);
	match_close(&ghost.match);
	return true;
}

bool plain_choose_and_play(Console *console, const Game *game, Diags *diags)
{
	App *app = &console->shell->app;
	if (game->begin) {
		Entry begun = {0};
		bool played = game->begin(app, game, &(Params){0}, &begun, diags) &&
			      plain_play(console, game, &begun, diags);
		entry_free(&begun);
		return played;
	}
	const Entry *entry = NULL;
	Catalog catalog = catalog_open(app, game);
	for (int i = 0; i < catalog.count; i++)
		if (needs_no_screen(game, &catalog.entries[i]))
			say(catalog.entries[i].title);
	for (const char *name; !entry && (name = console_ask(console, "Name: "));) {
		entry = catalog_find(&catalog, name, params_get(&app->options, "strict"));
		entry = entry && needs_no_screen(game, entry) ? entry : NULL;
		if (!entry && str_among(name, "quit q"))
			break;
		if (!entry)
			printf("There is no %s of that name.\n", game->noun);
	}
	bool played = !entry || plain_play(console, game, entry, diags);
	catalog_close(&catalog);
	return played;
}
