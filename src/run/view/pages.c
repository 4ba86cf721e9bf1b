#include "run/view/pages.h"

#include <inttypes.h>

#include "run/format/scores.h"
#include "run/rules/pack.h"
#include "run/view/board.h"
#include "ui/pager.h"

enum { NAME_WIDTH = 18, RANK_WIDTH = 10 };

void run_pages_show_pack(const Play *play)
{
	const RunState *state = play_state(play);
	Pager pager = {0};
	char *text = mem_format("%d of %d hp, %d oil, %d coins, %d undo%s and %d hint%s.",
				state->hp, state->most_hp, state->oil, state->coins, state->undos,
				str_plural(state->undos), state->hints, str_plural(state->hints));
	pager_add(&pager, "ui.strong", text);
	for (int i = 0; i < state->pack_count; i++) {
		const Item *item = state->pack[i];
		mem_replace(&text, *item->effects->per
					   ? mem_format("%s That is %d at present.", item->text,
							pack_amount(state, item->effects))
					   : mem_string(item->text));
		pager_add_item(&pager, item->name, NAME_WIDTH, text)->gap = i < 2;
	}
	mem_replace(&text, mem_format("This is seed %" PRIu64 ".", state->descent->seed));
	pager_add(&pager, "ui.faint", text)->gap = true;
	free(text);
	pager_push(&play->app->ui, "Your pack", pager);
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
			pager_add(&pager, "ui.title", state->descent->floors[news->depth - 1].name)
				->gap = depth > 0;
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
	mem_replace(&text, mem_format("%s, floor %d, %s, %s %" PRIu64, score.character, score.depth,
				      score.date, score.daily ? "daily" : "seed", score.seed));
	pager_add(pager, "ui.faint", text)->indent = RANK_WIDTH;
	free(text);
	free(label);
}

void run_pages_show_scores(App *app)
{
	json_t *scores = scores_load(&app->home);
	Pager pager = {0};
	for (size_t i = 0; i < json_array_size(scores); i++) {
		const json_t *score = json_array_get(scores, i);
		add_score(&pager, score, i + 1);
	}
	if (!pager.count)
		pager_add(&pager, "ui.faint", "No run has ended yet.");
	json_decref(scores);
	pager_push(&app->ui, "Scores", pager);
}
