/* What needs only a cartridge's [META]: its title, and the files that it includes. */
#include <string.h>

#include "games/morpheus/format/reader.h"

/*
 * Reads only the first [META], as a dream. With `at_top`, that must be the first section, and its
 * lines keep their numbers. NULL if it is past a limit.
 */
static Dream *read_meta(const Source *source, bool at_top)
{
	Lines lines;
	Source meta = {.name = source->name};
	FILE *out = mem_stream(&meta.bytes, &meta.size);
	int section = NOTHING;
	lines_open(&lines, source, DIAGS_IGNORED);
	for (const char *line; (line = lines_next(&lines));) {
		int opened = dream_find_section(line);
		if (opened != NOTHING &&
		    (section == SECTION_META || (at_top && opened != SECTION_META)))
			break;
		section = opened == NOTHING ? section : opened;
		if (section == SECTION_META || at_top)
			fprintf(out, "%s\n", line);
	}
	fclose(out);
	lines_close(&lines);

	Dream *dream = dream_read_faulty(&meta, false, DIAGS_IGNORED);
	free(meta.bytes);
	return dream;
}

char *dream_read_title(const Source *source)
{
	Dream *dream = read_meta(source, false);
	char *title = dream ? mem_string(dream->title) : NULL;
	dream_free(dream);
	return title;
}

static bool append_text(const Source *source, FILE *out, Diags *diags)
{
	char *text = source_text(source, diags);
	if (text)
		fprintf(out, "%s\n", text);
	free(text);
	return text != NULL;
}

static bool append_included(const Home *home, const Dream *dream, const Include *include, FILE *out,
			    Diags *diags)
{
	char *folder = path_folder(dream->file);
	char *path = dream_included_path(dream, include);
	const char *fault = NULL;
	if (*include->name == '/' || !path_is_within(path, folder))
		fault = "leads out of the cartridge's folder; move the file into it";
	else if (!path_exists(path) || path_is_folder(path))
		fault = "is no file; name one beside the cartridge, or in a folder there";
	else if ((size_t)ftell(out) + path_size(path) > SOURCE_LIMIT)
		fault = "takes the cartridge past the limit of 64 MiB";
	fprintf(out, DREAM_FILE_MARK "%s\n", include->name);
	Source part = {0};
	bool read = fault ? diag_error(diags, include->place, "\"%s\" %s", include->name, fault)
			  : home_read(home, &part, path, diags) && append_text(&part, out, diags);
	source_free(&part);
	free(path);
	free(folder);
	return read;
}

bool dream_gather(const Home *home, Source *source, Diags *diags)
{
	Dream *dream = read_meta(source, true);
	bool sound = true;
	/* A story that was published holds its parts already, each under such a mark. */
	char *mark = dream && dream->include_count
			     ? mem_format("\n" DREAM_FILE_MARK "%s", dream->includes->name)
			     : NULL;
	if (mark && !strstr(source->bytes, mark)) {
		Source whole = {.name = mem_string(source->name)};
		FILE *out = mem_stream(&whole.bytes, &whole.size);
		sound = append_text(source, out, diags);
		for (int i = 0; i < dream->include_count; i++)
			sound &= append_included(home, dream, &dream->includes[i], out, diags);
		fclose(out);
		source_free(source);
		*source = whole;
	}
	free(mark);
	dream_free(dream);
	return sound;
}

bool dream_read_file(const Home *home, const char *path, Source *source, Diags *diags)
{
	return home_read(home, source, path, diags) && dream_gather(home, source, diags);
}
