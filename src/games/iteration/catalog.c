/* Campaigns as the player meets them: in the browser, and as a story from level to level. */
#include "games/iteration/iteration.h"

#include <string.h>
#include <strings.h>
#include <sys/stat.h>

#include "games/iteration/rules/level.h"

/* Gives a level's entry its par; and its chapter, if an earlier one has the same file. */
static void set_up_from_outline(Entry *entry, const Outline *outline, int index)
{
	const Chapter *chapter = &outline->chapters[index];
	entry->par = chapter->par;
	if (chapter->par)
		params_set_int(&entry->params, "par", chapter->par);
	for (int i = 0; i < index && !params_get(&entry->params, "chapter"); i++)
		if (str_equal(outline->chapters[i].name, chapter->name))
			params_set_int(&entry->params, "chapter", index);
}

/* Loads the campaign that a level lies in, and returns its first chapter there or NOWHERE. */
static int locate(const Home *home, const char *level, Outline *outline)
{
	char *file = outline_around(level);
	struct stat sought = {0}, status;
	int found = NOWHERE;
	*outline = (Outline){0};
	if (file && stat(level, &sought) == 0)
		outline_load(outline, home, file, DIAGS_IGNORED);
	for (int i = 0; i < outline->count && found == NOWHERE; i++) {
		if (outline->chapters[i].kind != CHAPTER_LEVEL)
			continue;
		mem_replace(&file, path_join(outline->folder, outline->chapters[i].name));
		if (stat(file, &status) == 0 && status.st_ino == sought.st_ino &&
		    status.st_dev == sought.st_dev)
			found = i;
	}
	free(file);
	return found;
}

/* The entry that takes a campaign up at that chapter, or an empty one past the last. */
static Entry entry_from(const Outline *outline, int index)
{
	Entry entry = {.path = index < outline->count ? mem_string(outline->file) : NULL};
	if (entry.path)
		params_set_int(&entry.params, "from", index);
	return entry;
}

static bool read_scene(const App *app, const char *path, StoryStep *step, Diags *diags)
{
	Source source;
	step->kind = CHAPTER_SCENE;
	if (home_read(&app->home, &source, path, diags))
		step->text = outline_read_scene(&source, diags);
	source_free(&source);
	return step->text != NULL;
}

typedef struct {
	int won, all;
	int resume; /* the chapter after the last level of the unbroken run of wins */
} LevelTally;

static LevelTally take_tally(const App *app, const Game *game, const Outline *outline)
{
	LevelTally tally = {0};
	char *folder = outline->count ? home_key(&app->home, outline->folder) : NULL;
	for (int i = 0; i < outline->count; i++) {
		if (outline->chapters[i].kind != CHAPTER_LEVEL)
			continue;
		char *key = path_join(folder, outline->chapters[i].name);
		tally.won += records_total(&app->records, game->name, key).wins > 0;
		if (tally.won == ++tally.all)
			tally.resume = i + 1;
		free(key);
	}
	free(folder);
	if (tally.won == tally.all)
		tally.resume = 0;
	return tally;
}

static bool find_chapter_step(const App *app, const Game *game, const Outline *outline,
			      const Params *params, StoryStep *step, Diags *diags)
{
	LevelTally tally = take_tally(app, game, outline);
	int index = outline->chapters->kind == CHAPTER_TITLE ? 0 : tally.resume;
	if (!params_int(params, "from", 0, outline->count - 1, &index, diags))
		return false;
	const Chapter *chapter = &outline->chapters[index];
	if (chapter->kind == CHAPTER_TITLE) {
		/* Only the opening title leads to where the player has got to. */
		*step = (StoryStep){
			CHAPTER_TITLE,
			tally.won ? mem_format("%d of %d levels won", tally.won, tally.all)
				  : mem_format("%d level%s", tally.all, str_plural(tally.all)),
			mem_string(outline->title), mem_string(outline->author),
			entry_from(outline, index ? index + 1 : MAX(tally.resume, 1))};
		return true;
	}
	char *path = outline_path(outline, chapter, diags);
	bool found = path && (chapter->kind == CHAPTER_LEVEL || read_scene(app, path, step, diags));
	if (found && chapter->kind == CHAPTER_LEVEL) {
		step->entry = entry_for(&app->home, path, NULL);
		set_up_from_outline(&step->entry, outline, index);
	} else if (found) {
		step->entry = entry_from(outline, index + 1);
	}
	free(path);
	return found;
}

/* Finds the first thing to show for an entry, which may be a campaign, a scene or a level. */
static bool find_step(const App *app, const Game *game, const Entry *entry, StoryStep *step,
		      Diags *diags)
{
	const char *path = entry->source.bytes ? NULL : entry->path;
	char *file = path ? outline_find(path) : NULL;
	Outline outline = {0};
	bool found = true;
	*step = (StoryStep){.kind = CHAPTER_LEVEL};
	if (file) {
		found = outline_load(&outline, &app->home, file, diags) &&
			find_chapter_step(app, game, &outline, &entry->params, step, diags);
	} else if (path && path_is_folder(path)) {
		found = outline_refuse_folder(path, diags);
	} else if (path && outline_holds_scene(path)) {
		found = read_scene(app, path, step, diags);
	} else {
		int index = path ? locate(&app->home, path, &outline) : NOWHERE;
		step->entry = entry_copy(entry);
		if (outline.chapters && index != NOWHERE)
			set_up_from_outline(&step->entry, &outline, index);
	}
	outline_free(&outline);
	free(file);
	return found;
}

