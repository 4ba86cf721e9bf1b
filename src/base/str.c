#include "base/str.h"

#include <ctype.h>
#include <errno.h>
#include <math.h>
#include <string.h>
#include <strings.h>

#include "base/mem.h"

#define BLANKS " \t\n"
#define NO_BREAK_SPACE "\u00a0"

/* Every line of every file is trimmed, so these two avoid calling libc. */
static bool is_blank(char c)
{
	return c == ' ' || c == '\t' || c == '\n';
}

static bool is_no_break(const char *at)
{
	return at[0] == NO_BREAK_SPACE[0] && at[1] == NO_BREAK_SPACE[1];
}

char *str_replace_no_breaks(char *text, int spaces)
{
	char *to = strchr(text, *NO_BREAK_SPACE);
	if (!to)
		return text;
	for (const char *from = to; *from; from++) {
		bool space = is_no_break(from);
		*to++ = space ? ' ' : *from;
		from += space;
		if (space && spaces > 1)
			*to++ = ' ';
	}
	*to = '\0';
	return text;
}

const char *str_skip_blanks(const char *text)
{
	while (is_blank(*text) || is_no_break(text))
		text += is_blank(*text) ? 1 : 2;
	return text;
}

char *str_trim_end(char *text)
{
	size_t size = strlen(text);
	while ((size && is_blank(text[size - 1])) || (size >= 2 && is_no_break(text + size - 2)))
		size -= is_blank(text[size - 1]) ? 1 : 2;
	text[size] = '\0';
	return text;
}

char *str_trim(char *text)
{
	return str_trim_end(text + (str_skip_blanks(text) - text));
}

char *str_trimmed(const char *text)
{
	return str_trim_end(mem_string(str_skip_blanks(text)));
}

bool str_split(char *line, char separator, char **key, char **value)
{
	char *cut = strchr(line, separator);
	if (!cut)
		return false;
	*cut = '\0';
	*key = str_trim(line);
	*value = str_trim(cut + 1);
	return true;
}

bool str_word(const char **text, char *word, size_t size)
{
	const char *start = *text + strspn(*text, BLANKS);
	size_t length = strcspn(start, BLANKS);
	size_t kept = MIN(length, size - 1);
	memcpy(word, start, kept);
	word[kept] = '\0';
	*text = start + length;
	return length > 0;
}

int str_index(const char *word, const char *words)
{
	size_t size = strlen(word);
	for (int index = 0; *(words += strspn(words, BLANKS)); index++) {
		size_t length = strcspn(words, BLANKS);
		if (length == size && strncasecmp(word, words, size) == 0)
			return index;
		words += length;
	}
	return -1;
}

bool str_among(const char *word, const char *words)
{
	return str_index(word, words) >= 0;
}

bool str_equal(const char *a, const char *b)
{
	return a && b ? strcmp(a, b) == 0 : a == b;
}

bool str_starts(const char *text, const char *prefix)
{
	return strncmp(text, prefix, strlen(prefix)) == 0;
}

char *str_lower(char *text)
{
	for (char *at = text; *at; at++)
		*at = (char)tolower((unsigned char)*at);
	return text;
}

bool str_to_int(const char *text, int low, int high, int *number)
{
	char *end;
	errno = 0;
	long value = strtol(text, &end, 10);
	if (end == text || *end || errno || value < low || value > high)
		return false;
	*number = (int)value;
	return true;
}

bool str_to_double(const char *text, double *number)
{
	char *end;
	double value = strtod(text, &end);
	if (end == text || *end || !isfinite(value) || strpbrk(text, "xX"))
		return false;
	*number = value;
	return true;
}

const char *str_plural(long count)
{
	return count == 1 ? "" : "s";
}

void strings_free(Strings *strings)
{
	for (int i = 0; i < strings->count; i++)
		free(strings->items[i]);
	free(strings->items);
	*strings = (Strings){0};
}
