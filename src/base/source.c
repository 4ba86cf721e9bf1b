#include "base/source.h"

#include <errno.h>
#include <fcntl.h>
#include <iconv.h>
#include <string.h>
#include <sys/stat.h>

#include "base/str.h"
#include "base/utf8.h"

#define NOT_UTF8 "this is not UTF-8"
#define UTF8_MARK "\xef\xbb\xbf"
#define RICH_TEXT "{\\rtf"
#define DOS_END_OF_FILE '\x1a'

bool source_read_up_to(Source *source, const char *path, size_t limit, Diags *diags)
{
	Place place = {.file = path};
	struct stat status;
	*source = (Source){0};
	if (stat(path, &status) != 0)
		return diag_error(diags, place, "cannot read it: %s", strerror(errno));
	if (!S_ISREG(status.st_mode))
		return diag_error(diags, place, "this is %s; name an ordinary file",
				  S_ISDIR(status.st_mode) ? "a folder"
				  : S_ISFIFO(status.st_mode) || S_ISSOCK(status.st_mode)
					  ? "a pipe"
					  : "a device");
	if ((size_t)status.st_size > limit)
		return diag_error(diags, place, "the file is over the limit of %zu MiB",
				  limit >> 20);

	int fd = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
	FILE *in = fd >= 0 ? fdopen(fd, "r") : NULL;
	char *bytes = mem_resize(NULL, (size_t)status.st_size + 1, 1);
	size_t size = in ? fread(bytes, 1, (size_t)status.st_size, in) : 0;
	bytes[size] = '\0';
	bool done = (in && !ferror(in)) ||
		    diag_error(diags, place, "cannot read it: %s", strerror(errno));
	*source = (Source){mem_string(path), bytes, size};
	if (!done)
		source_free(source);
	if (in)
		fclose(in);
	return done;
}

bool source_read(Source *source, const char *path, Diags *diags)
{
	return source_read_up_to(source, path, SOURCE_LIMIT, diags);
}

Source source_from(const char *name, const void *bytes, size_t size)
{
	return (Source){mem_string(name), mem_copy(bytes, size), size};
}

Source source_copy(const Source *source)
{
	return source->bytes ? source_from(source->name, source->bytes, source->size) : (Source){0};
}

bool source_equal(const Source *a, const Source *b)
{
	return a->size == b->size && (a->size == 0 || memcmp(a->bytes, b->bytes, a->size) == 0);
}

void source_free(Source *source)
{
	free(source->name);
	free(source->bytes);
	*source = (Source){0};
}

/* Converts to UTF-8, with a question mark for each `unit` of bytes that means nothing. */
static char *convert(const char *encoding, size_t unit, char *bytes, size_t *size)
{
	iconv_t converter = iconv_open("UTF-8", encoding);
	if ((intptr_t)converter == -1)
		return NULL;
	size_t left = *size;
	size_t room = 3 * left;
	char *text = mem_alloc(room + 1, 1);
	char *end = text;
	while (iconv(converter, &bytes, &left, &end, &room) == (size_t)-1 && left >= unit) {
		bytes += unit;
		left -= unit;
		*end++ = '?';
		room--;
	}
	iconv_close(converter);
	*size = (size_t)(end - text);
	return text;
}

static char *decode(const Source *source, size_t *size, Diags *diags)
{
	char *bytes = source->bytes;
	Place place = {source->name, 1, 1};
	bool utf16 = str_starts(bytes, "\xff\xfe") || str_starts(bytes, "\xfe\xff");
	while (str_starts(bytes, UTF8_MARK))
		bytes += strlen(UTF8_MARK);
	*size = source->size - (size_t)(bytes - source->bytes);
	size_t valid = utf8_valid_size(bytes, *size);
	if (valid == *size)
		return mem_copy(bytes, *size);

	for (size_t i = 0; i < valid; i++) {
		place.line += bytes[i] == '\n';
		place.column = bytes[i] == '\n' ? 1 : place.column + utf8_starts(bytes[i]);
	}
	const char *encoding = utf16 ? "UTF-16" : "Windows-1252";
	char *text = convert(encoding, utf16 ? 2 : 1, bytes, size);
	if (text && strlen(text) == *size)
		diag_warning(diags, place, NOT_UTF8 ", so it is read as %s; save it as UTF-8",
			     encoding);
	return text;
}

const Diag *source_guess_among(const Diags *diags)
{
	for (int i = 0; i < diags->count; i++)
		if (str_starts(diags->items[i].message, NOT_UTF8))
			return &diags->items[i];
	return NULL;
}

/* CR CR LF is what CRLF becomes when it is converted to CRLF again. */
static void unify_line_ends(char *text)
{
	char *to = strchr(text, '\r');
	if (!to)
		return;
	for (const char *from = to; *from; from++) {
		if (*from != '\r')
			*to++ = *from;
		else if (from[1] != '\n' && !str_starts(from, "\r\r\n"))
			*to++ = '\n';
	}
	*to = '\0';
}

/* Files joined end to end keep their byte order marks, and a page break leaves a form feed. */
static void drop_marks(char *text)
{
	char *to = strpbrk(text, "\f\xef");
	if (!to)
		return;
	for (const char *from = to; *from; from++) {
		if (*from == *UTF8_MARK && str_starts(from, UTF8_MARK))
			from += strlen(UTF8_MARK) - 1;
		else if (*from != '\f')
			*to++ = *from;
	}
	*to = '\0';
}

static const char *why_not_text(const Source *source)
{
	const char *bytes = source->bytes;
	if (str_starts(bytes, "PK\3\4") || str_starts(bytes, "\xd0\xcf\x11\xe0") ||
	    str_starts(bytes, RICH_TEXT))
		return "this is an archive or an office document, not text; export it as plain "
		       "text or CSV";
	/* Latin letters in UTF-16 have a zero in every other byte. */
	if (source->size >= 4 && !bytes[0] != !bytes[1] && !bytes[0] == !bytes[2] &&
	    !bytes[1] == !bytes[3])
		return "this is binary data, or UTF-16 with no byte order mark; save it as UTF-8 "
		       "text";
	return "this is binary data, not text";
}

char *source_text(const Source *source, Diags *diags)
{
	size_t size;
	char *text = decode(source, &size, diags);
	if (!text || strlen(text) < size || str_starts(source->bytes, RICH_TEXT)) {
		diag_error(
			diags, (Place){source->name, 1, 1}, "%s",
			text ? why_not_text(source)
			     : "this system cannot convert the file's encoding; save it as UTF-8");
		free(text);
		return NULL;
	}
	if (size && text[size - 1] == DOS_END_OF_FILE)
		text[size - 1] = '\0';
	unify_line_ends(text);
	drop_marks(text);
	return text;
}

bool lines_open(Lines *lines, const Source *source, Diags *diags)
{
	char *text = source_text(source, diags);
	*lines = (Lines){.file = source->name, .text = text, .rest = text};
	return text != NULL;
}

char *lines_next(Lines *lines)
{
	if (!lines->rest || !*lines->rest)
		return NULL;
	lines->number++;
	lines->line = str_trim_end(strsep(&lines->rest, "\n"));
	return lines->line;
}

void lines_close(Lines *lines)
{
	free(lines->text);
	*lines = (Lines){0};
}

Place lines_place(const Lines *lines, const char *at)
{
	return (Place){lines->file, MAX(lines->number, 1), at ? utf8_column(lines->line, at) : 1};
}
