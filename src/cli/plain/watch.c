/* Watching and playback with --plain. */
#include <limits.h>
#include <string.h>

#include "cli/plain/plain.h"
#include "host/lobby.h"
#include "host/watching.h"

typedef struct {
	Console *console;
	Follower follower;
	int told;
} PlainWatch;

static void woken(void *context, int reasons)
{
	PlainWatch *self = context;
	Follower *follower = &self->follower;
	if (!(reasons & WAKE_GAME))
		return;
	const char *veil = follower->veil;
	int done = follower->match.journal.done;
	bool onward = follow_refresh(follower);
	if (follower->veil && follower->veil != veil)
		console_say(self->console, "%s", follower->veil);
	if (follower->veil || (onward && done == follower->match.journal.done))
		return;
	if (!onward)
		console_say(self->console, "%s plays %s.", follower->person.player,
			    follower->match.journal.title);
	self->told = plain_show(self->console, &follower->match, sight_seat(&follower->match), true,
				onward ? self->told : TOLD_NOW);
}

static void say(void *context, const char *text, Diags *diags)
{
	const Follower *follower = &((PlainWatch *)context)->follower;
	(void)diags;
	lobby_send(follower->visit, follower->person.player, text);
}

static void wait_until_gone(void *context, const char *rest, Diags *diags)
{
	PlainWatch *self = context;
	(void)rest, (void)diags;
	while (presence_is_alive(&self->follower.visit->db, self->follower.person.visit) &&
	       console_wait(self->console))
		continue;
}

static void look(void *context, const char *rest, Diags *diags)
{
	PlainWatch *self = context;
	(void)rest, (void)diags;
	match_close(&self->follower.match);
	self->follower.veil = NULL;
	woken(self, WAKE_GAME);
}

static const PlainCommand watch_commands[] = {
	{"say", "WORDS", NULL, say},
	{"look -", NULL, NULL, look},
	{"wait", NULL, "until they leave", wait_until_gone},
	{0},
};

static void help_watcher(void *context, const char *line, Diags *diags)
{
	(void)context, (void)line, (void)diags;
	fputs("Type one of: ", stdout);
	plain_list(watch_commands, stdout);
	puts("quit.");
}

static bool follow(Console *console, const Person *person, Diags *diags)
{
	PlainWatch self = {.console = console};
	if (!follow_begin(&self.follower, console->shell->visit, person,
			  (Stop){.context = &self, .woken = woken}, diags))
		return false;
	console_say(console, "Watching %s.", person->player);
	woken(&self, WAKE_GAME);
	console_converse(console, "> ", watch_commands, help_watcher, &self);
	follow_end(&self.follower);
	return true;
}

typedef struct {
	Console *console;
	const Recording *recording;
	Match match;
	int told;
} PlainPlayback;

static void go_to(PlainPlayback *self, int done, bool onward)
{
	const Journal *journal = &self->match.journal;
	match_seek(&self->match, clamp(done, 0, journal->count));
	console_say(self->console, "Move %d of %d.", journal->done, journal->count);
	self->told =
		plain_show(self->console, &self->match, self->recording->seat, onward, self->told);
}

/* A person's move, with the computer's answers to it. */
static void step_on(void *context, const char *rest, Diags *diags)
{
	PlainPlayback *self = context;
	(void)rest, (void)diags;
	const Journal *journal = &self->match.journal;
	int done = journal->done + 1;
	while (done < journal->count && !journal->moves[done].leads)
		done++;
	go_to(self, done, true);
}

static void step_back(void *context, const char *rest, Diags *diags)
{
	PlainPlayback *self = context;
	(void)rest, (void)diags;
	go_to(self, self->match.journal.done - 1, false);
}

static void play_rest(void *context, const char *rest, Diags *diags)
{
	PlainPlayback *self = context;
	while (self->match.journal.done < self->match.journal.count)
		step_on(self, rest, diags);
	self->console->leaving = !self->console->ended;
}

static const PlainCommand playback_commands[] = {
	{"next -", NULL, "or just Enter", step_on},
	{"back", NULL, NULL, step_back},
	{"all", NULL, NULL, play_rest},
	{0},
};

static void go_to_number(void *context, const char *line, Diags *diags)
{
	int number;
	(void)diags;
	if (str_to_int(line, 0, INT_MAX, &number)) {
		go_to(context, number, false);
		return;
	}
	fputs("Type a move's number, or one of: ", stdout);
	plain_list(playback_commands, stdout);
	puts("quit.");
}

static bool play_back(Console *console, const Recording *recording, Diags *diags)
{
	PlainPlayback self = {.console = console, .recording = recording};
	if (!match_open(&self.match, recording->game->rules, recording->journal, diags))
		return false;
	console_say(console, "%s, played back.", self.match.journal.title);
	go_to(&self, 0, false);
	console_converse(console, "> ", playback_commands, go_to_number, &self);
	if (console->ended)
		play_rest(&self, "", diags);
	match_close(&self.match);
	return true;
}

bool plain_watch(Console *console, Spectacle *found, Diags *diags)
{
	if (!found->live)
		return play_back(console, &found->recording, diags);
	return found->table ? plain_table(console, found->table, false, diags)
			    : follow(console, &found->person, diags);
}
