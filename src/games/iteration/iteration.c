/* Iteration II: stop a meltdown with the help of your past selves. See parlor-iteration(6). */
#include "games/iteration/iteration.h"
#include "games/iteration/editor/editor.h"
#include "games/iteration/format/format.h"
#include "games/iteration/solver/generator.h"

static bool recognize(const Source *source, const char *text)
{
	char *outline = outline_find(source->name);
	bool ours = outline || (text && level_recognize(text));
	free(outline);
	return ours;
}

/* An outline stands for its campaign, whose folder may hold it directly or in content/. */
static char *find_folder(const Home *home, const char *path, char **title)
{
	char *file = outline_find(path);
	if (!file)
		return NULL;
	char *folder = path_is_folder(path) ? mem_string(path) : path_folder(path);
	if (!path_is_folder(path) && str_equal(path_base(folder), "content"))
		mem_replace(&folder, path_folder(folder));
	Outline outline;
	outline_load(&outline, home, file, DIAGS_IGNORED);
	if (title)
		*title = mem_string(outline.title);
	outline_free(&outline);
	free(file);
	return folder;
}

/* Levels that differ only in the void round them, or in the order of their links, hash alike. */
static uint64_t fingerprint(const void *content)
{
	const Level *level = content;
	Rect bounds = level_bounds(level);
	uint64_t hash = (uint64_t)level->limit << 32 | (uint64_t)level->critical;
	for (int y = bounds.y; y < bounds.y + bounds.height; y++)
		hash = table_hash_more(hash + 1,
				       &level->map[level_square(level, (Point){bounds.x, y})],
				       (size_t)bounds.width);
	for (const LevelLink *link = level->links; link && link < level->links + level->link_count;
	     link++)
		hash += rng_stream((uint64_t)link->source,
				   (uint64_t)link->target << 1 | link->inverse)
				.state;
	return hash;
}

static const Option options[] = {
	{"audit", NULL, NULL, "solve", "say which devices a level can be won without"},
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

	.old_folder = "content",
	.recognize = recognize,
	.fingerprint = fingerprint,
	.find_folder = find_folder,
	.folder_noun = "campaign",
	.list = level_catalog_list,
	.summarize = level_catalog_summarize,
	.preview = story_draw_preview,
	.open = level_catalog_open,
	.edit = level_editor_open,
	.advance = level_catalog_advance,
	.sequel = level_catalog_sequel,
	.plain_open = level_catalog_open_plain,
	.check = level_check_path,
	.solve = level_solve_command,
	.generate = level_generate_command,
};
