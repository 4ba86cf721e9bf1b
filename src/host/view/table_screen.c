/* A table: the game's own view, with the other players and their chat round it. */
#include <limits.h>
#include <string.h>

#include "base/utf8.h"
#include "host/table/opening.h"
#include "host/view/parts.h"
#include "ui/draw.h"

enum { SECOND_MS = 1000 };

typedef struct {
	Screen screen;
	Sitting sitting;
	Play *play;   /* NULL while the board is veiled. It may be some moves behind the referee */
	bool playing; /* the keys go to it */
	bool running; /* in a relay: it makes its own moves and the computer's, and sends them */
	int sent;     /* in a relay: how many of its moves are the table's */
	bool asked;   /* in a relay: the player has been told of a request to undo */
	Millis next_move_at, refresh_at;
	int heard;     /* the id of the last message seen */
	int chat_room; /* a new line that is wider than this goes on the message line too */
	char *hints, *refusal;
} TableScreen;

static const Journal *table_journal(const TableScreen *self)
{
	return &sitting_match(&self->sitting)->journal;
}

static bool is_behind(const TableScreen *self)
{
	return self->play && !self->sitting.referee.row.race &&
	       play_journal(self->play)->done < table_journal(self)->done;
}

/* People's moves are shown as they come, and the computer's at the view's own pace. */
static void show_moves(TableScreen *self)
{
	Millis now = self->screen.ui->now;
	while (is_behind(self)) {
		const Move *move = &table_journal(self)->moves[play_journal(self->play)->done];
		bool paced = !move->leads && !self->running;
		if (paced && !self->next_move_at)
			self->next_move_at = now + embed_pause(self->play);
		if (paced && now < self->next_move_at)
			return;
		self->next_move_at = 0;
		self->sent = play_journal(self->play)->done + 1;
		if (!embed_take(self->play, move))
			embed_close(&self->play);
	}
}

static const char *name_of(const Screen *screen, int seat)
{
	return ((const TableScreen *)screen)->sitting.referee.row.seats[seat].player;
}

/* At an ordinary table, a move goes to the referee first, and is then shown as it was stored. */
static const char *submit(Screen *screen, const char *move, const char **why)
{
	TableScreen *self = (TableScreen *)screen;
	Referee *referee = &self->sitting.referee;
	if (referee->row.stage == STAGE_OPEN &&
	    str_equal(move, referee->game->rules->resignation)) {
		screen->closed = sitting_resign(&self->sitting);
		return NULL;
	}
	Diags diags = {0};
	int index = 0;
	bool made = referee_move(referee, self->sitting.seat, move, &index, &diags);
	mem_replace(&self->refusal, made ? NULL : mem_string(diags_worst(&diags)->message));
	diags_free(&diags);
	*why = self->refusal;
	const Move *moves = table_journal(self)->moves;
	made = made && journal_continues(play_journal(self->play), table_journal(self));
	while (made && play_journal(self->play)->done < index)
		made = embed_take(self->play, &moves[play_journal(self->play)->done]);
	return made ? moves[index].text : NULL;
}

static void note_race(Screen *screen, const Match *match)
{
	TableScreen *self = (TableScreen *)screen;
	if (self->sitting.referee.row.race)
		sitting_note_race(&self->sitting, match);
}

static void settle(TableScreen *self);

static void take_consent(Screen *screen, const char *answer)
{
	TableScreen *self = (TableScreen *)screen;
	sitting_relay(&self->sitting,
		      (RelayRequest){.kind = *answer == 'y' ? RELAY_AGREE : RELAY_REFUSE});
	settle(self);
}

/*
 * In a relay, the player's own copy of the game moves first, and is put right if the table refuses.
 * So its undo or restart, by whatever key, is a request to the others, or the answer to theirs.
 */
