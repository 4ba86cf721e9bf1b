/* What `check`, `solve` and `generate` do for levels, as the Game table takes them. */
#include "base/path.h"
#include "base/table.h"
#include "engine/report.h"
#include "games/iteration/format/format.h"
#include "games/iteration/format/outline.h"
#include "games/iteration/iteration.h"
#include "games/iteration/solver/generator.h"
#include "games/iteration/solver/solver.h"

static void check_file(const char *path, ChapterKind kind, Diags *diags)
{
	Source source;
	if (!source_read(&source, path, diags))
		return;
	if (kind == CHAPTER_SCENE) {
		free(outline_read_scene(&source, diags));
	} else {
		Level *level = level_read(&source, diags);
		if (level)
			level_check(level, path, diags);
		level_free(level);
	}
	source_free(&source);
}

static void check_campaign(const char *file, Diags *diags)
{
	Outline outline;
	Table checked = {0};
	outline_load(&outline, &(Home){0}, file, diags);
	for (int i = 0; i < outline.count; i++) {
		const Chapter *chapter = &outline.chapters[i];
		if (!chapter->name || table_get(&checked, chapter->name) != TABLE_MISSING)
			continue;
		table_put(&checked, chapter->name, i);
		char *path = outline_path(&outline, chapter, diags);
		if (path)
			check_file(path, chapter->kind, diags);
		free(path);
	}
	table_free(&checked);
	outline_free(&outline);
}

void level_check_path(const char *path, const Params *params, Diags *diags)
{
	(void)params;
	char *outline = outline_find(path);
	if (outline)
		check_campaign(outline, diags);
	else if (path_is_folder(path))
		outline_refuse_folder(path, diags);
	else
		check_file(path, outline_holds_scene(path) ? CHAPTER_SCENE : CHAPTER_LEVEL, diags);
	free(outline);
}

bool level_solve_command(const Source *source, const Params *params, Work *work, FILE *out,
			 Diags *diags)
{
	static const char *const verdicts[] = {"solved", "unwinnable", "gave up"};
	Level *level = level_rules.load(source, params, diags);
	if (!level)
		return false;
	LevelState start = level_state_start(level);
	Solution solution = level_solve(&start, SOLVE_THOROUGHLY, work);
	bool solved = solution.verdict == VERDICT_SOLVED;
	if (params_get(params, "json"))
		report_print(json_pack("{sb so ss si}", "solved", solved, "moves",
				       report_text(solution.moves), "verdict",
				       verdicts[solution.verdict], "selves", solution.selves),
			     out);
	else if (solved)
		fprintf(out, "%s\n", solution.moves);

	Place place = {.file = source->name};
	if (solution.verdict == VERDICT_UNWINNABLE)
		diag_error(diags, place,
			   "proved unwinnable: no keys reach a terminal before Critical");
	else if (!solved)
		diag_error(diags, place, "gave up %s; the level may still be winnable",
			   work_should_stop(work) ? "at the time limit" : "after a long search");
	free(solution.moves);
	level_state_free(&start);
	level_free(level);
	return solved;
}

bool level_generate_command(uint64_t seed, const Params *params, Work *work, FILE *out,
			    Diags *diags)
{
	int difficulty = DIFFICULTY_NORMAL;
	int idea = IDEAS;
	char *moves = NULL;
	if (!params_choice(params, "difficulty", DIFFICULTIES, &difficulty, diags) ||
	    !params_choice(params, "idea", IDEA_NAMES, &idea, diags))
		return false;
	LevelOrder order = {(Difficulty)difficulty, params_get(params, "small") != NULL,
			    idea < IDEAS ? 1U << idea : 0};
	Level *level = level_generate(seed, order, work, &moves);
	if (!level)
		return diag_error(diags, (Place){0}, "the level was not finished");
	level_write(level, out);
	level_free(level);
	free(moves);
	return true;
}
