#include "host/table/facts.h"

#include <inttypes.h>
#include <limits.h>
#include <string.h>

#include "base/utf8.h"
#include "host/limits.h"

#define NOTE_TABLE "table"
#define NOBODY "-"

enum { TABLE_FIGURES = 6, SEAT_FIGURES = 6 };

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

static const char *seat_note(int seat, char name[TAG_SIZE])
{
	snprintf(name, TAG_SIZE, "seat-%d", seat);
	return name;
}

/* What changes with every move is left out until the end, since a change rewrites the file. */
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
		if (row->seats[i].exists)
			set_note(journal, seat_note(i, name),
				 mem_format("%s %d %d %d %d %d %d", *player ? player : NOBODY,
					    seat->result.status, seat->result.rank_by,
					    seat->result.score, seat->result.assisted,
					    seat->finished, seat->moved));
	}
}

/* A name, and then numbers. */
static bool read_note(const char *text, char name[NAME_SIZE], int64_t *figures, int count)
{
	char word[TAG_SIZE];
	if (!text || !str_word(&text, name, NAME_SIZE))
		return false;
	for (int i = 0; i < count; i++)
		figures[i] =
			str_word(&text, word, sizeof word) ? MAX(strtoll(word, NULL, 10), 0) : 0;
	return true;
}

static int within(int64_t figure, int most)
{
	return (int)MIN(figure, most);
}

bool facts_read(const Journal *journal, TableRow *row)
{
	int64_t figures[SEAT_FIGURES];
	if (!read_note(params_get(&journal->notes, NOTE_TABLE), row->name, figures, TABLE_FIGURES))
		return false;
	row->race = figures[0];
	row->clock = within(figures[1], LONGEST_CLOCK);
	row->rated = figures[2];
	row->stage = (Stage)within(figures[3], STAGE_ABANDONED);
	row->turn_at = figures[4];
	row->relay = figures[5];
	for (int i = 1; i <= MOST_SEATS; i++) {
		char name[TAG_SIZE];
		Seat *seat = &row->seats[i];
		seat->exists = read_note(params_get(&journal->notes, seat_note(i, name)),
					 seat->player, figures, SEAT_FIGURES);
		if (!seat->exists)
			continue;
		if (str_equal(seat->player, NOBODY))
			*seat->player = '\0';
		seat->result = (Result){(Status)within(figures[0], STATUS_DRAWN),
					(RankBy)within(figures[1], RANK_BY_WIN),
					within(figures[2], INT_MAX), .assisted = figures[3]};
		seat->finished = within(figures[4], MOST_SEATS);
		seat->moved = figures[5];
	}
	return true;
}