static void send_moves(Screen *screen, const Match *match)
{
	TableScreen *self = (TableScreen *)screen;
	const TableRow *row = &self->sitting.referee.row;
	int from = self->sent;
	self->sent = match->journal.done;
	if (self->sent > from) {
		sitting_relay(&self->sitting,
			      (RelayRequest){RELAY_TAKE, .own = &match->journal, .at = from});
	} else if (self->sent < from && row->undecided >> self->sitting.seat & 1) {
		char text[TAG_SIZE];
		char *label = mem_format("Agree to %s? (y/n)",
					 relay_describe_request(row, table_journal(self), text));
		question_choose(screen, label, "yn", take_consent);
		free(label);
	} else if (self->sent < from) {
		sitting_relay(&self->sitting, (RelayRequest){RELAY_ASK_UNDO, .at = self->sent});
	}
}

static void woken(void *context, int reasons);

static void take_words(Screen *screen, const char *answer)
{
	sitting_say(&((TableScreen *)screen)->sitting, answer);
	woken(screen, WAKE_TABLE);
}

static bool take_talk(Screen *screen, const Input *input)
{
	if (input->action == ACT_TALK)
		question_ask(screen, "Say: ", "", take_words);
	return input->action == ACT_TALK;
}

/* Out of turn, a relay's players have the keys only so that they can ask to undo. */
static bool has_keys(const TableScreen *self)
{
	const Sitting *sitting = &self->sitting;
	const TableRow *row = &sitting->referee.row;
	if (row->relay)
		return sitting_is_relaying(sitting) &&
		       (row->turn == sitting->seat || !table_journal(self)->policy.limited);
	return row->race ? sitting_is_racing(sitting) : sitting->seat != NO_SEAT;
}

/* Looks at the table again if a clock may have run out. Returns whether the player plays on. */
static bool mind_clock(Screen *screen)
{
	TableScreen *self = (TableScreen *)screen;
	if (self->refresh_at && screen->ui->now >= self->refresh_at)
		sitting_refresh(&self->sitting, WAKE_TABLE);
	return has_keys(self);
}

/* Returns the room that is left for the game. `top` is woken each second while a clock runs. */
static Canvas draw_panel(Screen *screen, Screen *top, Canvas canvas)
{
	TableScreen *self = (TableScreen *)screen;
	if (table_panel_is_counting(&self->sitting))
		top->wake_at = clock_sooner(top->wake_at, screen->ui->now + SECOND_MS);
	if (top != screen && !has_keys(self))
		top->wake_at = screen->ui->now;
	self->chat_room = table_panel_chat_room(&self->sitting, canvas);
	return table_panel_draw(&self->sitting, screen->ui->question.answer == take_words, canvas);
}

/* A racer's game is kept like a save. In a relay, whoever is `running` it plays a copy. */
static void open_game(TableScreen *self)
{
	const Sitting *sitting = &self->sitting;
	const TableRow *row = &sitting->referee.row;
	Session session = {
		.app = sitting->visit->app, .game = sitting->referee.game, .resumed = true};
	PlayHost host = {&self->screen, row->relay ? send_moves : note_race, .left = inset_leave,
			 .surround = {&self->screen, &keys_table_talk, "{talk} talk", mind_clock,
				      take_talk, draw_panel}};
	Diags diags = {0};
	self->sent = table_journal(self)->done;
	if (!row->race && !row->relay) {
		host.submit = submit;
		host.name_of = name_of;
	}
	if (!row->race && !self->running)
		self->play =
			embed_open(session.app, session.game, sitting_journal(sitting), host,
				   self->playing && !row->relay ? SEATING_PLAYER : SEATING_WATCHER,
				   sitting_side(sitting), &diags);
	else if (row->race ? sitting_open_race(sitting, &session, &diags)
			   : session_take_up(&session, sitting_journal(sitting), &diags))
		self->play = embed_session(session, host);
	words_complain(sitting->visit->app, &diags);
}

