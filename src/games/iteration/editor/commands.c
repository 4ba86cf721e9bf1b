/* The level editor's : commands. */
#include <string.h>

#include "base/utf8.h"
#include "games/iteration/editor/editor.h"
#include "games/iteration/format/format.h"
#include "games/iteration/solver/solver.h"
#include "ui/pager.h"

enum { NUMBER_SIZE = 16, PLACE_WIDTH = 17 };

static Level *level_of(const Editor *editor)
{
	return ((LevelDocument *)editor->document)->level;
}

/* :size, :shift and :trim. */
static void run_reframe(Editor *editor, const char *text)
{
	LevelDocument *document = editor->document;
	Level *level = document->level;
	bool shifts = str_equal(editor->command, "shift");
	int most = LEVEL_MOST_SIDE, xy[2];
	Rect frame;
	if (str_equal(editor->command, "trim"))
		frame = level_bounds(level);
	else if (!editor_numbers(editor, text, shifts ? -most : 1, most, 2, xy))
		return;
	else if (shifts)
		frame = (Rect){-xy[0], -xy[1], clamp(level->width + xy[0], 1, most),
			       clamp(level->height + xy[1], 1, most)};
	else
		frame = (Rect){0, 0, xy[0], xy[1]};
	level_reframe(level, frame);
	document->linking = false;
	editor_deselect(editor, false);
	document->grid.size = (Point){frame.width, frame.height};
	grid_move(&document->grid, (Point){-frame.x, -frame.y});
	editor_commit(editor);
}

void level_editor_set_text(Editor *editor, char **slot, const char *text, size_t size)
{
	char *copy = mem_copy(text, size);
	mem_replace(slot, *str_skip_blanks(copy) ? str_trimmed(copy) : NULL);
	free(copy);
	editor_commit(editor);
}

/* :title, :subtitle and :hint. */
static void run_text(Editor *editor, const char *text)
{
	Level *level = level_of(editor);
	char **slot = str_equal(editor->command, "title") ? &level->title : &level->hint;
	if (str_equal(editor->command, "subtitle")) {
		const char *rest = text;
		char word[NUMBER_SIZE];
		int line = 1;
		str_word(&rest, word, sizeof word);
		text = str_to_int(word, 1, LEVEL_SUBTITLES, &line) ? rest : text;
		slot = &level->subtitles[line - 1];
	}
	level_editor_set_text(editor, slot, text, utf8_fit(text, LEVEL_LONGEST_TEXT));
}

/* :timelimit and :critical. A Critical that was equal to the limit stays so. */
static void run_clock(Editor *editor, const char *text)
{
	Level *level = level_of(editor);
	bool limit = str_equal(editor->command, "timelimit");
	int time;
	if (!editor_numbers(editor, text, limit, limit ? LEVEL_MOST_TIME : level->limit, 1, &time))
		return;
	if (!limit || level->critical == level->limit || level->critical > time)
		level->critical = time;
	if (limit)
		level->limit = time;
	editor_commit(editor);
}

static ShortText name_place(Point at)
{
	return short_text("row %d col %d", at.y + 1, at.x + 1);
}

static void run_links(Editor *editor, const char *unused)
{
	(void)unused;
	const Level *level = level_of(editor);
	Pager pager = {0};
	pager_add(&pager, "ui.faint",
		  level->link_count ? "In the order that they are applied:" : "There are none.");
	for (int i = 0; i < level->link_count; i++) {
		const LevelLink *link = &level->links[i];
		ShortText line = short_text(
			"%s at %s %s %s at %s", level_device_name(level, link->source).text,
			name_place(link->from).text, link->inverse ? "~>" : "=>",
			level_device_name(level, link->target).text, name_place(link->to).text);
		pager_add(&pager, "ui.text", line.text);
	}
	pager_push(&editor->app->ui, "Links", pager);
}

