#include "base/utf8.h"

#include <langinfo.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>

#include "base/mem.h"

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
	/* Only LC_CTYPE: numbers in files have a point in every country. */
	if (setlocale(LC_CTYPE, "") && strcmp(nl_langinfo(CODESET), "UTF-8") == 0)
		return true;
	return setlocale(LC_CTYPE, "C.UTF-8") && environment_asks_for_utf8();
}

uint32_t utf8_next(const char **text)
{
	static const uint32_t least[] = {0, 0x80, 0x800, 0x10000};
	const unsigned char *bytes = (const unsigned char *)(*text)++;
	if (bytes[0] < 0x80)
		return bytes[0];
	if (bytes[0] < 0xc2 || bytes[0] > 0xf4)
		return UTF8_INVALID;

	int more = bytes[0] >= 0xf0 ? 3 : bytes[0] >= 0xe0 ? 2 : 1;
	uint32_t code = bytes[0] & (0x3fU >> more);
	for (int i = 1; i <= more; i++) {
		if (utf8_starts((char)bytes[i]))
			return UTF8_INVALID;
		code = code << 6 | (bytes[i] & 0x3fU);
	}
	if (code < least[more] || code > 0x10ffff || (code >= 0xd800 && code <= 0xdfff))
		return UTF8_INVALID;
	*text += more;
	return code;
}

int utf8_encode(uint32_t code, char bytes[UTF8_SIZE])
{
	static const uint32_t lead[] = {0, 0xc0, 0xe0, 0xf0};
	int more = (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
	for (int i = more; i > 0; i--, code >>= 6)
		bytes[i] = (char)(0x80 | (code & 0x3f));
	bytes[0] = (char)(lead[more] | code);
	bytes[more + 1] = '\0';
	return more + 1;
}

bool utf8_is_valid(const char *bytes, size_t size)
{
	for (const char *at = bytes; at < bytes + size;) {
		const char *start = at;
		if ((unsigned char)*at < 0x80)
			at++;
		else if (utf8_next(&at) == UTF8_INVALID && at == start + 1)
			return false;
	}
	return true;
}

/* Joiners and selectors make terminals disagree about widths, and bidi marks reorder a row. */
static bool is_invisible(uint32_t code)
{
	return (code >= 0x200b && code <= 0x200f) || (code >= 0x202a && code <= 0x202e) ||
	       (code >= 0x2060 && code <= 0x2069) || (code >= 0xfe00 && code <= 0xfe0f) ||
	       code == 0xfeff || code == 0xad;
}

uint32_t utf8_printable(uint32_t code)
{
	if (code >= ' ' && code < 0x7f)
		return code;
	if (code == '\t' || code == '\n')
		return ' ';
	if (is_invisible(code))
		return 0;
	return code < 0xa0 || wcwidth((wchar_t)code) < 0 ? '?' : code;
}

uint32_t utf8_to_ascii(uint32_t code)
{
	static const wchar_t marks[] = L"\u00a0‘’‚“”„«»‹›–—−·•…×°★☆←→↑↓≤≥±¡¿œŒ";
	static const char plain[] = " '',\"\"\"\"\"<>----*.xo*.<>^v<>+!?oO";
	static const char latin[] =
		"AAAAAAACEEEEIIIIDNOOOOOxOUUUUYPsaaaaaaaceeeeiiiidnooooo/ouuuuypy";
	_Static_assert(COUNT(marks) == COUNT(plain), "one stand-in for each mark");

	if (code < 0x80)
		return code;
	if (code >= 0xc0 && code <= 0xff)
		return (uint32_t)latin[code - 0xc0];
	const wchar_t *mark = wcschr(marks, (wchar_t)code);
	return mark ? (uint32_t)plain[mark - marks] : '?';
}

int utf8_code_width(uint32_t code)
{
	code = utf8_printable(code);
	return code < 0x80 ? code != 0 : wcwidth((wchar_t)code);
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
			end = gap ? gap : end;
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
		utf8_encode(utf8_printable(utf8_next(&text)), bytes);
		fputs(bytes, out);
	}
}
