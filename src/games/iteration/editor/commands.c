#include <string.h>

#include "base/str.h"
#include "base/utf8.h"
#include "engine/editor/file.h"
#include "games/iteration/editor/campaign.h"
#include "games/iteration/editor/editor.h"
#include "games/iteration/editor/edits.h"
#include "games/iteration/format/format.h"
#include "games/iteration/solver/solver.h"
#include "ui/pager.h"

enum { NUMBER_SIZE = 16, PLACE_WIDTH = 17 };

static Level *level_of(const Editor *editor)
{
	return ((LevelDocument *)editor->document)->level;
}

static void reframe(Editor *editor, Rect frame)
{
	LevelDocument *document = editor->document;
	level_reframe(document->level, frame);
	document->linking = false;
	editor_deselect(editor, false);
	document->grid.size = (Point){frame.width, frame.height};
	grid_move(&document->grid, (Point){-frame.x, -frame.y});
	editor_commit(editor);
}

static void run_size(Editor *editor, const char *text)
{
	int size[2];
	if (editor_numbers(editor, text, 1, LEVEL_MOST_SIDE, 2, size))
		reframe(editor, (Rect){0, 0, size[0], size[1]});
}

static void run_shift(Editor *editor, const char *text)
{
	const Level *level = level_of(editor);
	int by[2];
	if (editor_numbers(editor, text, -LEVEL_MOST_SIDE, LEVEL_MOST_SIDE, 2, by))
		reframe(editor,
			(Rect){-by[0], -by[1], clamp(level->width + by[0], 1, LEVEL_MOST_SIDE),
			       clamp(level->height + by[1], 1, LEVEL_MOST_SIDE)});
}

static void run_trim(Editor *editor, const char *unused)
{
	(void)unused;
	reframe(editor, level_bounds(level_of(editor)));
}

void level_editor_set_text(Editor *editor, char **slot, const char *text, size_t size)
{
	char *copy = mem_copy(text, size);
	const char *trimmed = str_trim(copy);
	mem_replace(slot, *trimmed ? mem_string(trimmed) : NULL);
	free(copy);
	editor_commit(editor);
}

static void set_text(Editor *editor, char **slot, const char *text)
{
	level_editor_set_text(editor, slot, text, utf8_fit(text, LEVEL_LONGEST_TEXT));
}

static void run_title(Editor *editor, const char *text)
{
	set_text(editor, &level_of(editor)->title, text);
}

static void run_subtitle(Editor *editor, const char *text)
{
	const char *rest = text;
	char word[NUMBER_SIZE];
	int line = 1;
	str_word(&rest, word, sizeof word);
	bool numbered = str_to_int(word, 1, LEVEL_SUBTITLES, &line);
	set_text(editor, &level_of(editor)->subtitles[line - 1], numbered ? rest : text);
}

static void run_timelimit(Editor *editor, const char *text)
{
	Level *level = level_of(editor);
	int limit;
	if (!editor_numbers(editor, text, 1, LEVEL_MOST_TIME, 1, &limit))
		return;
	level->critical = level->critical == level->limit ? limit : MIN(level->critical, limit);
	level->limit = limit;
	editor_commit(editor);
}

