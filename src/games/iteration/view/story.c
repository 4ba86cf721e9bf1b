/* What comes between levels, the title and the scenes: as screens, and as plain lines. */
#include "games/iteration/iteration.h"

#include <ctype.h>
#include <string.h>

#include "base/utf8.h"
#include "games/iteration/format/format.h"
#include "games/iteration/view/board.h"
#include "ui/pager.h"
#include "ui/widgets.h"

enum { LINE_MS = 500, DEMO_MOVE_MS = 130, LOGO_ROWS = 3, DEMO_ROWS = 5 };

/* The title screen plays this: one self holds a plate, and the next walks through. */
static const char demo_level[] = "15\n5\n"
				 "#########      \n"
				 "#......_#WW####\n"
				 "#P.Y....D...dT#\n"
				 "#.......#WW####\n"
				 "#########      \n"
				 "Timelimit: 30\nCritical: 30\nLink: Plate#1 => Door#1\n";
static const char demo_moves[] = "rrxxxxxxxxxxx"
				 "zzzzzzzzzzzzzxurrrrxxxxxxxx"
				 "zzzzzzzzzzzzxrrrrrrrrrrr";

typedef struct {
	Screen screen;
	App *app;
	const Game *game;
	StoryStep step;
	Animation demo;
	Pager pager;
	const char *unshown; /* the rest of a scene's text, or NULL */
	int widest;
	bool joined; /* join_sentences has been done */
} LevelStory;

/* A room that is narrow enough to have its sprites on the menu. */
static const char preview_level[] = "10\n7\n"
				    "###WW#####\n"
				    "#_.....#T#\n"
				    "#...Y..D.#\n"
				    "#.P....#=#\n"
				    "##d#####.#\n"
				    "#l..rr...#\n"
				    "##########\n"
				    "Link: Plate#1 => Door#1\n";
static const char preview_moves[] = "luuxxxxxxrrrdzzzzzzzzzxrr";

static void draw_demo(Canvas canvas, const char *text, const char *moves, int count)
{
	Source source = source_from("demo", text, strlen(text));
	Level *level = level_read(&source, DIAGS_IGNORED);
	LevelState state = level_state_start(level);
	level_state_play_all(&state, moves, count);
	level_board_picture(&state, NO_SEAT, canvas);
	level_state_free(&state);
	level_free(level);
	source_free(&source);
}

void story_draw_preview(Canvas canvas)
{
	draw_demo(canvas, preview_level, preview_moves, (int)strlen(preview_moves));
}

static void draw_title(Screen *screen, Canvas canvas)
{
	const LevelStory *story = (LevelStory *)screen;
	int demo_rows = DEMO_ROWS * clamp(canvas.height / 10, 1, canvas.theme->painted ? 6 : 2);
	int gap = canvas.height >= 15;
	Canvas page =
		canvas_centered(canvas, canvas.width - 2, LOGO_ROWS + demo_rows + 3 + 2 * gap);
	int width = utf8_width(theme_glyph(canvas.theme, "iteration.logo", 0)) +
		    utf8_width(theme_glyph(canvas.theme, "iteration.logo-end", 0));
	const StoryStep *step = &story->step;
	for (int y = 0; y < LOGO_ROWS && !step->title; y++) {
		int x = canvas_glyph(page, (page.width - width) / 2, y, "iteration.logo", y);
		canvas_glyph(page, x, y, "iteration.logo-end", y);
	}
	if (step->title) {
		int rows = MIN(text_rows(step->title, page.width), LOGO_ROWS);
		text_wrap_centered(canvas_pane(page, 0, LOGO_ROWS - rows, page.width, rows),
				   "ui.accent", step->title);
	}
	char *line = step->author
			     ? mem_format("by %s", step->author)
			     : mem_string(step->title ? "" : "There is time, if you make some.");
	text_center(page, LOGO_ROWS, "ui.faint", line);
	free(line);
	draw_demo(canvas_pane(page, 0, LOGO_ROWS + 1 + gap, page.width, demo_rows), demo_level,
		  demo_moves,
		  (int)(ui_progress(screen->ui, &story->demo) * (double)strlen(demo_moves)));
	text_center(page, page.height - 1, "ui.text", story->step.text);
}

static void show_line(LevelStory *story)
{
	size_t indent = strspn(story->unshown, " ");
	size_t size = strcspn(story->unshown, "\n");
	char *line = mem_copy(story->unshown + indent, size - indent);
	pager_add(&story->pager, "iteration.scene", line)->indent = (int)indent;
	story->pager.first = story->pager.row_count + (int)size;
	story->unshown = story->unshown[size] ? story->unshown + size + 1 : NULL;
	free(line);
}

