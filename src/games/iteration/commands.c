/* What `check`, `solve` and `generate` do for levels, as the Game table takes them. */
#include "base/path.h"
#include "base/utf8.h"
#include "engine/report.h"
#include "games/iteration/format/format.h"
#include "games/iteration/iteration.h"
#include "games/iteration/solver/generator.h"
#include "games/iteration/solver/solver.h"

/* A pass over a file, or over each of a campaign's. */
typedef struct {
	const Params *params;
	Work *work; /* NULL to check, and not to solve */
	FILE *out;
	Diags *diags;
} LevelSurvey;

static void report_audit(const Level *level, const LevelAudit *audit, json_t *object)
{
	json_t *needless = json_array(), *undecided = json_array(), *ways = json_object();
	for (int i = 0; i < audit->count; i++) {
		ShortText name = level_device_name(level, i);
		const Solution *way = &audit->ways[i];
		if (way->verdict != VERDICT_UNWINNABLE)
			json_array_append_new(way->moves ? needless : undecided,
					      json_string(name.text));
		if (way->moves)
			json_object_set_new(ways, name.text, json_string(way->moves));
	}
	json_object_update_new(object, json_pack("{so so so}", "needless", needless, "undecided",
						 undecided, "ways_round", ways));
}

static void print_audit(const Level *level, const LevelAudit *audit, FILE *out)
{
	int needed = 0;
	for (int i = 0; i < audit->count; i++) {
		ShortText name = level_device_name(level, i);
		const Solution *way = &audit->ways[i];
		if (way->moves)
			fprintf(out, "  %s is needless: %s\n", name.text, way->moves);
		else if (way->verdict == VERDICT_GAVE_UP)
			fprintf(out, "  %s is undecided: the search for a way round gave up\n",
				name.text);
		needed += way->verdict == VERDICT_UNWINNABLE;
	}
	if (needed == audit->count)
		fputs(needed ? "  Every device is needed.\n" : "  There are no devices.\n", out);
}

/* `name` is the level's in its campaign, or NULL. */
static void solve_level(const LevelSurvey *survey, const Source *source, const char *name)
{
	static const char *const verdicts[] = {"solved", "unwinnable", "gave up"};
	Level *level = level_rules.load(source, survey->params, survey->diags);
	if (!level)
		return;
	bool audits = params_get(survey->params, "audit");
	LevelAudit audit = level_audit(level, audits, SOLVE_THOROUGHLY, survey->work);
	const Solution *win = &audit.win;
	if (params_get(survey->params, "json")) {
		json_t *object =
			json_pack("{so* sb so ss si}", "level", name ? report_text(name) : NULL,
				  "solved", win->moves != NULL, "moves", report_text(win->moves),
				  "verdict", verdicts[win->verdict], "selves", win->selves);
		if (audits)
			report_audit(level, &audit, object);
		report_print(object, survey->out);
	} else if (win->moves) {
		utf8_print_line(survey->out, "%s%s%s", name ? name : "", name ? ": " : "",
				win->moves);
		if (audits)
			print_audit(level, &audit, survey->out);
	}

	Place place = {.file = source->name};
	if (win->verdict == VERDICT_UNWINNABLE)
		diag_error(survey->diags, place,
			   "proved unwinnable: no keys reach a terminal before Critical");
	else if (!win->moves)
		diag_error(survey->diags, place, "gave up %s; the level may still be winnable",
			   work_should_stop(survey->work) ? "at the time limit"
							  : "after a long search");
	level_audit_free(&audit);
	level_free(level);
}

static void survey_file(const LevelSurvey *survey, const char *path, const Chapter *chapter)
{
	Source source;
	if (!source_read(&source, path, survey->diags))
		return;
	if (chapter->kind == CHAPTER_SCENE) {
		free(outline_read_scene(&source, survey->diags));
	} else if (survey->work) {
		solve_level(survey, &source, chapter_file(chapter));
	} else {
		Level *level = level_read(&source, survey->diags);
		if (level)
			level_check(level, path, survey->diags);
		level_free(level);
	}
	source_free(&source);
}

/* False if the path is neither a campaign nor any other folder. */
static bool survey_campaign(const LevelSurvey *survey, const char *path)
{
	char *file = outline_find(path);
	if (!file)
		return path_is_folder(path) && !outline_refuse_folder(path, survey->diags);
	Outline outline;
	Table seen = {0};
	outline_load(&outline, &(Home){0}, file, survey->diags);
	for (int i = 0; i < outline.count; i++) {
		const Chapter *chapter = &outline.chapters[i];
		if (!chapter->name || table_get(&seen, chapter->name) != TABLE_MISSING)
			continue;
		table_put(&seen, chapter->name, i);
		mem_replace(&file, outline_path(&outline, chapter, survey->diags));
		if (file)
			survey_file(survey, file, chapter);
	}
	table_free(&seen);
	outline_free(&outline);
	free(file);
	return true;
}

void level_check_path(const char *path, const Params *params, Diags *diags)
{
	LevelSurvey survey = {params, .diags = diags};
	Chapter alone = {.kind = outline_holds_scene(path) ? CHAPTER_SCENE : CHAPTER_LEVEL};
	if (!survey_campaign(&survey, path))
		survey_file(&survey, path, &alone);
}

bool level_solve_command(const Source *source, const Params *params, Work *work, FILE *out,
			 Diags *diags)
{
	LevelSurvey survey = {params, work, out, diags};
	int errors = diags_errors(diags);
	if (!survey_campaign(&survey, source->name))
		solve_level(&survey, source, NULL);
	return diags_errors(diags) == errors;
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
