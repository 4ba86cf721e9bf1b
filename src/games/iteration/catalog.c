/* Campaigns as the player meets them: in the browser, and as a story from level to level. */
#include "games/iteration/iteration.h"

#include <string.h>

#include "base/str.h"
#include "engine/play/play.h"
#include "games/iteration/format/outline.h"
#include "games/iteration/rules/level.h"
#include "games/iteration/view/story.h"
#include "ui/pager.h"

static bool is_won(const App *app, const Game *game, const char *key)
{
	return records_total(&app->records, game->name, key).wins > 0;
}

/* Fills in what the outline knows. A level that it repeats is told which visit this is. */
static void enrol(Entry *entry, const Outline *outline, int index)
{
	const Chapter *chapter = &outline->chapters[index];
	entry->par = chapter->par;
	if (chapter->par)
		params_set_int(&entry->params, "par", chapter->par);
	for (int i = 0; i < index && !params_get(&entry->params, "chapter"); i++)
		if (str_equal(outline->chapters[i].name, chapter->name))
			params_set_int(&entry->params, "chapter", index);
}

/* The first chapter whose file is that resolved path, or NOWHERE. `base` limits those tried. */
static int find_chapter(const Outline *outline, const char *resolved, const char *base)
{
	int found = NOWHERE;
	for (int i = 0; i < outline->count && found == NOWHERE; i++) {
		const Chapter *chapter = &outline->chapters[i];
		if (chapter->kind != CHAPTER_LEVEL ||
		    (base && !str_equal(path_base(chapter->name), base)))
			continue;
		char *path = path_join(outline->folder, chapter->name);
		mem_replace(&path, path_resolve(path));
		found = str_equal(path, resolved) ? i : NOWHERE;
		free(path);
	}
	return found;
}

/* Loads the campaign that a level lies in, and returns its place there or NOWHERE. */
static int locate(const Home *home, const char *level, Outline *outline)
{
	Diags ignored = {0};
	char *file = outline_around(level);
	char *resolved = path_resolve(level);
	*outline = (Outline){0};
	if (file)
		outline_load(outline, home, file, &ignored);
	/* Resolving is slow, and only a symbolic link gives a file another name. */
	int found = find_chapter(outline, resolved, path_base(resolved));
	if (found == NOWHERE)
		found = find_chapter(outline, resolved, NULL);
	diags_free(&ignored);
	free(resolved);
	free(file);
	return found;
}

static void go_on(const Sequel *next);

static bool open_scene(Sequel next, const char *path, Diags *diags)
{
	Source source;
	char *text = home_read(&next.app->home, &source, path, diags)
			     ? outline_read_scene(&source, diags)
			     : NULL;
	if (text)
		story_open_scene(next, text, go_on);
	source_free(&source);
	free(text);
	return text != NULL;
}

typedef struct {
	int won, all;
	int resume; /* the chapter after the last level of the unbroken run of wins */
} LevelTally;

static LevelTally take_tally(const App *app, const Game *game, const Outline *outline)
{
	LevelTally tally = {0};
	char *folder = home_key(&app->home, outline->folder);
	for (int i = 0; i < outline->count; i++) {
		if (outline->chapters[i].kind != CHAPTER_LEVEL)
			continue;
		char *key = path_join(folder, outline->chapters[i].name);
		tally.won += is_won(app, game, key);
		if (tally.won == ++tally.all)
			tally.resume = i + 1;
		free(key);
	}
	free(folder);
	if (tally.won == tally.all)
		tally.resume = 0;
	return tally;
}

static void open_title(Sequel next, const Outline *outline)
{
	LevelTally tally = take_tally(next.app, next.game, outline);
	char *note = tally.won ? mem_format("%d of %d levels won", tally.won, tally.all)
			       : mem_format("%d level%s", tally.all, str_plural(tally.all));
	/* Only the opening title leads to where the player has got to. */
	if (next.chapter == 1)
		next.chapter = MAX(tally.resume, 1);
	story_open_title(next, note, go_on);
	free(note);
}

static bool open_chapter(App *app, const Game *game, const Outline *outline, int index,
			 Diags *diags)
{
	const Chapter *chapter = &outline->chapters[index];
	Sequel next = {app, game, outline->file, index + 1};
	if (chapter->kind == CHAPTER_TITLE) {
		open_title(next, outline);
		return true;
	}
	char *path = outline_path(outline, chapter, diags);
	bool opened = false;
	if (path && chapter->kind == CHAPTER_SCENE) {
		opened = open_scene(next, path, diags);
	} else if (path) {
		Entry entry = entry_for(&app->home, path, NULL);
		enrol(&entry, outline, index);
		opened = play_open(app, game, &entry, diags);
		entry_free(&entry);
	}
	free(path);
	return opened;
}