static void show_rest(LevelStory *story)
{
	while (story->unshown)
		show_line(story);
	story->pager.first = 0;
	story->screen.wake_at = 0;
}

static void scene_tick(Screen *screen)
{
	LevelStory *story = (LevelStory *)screen;
	Millis pause = ui_paced(screen->ui, LINE_MS);
	if (!pause)
		show_rest(story);
	else if (story->unshown)
		show_line(story);
	screen->wake_at = story->unshown ? screen->ui->now + pause : 0;
}

/* Joins lines that break in mid-sentence, which would look ragged if they were wrapped again. */
static void join_sentences(char *text)
{
	char *out = text;
	size_t indent = strspn(text, " ");
	for (const char *at = text; *at; at++) {
		size_t next = *at == '\n' ? strspn(at + 1, " ") : indent;
		bool broken = *at == '\n' && next == indent && out > text &&
			      (isalpha((unsigned char)out[-1]) || out[-1] == ',') &&
			      isalpha((unsigned char)at[1 + next]);
		*out++ = broken ? ' ' : *at;
		at += broken ? next : 0;
		indent = next;
	}
	*out = '\0';
}

/* The page is sized for the whole text, so that nothing shifts as the lines arrive. */
static void draw_scene(Screen *screen, Canvas canvas)
{
	LevelStory *story = (LevelStory *)screen;
	int width = MIN(story->widest + 2, canvas.width - 2);
	if (width < story->widest + 2 && !story->joined) {
		bool ended = !story->unshown;
		story->joined = true;
		join_sentences(story->step.text);
		pager_cut(&story->pager, 0);
		story->unshown = story->step.text;
		(ended ? show_rest : show_line)(story);
	}
	int spare = MAX(canvas.height - text_rows(story->step.text, width - 2), 0);
	int top = width < story->widest + 2 ? MIN(spare, 1) : spare * 2 / 5;
	pager_draw(&story->pager, canvas_pane(canvas, (canvas.width - width) / 2 + 1, top, width,
					      canvas.height - top));
	screen->hints = story->unshown                  ? "{accept} show the rest  {back} back"
			: pager_has_more(&story->pager) ? "{accept} next page  {back} back"
							: "{accept} go on  {back} back";
}

/* A title is like a scene that has all been shown. */
static bool take_input(Screen *screen, const Input *input)
{
	LevelStory *story = (LevelStory *)screen;
	bool onward = input->action == ACT_ACCEPT || input->key.code == K_CLICK;
	if (input->action == ACT_BACK || input->action == ACT_QUIT)
		return false;
	if (story->unshown) {
		show_rest(story);
	} else if (onward && !pager_has_more(&story->pager)) {
		ui_close(screen);
		if (story->step.entry.path)
			game_try(story->app, story->game, &story->step.entry, game_open);
	} else {
		return pager_input(&story->pager,
				   onward ? &(Input){.action = ACT_PAGE_DOWN} : input);
	}
	return true;
}

void story_step_free(StoryStep *step)
{
	free(step->text);
	free(step->title);
	free(step->author);
	entry_free(&step->entry);
}

static void release(Screen *screen)
{
	LevelStory *story = (LevelStory *)screen;
	pager_free(&story->pager);
	story_step_free(&story->step);
}

void story_open(App *app, const Game *game, StoryStep step)
{
	static const ScreenOps title = {draw_title, take_input, .release = release};
	static const ScreenOps scene = {draw_scene, take_input, scene_tick, .release = release};
	LevelStory *story = NEW(LevelStory);
	*story = (LevelStory){
		{.ops = step.kind == CHAPTER_TITLE ? &title : &scene}, app, game, .step = step};
	ui_push(&app->ui, &story->screen);
	if (step.kind == CHAPTER_TITLE) {
		story->screen.hints = "{accept} play  {back} list the levels";
		ui_animate(&app->ui, &story->demo, DEMO_MOVE_MS * (Millis)strlen(demo_moves));
		return;
	}
	story->screen.keys[0] = &keys_paging;
	story->unshown = step.text;
	story->widest = 1;
	char *copy = mem_string(step.text);
	for (char *rest = copy, *line; (line = strsep(&rest, "\n"));)
		story->widest = MAX(story->widest, utf8_width(line));
	free(copy);
	scene_tick(&story->screen);
}

void story_print(const StoryStep *step, FILE *out)
{
	if (step->kind == CHAPTER_TITLE)
		utf8_print_line(out, "%s%s%s", step->title ? step->title : "Iteration II",
				step->author ? ", by " : "", step->author ? step->author : "");
	char *text = mem_format("%s\n", step->text);
	for (char *rest = text; rest;)
		utf8_print_line(out, "%s", strsep(&rest, "\n"));
	free(text);
}