static void run_critical(Editor *editor, const char *text)
{
	Level *level = level_of(editor);
	int critical;
	if (!editor_numbers(editor, text, 0, level->limit, 1, &critical))
		return;
	level->critical = critical;
	editor_commit(editor);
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
		char from[DEVICE_NAME_SIZE], to[DEVICE_NAME_SIZE];
		char *line = mem_format(
			"%s at row %d col %d %s %s at row %d col %d",
			level_device_name(level, link->source, from), link->from.y + 1,
			link->from.x + 1, link->inverse ? "~>" : "=>",
			level_device_name(level, link->target, to), link->to.y + 1, link->to.x + 1);
		pager_add(&pager, "ui.text", line);
		free(line);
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

/* Gives each fault's row and column on the board. A link's are those of the device that it drives.
 */
static void show_faults(Editor *editor, const Level *level, const Diags *diags)
{
	Pager pager = {0};
	for (const Diag *diag = diags->items; diag < diags->items + diags->count; diag++) {
		const char *column = strchr(strchr(diag->text, ':') + 1, ':') + 1;
		Point at = {(int)strtol(column, NULL, 10) - 1, diag->line - level->map_line};
		for (int i = 0; i < level->link_count; i++)
			if (level->links[i].line == diag->line)
				at = level->links[i].to;
		char *place = mem_format("row %d col %d", at.y + 1, at.x + 1);
		pager_add_item(&pager, at.y < 0 ? "the level" : place, PLACE_WIDTH, diag->message);
		free(place);
	}
	pager_push(&editor->app->ui, "Check", pager);
}

static void run_check(Editor *editor, const char *unused)
{
	(void)unused;
	Diags diags = {0};
	Level *level = as_saved(editor);
	if (level)
		level_check(level, "level", &diags);
	if (level && diags.count)
		show_faults(editor, level, &diags);
	else if (level)
		ui_say(&editor->app->ui, "Nothing is amiss.");
	diags_free(&diags);
	level_free(level);
}

typedef enum { SOLVE_TO_SHOW, SOLVE_FOR_PAR, SOLVE_TO_AUDIT } SolvePurpose;

typedef struct {
	Level *level;
	SolvePurpose purpose;
	LevelAudit audit;
} SolveJob;

static void find_solution(void *data, Work *work)
{
	SolveJob *job = data;
	job->audit =
		level_audit(job->level, job->purpose == SOLVE_TO_AUDIT, SOLVE_WHILE_WAITING, work);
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
		char name[DEVICE_NAME_SIZE];
		if (job->audit.ways[i].verdict != verdict)
			continue;
		mem_replace(text, mem_format("%s%s %s", *text, first == NOWHERE ? heading : ",",
					     level_device_name(job->level, i, name)));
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
	ui_say(&editor->app->ui, "%s.",
	       *text              ? text
	       : job->audit.count ? "Every device is needed"
				  : "There are no devices");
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
	if (win->moves && job->purpose == SOLVE_FOR_PAR) {
		set_par(editor, (int)strlen(win->moves));
	} else if (win->moves && job->purpose == SOLVE_TO_AUDIT) {
		without = tell_audit(editor, job);
		shown = without == NOWHERE ? NULL : job->audit.ways[without].moves;
	} else if (win->moves) {
		ui_say(screen->ui, "Won in %zu moves by %d sel%s: %s", strlen(win->moves),
		       win->selves, win->selves == 1 ? "f" : "ves", win->moves);
		shown = win->moves;
	} else if (!cancelled) {
		ui_complain(screen->ui, "%s",
			    win->verdict == VERDICT_UNWINNABLE
				    ? "Proved unwinnable."
				    : "Gave up; parlor solve searches for longer.");
	}
	if (shown && !cancelled)
		level_showing_start(editor, job->level, mem_string(shown), without);
	else
		level_free(job->level);
	level_audit_free(&job->audit);
	free(job);
}

static void solve(Editor *editor, SolvePurpose purpose)
{
	Level *level = as_saved(editor);
	if (!level)
		return;
	SolveJob *job = NEW(SolveJob);
	job->level = level;
	job->purpose = purpose;
	ui_work(&editor->screen, "Solving", find_solution, tell_solution, job);
}

static void run_solve(Editor *editor, const char *unused)
{
	(void)unused;
	solve(editor, SOLVE_TO_SHOW);
}

static void run_audit(Editor *editor, const char *unused)
{
	(void)unused;
	solve(editor, SOLVE_TO_AUDIT);
}

static void run_par(Editor *editor, const char *text)
{
	int par;
	if (!*text)
		solve(editor, SOLVE_FOR_PAR);
	else if (editor_numbers(editor, text, 0, LEVEL_MOST_PAR, 1, &par))
		set_par(editor, par);
}

static void run_hint(Editor *editor, const char *text)
{
	set_text(editor, &level_of(editor)->hint, text);
}

/* As a new string. A bare name is of a folder beside the level. */
static char *outline_named(const Editor *editor, const char *name)
{
	char *folder = path_folder(editor->path);
	mem_replace(&folder, strchr(name, '/') ? mem_string(name) : path_join(folder, name));
	char *outline = outline_find(folder);
	if (!outline)
		outline = path_join(folder, OUTLINE_FILE);
	free(folder);
	return outline;
}

static void run_campaign(Editor *editor, const char *name)
{
	App *app = editor->app;
	Entry entry = {.path = *name ? outline_named(editor, name) : outline_around(editor->path)};
	if (!entry.path) {
		ui_complain(&app->ui,
			    "Name the campaign to add this level to, as in :campaign tale");
	} else if (editor_is_modified(editor) || !path_exists(editor->path)) {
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
	{"size", "WIDTH HEIGHT", "resize, at the right and the bottom", run_size, NULL},
	{"shift", "X Y", "add columns at the left and rows at the top; remove them if negative",
	 run_shift, NULL},
	{"trim", "", "cut away the void round the level", run_trim, NULL},
	{"title", "[TEXT]", "set or clear the title", run_title, NULL},
	{"subtitle", "[N] [TEXT]", "set or clear a subtitle, from 1 to 3", run_subtitle, NULL},
	{"timelimit", "N", "set the time at which the level is lost", run_timelimit, NULL},
	{"critical", "N", "set the time at which the terminals die", run_critical, NULL},
	{"links", "", "list the links", run_links, NULL},
	{"unlink", "", "remove the links of what is under the cursor or the block", run_unlink,
	 NULL},
	{"check", "", "warn of likely slips", run_check, NULL},
	{"solve", "", "look for winning keys, and play them", run_solve, NULL},
	{"audit", "", "name the devices that a win can do without, and play a way round", run_audit,
	 NULL},
	{"par", "[MOVES]", "record the solver's moves as the par, or so many; 0 removes it",
	 run_par, NULL},
	{"hint", "[TEXT]", "set or clear the first hint", run_hint, NULL},
	{"campaign", "[FOLDER]", "add this level to a campaign, or edit the one that it is in",
	 run_campaign, NULL},
	{0},
};
