/* What there is to read beside the run: the bag, the log, the scores and the codex. */
#include "run/view/parts.h"

#include <ctype.h>

#include "base/utf8.h"
#include "run/rules/doors.h"
#include "run/rules/items.h"
#include "run/rules/words.h"
#include "run/view/board.h"
#include "ui/pager.h"

enum { NAME_WIDTH = 18, CODEX_NAME_WIDTH = 21, RANK_WIDTH = 10, MOST_SCORES = 99 };

void run_pages_print(Pager text, FILE *out)
{
	for (const Paragraph *one = text.paragraphs; one && one < text.paragraphs + text.count;
	     one++) {
		fputs(one->gap ? "\n" : "", out);
		utf8_print_line(out, "%s%s%s", one->label ? one->label : "", one->label ? ": " : "",
				one->text);
	}
	pager_free(&text);
}

void run_pages_add_tiers(Pager *text, const Descent *descent)
{
	for (int i = 0; i < descent->tier; i++) {
		char label[TAG_SIZE];
		snprintf(label, sizeof label, "Tier %d", i + 1);
		run_page_add(text, label, "ui.text", "%s", descent->pack.tiers[i].label.text)->gap =
			!i;
	}
}

void run_pages_add_keepers(Pager *text, const char *label, const RunState *state, int depth)
{
	char rule[SENTENCE_SIZE];
	for (int i = 0; i < doors_keepers_at(state->descent, depth); i++) {
		const Site *site = &state->descent->floors[depth - 1]->sites[i];
		if (*words_of_rule(site, rule) && (depth > state->depth || !state->spent[i]))
			run_page_add(text, label, "ui.warn", "%s", rule)->gap = !i;
	}
}

static void add_item(Pager *pager, const RunState *state, const Item *item, bool gap)
{
	char *text = *item->effects.items->per
			     ? mem_format("%s That is %d at present.", item->label.text,
					  items_amount(state, item->effects.items))
			     : mem_string(item->label.text);
	pager_add_item(pager, item->label.name, NAME_WIDTH, text)->gap = gap;
	free(text);
}

/* How far this run has got with the deed of each character that is still locked. */
static void add_deeds(const App *app, const Journal *journal, const RunState *state, Pager *pager)
{
	const Pack *pack = &state->descent->pack;
	Career career = career_load(&app->home, journal->key, NULL);
	for (const Item *one = pack->items; one < pack->items + pack->item_count; one++)
		if (career_locks(&career, journal, one))
			run_page_add(pager, "Deed", "ui.faint", "%s You have %d, toward %s.",
				     one->deed.text, state->tallies[one->deed.moment],
				     one->label.name);
	career_free(&career);
}

Pager run_pages_bag(const App *app, const Journal *journal, const RunState *state)
{
	RunFigures now = run_figures(state);
	char text[SENTENCE_SIZE];
	Pager pager = {0};
	run_page_add(&pager, NULL, "ui.strong",
		     "%d of %d hp, %d oil, %d coin%s, %d undo%s and %d hint%s.", now.hp,
		     now.most_hp, state->oil, state->coins, str_plural(state->coins), now.undos,
		     str_plural(now.undos), now.hints, str_plural(now.hints));
	if (state->phase == RUN_INSIDE && doors_is_wagered(state))
		run_page_add(&pager, "Wager", "ui.warn", "%s",
			     words_of_wager(state, state->site, text));
	if (state->edge)
		run_page_add(&pager, "Edge", "ui.accent",
			     "%d more ticks, strikes, troops or STR, at one door.", state->edge);
	for (int i = 0; i < state->held_count; i++)
		add_item(&pager, state, state->held[i], i < 2);
	for (int i = 0; i < state->tool_count; i++)
		add_item(&pager, state, state->tools[i], !i);
	run_pages_add_keepers(&pager, "Here", state, state->depth);
	run_pages_add_keepers(&pager, "Below", state, state->depth + 1);
	run_pages_add_tiers(&pager, state->descent);
	run_page_add(&pager, NULL, "ui.faint", "This is %s.",
		     words_of_seed(state->descent->seed, text))
		->gap = true;
	add_deeds(app, journal, state, &pager);
	return pager;
}

void run_pages_show_pack(const Play *play)
{
	pager_push(&play->app->ui, "Your bag",
		   run_pages_bag(play->app, play_journal(play), play_state(play)));
}

Pager run_pages_codex(const Pack *pack, const Career *career, bool all)
{
	Pager pager = {0};
	CodexEntry *list = codex_list(pack);
	for (const CodexEntry *entry = list; entry->kind;) {
		const char *kind = entry->kind;
		int heading = pager.count, met = 0, count = 0;
		pager_add(&pager, "ui.title", "")->gap = heading;
		for (; str_equal(entry->kind, kind); entry++, count++) {
			bool known = career_has(career, kind, entry->label->name);
			met += known;
			if (known || all)
				pager_add_item(&pager, entry->label->name, CODEX_NAME_WIDTH,
					       entry->label->text);
		}
		mem_replace(
			&pager.paragraphs[heading].text,
			mem_format("%c%ss, %d of %d met", toupper(*kind), kind + 1, met, count));
	}
	free(list);
	return pager;
}

Pager run_pages_own_codex(const App *app, const Journal *journal, const RunState *state)
{
	Career career = career_load(&app->home, journal->key, NULL);
	career_add_saves(&career, &app->home, journal->key);
	Pager pager = run_pages_codex(&state->descent->pack, &career, false);
	career_free(&career);
	return pager;
}

/* During the run this is every line, the newest first. After it, the notable ones, in order. */
Pager run_pages_log(const RunState *state)
{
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
	return pager;
}

static void add_score(Pager *pager, const json_t *line, size_t rank)
{
	Score score = scores_read(line);
	char *label = mem_format("%2zu %5d", rank, score.points);
	char *text = mem_format("%s.", score.cause);
	Paragraph *first = pager_add_item(pager, label, RANK_WIDTH, text);
	first->role = score.won ? "ui.good" : "ui.text";
	first->gap = rank > 1;
	char origin[SENTENCE_SIZE];
	mem_replace(&text, mem_format("%s, floor %d, %s, %s", score.character, score.depth,
				      score.date, scores_origin(score, origin)));
	pager_add(pager, "ui.faint", text)->indent = RANK_WIDTH;
	free(text);
	free(label);
}

Pager run_pages_scores(const App *app, const char *key)
{
	json_t *scores = scores_load(&app->home, key);
	Pager pager = {0};
	for (size_t i = 0; i < MIN(json_array_size(scores), MOST_SCORES); i++) {
		const json_t *score = json_array_get(scores, i);
		add_score(&pager, score, i + 1);
	}
	if (!pager.count)
		pager_add(&pager, "ui.faint", "No run has ended yet.");
	json_decref(scores);
	return pager;
}

const Career *run_career(const Play *play)
{
	RunView *view = play->view;
	if (!view->career.marks)
		view->career =
			career_load(&play->app->home, play_journal(play)->key, play_state(play));
	return &view->career;
}
