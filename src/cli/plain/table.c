/* A table with --plain. The others' moves and words are printed as they happen. */
#include <string.h>
#include <time.h>

#include "cli/plain/plain.h"
#include "host/table/opening.h"
#include "host/table/relay.h"
#include "host/table/sitting.h"
#include "host/words.h"

typedef struct {
	Console *console;
	Sitting sitting;
	Plain race;     /* this player's own game, while they race */
	int told, done; /* how far the game on show has been printed; `done` is -1 for not at all */
	int heard;      /* the id of the last message printed */
	/* These three are as they were last printed. The veil says why the game can't be shown. */
	char veil[SENTENCE_SIZE];
	char standing[SENTENCE_SIZE];
	char seats[MOST_SEATS + 1][SENTENCE_SIZE];
	bool playing, rematch_told;
	char request[TAG_SIZE]; /* to undo, as last printed */
	int rematch;            /* the table that the player goes on to, or 0 */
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
		const char *progress = i == self->sitting.seat ? "" : seat->result.progress;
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
	bool timed = row->clock && row->stage == STAGE_PLAYING &&
		     row->seats[row->race ? self->sitting.seat : row->turn].arrived;
	if (!str_equal(standing, self->standing))
		console_say(self->console, "Table %s: %s%s%s.", row->name, standing,
			    timed ? "; time left " : "",
			    timed ? clock_span(row_seat_deadline(row, row->race ? self->sitting.seat
										: row->turn) -
						       time(NULL),
					       left)
				  : "");
	memcpy(self->standing, standing, sizeof standing);
	char text[TAG_SIZE];
	const char *request =
		row->undecided >> self->sitting.seat & 1
			? relay_describe_request(row, &sitting_match(&self->sitting)->journal, text)
			: "";
	if (*request && !str_equal(request, self->request))
		console_say(self->console, "The request is to %s. Type agree or refuse.", request);
	snprintf(self->request, sizeof self->request, "%s", request);
	if (row->rematch && self->sitting.seat && !self->rematch_told)
		console_say(self->console, "A rematch is offered. Type rematch to take your seat.");
	self->rematch_told = row->rematch;
}

static void note_race(void *context, const Match *match)
{
	sitting_note_race(&((PlainTable *)context)->sitting, match);
}

static void start_race(PlainTable *self)
{
	Diags diags = {0};
	if (sitting_open_race(&self->sitting, &self->race.session, &diags))
		plain_tell_all(&self->race);
	words_complain(self->sitting.visit->app, &diags);
}

static void tell_match(PlainTable *self, const Match *match, int seat)
{
	if (match->journal.done == self->done)
		return;
	bool onward = self->done >= 0 && match->journal.done > self->done;
	self->told = plain_show(self->console, match, seat, onward, self->told);
	self->done = match->journal.done;
}

static void tell_game(PlainTable *self)
{
	Sitting *sitting = &self->sitting;
	const char *veil = sitting_veil(sitting);
	if (veil && !str_equal(veil, self->veil))
		console_say(self->console, "%s", veil);
	snprintf(self->veil, sizeof self->veil, "%s", veil ? veil : "");
	if (veil)
		return;
	if (!sitting->referee.row.race) {
		tell_match(self, sitting_match(sitting), sitting_side(sitting));
	} else if (sitting_is_racing(sitting)) {
		if (!self->race.session.match.state)
			start_race(self);
	} else if (sitting->shown != sitting->seat) {
		Match match;
		if (match_open(&match, sitting->referee.game->rules, sitting_journal(sitting),
			       DIAGS_IGNORED))
			tell_match(self, &match, match.seat);
		match_close(&match);
	}
}

static void woken(void *context, int reasons)
{
	PlainTable *self = context;
	const Messages *chat = &self->sitting.chat;
	sitting_refresh(&self->sitting, reasons);
	tell_game(self);
	tell_seats(self);
	/* Watchers' remarks are held back until the end, so they may be older than `heard`. */
	bool ended = self->sitting.referee.row.stage == STAGE_OVER && self->playing;
	self->playing = self->sitting.seat && self->sitting.referee.row.stage == STAGE_PLAYING;
	for (int i = 0; i < chat->count; i++) {
		if (chat->items[i].id > self->heard || (ended && chat->items[i].aside))
			console_say(self->console, "%s: %s", chat->items[i].sender,
				    chat->items[i].text);
		self->heard = MAX(self->heard, chat->items[i].id);
	}
	tell_standing(self);
	Millis patience = sitting_patience(&self->sitting);
	self->console->wake_at = patience ? clock_now() + patience : 0;
}

static bool is_racing(const PlainTable *self)
{
	return sitting_is_racing(&self->sitting) && self->race.session.match.state;
}

/* In a relay, undo and restart are requests that the others answer. */
static void discuss_undo(Sitting *sitting, const char *word)
{
	const Journal *journal = &sitting_match(sitting)->journal;
	RelayRequest request = {.kind = str_among(word, "agree")    ? RELAY_AGREE
					: str_among(word, "refuse") ? RELAY_REFUSE
								    : RELAY_ASK_UNDO};
	request.at = str_among(word, "undo") ? relay_step_before(journal, journal->done) : 0;
	sitting_relay(sitting, request);
}

