#include "base/utf8.h"

#include <ctype.h>
#include <langinfo.h>
#include <linebreak.h>
#include <locale.h>
#include <string.h>
#include <utf8proc.h>
#include <wchar.h>

static bool environment_asks_for_utf8(void)
{
	static const char *const variables[] = {"LC_ALL", "LC_CTYPE", "LANG"};
	for (int i = 0; i < COUNT(variables); i++) {
		const char *value = getenv(variables[i]);
		if (value && *value)
			return strcasestr(value, "UTF-8") || strcasestr(value, "UTF8");
	}
	return false;
}

bool utf8_setup(void)
{
	init_linebreak();
	/* Only LC_CTYPE: numbers in files have a point in every country. */
	if (setlocale(LC_CTYPE, "") && strcmp(nl_langinfo(CODESET), "UTF-8") == 0)
		return true;
	return setlocale(LC_CTYPE, "C.UTF-8") && environment_asks_for_utf8();
}

uint32_t utf8_next(const char **text)
{
	if (isascii(**text))
		return (uint32_t) * (*text)++;
	utf8proc_int32_t code;
	utf8proc_ssize_t size = utf8proc_iterate((const utf8proc_uint8_t *)*text, -1, &code);
	*text += MAX(size, 1);
	return size > 0 ? (uint32_t)code : UTF8_INVALID;
}

int utf8_bytes(uint32_t code, char bytes[UTF8_SIZE])
{
	int size = (int)utf8proc_encode_char((utf8proc_int32_t)code, (utf8proc_uint8_t *)bytes);
	bytes[size] = '\0';
	return size;
}

size_t utf8_valid_size(const char *bytes, size_t size)
{
	const char *at = bytes;
	while (at < bytes + size) {
		const char *start = at;
		uint64_t eight = UINT64_MAX;
		if (bytes + size - at >= (ptrdiff_t)sizeof eight)
			memcpy(&eight, at, sizeof eight);
		if (!(eight & 0x8080808080808080))
			at += sizeof eight;
		else if (isascii(*at))
			at++;
		else if (utf8_next(&at) == UTF8_INVALID && at == start + 1)
			return (size_t)(start - bytes);
	}
	return size;
}

uint32_t utf8_printable(uint32_t code)
{
	if (code >= ' ' && code < 0x7f)
		return code;
	if (code == '\t' || code == '\n')
		return ' ';
	/* Joiners and selectors make terminals disagree on widths, and bidi marks reorder a row. */
	if (utf8proc_get_property((utf8proc_int32_t)code)->ignorable)
		return 0;
	return code < 0xa0 || wcwidth((wchar_t)code) < 0 ? '?' : code;
}

uint32_t utf8_to_ascii(uint32_t code)
{
	static const wchar_t marks[] = L"‘’‚“”„«»‹›–—−·•×÷°★☆←→↑↓≤≥±¡¿œŒæÆøØðÐþÞß";
	static const char plain[] = "'',\"\"\"\"\"<>----*x/o*.<>^v<>+!?oOaAoOdDpPs";
	_Static_assert(COUNT(marks) == COUNT(plain), "one stand-in for each mark");
	if (code < 0x80)
		return code;
	const wchar_t *mark = wcschr(marks, (wchar_t)code);
	if (mark)
		return (uint32_t)plain[mark - marks];
	utf8proc_int32_t base = 0;
	utf8proc_decompose_char((utf8proc_int32_t)code, &base, 1,
				UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT, NULL);
	return base > 0 && base < 0x80 ? (uint32_t)base : '?';
}

/* Curses places characters by wcwidth, so no other table of widths would do. */
int utf8_code_width(uint32_t code)
{
	code = code ? utf8_printable(code) : 0;
	return code < 0x80 ? code != 0 : wcwidth((wchar_t)code);
}

size_t utf8_grapheme_size(const char *text)
{
	const char *end = text;
	utf8proc_int32_t state = 0;
	for (uint32_t before = 0; *end;) {
		const char *next = end;
		uint32_t code = utf8_next(&next);
		if (before && utf8proc_grapheme_break_stateful((utf8proc_int32_t)before,
							       (utf8proc_int32_t)code, &state))
			break;
		before = code;
		end = next;
	}
	return (size_t)(end - text);
}

int utf8_width(const char *text)
{
	int width = 0;
	while (*text)
		width += utf8_code_width(utf8_next(&text));
	return width;
}

int utf8_column(const char *line, const char *at)
{
	int column = 1;
	for (; line < at; line++)
		column += utf8_starts(*line);
	return column;
}

size_t utf8_cut(const char *text, size_t most)
{
	size_t size = strnlen(text, most);
	while (size && !utf8_starts(text[size]))
		size--;
	return size;
}

size_t utf8_fit(const char *text, int width)
{
	const char *end = text;
	for (const char *at = text; *at; end = at)
		if ((width -= utf8_code_width(utf8_next(&at))) < 0)
			break;
	return (size_t)(end - text);
}

/*
 * The last place from `from` to `end` where Unicode lets a line break, or NULL. Breaks inside ASCII
 * are left out, since they would cut paths and options in two.
 */
static const char *last_break(const char *from, const char *end)
{
	size_t size = (size_t)(end - from);
	const char *beyond = end;
	utf8_next(&beyond);
	size_t span = (size_t)(beyond - from);
	char *breaks = mem_alloc(span, 1);
	set_linebreaks_utf8((const utf8_t *)from, span, NULL, breaks);
	while (size && (breaks[size - 1] != LINEBREAK_ALLOWBREAK || from[size - 1] == ' ' ||
			(isascii(from[size - 1]) && isascii(from[size]))))
		size--;
	free(breaks);
	return size ? from + size : NULL;
}

size_t utf8_wrap(const char **text, int width)
{
	const char *start = *text;
	const char *end = start;
	const char *gap = NULL;
	while (*end && *end != '\n') {
		if (*end == ' ' && end > start && end[-1] != ' ')
			gap = end;
		const char *next = end;
		width -= utf8_code_width(utf8_next(&next));
		if (width < 0 && end > start) {
			const char *within = last_break(gap ? gap : start, end);
			end = within ? within : gap ? gap : end;
			break;
		}
		end = next;
	}
	*text = end + strspn(end, " ");
	*text += **text == '\n';
	return (size_t)(end - start);
}

void utf8_print(FILE *out, const char *text)
{
	while (*text) {
		char bytes[UTF8_SIZE];
		utf8_bytes(utf8_printable(utf8_next(&text)), bytes);
		fputs(bytes, out);
	}
}

void utf8_print_line(FILE *out, const char *format, ...)
{
	va_list values;
	va_start(values, format);
	char *line = mem_vformat(format, values);
	va_end(values);
	utf8_print(out, line);
	fputc('\n', out);
	free(line);
}
