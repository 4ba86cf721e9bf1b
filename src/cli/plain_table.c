/* A table with --plain. The others' moves and words are printed as they happen. */
#include <string.h>
#include <time.h>

#include "cli/plain.h"
#include "host/table/opening.h"
#include "host/table/sitting.h"
#include "host/words.h"

typedef struct {
	Console *console;
	Sitting sitting;
	Plain race;     /* this player's own game, while they race */
	bool unsaved;   /* its last change could not be saved */
	int told, done; /* how far the game on show has been printed; `done` is -1 for not at all */
	int heard;      /* the id of the last message printed */
	const char *veil; /* as last printed, like the two below */
	char standing[SENTENCE_SIZE];
	char seats[MOST_SEATS + 1][SENTENCE_SIZE];
	bool rematch_told;
} PlainTable;

static void tell_seats(PlainTable *self)
{
	const TableRow *row = &self->sitting.referee.row;
	for (int i = 1; i <= MOST_SEATS; i++) {
		const Seat *seat = &row->seats[i];
		if (!seat->exists)
			continue;
		char word[TAG_SIZE];
		char line[SENTENCE_SIZE];
		sitting_describe_seat(&self->sitting, i, word);
		const char *progress = i == self->sitting.seat ? "" : seat->progress;
		snprintf(line, sizeof line, "Seat %c: %s%s%s%s%s%s", 'A' + i - 1,
			 words_for_seat(seat), i == self->sitting.seat ? " (you)" : "",
			 *word ? ", " : "", word, *progress ? ", " : "", progress);
		if (!str_equal(line, self->seats[i]))
			console_say(self->console, "%s.", line);
		memcpy(self->seats[i], line, sizeof line);
	}
}

static void tell_standing(PlainTable *self)
{
	const TableRow *row = &self->sitting.referee.row;
	char standing[SENTENCE_SIZE];
	char left[TAG_SIZE];
	words_for_table(row, self->sitting.visit->name, standing);
	bool timed = row->clock && row->stage == STAGE_PLAYING;
	if (!str_equal(standing, self->standing))
		console_say(self->console, "Table %s: %s%s%s.", row->name, standing,
			    timed ? "; time left " : "",
			    timed ? words_for_time(row_deadline(row) - time(NULL), left) : "");
	memcpy(self->standing, standing, sizeof standing);
	if (row->rematch && self->sitting.seat && !self->rematch_told)
		console_say(self->console, "A rematch is offered. Type rematch to take your seat.");
	self->rematch_told = row->rematch;
}

static bool keep_race(void *context, const Match *match)
{
	PlainTable *self = context;
	self->unsaved = !sitting_save_race(&self->sitting, match);
	return !self->unsaved;
}

/* Takes up this player's own race as the board has it. */
static void start_race(PlainTable *self)
{
	Diags diags = {0};
	Journal journal = sitting_journal(&self->sitting);
	mem_replace(&journal.key, NULL);
	self->unsaved = false;
	if (session_take_up(&self->race.session, journal, &diags)) {
		const Match *match = &self->race.session.match;
		self->race.told = plain_show(self->console, self->race.session.game, match,
					     match->seat, match->journal.done ? TOLD_NOW : 0);
	}
	words_complain(self->sitting.visit->app, &diags);
}

static void tell_match(PlainTable *self, const Match *match, int seat)
{
	if (match->journal.done == self->done)
		return;
	bool onward = self->done >= 0 && match->journal.done > self->done;
	self->told = plain_show(self->console, self->sitting.referee.game, match, seat,
				onward                ? self->told
				: match->journal.done ? TOLD_NOW
						      : 0);
	self->done = match->journal.done;
}

static void tell_game(PlainTable *self)
{
	const Sitting *sitting = &self->sitting;
	const char *veil = sitting_veil(sitting);
	if (veil && veil != self->veil)
		console_say(self->console, "%s", veil);
	self->veil = veil;
	if (veil)
		return;
	if (!sitting->referee.row.race) {
		tell_match(self, &sitting->referee.match, sitting->seat);
	} else if (sitting_is_racing(sitting)) {
		if (!self->race.session.match.state || self->unsaved)
			start_race(self);
	} else if (sitting->shown != sitting->seat) {
		Match match;
		Diags ignored = {0};
		if (match_open(&match, sitting->referee.game->rules, sitting_journal(sitting),
			       &ignored))
			tell_match(self, &match, match.seat);
		match_close(&match);
		diags_free(&ignored);
	}
}