static void run_unlink(Editor *editor, const char *unused)
{
	(void)unused;
	int count = level_edit_unlink(level_of(editor), editor_block(editor));
	editor_commit(editor);
	ui_say(&editor->app->ui, "Removed %d link%s.", count, str_plural(count));
}

/* The level as its file would load, with true line numbers. NULL, having said why, if it can't. */
static Level *as_saved(Editor *editor)
{
	Entry entry;
	Diags diags = {0};
	Level *level =
		editor_trial_entry(editor, &entry) ? level_read(&entry.source, &diags) : NULL;
	entry_free(&entry);
	if (!level)
		app_complain(editor->app, &diags);
	diags_free(&diags);
	return level;
}

/* Gives each fault's row and column on the board. A link is placed at the device it drives. */
static void run_check(Editor *editor, const char *unused)
{
	(void)unused;
	Level *level = as_saved(editor);
	if (!level)
		return;
	Diags diags = {0};
	Pager pager = {0};
	level_check(level, "level", &diags);
	for (int i = 0; i < diags.count; i++) {
		const Diag *diag = &diags.items[i];
		const char *column = strchr(strchr(diag->text, ':') + 1, ':') + 1;
		Point at = {(int)strtol(column, NULL, 10) - 1, diag->line - level->map_line};
		for (int j = 0; j < level->link_count; j++)
			at = level->links[j].line == diag->line ? level->links[j].to : at;
		ShortText place = at.y < 0 ? short_text("the level") : name_place(at);
		pager_add_item(&pager, place.text, PLACE_WIDTH, diag->message);
	}
	if (diags.count)
		pager_push(&editor->app->ui, "Check", pager);
	else
		ui_say(&editor->app->ui, "Nothing is amiss.");
	diags_free(&diags);
	level_free(level);
}

typedef struct {
	Level *level;
	bool audits, sets_par;
	LevelAudit audit;
} SolveJob;

static void find_solution(void *data, Work *work)
{
	SolveJob *job = data;
	job->audit = level_audit(job->level, job->audits, SOLVE_WHILE_WAITING, work);
}

static void set_par(Editor *editor, int par)
{
	level_of(editor)->par = par;
	editor_commit(editor);
	if (par)
		ui_say(&editor->app->ui, "The par is %d move%s.", par, str_plural(par));
	else
		ui_say(&editor->app->ui, "The level has no par.");
}

/* Lists the devices with that verdict, if there are any, and returns the first or NOWHERE. */
static int list_devices(const SolveJob *job, Verdict verdict, const char *heading, char **text)
{
	int first = NOWHERE;
	for (int i = 0; i < job->audit.count; i++) {
		if (job->audit.ways[i].verdict != verdict)
			continue;
		mem_append(text, "%s %s", first == NOWHERE ? heading : ",",
			   level_device_name(job->level, i).text);
		first = first == NOWHERE ? i : first;
	}
	return first;
}

/* Returns the needless device to show: the one under the cursor, or else the first, or NOWHERE. */
static int tell_audit(Editor *editor, const SolveJob *job)
{
	char *text = mem_string("");
	int first = list_devices(job, VERDICT_SOLVED, "Needless:", &text);
	list_devices(job, VERDICT_GAVE_UP,
		     *text ? ". Gave up on" : "Found no way round, but gave up on", &text);
	const char *otherwise =
		job->audit.count ? "Every device is needed" : "There are no devices";
	ui_say(&editor->app->ui, "%s.", *text ? text : otherwise);
	free(text);
	int here = job->level->device_at[level_square(job->level, editor_grid(editor)->cursor)];
	return here != NOWHERE && job->audit.ways[here].moves ? here : first;
}