static void go_on(const Sequel *next)
{
	Outline outline = {0};
	Diags diags = {0};
	if (next->outline &&
	    (!outline_load(&outline, &next->app->home, next->outline, &diags) ||
	     (next->chapter < outline.count &&
	      !open_chapter(next->app, next->game, &outline, next->chapter, &diags))))
		pager_push_diags(&next->app->ui, "The story can't go on", &diags);
	outline_free(&outline);
	diags_free(&diags);
}

static bool open_story(App *app, const Game *game, const char *file, Diags *diags)
{
	Outline outline;
	bool opened = outline_load(&outline, &app->home, file, diags) &&
		      open_chapter(app, game, &outline,
				   outline.chapters->kind == CHAPTER_TITLE
					   ? 0
					   : take_tally(app, game, &outline).resume,
				   diags);
	outline_free(&outline);
	return opened;
}

static bool open_level(App *app, const Game *game, const Entry *entry, Diags *diags)
{
	Outline outline;
	Entry level = entry_copy(entry);
	int index = locate(&app->home, entry->path, &outline);
	if (index != NOWHERE)
		enrol(&level, &outline, index);
	bool opened = play_open(app, game, &level, diags);
	entry_free(&level);
	outline_free(&outline);
	return opened;
}

bool level_catalog_open(App *app, const Game *game, const Entry *entry, Diags *diags)
{
	if (!entry->path || entry->source.bytes)
		return play_open(app, game, entry, diags);
	char *file = outline_find(entry->path);
	bool opened = file                          ? open_story(app, game, file, diags)
		      : path_is_folder(entry->path) ? outline_refuse_folder(entry->path, diags)
		      : outline_holds_scene(entry->path)
			      ? open_scene((Sequel){.app = app}, entry->path, diags)
			      : open_level(app, game, entry, diags);
	free(file);
	return opened;
}

void level_catalog_advance(App *app, const Game *game, const Journal *won)
{
	Outline outline;
	Diags ignored = {0};
	if (fresh_advance(app, game, won))
		return;
	int index = locate(&app->home, won->source.name, &outline);
	if (index != NOWHERE) {
		params_int(&won->params, "chapter", 0, outline.count, &index, &ignored);
		go_on(&(Sequel){app, game, outline.file, index + 1});
	}
	outline_free(&outline);
	diags_free(&ignored);
}

/* Gives an entry its level's own title and words. */
static void introduce(const Catalog *catalog, Entry *entry)
{
	Level *level =
		catalog->brief ? NULL : catalog_peek(catalog->app, catalog->game, entry->path);
	if (level && level->title)
		mem_replace(&entry->title, mem_string(level->title));
	if (level && !entry->par)
		entry->par = level->par;
	for (int i = 0; level && i < LEVEL_SUBTITLES; i++)
		if (level->subtitles[i])
			mem_replace(&entry->about,
				    mem_format("%s%s%s", entry->about ? entry->about : "",
					       entry->about ? "\n" : "", level->subtitles[i]));
	level_free(level);
}

static void list_chapters(Catalog *catalog, const Outline *outline)
{
	Diags ignored = {0};
	for (int i = 0, number = 1; i < outline->count; i++) {
		const Chapter *chapter = &outline->chapters[i];
		bool wanted = chapter->kind == CHAPTER_LEVEL &&
			      (!catalog->sought || strstr(chapter->name, catalog->sought));
		char *path = wanted ? outline_path(outline, chapter, &ignored) : NULL;
		if (!path)
			continue;
		Entry *entry = catalog_add(catalog, path, NULL);
		entry->note = mem_format("%d", number++);
		enrol(entry, outline, i);
		introduce(catalog, entry);
		free(path);
	}
	diags_free(&ignored);
}

static void list_story(Catalog *catalog, const char *folder, const char *file)
{
	Outline outline;
	Diags ignored = {0};
	outline_load(&outline, &catalog->app->home, file, &ignored);
	Entry *story = catalog_add(catalog, folder, NULL);
	LevelTally tally =
		outline.count ? take_tally(catalog->app, catalog->game, &outline) : (LevelTally){0};
	const char *verb = tally.resume ? "Go on with" : "Play";
	mem_replace(&story->title, story->own ? mem_format("%s %s", verb, path_base(folder))
					      : mem_format("%s the story", verb));
	story->about = mem_string("The levels in order, with the scenes between them, from the "
				  "first that you have yet to win.");
	story->open = level_catalog_open;
	if (!story->own && !catalog->brief)
		fresh_list(catalog);
	list_chapters(catalog, &outline);
	outline_free(&outline);
	diags_free(&ignored);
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
	Diags ignored = {0};
	Source source;
	char *file = mem_format("%s/%s/" OUTLINE_FILE, app->home.installed, game->folder);
	if (source_read(&source, file, &ignored))
		outline_read(&outline, &source, &ignored);
	LevelTally tally = outline.count ? take_tally(app, game, &outline) : (LevelTally){0};
	snprintf(text, SENTENCE_SIZE, "%d/%d", tally.won, tally.all);
	outline_free(&outline);
	source_free(&source);
	diags_free(&ignored);
	free(file);
}
