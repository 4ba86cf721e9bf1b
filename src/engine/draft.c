#include "engine/draft.h"

#include <unistd.h>

#include "base/file.h"

enum { VERSION = 1 };

char *draft_path(const Home *home, const char *file)
{
	char *key = path_resolve(file);
	mem_replace(&key, stored_path(home, key, DRAFT_EXTENSION));
	return key;
}

bool draft_write(const Home *home, const Draft *draft, Diags *diags)
{
	char *file = path_resolve(draft->work.name);
	char *text;
	size_t size;
	FILE *out = mem_stream(&text, &size);
	fprintf(out, "parlor draft %d\n", VERSION);
	stored_put_field(out, "game", draft->game);
	stored_put_field(out, "file", file);
	stored_put_block(out, draft->work.bytes, draft->work.size);
	fputs("end\n", out);
	fclose(out);

	char *path = draft_path(home, file);
	int fd = home_has_room(home, size, diags) ? file_start(path, text, size, diags) : -1;
	if (fd >= 0)
		close(fd);
	free(path);
	free(text);
	free(file);
	return fd >= 0;
}

Soundness draft_read(Draft *draft, const Source *source)
{
	*draft = (Draft){0};
	Lines lines;
	Soundness soundness = stored_open(&lines, source, "draft", VERSION);
	FILE *work = mem_stream(&draft->work.bytes, &draft->work.size);
	bool ended = false;
	for (char *line, *value; !ended && (line = lines_next(&lines));) {
		if (*line == '|')
			fwrite(line + 1, 1, stored_unescape(line + 1), work);
		else if ((value = stored_field(line, "game")))
			mem_replace(&draft->game, mem_string(value));
		else if ((value = stored_field(line, "file")))
			mem_replace(&draft->work.name, mem_string(value));
		else
			ended = stored_field(line, "end") != NULL;
	}
	fclose(work);
	lines_close(&lines);

	if (soundness == STORED_SOUND && !(ended && draft->game && draft->work.name))
		soundness = STORED_DAMAGED;
	if (soundness != STORED_SOUND)
		draft_free(draft);
	return soundness;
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
