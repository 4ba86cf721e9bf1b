/* A game's place in the stack of screens with --plain, and the words that lead away from it. */
#include "cli/plain/plain.h"

#include "engine/setup/setup.h"

typedef struct {
	Screen screen;
	const Game *game;
	Entry entry; /* what to play when the screen is next on top */
	Plain plain;
	PlainCommand words[5];
} PlainGame;

static void release(Screen *screen)
{
	entry_free(&((PlainGame *)screen)->entry);
}

static const ScreenOps ops = {.release = release};

void plain_push_game(App *app, const Game *game, const Entry *entry)
{
	PlainGame *self = NEW(PlainGame);
	*self = (PlainGame){{.ops = &ops}, game, .entry = entry_copy(entry)};
	ui_push(&app->ui, &self->screen);
}

bool plain_is_game(const Screen *screen)
{
	return screen->ops == &ops;
}

/* What follows this game, if it is won; or an empty entry. */
static Entry find_sequel(const PlainGame *self)
{
	const Session *session = &self->plain.session;
	const Match *match = &session->match;
	return self->game->sequel && match->journal.key && match_result(match).status == STATUS_WON
		       ? self->game->sequel(session->app, &match->journal)
		       : (Entry){0};
}

static void go_on(void *context, const char *rest, Diags *diags)
{
	PlainGame *self = context;
	(void)rest;
	self->entry = find_sequel(self);
	self->plain.console->leaving = entry_is_playable(&self->entry);
	if (!self->plain.console->leaving)
		diag_error(diags, (Place){0},
			   match_result(&self->plain.session.match).status == STATUS_WON
				   ? "nothing follows this %s"
				   : "win this %s first",
			   self->game->noun);
}

static bool start_in_place(void *context, const Game *game, const Entry *entry, Diags *diags)
{
	PlainGame *self = context;
	ui_close(&self->screen);
	return play_open(&self->plain.console->shell->app, game, entry, diags);
}

/* This game comes back if the player leaves the form without starting another. */
static void set_up(void *context, const char *rest, Diags *diags)
{
	PlainGame *self = context;
	const Session *session = &self->plain.session;
	(void)rest, (void)diags;
	setup_again(session->app, self->game, &session->match.journal, start_in_place, self);
	self->plain.console->leaving = ui_top(self->screen.ui) != &self->screen;
	if (self->plain.console->leaving)
		self->entry = entry_of_journal(&session->match.journal);
}

static void reload(void *context, const char *rest, Diags *diags)
{
	PlainGame *self = context;
	(void)rest;
	if (!session_reload(&self->plain.session, diags)) {
		diags_print(diags, DIAG_WARNING, stdout);
		diags_free(diags);
		diag_error(diags, (Place){0}, "it is not reloaded, and goes on as it was");
		return;
	}
	console_flush(self->plain.console);
	plain_tell_all(&self->plain);
}

static void go_back(void *context, const char *rest, Diags *diags)
{
	PlainGame *self = context;
	(void)rest, (void)diags;
	ui_close(&self->screen);
	self->plain.console->leaving = true;
}

static void list_words(PlainGame *self)
{
	const Journal *journal = &self->plain.session.match.journal;
	PlainCommand *word = self->words;
	if (self->game->sequel && journal->key)
		*word++ = (PlainCommand){"next", NULL, "after a win", go_on};
	if (self->game->fields && !journal->policy.fixed)
		*word++ = (PlainCommand){"set-up setup", NULL,
					 "a new game, with other players or rules", set_up};
	if (!self->game->editor && !journal->policy.limited)
		*word++ = (PlainCommand){"reload", NULL, "the file", reload};
	*word++ = (PlainCommand){"back", NULL, NULL, go_back};
	*word = (PlainCommand){0};
}

static void obey(void *context, const char *line, Diags *diags)
{
	PlainGame *self = context;
	plain_obey(&self->plain, line, diags);
	Entry next = find_sequel(self);
	if (entry_is_playable(&next))
		puts("Type next to go on.");
	entry_free(&next);
}

static void play(PlainGame *self)
{
	Plain *plain = &self->plain;
	const Journal *journal = &plain->session.match.journal;
	list_words(self);
	if (self->game->sequel && journal->title)
		console_say(plain->console, "%s", journal->title);
	if (session_greeting(&plain->session))
		console_say_rules(plain->console, session_greeting(&plain->session));
	if (journal->policy.uncounted)
		puts("This game is practice, and doesn't count.");
	plain_tell_all(plain);
	if (self->game->fields && !journal->policy.fixed && !journal->count)
		puts("Type set-up to choose the players and the rules.");
	console_converse(plain->console, "> ", self->words, obey, self);
	session_close(&plain->session);
}

bool plain_use_game(Console *console, Screen *screen, Diags *diags)
{
	PlainGame *self = (PlainGame *)screen;
	App *app = &console->shell->app;
	const Game *game = self->game;
	Entry entry = self->entry;
	self->entry = (Entry){0};
	self->plain = (Plain){console, .more = self->words};
	*console->rest = '\0';
	bool sound = game_check_twists(game, &entry.params, diags) &&
		     (!game->plain_open || game->plain_open(app, game, &entry, stdout, diags));
	bool playing = sound && entry_is_playable(&entry) &&
		       (sound = session_open(&self->plain.session, app, game, &entry, diags));
	entry_free(&entry);
	if (playing)
		play(self);
	if (!playing)
		ui_close(screen);
	else if (!screen->closed && !entry_is_playable(&self->entry))
		ui_quit(screen);
	return sound;
}
