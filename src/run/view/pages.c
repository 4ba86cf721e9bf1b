/* What there is to read beside the run. Each function pushes a screen. */
#include "run/view/parts.h"

#include <inttypes.h>

#include "run/format/scores.h"
#include "run/rules/items.h"
#include "run/rules/words.h"
#include "run/view/board.h"
#include "ui/pager.h"

enum { NAME_WIDTH = 18, RANK_WIDTH = 10, MOST_SCORES = 99 };

void run_pages_show_pack(const Play *play)
{
	const RunState *state = play_state(play);
	Pager pager = {0};
	char *text = mem_format("%d of %d hp, %d oil, %d coins, %d undo%s and %d hint%s.",
				state->hp, state->most_hp, state->oil, state->coins, state->undos,
				str_plural(state->undos), state->hints, str_plural(state->hints));
	pager_add(&pager, "ui.strong", text);
	for (int i = 0; i < state->held_count; i++) {
		const Item *item = state->held[i];
		mem_replace(&text,
			    *item->effects.items->per
				    ? mem_format("%s That is %d at present.", item->label.text,
						 items_amount(state, item->effects.items))
				    : mem_string(item->label.text));
		pager_add_item(&pager, item->label.name, NAME_WIDTH, text)->gap = i < 2;
	}
	for (int i = 0; i < state->tool_count; i++)
		pager_add_item(&pager, state->tools[i]->label.name, NAME_WIDTH,
			       state->tools[i]->label.text)
			->gap = !i;
	char seed[TAG_SIZE];
	mem_replace(&text, mem_format("This is %s.", words_of_seed(state->descent->seed, seed)));
	pager_add(&pager, "ui.faint", text)->gap = true;
	free(text);
	pager_push(&play->app->ui, "Your bag", pager);
}

/* During the run this is every line, the newest first. After it, the notable ones, in order. */
void run_pages_show_log(const Play *play)
{
	const RunState *state = play_state(play);
	bool over = run_is_over(state);
	Pager pager = {0};
	for (int i = 0, depth = 0; i < state->news_count; i++) {
		const News *news = &state->news[over ? i : state->news_count - 1 - i];
		if (news->depth != depth)
			pager_add(&pager, "ui.title", run_floor_at(state, news->depth)->name)->gap =
				depth > 0;
		depth = news->depth;
		if (news->notable || !over)
			pager_add(&pager, run_news_role(news), news->text)->indent = 2;
	}
	pager_push(&play->app->ui, over ? "What happened" : "The log, newest first", pager);
}

static void add_score(Pager *pager, const json_t *line, size_t rank)
{
	Score score = scores_read(line);
	char *label = mem_format("%2zu %5d", rank, score.points);
	char *text = mem_format("%s.", score.cause);
	Paragraph *first = pager_add_item(pager, label, RANK_WIDTH, text);
	first->role = score.won ? "ui.good" : "ui.text";
	first->gap = rank > 1;
	char seed[TAG_SIZE];
	mem_replace(&text,
		    mem_format("%s, floor %d, %s, %s", score.character, score.depth, score.date,
			       score.daily ? "daily" : words_of_seed(score.seed, seed)));
	pager_add(pager, "ui.faint", text)->indent = RANK_WIDTH;
	free(text);
	free(label);
}

void run_pages_show_scores(const Play *play)
{
	App *app = play->app;
	json_t *scores =
		scores_load(&app->home, play_journal(play)->key ? play_journal(play)->key : "");
	Pager pager = {0};
	for (size_t i = 0; i < MIN(json_array_size(scores), MOST_SCORES); i++) {
		const json_t *score = json_array_get(scores, i);
		add_score(&pager, score, i + 1);
	}
	if (!pager.count)
		pager_add(&pager, "ui.faint", "No run has ended yet.");
	json_decref(scores);
	pager_push(&app->ui, "Scores", pager);
}
