/* Puzzle files, and keys into the game and its helper, the atlas and the editor. */
#include "engine/play/play.h"
#include "games/cubes/format/format.h"
#include "games/cubes/rules/rules.h"
#include "shell/games.h"
#include "support/driver.h"
#include "support/test.h"
#include "ui/theme_file.h"

enum { MOST_TRIED = 3, MOST_SOLVED = 64 };

static void draw_every_way(const void *state)
{
	Diags ignored = {0};
	Surface surface = {0};
	Theme theme = theme_load(&(Home){0}, NULL, &ignored);
	for (ColorDepth depth = DEPTH_8; depth <= DEPTH_256; depth++) {
		theme_adapt(&theme, depth, false);
		game_find("cubes")->view->picture(state, NO_SEAT,
						  surface_begin(&surface, &theme, 40, 12));
	}
	surface_free(&surface);
	theme_free(&theme);
	diags_free(&ignored);
}

/* An entry that was read loads on its own, and the solver's answer wins it. */
static void try_site(const Collection *collection, int site)
{
	Diags diags = {0};
	Match match;
	Source source = collection_excerpt(collection, site);
	assert_true(match_start(&match, &puzzle_rules, &source, &(Params){0}, &diags));
	const PuzzleContent *loaded = match.content;
	Pose pose = loaded->puzzle.start;
	for (int i = 0; i < loaded->puzzle.count; i++)
		for (int hits = loaded->answer.hits.of[i]; hits > 0; hits--)
			puzzle_strike(&loaded->puzzle, &pose, i);
	assert_true(puzzle_is_solved(&loaded->puzzle, &pose) == loaded->answer.solvable);
	draw_every_way(match.state);
	match_close(&match);
	source_free(&source);
	diags_free(&diags);
}

FUZZ(cubes_file)
{
	Diags diags = {0};
	Collection collection;
	bool sound = collection_check(&collection, input, &diags);
	assert_true(sound == !diags_errors(&diags));
	for (int i = 0; sound && i < MIN(collection.count, MOST_TRIED); i++)
		if (collection.sites[i].kind == SITE_PLAYABLE &&
		    collection.sites[i].count <= MOST_SOLVED)
			try_site(&collection, i);
	collection_free(&collection);
	diags_free(&diags);
}

/* In outlines, which are much the quickest to draw. cubes_file tries the other ways. */
static void fuzz_sampler(const char *command, const char *options, const Source *input)
{
	char *line = mem_format("%s %s/tests/samples/cubes/sampler.json --ascii %s", command,
				getenv("PARLOR_DATA"), options);
	driver_fuzz(line, input);
	free(line);
}

FUZZ(cubes_keys)
{
	fuzz_sampler("cubes", "--id row", input);
}

FUZZ(cubes_atlas_keys)
{
	fuzz_sampler("cubes", "", input);
}

FUZZ(cubes_editor_keys)
{
	fuzz_sampler("edit", "", input);
}
