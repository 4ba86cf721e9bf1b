#include "base/str.h"

#include <ctype.h>
#include <errno.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/mem.h"

#define BLANKS " \t\n"

enum { LONGEST_GUESS = 64 };

char *str_trim_end(char *text)
{
	size_t size = strlen(text);
	for (;;) {
		if (size >= 1 && strchr(BLANKS, text[size - 1]))
			size--;
		else if (size >= 2 && str_starts(text + size - 2, STR_NO_BREAK_SPACE))
			size -= 2;
		else
			break;
	}
	text[size] = '\0';
	return text;
}

char *str_trim(char *text)
{
	text += strspn(text, BLANKS);
	while (str_starts(text, STR_NO_BREAK_SPACE))
		text += 2 + strspn(text + 2, BLANKS);
	return str_trim_end(text);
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

bool str_among(const char *word, const char *words)
{
	char candidate[LONGEST_GUESS];
	while (str_word(&words, candidate, sizeof candidate))
		if (strcasecmp(word, candidate) == 0)
			return true;
	return false;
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

/* The edits that turn one word into the other, where swapping two neighbours counts as one. */
static int edit_distance(const char *a, int a_size, const char *b, int b_size)
{
	int cost[LONGEST_GUESS + 1][LONGEST_GUESS + 1];
	for (int i = 0; i <= a_size; i++) {
		for (int j = 0; j <= b_size; j++) {
			if (i == 0 || j == 0) {
				cost[i][j] = i + j;
				continue;
			}
			bool same = strncasecmp(&a[i - 1], &b[j - 1], 1) == 0;
			int best = MIN(cost[i - 1][j], cost[i][j - 1]) + 1;
			best = MIN(best, cost[i - 1][j - 1] + !same);
			if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
				best = MIN(best, cost[i - 2][j - 2] + 1);
			cost[i][j] = best;
		}
	}
	return cost[a_size][b_size];
}

void nearest_offer(Nearest *nearest, const char *candidate)
{
	int size = (int)strnlen(nearest->word, LONGEST_GUESS + 1);
	int other = (int)strnlen(candidate, LONGEST_GUESS + 1);
	int allowed = nearest->best ? nearest->distance - 1 : 1 + size / 4;
	if (size > LONGEST_GUESS || other > LONGEST_GUESS || abs(size - other) > allowed)
		return;
	int distance = edit_distance(nearest->word, size, candidate, other);
	if (distance <= allowed) {
		nearest->best = candidate;
		nearest->distance = distance;
	}
}
