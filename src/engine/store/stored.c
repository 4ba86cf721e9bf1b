#include "engine/store/stored.h"

#include <ctype.h>
#include <inttypes.h>
#include <limits.h>
#include <string.h>

#include "base/table.h"
#include "base/utf8.h"

enum { STORED_LIMIT = 1 << 30, READABLE_PART = 40 };

void stored_put(FILE *out, const char *bytes, size_t size)
{
	const char *run = bytes; /* where the characters that need no escape begin */
	const char *end = bytes + size;
	for (const char *at = bytes; at < end;) {
		const char *start = at;
		uint32_t code = utf8_next(&at);
		/* Readers trim lines, so a blank at the end must not look like one. */
		bool plain = code && code != UTF8_INVALID && code != 0xa0 && at <= end &&
			     utf8_printable(code) == code && (code != ' ' || at < end);
		if (plain && code != '\\')
			continue;
		if (start > run)
			fwrite(run, 1, (size_t)(start - run), out);
		/* fprintf would be too slow for the draft of a large map. */
		putc_unlocked('\\', out);
		putc_unlocked(code == '\\' ? '\\' : code == '\n' ? 'n' : 'x', out);
		for (int shift = 4; code != '\\' && code != '\n' && shift >= 0; shift -= 4)
			putc_unlocked("0123456789abcdef"[*start >> shift & 0xf], out);
		run = at = start + 1;
	}
	fwrite(run, 1, (size_t)(end - run), out);
}

void stored_put_field(FILE *out, const char *name, const char *value)
{
	fprintf(out, "%s ", name);
	stored_put(out, value, strlen(value));
	fputc('\n', out);
}

void stored_put_block(FILE *out, const char *bytes, size_t size)
{
	while (size) {
		const char *end = memchr(bytes, '\n', size);
		size_t line = end ? (size_t)(end - bytes) + 1 : size;
		fputc('|', out);
		stored_put(out, bytes, line);
		fputc('\n', out);
		bytes += line;
		size -= line;
	}
}

size_t stored_unescape(char *text)
{
	char *to = text;
	for (const char *at = text; *at; at++) {
		if (at[0] == '\\' && at[1] == 'x' && isxdigit((unsigned char)at[2]) &&
		    isxdigit((unsigned char)at[3])) {
			*to++ = (char)strtol((char[]){at[2], at[3], '\0'}, NULL, 16);
			at += 3;
		} else if (at[0] == '\\' && at[1]) {
			at++;
			*to++ = (char)(*at == 'n' ? '\n' : *at);
		} else {
			*to++ = *at;
		}
	}
	*to = '\0';
	return (size_t)(to - text);
}

char *stored_field(char *line, const char *name)
{
	size_t size = strlen(name);
	if (strncasecmp(line, name, size) != 0 || (line[size] && line[size] != ' '))
		return NULL;
	char *value = line + size + (line[size] == ' ');
	stored_unescape(value);
	return value;
}

Soundness stored_open(Lines *lines, const Source *source, const char *kind, int version)
{
	/* A power cut can leave zeros where the last lines were. */
	size_t size = strlen(source->bytes);
	bool whole = size == source->size;
	Source sound = source_from(source->name, source->bytes, size);
	/* We write only UTF-8, so any other byte is damage, and says nothing of the encoding. */
	for (size_t at = 0; (at += utf8_valid_size(sound.bytes + at, size - at)) < size;
	     whole = false)
		sound.bytes[at] = '?';
	bool opened = lines_open(lines, &sound, DIAGS_IGNORED);
	lines->file = NULL;
	source_free(&sound);
	if (!opened)
		return STORED_DAMAGED;
	char *last = strrchr(lines->text, '\n');
	*(last ? last + 1 : lines->text) = '\0';

	char *line = lines_next(lines);
	while (line && !*line)
		line = lines_next(lines);
	char *header = mem_format("parlor %s ", kind);
	int found = 0;
	if (line && strncasecmp(line, header, strlen(header)) == 0)
		str_to_int(line + strlen(header), 1, INT_MAX, &found);
	free(header);
	return found > version ? STORED_NEWER : found && whole ? STORED_SOUND : STORED_DAMAGED;
}

bool stored_read(Source *source, const char *path)
{
	return source_read_up_to(source, path, STORED_LIMIT, DIAGS_IGNORED);
}

Soundness stored_open_log(Lines *lines, const char *path, const char *kind, int version)
{
	*lines = (Lines){0};
	Source source;
	if (!stored_read(&source, path))
		return STORED_MISSING;
	for (char *at = source.bytes; (at += strlen(at)) < source.bytes + source.size;)
		*at = '\n';
	bool newer = stored_open(lines, &source, kind, version) == STORED_NEWER;
	source_free(&source);
	return newer ? STORED_NEWER : STORED_SOUND;
}

char *stored_keep_aside(const char *path)
{
	char *aside = mem_format("%s.damaged", path);
	for (int i = 2; path_exists(aside); i++)
		mem_replace(&aside, mem_format("%s.damaged-%d", path, i));
	rename(path, aside);
	return aside;
}

char *stored_path(const Home *home, const char *key, const char *extension)
{
	char readable[READABLE_PART];
	snprintf(readable, sizeof readable, "%s", path_base(key));
	for (char *at = readable; *at; at++)
		if (!isalnum((unsigned char)*at))
			*at = '_';
	return mem_format("%s/saves/%s-%016" PRIx64 "%s", home->state, readable, table_hash(key),
			  extension);
}
