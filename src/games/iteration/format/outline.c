#include "games/iteration/format/outline.h"

#include <string.h>
#include <strings.h>

#include "base/table.h"
#include "base/utf8.h"
#include "games/iteration/rules/level.h"

enum {
	MOST_CHAPTERS = 10000,
	LONGEST_SCENE = 64 << 10,
	DEEPEST_LEVEL = 3,
	TAB_STOP = 8,
};

const char *const chapter_words[CHAPTER_KINDS] = {"Title", "Scene", "Level"};
static const char *const chapter_folders[CHAPTER_KINDS] = {NULL, "scenes", "levels"};

const char *chapter_file(const Chapter *chapter)
{
	return chapter->name ? strchr(chapter->name, '/') + 1 : NULL;
}

static bool climbs_out(const char *name)
{
	char *parts = mem_format("/%s/", name);
	bool climbs = *name == '/' || strstr(parts, "/../");
	free(parts);
	return climbs;
}

/* A file's name as outlines give it, in the form that Chapter keeps. NULL if it won't do. */
static char *read_name(ChapterKind kind, char *name, Place place, Diags *diags)
{
	/* The original's campaigns are written on Windows too. */
	for (char *at = name; (at = strchr(at, '\\'));)
		*at = '/';
	if (!*name || strlen(name) > OUTLINE_LONGEST_NAME)
		diag_error(diags, place, "give the name of a file in %s/, in at most %d bytes",
			   chapter_folders[kind], OUTLINE_LONGEST_NAME);
	else if (climbs_out(name))
		diag_error(diags, place, "%s leaves the folder %s/; move the file into it", name,
			   chapter_folders[kind]);
	else
		return path_join(chapter_folders[kind], name);
	return NULL;
}

/* The title or the author. */
static void read_credit(char **slot, const char *what, const char *text, Place place, Diags *diags)
{
	if (!*text || strlen(text) > OUTLINE_LONGEST_NAME)
		diag_error(diags, place, "give the campaign's %s, in at most %d bytes", what,
			   OUTLINE_LONGEST_NAME);
	else if (*slot && !str_equal(*slot, text))
		diag_error(diags, place, "the campaign's %s is already \"%s\"; keep only one", what,
			   *slot);
	else
		mem_replace(slot, mem_string(text));
}

static void read_chapter(Outline *outline, const Lines *lines, Diags *diags)
{
	char *colon = strchr(lines->line, ':');
	Place place = lines_place(lines, colon ? str_trim(colon + 1) : NULL);
	char *key, *value;
	bool split = str_split(lines->line, ':', &key, &value);
	ChapterKind kind = split ? 0 : CHAPTER_KINDS;
	while (kind < CHAPTER_KINDS && strcasecmp(key, chapter_words[kind]) != 0)
		kind++;
	Chapter chapter = {.kind = kind, .line = place.line, .column = place.column};
	if (split && strcasecmp(key, "Author") == 0)
		read_credit(&outline->author, "author", value, place, diags);
	else if (kind == CHAPTER_KINDS)
		diag_error(diags, lines_place(lines, NULL),
			   "each line is \"Title: TEXT\", \"Author: NAME\", \"Scene: FILE\" or "
			   "\"Level: FILE\"");
	else if (kind == CHAPTER_TITLE || (chapter.name = read_name(kind, value, place, diags)))
		PUSH(outline->chapters, outline->count, chapter);
	if (kind == CHAPTER_TITLE && strcasecmp(value, OUTLINE_NO_TITLE) != 0)
		read_credit(&outline->title, "title", value, place, diags);
}

bool outline_read(Outline *outline, const Source *source, Diags *diags)
{
	*outline = (Outline){.folder = path_folder(source->name), .file = mem_string(source->name)};
	int errors = diags_errors(diags);
	Lines lines;
	lines_open(&lines, source, diags);
	char *line;
	while ((line = lines_next(&lines)) && (!*line || outline->count < MOST_CHAPTERS))
		if (*line)
			read_chapter(outline, &lines, diags);
	if (line)
		diag_error(diags, lines_place(&lines, NULL), "an outline may have at most %d lines",
			   MOST_CHAPTERS);
	lines_close(&lines);
	if (!outline->count && diags_errors(diags) == errors)
		diag_error(diags, (Place){source->name, 1, 1},
			   "the outline is empty; add a line such as \"Level: first.txt\"");
	return diags_errors(diags) == errors;
}