bool level_catalog_open(App *app, const Game *game, const Entry *entry, Diags *diags)
{
	StoryStep step;
	if (!find_step(app, game, entry, &step, diags))
		return false;
	if (step.kind != CHAPTER_LEVEL) {
		story_open(app, game, step);
		return true;
	}
	bool opened = play_open(app, game, &step.entry, diags);
	story_step_free(&step);
	return opened;
}

bool level_catalog_open_plain(const App *app, const Game *game, Entry *entry, FILE *out,
			      Diags *diags)
{
	for (StoryStep step = {0}; entry->path && step.kind != CHAPTER_LEVEL;) {
		if (!find_step(app, game, entry, &step, diags))
			return false;
		if (step.kind != CHAPTER_LEVEL)
			story_print(&step, out);
		entry_free(entry);
		*entry = entry_copy(&step.entry);
		story_step_free(&step);
	}
	return true;
}

Entry level_catalog_sequel(App *app, const Journal *won)
{
	Outline outline = {0};
	Entry entry = fresh_sequel(won);
	int index = entry.make ? NOWHERE : locate(&app->home, won->source.name, &outline);
	if (index != NOWHERE) {
		params_int(&won->params, "chapter", 0, outline.count, &index, DIAGS_IGNORED);
		entry = entry_from(&outline, index + 1);
	}
	outline_free(&outline);
	return entry;
}

void level_catalog_advance(App *app, const Game *game, const Journal *won)
{
	Entry entry = level_catalog_sequel(app, won);
	if (entry.path || entry.make)
		game_try(app, game, &entry, game_open);
	entry_free(&entry);
}

/* Gives an entry its level's own title, par and subtitles. */
static void introduce(const Catalog *catalog, Entry *entry)
{
	Level *level =
		catalog->brief ? NULL : catalog_peek(catalog->app, catalog->game, entry->path);
	if (!level)
		return;
	if (level->title)
		mem_replace(&entry->title, mem_string(level->title));
	entry->par = entry->par ? entry->par : level->par;
	for (char **line = level->subtitles; line < level->subtitles + LEVEL_SUBTITLES; line++)
		if (*line)
			mem_append(&entry->about, "%s%s", entry->about ? "\n" : "", *line);
	level_free(level);
}

static void list_chapters(Catalog *catalog, const Outline *outline)
{
	for (int i = 0, number = 1; i < outline->count; i++) {
		const Chapter *chapter = &outline->chapters[i];
		bool wanted = chapter->kind == CHAPTER_LEVEL &&
			      (!catalog->sought || strstr(chapter->name, catalog->sought));
		char *path = wanted ? outline_path(outline, chapter, DIAGS_IGNORED) : NULL;
		if (!path)
			continue;
		Entry *entry = catalog_add(catalog, path, NULL);
		entry->note = mem_format("%d", number++);
		set_up_from_outline(entry, outline, i);
		introduce(catalog, entry);
		free(path);
	}
}

static void list_story(Catalog *catalog, const char *folder, const char *file)
{
	Outline outline;
	outline_load(&outline, &catalog->app->home, file, DIAGS_IGNORED);
	Entry *story = catalog_add(catalog, folder, NULL);
	LevelTally tally = take_tally(catalog->app, catalog->game, &outline);
	const char *verb = tally.resume ? "Go on with" : "Play";
	const char *name = outline.title ? outline.title
			   : story->own  ? path_base(folder)
					 : "the story";
	/* A campaign that is sought by name goes by its title alone. */
	bool named = catalog->sought && strcasecmp(catalog->sought, name) == 0;
	mem_replace(&story->title,
		    named ? mem_string(catalog->sought) : mem_format("%s %s", verb, name));
	story->about = outline.author ? mem_format("By %s\n", outline.author) : NULL;
	mem_append(&story->about, "The levels in order, with the scenes between them, from the "
				  "first that you have yet to win.");
	story->open = level_catalog_open;
	if (!story->own && !catalog->brief)
		fresh_list(catalog);
	list_chapters(catalog, &outline);
	outline_free(&outline);
}

bool level_catalog_list(Catalog *catalog, const char *path)
{
	char *file = outline_find(path);
	bool folder = path_is_folder(path);
	if (file)
		list_story(catalog, path, file);
	else if (!folder)
		introduce(catalog, catalog_add(catalog, path, NULL));
	free(file);
	return file || !folder;
}

void level_catalog_summarize(const App *app, const Game *game, char text[SENTENCE_SIZE])
{
	Outline outline = {0};
	Source source;
	char *file = mem_format("%s/%s/" OUTLINE_FILE, app->home.installed, game->folder);
	if (source_read(&source, file, DIAGS_IGNORED))
		outline_read(&outline, &source, DIAGS_IGNORED);
	LevelTally tally = take_tally(app, game, &outline);
	snprintf(text, SENTENCE_SIZE, "%d/%d", tally.won, tally.all);
	outline_free(&outline);
	source_free(&source);
	free(file);
}
