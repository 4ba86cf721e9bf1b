/* Watching and playback with --plain. */
#include <limits.h>
#include <string.h>

#include "cli/plain.h"
#include "host/follow.h"
#include "host/lobby.h"
#include "host/sight.h"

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
	self->told = plain_show(self->console, follower->game, &follower->match,
				sight_seat(&follower->match), onward ? self->told : TOLD_NOW);
}

bool plain_watch(Console *console, const Person *person, Diags *diags)
{
	Visit *visit = console->shell->visit;
	if (person->table_id)
		return plain_table(console, person->table_id, false, diags);
	PlainWatch self = {.console = console};
	if (!follow_begin(&self.follower, visit, person, (Stop){.context = &self, .woken = woken},
			  diags))
		return false;
	console_say(console, "Watching %s.", person->player);
	woken(&self, WAKE_GAME);
	for (const char *line; (line = console_ask(console, "> ")) && !str_among(line, "quit q");) {
		if (str_starts(line, "say ")) {
			lobby_send(visit, person->player, line + strlen("say "));
		} else if (str_among(line, "wait")) {
			while (presence_is_alive(&visit->db, person->visit) &&
			       console_wait(console))
				continue;
		} else if (!*line || str_among(line, "look")) {
			match_close(&self.follower.match);
			self.follower.veil = NULL;
			woken(&self, WAKE_GAME);
		} else {
			puts("Type say and some words, or one of: look, wait (until they leave), "
			     "quit.");
		}
	}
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
	self->told = plain_show(self->console, self->recording->game, &self->match,
				self->recording->seat,
				onward          ? self->told
				: journal->done ? TOLD_NOW
						: 0);
}

/* A person's move, with the computer's answers to it. */
static void step_on(PlainPlayback *self)
{
	const Journal *journal = &self->match.journal;
	int done = journal->done + 1;
	while (done < journal->count && !journal->moves[done].leads)
		done++;
	go_to(self, done, true);
}

bool plain_playback(Console *console, Recording recording, Diags *diags)
{
	PlainPlayback self = {.console = console, .recording = &recording};
	if (!match_open(&self.match, recording.game->rules, recording.journal, diags))
		return false;
	const Journal *journal = &self.match.journal;
	console_say(console, "%s, played back.", journal->title);
	go_to(&self, 0, false);
	const char *line;
	while ((line = console_ask(console, "> ")) && !str_among(line, "quit q all")) {
		int number;
		if (!*line || str_among(line, "next"))
			step_on(&self);
		else if (str_among(line, "back"))
			go_to(&self, journal->done - 1, false);
		else if (str_to_int(line, 0, INT_MAX, &number))
			go_to(&self, number, false);
		else
			puts("Press Enter for the next move, or type a move's number, back, all or "
			     "quit.");
	}
	while ((line ? str_among(line, "all") : console->ended) && journal->done < journal->count)
		step_on(&self);
	match_close(&self.match);
	return true;
}
