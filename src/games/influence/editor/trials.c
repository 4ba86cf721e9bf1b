/* The map editor's commands that have opponents play the map: :arena and :balance. */
#include <math.h>

#include "base/str.h"
#include "games/influence/editor/editor.h"
#include "games/influence/solver/arena.h"
#include "games/influence/solver/balance.h"
#include "games/influence/view/board.h"
#include "ui/pager.h"

enum {
	USUAL_GAMES = 400,
	MOST_GAMES = 1000000,
	ARENA_ROUNDS = 200,
	ROW_INDENT = 10,
	NEAR_SHARE = 5
};

/*
 * Adds a row with the team's share of the wins, after `before`, and the range that luck leaves.
 * Returns whether that is clearly not its fair share, and is over NEAR_SHARE percent from it.
 */
static bool add_team(Pager *pager, const HexMap *map, int team, const char *before, int wins,
		     int games)
{
	char label[] = {'T', 'e', 'a', 'm', ' ', team_letter(team), '\0'};
	Interval range = arena_interval(wins, games);
	double fair = 1.0 / map->teams;
	double percent = 100.0 * wins / games;
	bool uneven =
		(range.low > fair || range.high < fair) && fabs(percent - 100 * fair) > NEAR_SHARE;
	const char *verdict = !uneven ? "" : range.low > fair ? "  strong" : "  weak";
	char *text = mem_format("%s%3.0f%%  (%.0f%% to %.0f%%)%s", before, percent, 100 * range.low,
				100 * range.high, verdict);
	pager_add_item(pager, label, ROW_INDENT, text)->label_role = hexmap_board_role(team);
	free(text);
	return uneven;
}

/* A key cancels the work before it can edit, so the job may borrow the map. */
static void play_arena(void *arena, Work *work)
{
	arena_run(arena, work);
}

static void show_arena(Screen *screen, void *data, bool cancelled)
{
	Arena *arena = data;
	Pager pager = {0};
	if (!cancelled && !arena->played)
		ui_complain(screen->ui, "No game ended in the time that this host allows.");
	if (cancelled || !arena->played) {
		free(arena);
		return;
	}
	char *text = mem_format(
		"%s played itself %d time%s, for %.0f rounds on average, and drew %d.\n",
		lineup_agent_name(arena->agents[0]), arena->played, str_plural(arena->played),
		(double)arena->rounds / arena->played, arena->draws);
	pager_add(&pager, "ui.text", text);
	for (int team = 1; team <= arena->map->teams; team++)
		add_team(&pager, arena->map, team, "", arena->team_wins[team], arena->played);
	pager_push(screen->ui, "Wins in the arena", pager);
	free(text);
	free(arena);
}

void hexmap_editor_arena(Editor *editor, const char *words)
{
	int games = USUAL_GAMES;
	Agent agent = AGENT_NORMAL;
	for (char word[16]; str_word(&words, word, sizeof word);) {
		if (!str_to_int(word, 1, MOST_GAMES, &games))
			agent = lineup_agent_named(word);
		if (agent == AGENT_PERSON || agent == AGENTS) {
			ui_complain(
				&editor->app->ui,
				"Give a number of games or an opponent, as in :arena 100 hard.");
			return;
		}
	}
	Arena arena = arena_among(&edited_of(editor)->map, agent, games, ARENA_ROUNDS);
	arena.threads = editor->app->home.kiosk ? 0 : arena_cores();
	ui_work(&editor->screen, "Playing", play_arena, show_arena, mem_copy(&arena, sizeof arena));
}

/* Returns whether any team is strong or weak now. */
static bool add_shares(Pager *pager, const char *opponent, const Shares *before,
		       const Shares *after, const HexMap *map)
{
	if (!before->games || !after->games)
		return false;
	bool uneven = false;
	char text[SENTENCE_SIZE];
	snprintf(text, sizeof text,
		 "Wins when %s plays every seat, in %d games before and %d now:", opponent,
		 before->games, after->games);
	pager_add(pager, "ui.strong", text)->gap = true;
	for (int team = 1; team <= map->teams; team++) {
		snprintf(text, sizeof text, "%3.0f%% before, now ",
			 100.0 * before->permille[team] / WHOLE);
		uneven |= add_team(pager, map, team, text,
				   (after->permille[team] * after->games + WHOLE / 2) / WHOLE,
				   after->games);
	}
	return uneven;
}

static void show_balance(Editor *editor, const Balance *balance)
{
	Pager pager = {0};
	const Fairness *before = &balance->before, *after = &balance->after;
	char *undo = ui_expand(&editor->screen, "{undo}");
	char *text = mem_format("Changed the values of %d cell%s. In the editor, %s undoes that.",
				balance->changed, str_plural(balance->changed), undo);
	pager_add(&pager, "ui.text", balance->changed ? text : "No change made it clearly fairer.");
	bool uneven = add_shares(&pager, "normal", &before->normal, &after->normal, &balance->map);
	uneven |= add_shares(&pager, "hard", &before->hard, &after->hard, &balance->map);
	/* The verdict joins the first paragraph, where it is seen without scrolling. */
	mem_append(&pager.paragraphs->text, "\n%s",
		   uneven ? "The seats are still uneven. Try :balance again, or move the starts."
			  : "No seat is clearly ahead. The ranges show how sure that is.");
	pager_push(&editor->app->ui, "Balance", pager);
	free(text);
	free(undo);
}

static void take_balance(Screen *screen, void *data, bool cancelled)
{
	Editor *editor = (Editor *)screen;
	Balance *balance = data;
	if (!cancelled && balance->changed) {
		hexmap_assign(&edited_of(editor)->map, &balance->map);
		editor_commit(editor);
	}
	if (!cancelled)
		show_balance(editor, balance);
	hexmap_free(&balance->map);
	free(balance);
}

void hexmap_editor_balance(Editor *editor, const char *unused)
{
	(void)unused;
	const HexMap *map = &edited_of(editor)->map;
	if (map->teams < 2 || hexmap_missing_teams(map)) {
		ui_complain(&editor->app->ui,
			    "Balancing needs two teams or more, each with a cell.");
		return;
	}
	Balance balance = {.map = hexmap_copy(map),
			   .threads = editor->app->home.kiosk ? 0 : arena_cores()};
	ui_work(&editor->screen, "Evening out the seats", hexmap_balance, take_balance,
		mem_copy(&balance, sizeof balance));
}