/* Opens, replaces or closes the game on show, so that it is the one that this player should see. */
static void update_game(TableScreen *self)
{
	Sitting *sitting = &self->sitting;
	const TableRow *row = &sitting->referee.row;
	const Game *game = sitting->referee.game;
	bool veiled = sitting_veil(sitting);
	bool playing = has_keys(self);
	bool holding = row->turn == sitting->seat;
	bool running = row->relay && playing && (holding || !game->rules->occupant);
	/* The table's journal may have gone back, after damage or an undo, or refused a move. */
	bool astray = self->play && !row->race && !veiled &&
		      !journal_continues(play_journal(self->play), table_journal(self));
	if (veiled || playing != self->playing || running != self->running || astray)
		embed_close(&self->play);
	self->playing = playing;
	self->running = running;
	if (!veiled && row->race && !playing) {
		Journal journal = sitting_journal(sitting);
		inset_show(&self->play, sitting->visit->app, game, &journal, 1);
		journal_free(&journal);
	} else if (!veiled && !self->play) {
		open_game(self);
	}
	show_moves(self);
}

/* Whether the keys go to the game. */
static bool is_in_play(const TableScreen *self)
{
	return self->play && self->playing;
}

static void choose_keys(TableScreen *self)
{
	Screen *screen = &self->screen;
	inset_mirror(screen,
		     is_in_play(self) ? &self->play->screen : &(Screen){.keys = {&keys_watch}}, 1);
	screen->keys[0] = self->sitting.seat ? &keys_table : NULL;
	screen->rules =
		self->play ? self->play->screen.rules : self->sitting.referee.game->view->rules;
	screen->wake_at = clock_sooner(screen->wake_at, self->refresh_at);
	if (is_behind(self))
		screen->wake_at =
			clock_sooner(screen->wake_at, MAX(self->next_move_at, screen->ui->now));
	if (table_panel_is_counting(&self->sitting))
		screen->wake_at = clock_sooner(screen->wake_at, screen->ui->now + SECOND_MS);
}

/* Call after any event. While a screen above may point into the game, the game is left alone. */
static void settle(TableScreen *self)
{
	Millis patience = sitting_patience(&self->sitting);
	self->refresh_at = patience ? self->screen.ui->now + patience : 0;
	if (ui_top(self->screen.ui) == &self->screen && !self->screen.ui->task.job)
		update_game(self);
	choose_keys(self);
	const TableRow *row = &self->sitting.referee.row;
	bool asked = row_asks(row, self->sitting.visit->name);
	if (asked && !self->asked && is_in_play(self))
		ui_advise(&self->screen,
			  row->undo_to ? "You are asked to undo. Press {undo} to answer."
				       : "You are asked to restart. Press {undo} to answer.");
	self->asked = asked;
}

static void hear_chat(TableScreen *self)
{
	const Messages *chat = &self->sitting.chat;
	const Message *last = chat->count ? &chat->items[chat->count - 1] : NULL;
	if (last && last->id != self->heard &&
	    !str_equal(last->sender, self->sitting.visit->name) &&
	    utf8_width(last->sender) + 2 + utf8_width(last->text) > self->chat_room)
		ui_say(self->screen.ui, "%s: %s", last->sender, last->text);
	self->heard = last ? last->id : 0;
}

static void woken(void *context, int reasons)
{
	TableScreen *self = context;
	if (!(reasons & (WAKE_GAME | WAKE_TABLE)))
		return;
	sitting_refresh(&self->sitting, reasons);
	hear_chat(self);
	settle(self);
}

static void tick(Screen *screen)
{
	TableScreen *self = (TableScreen *)screen;
	if (is_in_play(self))
		inset_tick(self->play);
	mind_clock(screen);
	settle(self);
}

static void resume(Screen *screen)
{
	TableScreen *self = (TableScreen *)screen;
	if (is_in_play(self))
		self->play->screen.ops->resume(&self->play->screen);
	woken(self, WAKE_TABLE);
}

