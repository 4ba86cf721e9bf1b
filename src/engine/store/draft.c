#include "engine/store/draft.h"

enum { VERSION = 2, MOST_DRAFTS = 16 };
/* Each version of the work is added to the draft, which starts afresh after this many. */
enum { MOST_VERSIONS = 16 };

char *draft_path(const Home *home, const char *file, int number)
{
	char *path = path_resolve(file);
	mem_replace(&path, stored_path(home, path, ""));
	mem_append(&path, "%s%.0d" DRAFT_EXTENSION, number ? "-" : "", number);
	return path;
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
	bool found = false;
	for (int i = 0; i < MOST_DRAFTS && !found; i++) {
		LogFile other = {.path = draft_path(home, file, i)};
		found = !str_equal(other.path, own->path) && !logfile_claim(&other);
		draft_close(&other, false);
	}
	return found;
}

bool draft_adopt(const Home *home, const char *file, LogFile *own)
{
	for (int i = 0; i < MOST_DRAFTS; i++) {
		own->path = draft_path(home, file, i);
		if (logfile_claim(own) && own->seen.st_ino)
			return true;
		draft_close(own, false);
	}
	return false;
}

bool draft_write(const Home *home, LogFile *own, const Draft *draft, Diags *diags)
{
	for (int i = 0; i < MOST_DRAFTS && !own->path; i++)
		if (path_exists(own->path = draft_path(home, draft->work.name, i)))
			mem_replace(&own->path, NULL);
	if (!own->path)
		return diag_error(diags, (Place){0}, "this file has %d drafts already",
				  MOST_DRAFTS);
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

	/* Appending avoids waiting for the disk, but takes more room than a kiosk can spare. */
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
Soundness draft_load(Draft *draft, const char *path)
{
	*draft = (Draft){0};
	Source source;
	if (!stored_read(&source, path))
		return STORED_MISSING;
	Lines lines;
	bool newer = stored_open(&lines, &source, "draft", VERSION) == STORED_NEWER;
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
	source_free(&source);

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

void draft_free(Draft *draft)
{
	free(draft->game);
	source_free(&draft->work);
	*draft = (Draft){0};
}
