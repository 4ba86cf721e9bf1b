/* --plain: any game as lines on stdin and stdout, for screen readers and pipes. */
#include <errno.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

#include "base/str.h"
#include "base/utf8.h"
#include "cli/cli.h"
#include "engine/catalog.h"
#include "engine/play/play.h"
#include "engine/play/session.h"

enum { LINE_SIZE = 4096, WIDTH = 80, HEIGHT = 24 };

typedef struct {
	Session session;
	int told;
	int patience; /* in seconds, or 0 */
	bool idle;    /* it ran out */
} Plain;

static void interrupt_reading(int number)
{
	(void)number;
}

/* NULL at the end of the input, or of the patience. */
static char *ask(Plain *plain, const char *prompt, char line[LINE_SIZE])
{
	printf("%s", prompt);
	fflush(stdout);
	sigaction(SIGALRM, &(struct sigaction){.sa_handler = interrupt_reading}, NULL);
	alarm((unsigned)plain->patience);
	bool answered = fgets(line, LINE_SIZE, stdin);
	plain->idle = ferror(stdin) && errno == EINTR;
	if (answered && !plain->idle) {
		/* The rest of a line that is too long must not pass for the next one. */
		for (int c = strchr(line, '\n') ? '\n' : 0; c != '\n' && c != EOF;)
			c = getchar();
		alarm(0);
		line[strcspn(line, "\r\n")] = '\0';
		return str_trim(line);
	}
	alarm(0);
	putchar('\n');
	return NULL;
}

static void say(const char *text)
{
	utf8_print(stdout, text);
	putchar('\n');
}

static void tell(Plain *plain, int from)
{
	Session *session = &plain->session;
	const Match *match = &session->match;
	while (match_computer_move(&session->match))
		continue;
	session_sync(session);
	if (session->failure)
		printf("Play goes on, but it is not saved: %s\n", session->failure);
	if (match_is_full(match))
		say("This game is as long as the host allows.");
	if (session->notice)
		say(session->notice);
	mem_replace(&session->notice, NULL);
	if (match->rules->narrate) {
		plain->told = match->rules->narrate(match->state, match->seat, from, stdout);
		return;
	}
	char text[SENTENCE_SIZE];
	play_print_picture(session->game, match, &session->app->ui.theme, (Point){WIDTH, HEIGHT},
			   stdout);
	match->rules->describe(match->state, text);
	say(text);
}

static void explain_move(void *context, const char *move, const char *meaning)
{
	(void)move;
	if (meaning)
		fprintf(context, "%s\n", meaning);
}

static void note_meaning(void *context, const char *move, const char *meaning)
{
	(void)move;
	*(bool *)context |= meaning != NULL;
}

static void give_hint(Session *session)
{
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
	session_sync(session);
	say(*hint.step    ? hint.step
	    : *hint.nudge ? hint.nudge
			  : "There is no hint for this position.");

	/* Where moves need explaining, the hint's words don't show what to type. */
	bool explained = false;
	match->rules->moves(match->state, note_meaning, &explained);
	if (*hint.move && explained)
		printf("Type %s\n", hint.move);
}

static void obey(Plain *plain, const char *line)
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
		if (game->plain_words)
			say(game->plain_words);
		match->rules->moves(match->state, explain_move, stdout);
	} else if (aid >= 0 && match_refusal(match, (Aid)aid)) {
		say(match_refusal(match, (Aid)aid));
	} else if (aid == AID_HINT) {
		give_hint(&plain->session);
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

static bool play(Plain *plain, App *app, const Game *game, const Entry *entry, Diags *diags)
{
	if (!session_open(&plain->session, app, game, entry, diags))
		return false;
	const Match *match = &plain->session.match;
	if (match->journal.done)
		say("Resumed where you left off; restart starts again.");
	tell(plain, match->journal.done ? TOLD_NOW : 0);

	char buffer[LINE_SIZE];
	for (const char *line; (line = ask(plain, "> ", buffer)) && !str_among(line, "quit q");)
		obey(plain, line);
	session_close(&plain->session);
	return true;
}

static bool choose_and_play(Plain *plain, App *app, const Game *game, Diags *diags)
{
	const Entry *entry = NULL;
	Catalog catalog = catalog_open(app, game, false);
	for (int i = 0; i < catalog.count; i++)
		if (!catalog.entries[i].open)
			say(catalog.entries[i].title);
	char buffer[LINE_SIZE];
	for (const char *name; !entry && (name = ask(plain, "Name: ", buffer));) {
		entry = catalog_find(&catalog, name, params_get(&app->options, "strict"));
		entry = entry && !entry->open ? entry : NULL;
		if (!entry && str_among(name, "quit q"))
			break;
		if (!entry)
			printf("There is no %s of that name.\n", game->noun);
	}
	bool played = !entry || play(plain, app, game, entry, diags);
	catalog_close(&catalog);
	return played;
}

bool cli_play_plain(Shell *shell, const Game *game, const Entry *entry, Diags *diags)
{
	Plain plain = {.patience = shell_patience(shell)};
	bool played = entry ? play(&plain, &shell->app, game, entry, diags)
			    : choose_and_play(&plain, &shell->app, game, diags);
	shell_leave(shell, plain.idle, diags);
	return played;
}
