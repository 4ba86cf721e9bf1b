#include "engine/store/draft.h"

enum { VERSION = 2, MOST_DRAFTS = 16 };
/* Each version of the work is added to the draft, which starts afresh after this many. */
enum { MOST_VERSIONS = 16 };

/* Everywhere that a draft of that file may be kept. */
static Strings draft_paths(const Home *home, const char *file)
{
	Strings paths = {0};
	char *stem = path_resolve(file);
	mem_replace(&stem, stored_path(home, stem, ""));
	for (int i = 0; i < MOST_DRAFTS; i++)
		PUSH(paths.items, paths.count,
		     mem_format("%s%s%.0d" DRAFT_EXTENSION, stem, i ? "-" : "", i));
	free(stem);
	return paths;
}

char *draft_path(const Home *home, const char *file)
{
	Strings paths = draft_paths(home, file);
	char *first = mem_string(paths.items[0]);
	strings_free(&paths);
	return first;
}

void draft_close(LogFile *own, bool discard)
{
	if (own->path)
		logfile_close(own, discard);
	free(own->path);
	*own = (LogFile){0};
}

bool draft_has_rival(const Home *home, const char *file, const LogFile *own)
{
	Strings paths = draft_paths(home, file);
	bool found = false;
	for (int i = 0; i < paths.count && !found; i++) {
		LogFile other = {.path = paths.items[i]};
		found = !str_equal(other.path, own->path) && !logfile_claim(&other);
		logfile_close(&other, false);
	}
	strings_free(&paths);
	return found;
}

bool draft_adopt(const Home *home, const char *file, LogFile *own)
{
	Strings paths = draft_paths(home, file);
	bool found = false;
	for (int i = 0; i < paths.count && !found; i++) {
		own->path = mem_string(paths.items[i]);
		found = logfile_claim(own) && own->seen.st_ino;
		if (!found)
			draft_close(own, false);
	}
	strings_free(&paths);
	return found;
}

static bool find_unused(const Home *home, const char *file, LogFile *own, Diags *diags)
{
	Strings paths = draft_paths(home, file);
	for (int i = 0; i < paths.count && !own->path; i++)
		if (!path_exists(paths.items[i]))
			own->path = mem_string(paths.items[i]);
	strings_free(&paths);
	return own->path ||
	       diag_error(diags, (Place){0}, "this file has %d drafts already", MOST_DRAFTS);
}

bool draft_write(const Home *home, LogFile *own, const Draft *draft, Diags *diags)
{
	if (!own->path && !find_unused(home, draft->work.name, own, diags))
		return false;
	char *file = path_resolve(draft->work.name);
	char *text;
	size_t size;
	FILE *out = mem_stream(&text, &size);
	fprintf(out, "parlor draft %d\n", VERSION);
	stored_put_field(out, "game", draft->game);
	stored_put_field(out, "file", file);
	size_t head = (size_t)ftell(out);
	stored_put_block(out, draft->work.bytes, draft->work.size);
	fputs("end\n", out);
	fclose(out);

	/* Adding needs no wait for the disk, as replacing does. A quota has no room for it. */
	size_t held = (size_t)own->seen.st_size;
	bool adding = logfile_is_ours(own) && held < MOST_VERSIONS * size && !home->kiosk;
	bool kept = adding ? logfile_append(own, text + head, size - head, diags)
			   : quota_allows(home, own->path, size, diags) &&
				     logfile_replace(own, text, size, diags);
	free(text);
	free(file);
	return kept;
}

/* The last version that is whole counts, whatever damage lies round it. */
Soundness draft_read(Draft *draft, const Source *source)
{
	*draft = (Draft){0};
	Lines lines;
	bool newer = stored_open(&lines, source, "draft", VERSION) == STORED_NEWER;
	char *bytes;
	size_t size;
	FILE *work = mem_stream(&bytes, &size);
	long start = 0;
	long end = -1;
	for (char *line, *value; !newer && (line = lines_next(&lines));) {
		if (*line == '|') {
			fwrite(line + 1, 1, stored_unescape(line + 1), work);
		} else if ((value = stored_field(line, "game"))) {
			mem_replace(&draft->game, mem_string(value));
		} else if ((value = stored_field(line, "file"))) {
			mem_replace(&draft->work.name, mem_string(value));
		} else if (stored_field(line, "end")) {
			start = MAX(end, 0);
			end = ftell(work);
		}
	}
	fclose(work);
	lines_close(&lines);

	bool sound = end >= 0 && draft->game && draft->work.name;
	if (sound) {
		draft->work.size = (size_t)(end - start);
		draft->work.bytes = mem_copy(bytes + start, draft->work.size);
	} else {
		draft_free(draft);
	}
	free(bytes);
	return newer ? STORED_NEWER : sound ? STORED_SOUND : STORED_DAMAGED;
}

Soundness draft_load(Draft *draft, const char *path)
{
	*draft = (Draft){0};
	Source source;
	if (!stored_read(&source, path))
		return STORED_MISSING;
	Soundness soundness = draft_read(draft, &source);
	source_free(&source);
	return soundness;
}

void draft_free(Draft *draft)
{
	free(draft->game);
	source_free(&draft->work);
	*draft = (Draft){0};
}
