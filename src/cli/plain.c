/* --plain: any game as lines on stdin and stdout, for screen readers and pipes. */
#include <string.h>

#include "base/str.h"
#include "base/utf8.h"
#include "cli/cli.h"

enum { LINE_SIZE = 4096, WIDTH = 80, HEIGHT = 24 };

typedef struct {
	Session session;
	int told;
} Plain;

/* NULL at the end of the input. */
static char *ask(const char *prompt, char line[LINE_SIZE])
{
	printf("%s", prompt);
	fflush(stdout);
	if (fgets(line, LINE_SIZE, stdin)) {
		/* The rest of a line that is too long must not pass for the next one. */
		for (int c = strchr(line, '\n') ? '\n' : 0; c != '\n' && c != EOF;)
			c = getchar();
		line[strcspn(line, "\r\n")] = '\0';
		return str_trim(line);
	}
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
	if (session->notice)
		say(session->notice);
	mem_replace(&session->notice, NULL);
	if (match->rules->narrate) {
		plain->told = match->rules->narrate(match->state, from, stdout);
		return;
	}
	char text[SENTENCE_SIZE];
	game_print_picture(session->game, match->state, &session->app->ui.theme,
			   (Point){WIDTH, HEIGHT}, stdout);
	match->rules->describe(match->state, text);
	say(text);
}

static void give_hint(const Match *match)
{
	Hint hint = {0};
	if (match->rules->hint) {
		void *state = match->rules->copy(match->state);
		match->rules->hint(state, &(Work){0}, &hint);
		match->rules->release(state);
	}
	say(*hint.step    ? hint.step
	    : *hint.nudge ? hint.nudge
			  : "There is no hint for this position.");
	if (*hint.move && match->rules->explain)
		printf("Type %s\n", hint.move);
}

static void obey(Plain *plain, const char *line)
{
	Match *match = &plain->session.match;
	Diags diags = {0};
	if (str_among(line, "help ?")) {
		say("Type moves, or one of: look, hint, undo, redo, restart, quit.");
		if (match->rules->explain)
			match->rules->explain(match->state, stdout);
	} else if (str_among(line, "hint")) {
		give_hint(match);
	} else if (str_among(line, "undo redo restart")) {
		bool done = str_among(line, "undo")   ? match_undo(match)
			    : str_among(line, "redo") ? match_redo(match)
						      : session_restart(&plain->session);
		if (done)
			tell(plain, match->journal.done ? TOLD_NOW : 0);
		else
			printf("Nothing to %s.\n", line);
	} else if (!*line || str_among(line, "look")) {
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

static bool play(App *app, const Game *game, const Entry *entry, Diags *diags)
{
	Plain plain = {0};
	if (!session_open(&plain.session, app, game, entry, diags))
		return false;
	const Match *match = &plain.session.match;
	if (match->journal.done)
		say("Resumed where you left off; restart starts again.");
	tell(&plain, match->journal.done ? TOLD_NOW : 0);
	char buffer[LINE_SIZE];
	for (const char *line; (line = ask("> ", buffer)) && !str_among(line, "quit q");)
		obey(&plain, line);
	session_close(&plain.session, true);
	return true;
}

bool cli_play_plain(App *app, const Game *game, const Entry *entry, Diags *diags)
{
	if (entry)
		return play(app, game, entry, diags);
	Catalog catalog = catalog_open(app, game, false);
	for (int i = 0; i < catalog.count; i++)
		if (!catalog.entries[i].open)
			say(catalog.entries[i].title);
	char buffer[LINE_SIZE];
	for (const char *name; !entry && (name = ask("Name: ", buffer));) {
		entry = catalog_find(&catalog, name, params_get(&app->options, "strict"));
		entry = entry && !entry->open ? entry : NULL;
		if (!entry && str_among(name, "quit q"))
			break;
		if (!entry)
			printf("There is no %s of that name.\n", game->noun);
	}
	bool played = !entry || play(app, game, entry, diags);
	catalog_close(&catalog);
	return played;
}
