/* What `check`, `solve` and `generate` do for puzzles, as the Game table takes them. */
#include "games/cubes/cubes.h"

#include "base/utf8.h"
#include "engine/report.h"
#include "games/cubes/solver/generator.h"
#include "games/cubes/solver/solver.h"

/* Only small puzzles have their par checked, so that checking stays as quick as reading. */
enum { MOST_CHECKED = 32 };

static void check_par(Collection *collection, int site, Diags *diags)
{
	Puzzle puzzle = collection_puzzle(collection, site);
	Answer answer = cube_solver_once(&puzzle);
	if (!answer.solvable)
		diag_warning(diags, collection_place(collection, site),
			     "this puzzle has a \"par\" but no solution; change its \"direction\"");
	else if (answer.shortest && answer.strikes != puzzle.par)
		diag_warning(diags, collection_place(collection, site),
			     "\"par\" is %d, but the fewest strikes are %d", puzzle.par,
			     answer.strikes);
	puzzle_free(&puzzle);
}

void puzzle_check_path(const char *path, const Params *params, Diags *diags)
{
	Source source = {0};
	Collection collection = {0};
	bool sound =
		source_read(&source, path, diags) && collection_check(&collection, &source, diags);
	(void)params;
	for (int i = 0; sound && i < collection.count; i++) {
		const PuzzleSite *site = &collection.sites[i];
		if (site->kind == SITE_PLAYABLE && site->par && site->count <= MOST_CHECKED)
			check_par(&collection, i, diags);
	}
	collection_free(&collection);
	source_free(&source);
}

static void print_answer(const char *id, const Puzzle *puzzle, const Answer *answer, bool json,
			 FILE *out)
{
	if (json) {
		json_t *hits = answer->solvable ? json_array() : json_null();
		for (int i = 0; i < puzzle->count && answer->solvable; i++)
			json_array_append_new(hits, json_integer(answer->hits.of[i]));
		report_print(json_pack("{so sb so sb so}", "id", report_text(id), "solvable",
				       answer->solvable, "hits", hits, "shortest", answer->shortest,
				       "strikes",
				       answer->solvable ? json_integer(answer->cost) : json_null()),
			     out);
		return;
	}
	char *strikes = cube_solver_tell(puzzle, answer);
	utf8_print(out, id);
	if (!answer->strikes)
		fputs(answer->solvable ? ": already solved\n" : ": no solution\n", out);
	else
		fprintf(out, ": strike cube %s (%d strike%s, %s)\n", strikes, answer->cost,
			str_plural(answer->cost),
			answer->shortest ? "the fewest" : "which may not be the fewest");
	free(strikes);
}

static bool solve_site(Collection *collection, int site, const Params *params, FILE *out,
		       Diags *diags)
{
	if (collection->sites[site].kind != SITE_PLAYABLE)
		return diag_error(diags, collection_place(collection, site),
				  "this puzzle has no \"connection\", so it can only be shown");
	Puzzle puzzle = collection_puzzle(collection, site);
	bool solved = puzzle_set_up(&puzzle, params, diags);
	if (solved) {
		CubeSolver *solver = cube_solver_new(&puzzle);
		Answer answer = cube_solver_answer(solver, &puzzle.start);
		print_answer(collection->sites[site].id, &puzzle, &answer,
			     params_get(params, "json"), out);
		char *slips = answer.solvable ? NULL : cube_solver_slips(solver, &puzzle.start);
		if (slips)
			solved = diag_error(diags, collection_place(collection, site),
					    "no strikes solve this puzzle%s%s",
					    *slips ? "; some would if "
						   : ", nor would they with any one cube changed",
					    slips);
		free(slips);
		cube_solver_free(solver);
	}
	puzzle_free(&puzzle);
	return solved;
}

static bool solve_all(Collection *collection, const Params *params, Work *work, FILE *out,
		      Diags *diags)
{
	int playable = 0;
	for (int i = 0; i < collection->count; i++)
		playable += collection->sites[i].kind == SITE_PLAYABLE;
	if (playable > 1 && params_get(params, "state"))
		return diag_usage(diags, "--state needs --id, as this file has several puzzles");
	if (!playable)
		diag_note(diags, (Place){.file = collection->name}, "it has no puzzle to play");

	bool solved = true;
	for (int i = 0; i < collection->count && !diags->misused; i++) {
		if (work_should_stop(work))
			return diag_error(diags, collection_place(collection, i),
					  "time ran out before this puzzle");
		if (collection->sites[i].kind == SITE_PLAYABLE)
			solved = solve_site(collection, i, params, out, diags) && solved;
		work_report(work, (double)i / collection->count, "%d puzzles", i);
	}
	return solved;
}

bool puzzle_solve_command(const Source *source, const Params *params, Work *work, FILE *out,
			  Diags *diags)
{
	Collection collection;
	const char *id = params_get(params, "id");
	bool sound = collection_read(&collection, source, diags);
	int site = sound && id ? collection_find(&collection, id, diags) : NO_SITE;
	bool solved = id ? site != NO_SITE && solve_site(&collection, site, params, out, diags)
			 : sound && solve_all(&collection, params, work, out, diags);
	collection_free(&collection);
	return solved;
}

bool puzzle_generate_command(uint64_t seed, const Params *params, Work *work, FILE *out,
			     Diags *diags)
{
	int difficulty = DIFFICULTY_NORMAL;
	int rung = 0;
	(void)work;
	if (!params_choice(params, "difficulty", DIFFICULTIES, &difficulty, diags) ||
	    !params_int(params, "rung", 1, TOP_RUNG, &rung, diags))
		return false;
	Source source = puzzle_to_source(rung ? puzzle_generate_rung(seed, rung)
					      : puzzle_generate(seed, (Difficulty)difficulty));
	fprintf(out, "%s\n", source.bytes);
	source_free(&source);
	return true;
}