static void take_resignation(Screen *screen, const char *answer)
{
	TableScreen *self = (TableScreen *)screen;
	bool open = self->sitting.referee.row.stage == STAGE_OPEN;
	if (*answer == 'y' && sitting_resign(&self->sitting) && open)
		ui_close(screen);
	settle(self);
}

static void rematch(TableScreen *self)
{
	Visit *visit = self->sitting.visit;
	Diags diags = {0};
	int table = opening_rematch(visit, &self->sitting.referee, &diags);
	if (table && table_screen_open(visit, table, true, &diags))
		ui_close(&self->screen);
	words_complain(visit->app, &diags);
}

static bool take_input(Screen *screen, const Input *input)
{
	TableScreen *self = (TableScreen *)screen;
	const TableRow *row = &self->sitting.referee.row;
	bool used = true;
	if (input->action == ACT_TALK)
		take_talk(screen, input);
	else if (input->action == ACT_GIVE_UP && row->stage < STAGE_OVER)
		question_choose(screen,
				row->stage == STAGE_OPEN ? "Give up your seat?"
				: row->relay             ? "Leave the relay for good?"
							 : "Resign?",
				"yn", take_resignation);
	else if (input->action == ACT_REMATCH)
		rematch(self);
	else if (input->action == ACT_NEXT_RACER)
		sitting_show_next_racer(&self->sitting);
	else if (is_in_play(self))
		used = self->play->screen.ops->input(&self->play->screen, input);
	else
		used = inset_look(self->play, input);
	if (self->play && self->play->hurried)
		self->next_move_at = 0;
	settle(self);
	return used;
}

static char *make_hints(const TableScreen *self)
{
	const TableRow *row = &self->sitting.referee.row;
	const char *racers = row->race && self->play ? "{next} next racer  " : "";
	if (self->sitting.seat && row->stage == STAGE_OVER)
		return mem_format("{rematch} %s  %s{talk} talk  {back} back",
				  row->rematch ? "accept the rematch" : "rematch", racers);
	if (self->sitting.seat && row->stage == STAGE_OPEN)
		return mem_string("{talk} talk  {back} wait elsewhere  {give-up} give up the seat");
	if (!is_in_play(self))
		return mem_format("%s{talk} talk  {back} back", racers);
	if (row->relay && row->turn != self->sitting.seat)
		return mem_string("{talk} talk  {undo} undo  {back} back");
	char *hints = footer_hints_without(
		self->play->screen.hints,
		row->race || row->relay ? "" : "{undo} {hint} {restart} {set-up}");
	mem_replace(&hints, mem_format("{talk} talk  %s", hints));
	return hints;
}

static void draw(Screen *screen, Canvas canvas)
{
	TableScreen *self = (TableScreen *)screen;
	Canvas pane = draw_panel(screen, screen, canvas);
	inset_draw(self->play, self->sitting.referee.row.title, sitting_veil(&self->sitting), pane);
	table_panel_draw_over_message(&self->sitting, canvas);
	mem_replace(&self->hints, make_hints(self));
	screen->hints = self->hints;
	choose_keys(self);
}

static void release(Screen *screen)
{
	TableScreen *self = (TableScreen *)screen;
	embed_close(&self->play);
	sitting_close(&self->sitting);
	free(self->hints);
	free(self->refusal);
}

bool table_screen_open(Visit *visit, int table, bool sit, Diags *diags)
{
	static const ScreenOps ops = {draw, take_input, tick, resume, release};
	TableScreen *self = NEW(TableScreen);
	if (!sitting_open(&self->sitting, visit, table, sit,
			  (Stop){.context = self, .woken = woken}, diags)) {
		free(self);
		return false;
	}
	self->screen = (Screen){.ops = &ops};
	ui_push(&visit->app->ui, &self->screen);
	self->chat_room = INT_MAX;
	hear_chat(self);
	settle(self);
	return true;
}
