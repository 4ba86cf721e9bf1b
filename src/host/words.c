#include "host/words.h"

#include <ctype.h>
#include <string.h>
#include <time.h>

#include "engine/play/daily.h"
#include "host/store/store.h"

void words_for_players(const TableRow *row, bool winners, const char *reader,
		       char text[SENTENCE_SIZE])
{
	*text = '\0';
	for (int i = 1; i <= MOST_SEATS; i++) {
		const char *name = row->seats[i].player;
		size_t size = strlen(text);
		if (*name && (!winners || results_is_winner(row, i)))
			snprintf(text + size, SENTENCE_SIZE - size, "%s%s", size ? ", " : "",
				 str_equal(name, reader) ? "you" : name);
	}
}

char *words_for_friend(const Home *home, const char *command, const char *table)
{
	bool named = !home_is_usual_host_folder(home->host);
	return mem_format("parlor %s%s%s --player NAME%s%s", command, *table ? " " : "", table,
			  named ? " --board " : "", named ? home->host : "");
}

static void describe_result(const TableRow *row, const char *player, char text[SENTENCE_SIZE])
{
	char winners[SENTENCE_SIZE];
	bool drawn = false;
	words_for_players(row, true, player, winners);
	for (int i = 1; i <= MOST_SEATS; i++)
		drawn = drawn || row->seats[i].result.status == STATUS_DRAWN;
	if (row->relay)
		snprintf(text, SENTENCE_SIZE, "%s together", *winners ? "won" : "lost");
	else if (*winners)
		snprintf(text, SENTENCE_SIZE, "%.150s won", winners);
	else
		snprintf(text, SENTENCE_SIZE, "%s",
			 row->race ? "nobody finished"
			 : drawn   ? "a draw"
				   : "the computer won");
}

void words_for_table(const TableRow *row, const char *player, char text[SENTENCE_SIZE])
{
	const char *mover = row->seats[row->turn].player;
	if (row->stage == STAGE_OVER)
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
		snprintf(text, SENTENCE_SIZE, "waiting for %d more", row_empty_seats(row));
	else if (row->race)
		snprintf(text, SENTENCE_SIZE, "racing");
	else if (row_asks(row, player))
		snprintf(text, SENTENCE_SIZE, "you are asked to %s", row_request(row));
	else if (row_awaits(row, player))
		snprintf(text, SENTENCE_SIZE, "your move");
	else
		snprintf(text, SENTENCE_SIZE, "%s to move", *mover ? mover : "the computer");
}

const char *words_for_game(const char *name)
{
	return game_find(name) ? game_find(name)->title : name;
}

void words_for_person(const Person *person, char text[SENTENCE_SIZE])
{
	const char *game = words_for_game(person->game);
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