static void tell_solution(Screen *screen, void *data, bool cancelled)
{
	Editor *editor = (Editor *)screen;
	SolveJob *job = data;
	const Solution *win = &job->audit.win;
	const char *shown = NULL;
	int without = NOWHERE;
	if (win->moves && job->sets_par) {
		set_par(editor, (int)strlen(win->moves));
	} else if (win->moves && job->audits) {
		without = tell_audit(editor, job);
		shown = without == NOWHERE ? NULL : job->audit.ways[without].moves;
	} else if (win->moves) {
		ui_say(screen->ui, "Won in %zu moves by %d sel%s: %s", strlen(win->moves),
		       win->selves, win->selves == 1 ? "f" : "ves", win->moves);
		shown = win->moves;
	} else if (!cancelled && win->verdict == VERDICT_UNWINNABLE) {
		ui_complain(screen->ui, "Proved unwinnable.");
	} else if (!cancelled) {
		ui_complain(screen->ui, "Gave up; parlor solve searches for longer.");
	}
	if (shown && !cancelled)
		level_editor_show(editor, job->level, mem_string(shown), without);
	else
		level_free(job->level);
	level_audit_free(&job->audit);
	free(job);
}

/* :solve, :audit and :par, which needs the solver only if it is given no number. */
static void run_solve(Editor *editor, const char *text)
{
	SolveJob job = {.audits = str_equal(editor->command, "audit"),
			.sets_par = str_equal(editor->command, "par")};
	int par;
	if (job.sets_par && *text) {
		if (editor_numbers(editor, text, 0, LEVEL_MOST_PAR, 1, &par))
			set_par(editor, par);
	} else if ((job.level = as_saved(editor))) {
		ui_work(&editor->screen, "Solving", find_solution, tell_solution,
			mem_copy(&job, sizeof job));
	}
}

static void run_campaign(Editor *editor, const char *name)
{
	App *app = editor->app;
	/* A bare name is of a folder beside the level. */
	int beside = strchr(name, '/') ? 0 : (int)(path_base(editor->path) - editor->path);
	char *folder = mem_format("%.*s%s", beside, editor->path, name);
	Entry entry = {.path = *name ? outline_find(folder) : outline_around(editor->path)};
	if (*name && !entry.path)
		entry.path = path_join(folder, OUTLINE_FILE);
	free(folder);
	if (!entry.path) {
		ui_complain(&app->ui,
			    "Name the campaign to add this level to, as in :campaign tale");
	} else if (!editor_is_saved(editor)) {
		ui_complain(&app->ui, "Save this level first, with :w");
	} else if (game_try(app, editor->game, &entry, game_edit) && *name &&
		   !app->ui.question.screen) {
		char *line = path_resolve(editor->path);
		mem_replace(&line, mem_format("level %s", line));
		editor_run((Editor *)ui_top(&app->ui), "$");
		editor_run((Editor *)ui_top(&app->ui), line);
		free(line);
	}
	entry_free(&entry);
}

const EditorCommand level_editor_commands[] = {
	{"size", "WIDTH HEIGHT", "resize, at the right and the bottom", run_reframe, NULL},
	{"shift", "X Y", "add columns at the left and rows at the top; remove them if negative",
	 run_reframe, NULL},
	{"trim", "", "cut away the void round the level", run_reframe, NULL},
	{"title", "[TEXT]", "set or clear the title", run_text, NULL},
	{"subtitle", "[N] [TEXT]", "set or clear a subtitle, from 1 to 3", run_text, NULL},
	{"timelimit", "N", "set the time at which the level is lost", run_clock, NULL},
	{"critical", "N", "set the time at which the terminals die", run_clock, NULL},
	{"links", "", "list the links", run_links, NULL},
	{"unlink", "", "remove the links of what is under the cursor or the block", run_unlink,
	 NULL},
	{"check", "", "warn of likely slips", run_check, NULL},
	{"solve", "", "look for winning keys, and play them", run_solve, NULL},
	{"audit", "", "name the devices that a win can do without, and play a way round", run_solve,
	 NULL},
	{"par", "[MOVES]", "record the solver's moves as the par, or so many; 0 removes it",
	 run_solve, NULL},
	{"hint", "[TEXT]", "set or clear the first hint", run_text, NULL},
	{"campaign", "[FOLDER]", "add this level to a campaign, or edit the one that it is in",
	 run_campaign, NULL},
	{0},
};
