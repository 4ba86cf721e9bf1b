/* The page at the end of a run: its picture, its score, what it unlocked, and its build. */
#include "run/view/parts.h"

#include "base/picture.h"
#include "run/format/sections.h"
#include "run/rules/doors.h"
#include "run/rules/words.h"
#include "ui/widgets.h"

enum { NARROW_PAGE = 80, WIDE_PAGE = 132, ROWS_UNDER_PICTURE = 12, PICTURE_LIMIT = 1 << 16 };

char *run_ending_picture(const char *folder, bool won, Diags *diags)
{
	char *path = mem_format("%s/pictures/%s.pixels", folder, won ? "won" : "dead");
	Source source = {0};
	Picture picture = {0};
	char *text = path_exists(path) && source_read_up_to(&source, path, PICTURE_LIMIT, diags)
			     ? source_text(&source, diags)
			     : NULL;
	int faulty = text ? picture_read(&picture, str_trim_end(text), true) : 0;
	if (faulty || MAX(picture.size.x, picture.size.y) > LARGEST_PICTURE) {
		diag_error(diags, (Place){path, MAX(faulty, 1), 1},
			   "a picture is up to %d pixels each way, in the letters " PIXEL_LETTERS,
			   LARGEST_PICTURE);
		mem_replace(&text, NULL);
	}
	source_free(&source);
	free(path);
	return text;
}

static void add_unlocks(const Pack *pack, const Career *career, Pager *text)
{
	for (int i = 0; i < pack->tier_count; i++)
		if (career_is_new(career, MARK_TIER, pack->tiers[i].label.id))
			run_page_add(text, "New", "ui.good", "Tier %d is unlocked. %s", i + 1,
				     pack->tiers[i].label.text);
	for (const Item *item = pack->items; item < pack->items + pack->item_count; item++)
		if (item->origin == FOUND_CHARACTER &&
		    career_is_new(career, MARK_EARNED, item->label.id))
			run_page_add(text, "New", "ui.good", "%s is unlocked.", item->label.name);
	int count = 0, met = 0, firsts = 0;
	CodexEntry *list = codex_list(pack);
	for (; list[count].kind; count++) {
		met += career_has(career, list[count].kind, list[count].label->name);
		firsts += career_is_new(career, list[count].kind, list[count].label->name);
	}
	free(list);
	if (firsts)
		run_page_add(text, "Codex", "ui.text", "%d new, which makes %d of %d.", firsts, met,
			     count);
}

void run_ending_sum_up(const RunState *state, const Journal *journal, const Career *career,
		       Pager *text)
{
	const Descent *descent = state->descent;

	char fate[TAG_SIZE] = "came home";
	char origin[SENTENCE_SIZE];
	if (state->phase != RUN_WON)
		snprintf(fate, sizeof fate, "fell on floor %d", state->depth);
	scores_origin((Score){.seed = descent->seed, .tier = descent->tier}, origin);
	run_page_add(text, NULL, "ui.accent", "%s%s%s: %s %s, %d point%s.", journal->title,
		     journal->policy.fixed ? "" : ", ", journal->policy.fixed ? "" : origin,
		     state->character->label.name, fate, run_score(state),
		     str_plural(run_score(state)))
		->gap = true;
	add_unlocks(&descent->pack, career, text);
	char *build = mem_string(state->character->label.name);
	for (int i = 1; i < state->held_count; i++)
		mem_append(&build, "%s %s", i > 1 ? "," : ", with", state->held[i]->label.name);
	run_page_add(text, "Build", "ui.text", "%s.", build);
	free(build);
}

static void add_score(const Play *play, Pager *text)
{
	const Journal *journal = play_journal(play);
	int score = run_score(play_state(play));
	int best = journal->key ? scores_best(&play->app->records, journal->key) : NO_SCORE;
	char remark[TAG_SIZE] = "";
	if (journal->policy.uncounted)
		snprintf(remark, sizeof remark, ", which don't count");
	else if (best > 0)
		snprintf(remark, sizeof remark,
			 best > score ? "; your best is %d" : ", your best so far", best);
	ScorePart parts[SCORE_PARTS];
	run_score_parts(play_state(play), parts);
	run_page_add(text, NULL, "ui.strong", "%6d point%s%s", score, str_plural(score), remark)
		->gap = true;
	for (int i = 0; i < SCORE_PARTS; i++)
		if (parts[i].points)
			run_page_add(text, NULL, "ui.faint", "%6d %s", parts[i].points,
				     parts[i].name);
}

/* Each floor that was reached, and how its encounters went. */
static void add_floors(const RunState *state, const Theme *theme, Pager *text)
{
	for (int depth = 1; depth <= state->depth; depth++) {
		const Floor *floor = run_floor_at(state, depth);
		char *row = mem_format("%-20s", floor->name);
		for (const Meeting *met = state->met; met < state->met + state->met_count; met++)
			if (met->site >= floor->sites &&
			    met->site < floor->sites + floor->site_count)
				mem_append(&row, " %s %s",
					   theme_glyph(theme, "run.result", met->won),
					   met->site->kind == SITE_KEEPER && !doors_phase(met->site)
						   ? met->site->name
						   : met->site->encounter->noun);
		Paragraph *added =
			pager_add_item(text, (char[]){(char)('0' + depth % 10), '\0'}, 2, row);
		added->gap = depth == 1;
		free(row);
	}
}

/* A pack with no picture of its own has the usual one. */
static char *find_picture(const Play *play, bool won)
{
	char *folder = scores_pack_folder(play_journal(play)->key);
	char *pixels = folder ? run_ending_picture(folder, won, DIAGS_IGNORED) : NULL;
	mem_replace(&folder, folder_of_usual_pack());
	pixels = pixels ? pixels : run_ending_picture(folder, won, DIAGS_IGNORED);
	free(folder);
	return pixels;
}

void run_ending_draw(const Play *play, Canvas canvas)
{
	const RunState *state = play_state(play);
	const Story *story = &state->descent->pack.story;
	RunView *view = play->view;
	bool won = state->phase == RUN_WON;
	RunPage page = {.pixels = find_picture(play, won),
			.picture_rows = canvas.height - ROWS_UNDER_PICTURE - state->depth};
	run_page_add(&page.lead, NULL, won ? "ui.good" : "ui.bad", "%s.", state->cause);
	run_page_add(&page.lead, NULL, "ui.text", "%s", won ? story->won : story->dead);
	add_score(play, &page.lead);
	run_ending_sum_up(state, play_journal(play), run_career(play), &page.rest);
	add_floors(state, canvas.theme, &page.rest);
	if (play_journal(play)->key && !play->app->home.kiosk) {
		char *path = scores_morgue_path(&play->app->home, state);
		run_page_add(&page.rest, NULL, "ui.faint", "The whole story is in %s", path)->gap =
			true;
		free(path);
	}

	canvas = canvas_centered(canvas, canvas.width < WIDE_PAGE ? NARROW_PAGE : WIDE_PAGE,
				 canvas.height);
	int rows = run_page_rows(&page, canvas, canvas.width - 2);
	char points[TAG_SIZE];
	snprintf(points, sizeof points, "%d point%s", run_score(state),
		 str_plural(run_score(state)));
	Canvas body = widget_header(canvas_centered(canvas, canvas.width, rows + 1),
				    won ? "Morning" : "The lamp goes out", points);
	run_page_show(&page, view, canvas_inset(body, 1, 0));
	widget_scrollbar(body, view->top, rows);
}
