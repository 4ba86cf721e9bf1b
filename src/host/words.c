#include "host/words.h"

#include <ctype.h>
#include <string.h>
#include <time.h>

#include "engine/play/daily.h"
#include "host/store/results.h"

static void add_name(char text[SENTENCE_SIZE], const char *name)
{
	size_t size = strlen(text);
	snprintf(text + size, SENTENCE_SIZE - size, "%s%s", size ? ", " : "", name);
}

void words_for_players(const TableRow *row, char text[SENTENCE_SIZE])
{
	*text = '\0';
	for (int i = 1; i <= MOST_SEATS; i++)
		if (*row->seats[i].player)
			add_name(text, row->seats[i].player);
}

static void describe_result(const TableRow *row, const char *player, char text[SENTENCE_SIZE])
{
	char winners[SENTENCE_SIZE] = "";
	bool drawn = false;
	for (int i = 1; i <= MOST_SEATS; i++) {
		const Seat *seat = &row->seats[i];
		bool won =
			row->race
				? results_place(row, i) == 1 && result_is_ranked(&seat->result) &&
					  (seat->result.status == STATUS_WON || seat->result.score)
				: seat->result.status == STATUS_WON;
		if (seat->exists && won)
			add_name(winners, str_equal(seat->player, player) ? "you" : seat->player);
		drawn = drawn || seat->result.status == STATUS_DRAWN;
	}
	snprintf(text, SENTENCE_SIZE, "%.150s%s", winners,
		 *winners    ? " won"
		 : row->race ? "nobody finished"
		 : drawn     ? "a draw"
			     : "the computer won");
}

static bool is_won(const TableRow *row)
{
	bool won = false;
	for (int i = 1; i <= MOST_SEATS; i++)
		won = won || row->seats[i].result.status == STATUS_WON;
	return won;
}

void words_for_table(const TableRow *row, const char *player, char text[SENTENCE_SIZE])
{
	int vacant = row_free_seats(row);
	const char *mover = row->seats[row->turn].player;
	if (row->stage == STAGE_OVER && row->relay)
		snprintf(text, SENTENCE_SIZE, "%s together", is_won(row) ? "won" : "lost");
	else if (row->stage == STAGE_OVER)
		describe_result(row, player, text);
	else if (row->stage == STAGE_ABANDONED)
		snprintf(text, SENTENCE_SIZE, "called off");
	else if (row_is_dare(row))
		snprintf(text, SENTENCE_SIZE, "%s dared to beat %d",
			 row_invitation(row, player) || row_awaits(row, player)
				 ? "you are"
				 : words_for_seat(&row->seats[2]),
			 row->seats[1].result.score);
	else if (row_invitation(row, player))
		snprintf(text, SENTENCE_SIZE, "you are challenged");
	else if (row->stage == STAGE_OPEN)
		snprintf(text, SENTENCE_SIZE, "waiting for %d more", vacant);
	else if (row->race)
		snprintf(text, SENTENCE_SIZE, "racing");
	else if (row->undecided >> row_seat_of(row, player) & 1)
		snprintf(text, SENTENCE_SIZE, "you are asked to %s", row_request(row));
	else if (row_awaits(row, player))
		snprintf(text, SENTENCE_SIZE, "your move");
	else
		snprintf(text, SENTENCE_SIZE, "%s to move", *mover ? mover : "the computer");
}

void words_for_person(const Person *person, char text[SENTENCE_SIZE])
{
	const Game *known = game_find(person->game);
	const char *game = known ? known->title : person->game;
	if (person->doing == DOING_TABLE)
		snprintf(text, SENTENCE_SIZE, "%s at table %s", game, person->table);
	else if (person->doing == DOING_GAME && (person->private || str_equal(game, person->title)))
		snprintf(text, SENTENCE_SIZE, "%s%s", game, person->private ? " (private)" : "");
	else if (person->doing == DOING_GAME)
		snprintf(text, SENTENCE_SIZE, "%s: %s", game, person->title);
	else if (person->doing == DOING_WATCH)
		snprintf(text, SENTENCE_SIZE, "watching %s",
			 person->table_id ? person->table : person->title);
	else
		snprintf(text, SENTENCE_SIZE, "%s",
			 person->doing == DOING_LOBBY ? "in the lobby" : "between games");
}

NewsItem words_for_result(const char *player, const Journal *journal, const Result *result)
{
	const Game *game = game_find(journal->game);
	bool points = result->rank_by == RANK_BY_POINTS;
	if (daily_day_of(journal->key))
		return news_item(player, "daily", "%s %s", points ? "played" : "won",
				 journal->title);
	if (points)
		return news_item(player, result->status == STATUS_WON ? "win" : "death",
				 "finished a %s: %s, %d point%s", game->noun, result->progress,
				 result->score, str_plural(result->score));
	return news_item(player, "win", "won %s in %s%s: %s", journal->title, game->title,
			 result->assisted ? ", with help" : "", result->progress);
}

const char *words_for_age(int64_t at, char text[TAG_SIZE])
{
	char span[SPAN_SIZE];
	int64_t age = time(NULL) - at;
	snprintf(text, TAG_SIZE, "%s ago", clock_span(MAX(age, 0), span));
	return age < 2 * (int64_t)MINUTE ? "now" : text;
}

const char *words_for_seat(const Seat *seat)
{
	return *seat->player ? seat->player : *seat->invited ? seat->invited : "(free)";
}

void words_complain(App *app, Diags *diags)
{
	const Diag *worst = diags_worst(diags);
	if (worst && worst->severity == DIAG_ERROR)
		ui_complain(&app->ui, "%c%s.", toupper((unsigned char)*worst->message),
			    worst->message + 1);
	diags_free(diags);
}
