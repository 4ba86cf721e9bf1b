/* Iteration II: stop a meltdown with the help of your past selves. See parlor-iteration(6). */
#include "games/iteration/iteration.h"
#include "engine/game.h"
#include "games/iteration/editor/campaign.h"
#include "games/iteration/editor/editor.h"
#include "games/iteration/format/format.h"
#include "games/iteration/format/outline.h"
#include "games/iteration/rules/state.h"
#include "games/iteration/solver/ideas.h"
#include "games/iteration/view/story.h"

static bool recognize(const Source *source, const char *text)
{
	char *outline = outline_find(source->name);
	bool ours = outline || (text && level_recognize(text));
	free(outline);
	return ours;
}

static const Option options[] = {
	{"small", NULL, NULL, "generate", "make a shorter level, more quickly"},
	{"idea", "NAME", IDEA_NAMES, "generate", "build a level on that idea, such as airlock"},
	{0},
};

const Game iteration_game = {
	.name = "iteration",
	.title = "Iteration II",
	.tagline = "Stop a meltdown with the help of your past selves.",
	.noun = "level",
	.folder = "levels",
	.extensions = ".txt /",
	.rules = &level_rules,
	.view = &level_view,
	.encounter = &level_encounter,
	.editor = &level_editor,
	.other_keys = (const KeyTable *const[]){&keys_campaign, NULL},
	.options = options,

	.recognize = recognize,
	.list = level_catalog_list,
	.summarize = level_catalog_summarize,
	.preview = story_draw_preview,
	.open = level_catalog_open,
	.edit = level_editor_open,
	.advance = level_catalog_advance,
	.check = level_check_path,
	.solve = level_solve_command,
	.generate = level_generate_command,
};
