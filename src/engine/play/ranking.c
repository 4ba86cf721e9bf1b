#include "engine/play/ranking.h"

#include <limits.h>
#include <string.h>

#include "base/file.h"
#include "engine/command.h"

#define NOTE_LOST "lost"

enum { ENTRY_LIMIT = 1 << 20, MOST_ENTRY_MOVES = ENTRY_LIMIT / (MOVE_SIZE + sizeof "move ") };

/* What an entry says of itself. */
static bool read_claim(const char *path, Result *claim)
{
	Journal entry;
	journal_load(&entry, path);
	const char *score = params_get(&entry.params, "score");
	claim->status = journal_noted(&entry, NOTE_LOST) ? STATUS_LOST : STATUS_WON;
	claim->assisted = journal_is_assisted(&entry);
	bool read = score && str_to_int(score, 0, INT_MAX, &claim->score);
	journal_free(&entry);
	return read;
}

bool ranking_has_win(const char *path)
{
	Result claim;
	return read_claim(path, &claim) && claim.status == STATUS_WON;
}

void ranking_enter(const char *path, const Journal *journal, Result result, Diags *diags)
{
	Result best = result;
	if (journal->done > MOST_ENTRY_MOVES ||
	    (read_claim(path, &best) && result_compare(&result, &best) >= 0))
		return;
	Journal entry = journal_copy(journal);
	entry.count = entry.done;
	entry.source.size = 0;
	params_set_int(&entry.params, "score", result.score);
	if (result.status != STATUS_WON)
		journal_note(&entry, NOTE_LOST, 1);
	journal_store(&entry, path, WRITE_SHARED, diags);
	journal_free(&entry);
}

/*
 * The computer answers for itself, so that an entry can't move for it. But after an upgrade it may
 * answer otherwise, and for the rest of that day its moves are taken as they were recorded.
 */
static bool replay(const Rules *rules, const Journal *start, const Journal *entry, Work *work,
		   Result *result)
{
	bool same_release = str_equal(params_get(&start->notes, NOTE_RELEASE), PARLOR_VERSION);
	Match match;
	bool sound = match_open(&match, rules, journal_copy(start), DIAGS_IGNORED);
	for (int i = 0; sound && i < entry->done; i++) {
		const char *move = entry->moves[i].text;
		if (!match_awaits_computer(&match))
			sound = match_move(&match, move, true, NULL) == MOVE_DONE;
		else
			sound = same_release ? str_equal(match_computer_move(&match), move)
					     : match_take(&match, move, false);
		sound = sound && !work_should_stop(work);
	}
	if (sound)
		*result = match_result(&match);
	result->assisted = journal_is_assisted(entry);
	match_close(&match);
	return sound && result_is_ranked(result);
}

static bool score_entry(const char *path, const Rules *rules, const Journal *start, Work *work,
			Result *result)
{
	Source source;
	Journal entry = {0};
	bool ranked = source_read_up_to(&source, path, ENTRY_LIMIT, DIAGS_IGNORED) &&
		      journal_read(&entry, &source) == STORED_SOUND &&
		      replay(rules, start, &entry, work, result);
	journal_free(&entry);
	source_free(&source);
	return ranked;
}

static int compare_standings(const void *left, const void *right)
{
	const Standing *a = left;
	const Standing *b = right;
	int order = result_compare(&a->result, &b->result);
	return order ? order : strcmp(a->player, b->player);
}

Standings ranking_load(const char *folder, const Rules *rules, const Journal *start, Work *work)
{
	Standings standings = {0};
	Strings files = path_list(folder);
	for (int i = 0; i < files.count && !work_should_stop(work); i++) {
		char *player = path_stem(files.items[i]);
		Standing standing = {0};
		snprintf(standing.player, sizeof standing.player, "%s", player);
		if (str_equal(path_extension(files.items[i]), ".entry") &&
		    home_is_player_name(player) &&
		    score_entry(files.items[i], rules, start, work, &standing.result))
			PUSH(standings.items, standings.count, standing);
		work_report(work, (double)i / files.count, "%d entries", i);
		free(player);
	}
	if (standings.count)
		qsort(standings.items, (size_t)standings.count, sizeof(Standing),
		      compare_standings);
	for (int i = 0; i < standings.count; i++) {
		Standing *row = &standings.items[i];
		row->rank =
			i && !result_compare(&row[-1].result, &row->result) ? row[-1].rank : i + 1;
	}
	strings_free(&files);
	return standings;
}