/* A level plays without its par, so a faulty line is only a warning. */
void outline_read_pars(Outline *outline, const Source *source, Diags *diags)
{
	Chapter *chapters = outline->chapters;
	Table firsts = {0}; /* from a level's file to its first chapter */
	for (int i = outline->count - 1; i >= 0; i--)
		if (chapters[i].kind == CHAPTER_LEVEL)
			table_put(&firsts, chapter_file(&chapters[i]), i);
	Lines lines;
	lines_open(&lines, source, diags);
	for (char *line, *name, *par; (line = lines_next(&lines));) {
		bool blank = !*line;
		int at = str_split(line, ':', &name, &par) ? table_get(&firsts, name) : NOWHERE;
		if (!blank && (at < 0 || !str_to_int(par, 1, LEVEL_MOST_PAR, &chapters[at].par)))
			diag_warning(diags, lines_place(&lines, NULL),
				     "each line is a level of the outline, a colon, and a number "
				     "of moves up to %d",
				     LEVEL_MOST_PAR);
	}
	for (int i = 0; i < outline->count; i++)
		if (chapters[i].kind == CHAPTER_LEVEL)
			chapters[i].par =
				chapters[table_get(&firsts, chapter_file(&chapters[i]))].par;
	lines_close(&lines);
	table_free(&firsts);
}

void outline_free(Outline *outline)
{
	for (int i = 0; i < outline->count; i++)
		free(outline->chapters[i].name);
	free(outline->chapters);
	free(outline->folder);
	free(outline->file);
	free(outline->title);
	free(outline->author);
	*outline = (Outline){0};
}

bool outline_load(Outline *outline, const Home *home, const char *file, Diags *diags)
{
	Source source;
	*outline = (Outline){0};
	if (!home_read(home, &source, file, diags))
		return false;
	bool sound = outline_read(outline, &source, diags);
	source_free(&source);
	char *pars = path_join(outline->folder, OUTLINE_PARS);
	if (path_exists(pars) && home_read(home, &source, pars, diags))
		outline_read_pars(outline, &source, diags);
	source_free(&source);
	free(pars);
	return sound;
}

char *outline_find(const char *path)
{
	static const char *const places[] = {OUTLINE_FILE, "content/" OUTLINE_FILE};
	if (!path_is_folder(path))
		return str_among(path_base(path), OUTLINE_FILE) ? mem_string(path) : NULL;
	for (int i = 0; i < COUNT(places); i++) {
		char *file = path_join(path, places[i]);
		if (path_exists(file))
			return file;
		free(file);
	}
	return NULL;
}

char *outline_beside(const char *file, const char *name)
{
	char *path = path_folder(file);
	mem_replace(&path, path_join(path, name));
	return path;
}

bool outline_refuse_folder(const char *path, Diags *diags)
{
	return diag_error(diags, (Place){.file = path},
			  "this folder is no campaign, since it has no " OUTLINE_FILE
			  "; add one, or name a file");
}

bool outline_holds_scene(const char *path)
{
	char *folder = path_resolve(path);
	mem_replace(&folder, path_folder(folder));
	bool scene = str_equal(path_base(folder), chapter_folders[CHAPTER_SCENE]);
	free(folder);
	return scene;
}

char *outline_around(const char *level)
{
	char *folder = path_resolve(level);
	char *file = NULL;
	for (int depth = 0; depth < DEEPEST_LEVEL && !file; depth++) {
		mem_replace(&folder, path_folder(folder));
		if (str_equal(path_base(folder), chapter_folders[CHAPTER_LEVEL]))
			file = outline_beside(folder, OUTLINE_FILE);
		if (file && !path_exists(file))
			mem_replace(&file, NULL);
	}
	free(folder);
	return file;
}

char *outline_path(const Outline *outline, const Chapter *chapter, Diags *diags)
{
	Place place = {outline->file, chapter->line, chapter->column};
	char *path = path_join(outline->folder, chapter->name);
	if (!path_is_within(path, outline->folder))
		diag_error(diags, place, "%s is a link that leaves the campaign; copy the file in",
			   chapter->name);
	else if (!path_exists(path))
		diag_error(diags, place, "there is no file %s; add it, or mend this name",
			   chapter->name);
	else
		return path;
	free(path);
	return NULL;
}

static void put_untabbed(const char *line, FILE *out)
{
	for (int column = 0; *line;) {
		const char *start = line;
		uint32_t code = utf8_next(&line);
		int width = code == '\t' ? TAB_STOP - column % TAB_STOP : utf8_code_width(code);
		if (code == '\t')
			fprintf(out, "%*s", width, "");
		else
			fwrite(start, 1, (size_t)(line - start), out);
		column += width;
	}
}

char *outline_read_scene(const Source *source, Diags *diags)
{
	Lines lines;
	if (!lines_open(&lines, source, diags))
		return NULL;
	char *text = NULL;
	if (strlen(str_trim_end(lines.text)) <= LONGEST_SCENE) {
		size_t size;
		FILE *out = mem_stream(&text, &size);
		for (const char *line; (line = lines_next(&lines)); put_untabbed(line, out))
			fputs(ftell(out) ? "\n" : "", out);
		fclose(out);
	} else {
		diag_error(diags, (Place){source->name, 1, 1},
			   "a scene may hold at most %d KiB of text; split it",
			   LONGEST_SCENE >> 10);
	}
	lines_close(&lines);
	return text;
}