static void woken(void *context, int reasons)
{
	PlainTable *self = context;
	const Messages *chat = &self->sitting.chat;
	sitting_refresh(&self->sitting, reasons);
	tell_game(self);
	tell_seats(self);
	for (int i = 0; i < chat->count; i++) {
		if (chat->items[i].id > self->heard)
			console_say(self->console, "%s: %s", chat->items[i].sender,
				    chat->items[i].text);
		self->heard = MAX(self->heard, chat->items[i].id);
	}
	tell_standing(self);
	Millis patience = sitting_patience(&self->sitting);
	self->console->wake_at = patience ? clock_now() + patience : 0;
}

static void make_moves(PlainTable *self, const char *line)
{
	Diags diags = {0};
	int index;
	char move[MOVE_SIZE + 1];
	while (!diags.count && str_word(&line, move, sizeof move))
		referee_move(&self->sitting.referee, self->sitting.seat, move, &index, &diags);
	words_complain(self->sitting.visit->app, &diags);
}

static void print_help(const PlainTable *self)
{
	const Sitting *sitting = &self->sitting;
	if (!sitting->seat) {
		puts("Type say and some words, or one of: look, next (racer), wait (for the end), "
		     "quit.");
		return;
	}
	puts("Type moves; say and some words; or one of: look, wait (for your turn), draw, resign, "
	     "rematch, next (racer), quit. Quitting keeps your seat.");
	if (!sitting->referee.row.race && sitting->referee.row.turn == sitting->seat)
		plain_explain_moves(&sitting->referee.match);
}

static void look(PlainTable *self)
{
	self->done = -1;
	self->veil = NULL;
	*self->standing = '\0';
	memset(self->seats, 0, sizeof self->seats);
	if (sitting_is_racing(&self->sitting))
		plain_obey(&self->race, "look");
}

/* False when the player has no more to do here. */
static bool obey(PlainTable *self, const char *line)
{
	Sitting *sitting = &self->sitting;
	const TableRow *row = &sitting->referee.row;
	bool open = row->stage == STAGE_OPEN;
	if (str_starts(line, "say ")) {
		sitting_say(sitting, line + strlen("say "));
	} else if (str_among(line, "wait")) {
		while (row->stage < STAGE_OVER && !row_awaits(row, sitting->visit->name) &&
		       console_wait(self->console))
			continue;
	} else if (str_among(line, RESIGN_MOVE) && sitting->seat) {
		if (sitting_resign(sitting) && open)
			return false;
	} else if (!*line || str_among(line, "look")) {
		look(self);
	} else if (str_among(line, "next") && !sitting_is_racing(sitting)) {
		sitting_show_next_racer(sitting);
		self->done = -1;
	} else if (str_among(line, "help ?")) {
		print_help(self);
		if (sitting_is_racing(sitting))
			plain_obey(&self->race, line);
	} else if (sitting_is_racing(sitting) && self->race.session.match.state) {
		plain_obey(&self->race, line);
	} else if (row->race) {
		console_say(self->console, "You are not racing just now.");
	} else if (str_among(line, "undo redo restart hint")) {
		console_say(self->console, "There is no %s at a table.", line);
	} else {
		make_moves(self, line);
	}
	woken(self, WAKE_TABLE);
	return true;
}

/* Returns the table of a rematch that the player goes on to, or 0. */
static int stay(PlainTable *self)
{
	Visit *visit = self->sitting.visit;
	const TableRow *row = &self->sitting.referee.row;
	console_say(self->console, "%s, at table %s. Type help for what you can do.", row->title,
		    row->name);
	woken(self, WAKE_TABLE);
	int rematch = 0;
	for (const char *line; !rematch && (line = console_ask(self->console, "> "));) {
		Diags diags = {0};
		if (str_among(line, "rematch"))
			rematch = opening_rematch(visit, &self->sitting.referee, &diags);
		else if (str_among(line, "quit q") || !obey(self, line))
			break;
		words_complain(visit->app, &diags);
	}
	console_flush(self->console);
	return rematch;
}

bool plain_table(Console *console, int table, bool sit, Diags *diags)
{
	Visit *visit = console->shell->visit;
	while (table) {
		PlainTable self = {.console = console, .done = -1};
		if (!sitting_open(&self.sitting, visit, table, sit,
				  (Stop){.context = &self, .woken = woken}, diags))
			return false;
		self.race = (Plain){console,
				    {.app = visit->app, .game = self.sitting.referee.game},
				    .keep = keep_race,
				    .context = &self};
		table = stay(&self);
		match_close(&self.race.session.match);
		sitting_close(&self.sitting);
		console->wake_at = 0;
	}
	return true;
}
