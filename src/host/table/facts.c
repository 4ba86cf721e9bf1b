/* What a table's journal says of the table itself, so that the database can be rebuilt from it. */
#include <inttypes.h>
#include <limits.h>
#include <string.h>

#include "base/utf8.h"
#include "host/table/parts.h"

#define NOTE_TABLE "table"
#define NOTE_SEAT "seat"
#define NOTE_INVITED "invited"
#define NOBODY "-"

/* The note of a table or a seat is a name and then this many numbers. */
enum { FIGURES = 6 };

void facts_of_game(const Game *game, const Match *match, TableRow *row)
{
	const char *title = match->journal.title;
	const char *secrecy = game->rules->secrecy ? game->rules->secrecy(match->content) : NULL;
	size_t room = TAG_SIZE - 2 - (secrecy ? strlen(secrecy) : 0);
	row->race = !row->relay && !game_field(game, SETUP_PLAYERS);
	snprintf(row->game, sizeof row->game, "%s", game->name);
	snprintf(row->title, sizeof row->title, "%.*s%s%s", (int)utf8_cut(title, room), title,
		 secrecy ? " " : "", secrecy ? secrecy : "");
}

/* Takes the text over. */
static void set_note(Journal *journal, const char *name, char *text)
{
	journal->revised |= !str_equal(params_get(&journal->notes, name), text);
	params_set(&journal->notes, name, text);
	free(text);
}

static const char *seat_note(const char *kind, int seat, char name[TAG_SIZE])
{
	snprintf(name, TAG_SIZE, "%s-%d", kind, seat);
	return name;
}

/* A changed note rewrites the whole file, so a seat's result is noted only once it is final. */
void facts_write(const TableRow *row, Journal *journal)
{
	bool over = row->stage >= STAGE_OVER;
	set_note(journal, NOTE_TABLE,
		 mem_format("%s %d %d %d %d %" PRId64 " %d", row->name, row->race, row->clock,
			    row->rated, row->stage, over ? row->turn_at : 0, row->relay));
	for (int i = 1; i <= MOST_SEATS; i++) {
		char name[TAG_SIZE];
		const Seat *seat = over || row->seats[i].finished ? &row->seats[i] : &(Seat){0};
		const char *player = row->seats[i].player;
		const char *invited = row->seats[i].invited;
		set_note(journal, seat_note(NOTE_INVITED, i, name),
			 *invited ? mem_string(invited) : NULL);
		if (row->seats[i].exists)
			set_note(journal, seat_note(NOTE_SEAT, i, name),
				 mem_format("%s %d %d %d %d %d %d", *player ? player : NOBODY,
					    seat->result.status, seat->result.rank_by,
					    seat->result.score, seat->result.assisted,
					    seat->finished, seat->moved));
	}
}

static bool read_note(const Journal *journal, const char *note, char name[NAME_SIZE],
		      int64_t figures[FIGURES])
{
	const char *text = params_get(&journal->notes, note);
	char word[TAG_SIZE];
	if (!text || !str_word(&text, name, NAME_SIZE))
		return false;
	for (int i = 0; i < FIGURES; i++)
		figures[i] =
			str_word(&text, word, sizeof word) ? MAX(strtoll(word, NULL, 10), 0) : 0;
	return true;
}

bool facts_read(const Journal *journal, TableRow *row)
{
	int64_t figures[FIGURES];
	if (!read_note(journal, NOTE_TABLE, row->name, figures))
		return false;
	row->race = figures[0];
	row->clock = (int)MIN(figures[1], LONGEST_CLOCK);
	row->rated = figures[2];
	row->stage = (Stage)MIN(figures[3], STAGE_ABANDONED);
	row->turn_at = MIN(figures[4], UINT32_MAX);
	row->relay = figures[5];
	for (int i = 1; i <= MOST_SEATS; i++) {
		char note[TAG_SIZE];
		Seat *seat = &row->seats[i];
		read_note(journal, seat_note(NOTE_INVITED, i, note), seat->invited, figures);
		seat->exists =
			read_note(journal, seat_note(NOTE_SEAT, i, note), seat->player, figures);
		if (!seat->exists)
			continue;
		if (str_equal(seat->player, NOBODY))
			*seat->player = '\0';
		seat->result = (Result){(Status)MIN(figures[0], STATUS_DRAWN),
					(RankBy)MIN(figures[1], RANK_BY_WIN),
					(int)MIN(figures[2], INT_MAX), .assisted = figures[3]};
		seat->finished = (int)MIN(figures[4], MOST_SEATS);
		seat->moved = figures[5];
	}
	return true;
}