static void make_moves(void *context, const char *line, Diags *diags)
{
	PlainTable *self = context;
	int index;
	const char *why;
	char move[MOVE_SIZE + 1];
	if (sitting_is_relaying(&self->sitting) && str_among(line, "undo restart agree refuse"))
		discuss_undo(&self->sitting, line);
	else if (is_racing(self))
		plain_obey(&self->race, line, diags);
	else if (self->sitting.referee.row.race)
		diag_error(diags, (Place){0}, "you are not racing just now");
	else if (str_among(line, "undo redo restart hint"))
		diag_error(diags, (Place){0}, "there is no %s at a table", line);
	else
		while (!diags->count &&
		       match_read_move(self->sitting.referee.game->rules, &line, move, &why))
			referee_move(&self->sitting.referee, self->sitting.seat, move, &index,
				     diags);
}

static void say(void *context, const char *text, Diags *diags)
{
	(void)diags;
	sitting_say(&((PlainTable *)context)->sitting, text);
}

static void look(void *context, const char *rest, Diags *diags)
{
	PlainTable *self = context;
	self->done = -1;
	*self->veil = *self->standing = '\0';
	memset(self->seats, 0, sizeof self->seats);
	if (is_racing(self))
		plain_obey(&self->race, rest, diags);
}

static bool is_legal(const PlainTable *self, const char *move)
{
	const Match *match = sitting_match(&self->sitting);
	const char *why;
	void *state = match->rules->copy(match->state);
	bool legal = match->rules->apply(state, move, &why) == MOVE_DONE;
	match->rules->release(state);
	return legal;
}

/* "wait" is also a move in some games. A racer means that, and so may a relay's player in turn. */
static void wait_for_turn(void *context, const char *rest, Diags *diags)
{
	PlainTable *self = context;
	const TableRow *row = &self->sitting.referee.row;
	(void)rest;
	if (is_racing(self))
		plain_obey(&self->race, "wait", diags);
	else if (sitting_is_relaying(&self->sitting) && row->turn == self->sitting.seat &&
		 is_legal(self, "wait"))
		make_moves(self, "wait", diags);
	else
		while (row->stage < STAGE_OVER && !row_awaits(row, self->sitting.visit->name) &&
		       console_wait(self->console))
			continue;
}

static void resign(void *context, const char *rest, Diags *diags)
{
	PlainTable *self = context;
	bool open = self->sitting.referee.row.stage == STAGE_OPEN;
	(void)rest;
	if (!self->sitting.seat)
		diag_error(diags, (Place){0}, "you have no seat at this table");
	else
		self->console->leaving = sitting_resign(&self->sitting) && open;
}

static void rematch(void *context, const char *rest, Diags *diags)
{
	PlainTable *self = context;
	(void)rest;
	self->rematch = opening_rematch(self->sitting.visit, &self->sitting.referee, diags);
	self->console->leaving = self->rematch;
}

static void show_next(void *context, const char *rest, Diags *diags)
{
	PlainTable *self = context;
	(void)rest, (void)diags;
	sitting_show_next_racer(&self->sitting);
	self->done = -1;
}

static PlainFn help;

static const PlainCommand commands[] = {
	{"say", "WORDS", NULL, say},
	{"look -", NULL, NULL, look},
	{"wait", NULL, "for your turn, or the end", wait_for_turn},
	{"resign", NULL, NULL, resign},
	{"rematch", NULL, NULL, rematch},
	{"next", NULL, "racer", show_next},
	{"help ?", NULL, NULL, help},
	{0},
};

static void help(void *context, const char *rest, Diags *diags)
{
	PlainTable *self = context;
	const Sitting *sitting = &self->sitting;
	(void)rest;
	fputs(sitting->seat ? "Type moves, or one of: " : "Type one of: ", stdout);
	plain_list(commands, stdout);
	puts(sitting->seat ? "quit (which keeps your seat)." : "quit.");
	if (sitting_is_relaying(sitting))
		puts("undo and restart ask the others, who type agree or refuse.");
	if (is_racing(self))
		plain_obey(&self->race, "help", diags);
	else if (sitting->seat && sitting->referee.row.turn == sitting->seat)
		plain_explain_moves(sitting_match(sitting));
}

static void obey(void *context, const char *line, Diags *diags)
{
	PlainTable *self = context;
	if (!plain_dispatch(commands, self, line, diags))
		make_moves(self, line, diags);
	if (!self->console->leaving)
		woken(self, WAKE_TABLE);
}

bool plain_table(Console *console, int table, bool sit, Diags *diags)
{
	Visit *visit = console->shell->visit;
	if (!table)
		return false;
	while (table) {
		PlainTable self = {.console = console, .done = -1};
		if (!sitting_open(&self.sitting, visit, table, sit,
				  (Stop){.context = &self, .woken = woken}, diags))
			return false;
		const TableRow *row = &self.sitting.referee.row;
		self.race = (Plain){console, .changed = note_race, .context = &self};
		console_say(console, "%s, at table %s%s. Type help for what you can do.",
			    row->title, row->name,
			    row->relay   ? ", a relay"
			    : row->rated ? ""
					 : ", not rated");
		woken(&self, WAKE_TABLE);
		console_converse(console, "> ", NULL, obey, &self);
		table = self.rematch;
		if (self.race.session.match.state)
			session_close(&self.race.session);
		sitting_close(&self.sitting);
		console->wake_at = 0;
	}
	return true;
}
