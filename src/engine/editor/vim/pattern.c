#include "engine/editor/vim/pattern.h"

#include <ctype.h>
#include <string.h>

#include "base/mem.h"
#include "base/str.h"

/* regcomp writes each repeat out in full, and its time and memory grow fast with the result. */
enum { MOST_WEIGHT = 300, DEEPEST_GROUP = 9, MOST_REPEAT_SIGNS = 12 };

#define TOO_HARD "That pattern is too long, or repeats too much."
#define FAULTY "That pattern is faulty: see that its brackets are in pairs."

typedef struct {
	const char *rest;
	FILE *out;
	bool very_magic, any_case;
	int weight, last; /* of all so far, and of the last item, with repeats written out */
	int opened[DEEPEST_GROUP], depth;
	int repeats;
	bool repeated; /* the last thing was a repeat */
	const char *fault;
} Translation;

/* The length of the [...] at the start of the text, or 0 if it is never closed. */
static size_t measure_set(const char *text)
{
	const char *at = text + 1 + (text[1] == '^');
	for (at += *at == ']'; *at && *at != ']'; at++)
		if (str_starts(at, "[:") && strstr(at, ":]"))
			at = strstr(at, ":]") + 1;
	return *at ? (size_t)(at + 1 - text) : 0;
}

static void add_item(Translation *to, const char *text, size_t size)
{
	fwrite(text, 1, size, to->out);
	to->weight += to->last = 1;
	to->repeated = false;
}

static void add_repeat(Translation *to, long least, long most)
{
	long copies = MAX(least, most) + (most < 0);
	if (to->repeated || ++to->repeats > MOST_REPEAT_SIGNS || copies > MOST_WEIGHT ||
	    (to->last > 1 && copies * to->last > MOST_WEIGHT / 4)) {
		to->fault = TOO_HARD;
		return;
	}
	fprintf(to->out, most < 0 ? "\\{%ld,\\}" : "\\{%ld,%ld\\}", least, most);
	to->weight += to->last * (int)MAX(copies - 1, 0);
	to->repeated = true;
}

/* What follows an opening brace: "3}", "2,5}", ",5}" or "2,}". */
static void add_bounds(Translation *to)
{
	char *end;
	long least = strtol(to->rest, &end, 10);
	long most = end == to->rest ? -1 : least;
	if (*end == ',')
		most = isdigit((unsigned char)*++end) ? strtol(end, &end, 10) : -1;
	end += *end == '\\';
	if (*end != '}' || least < 0)
		to->fault = FAULTY;
	else
		add_repeat(to, MIN(least, MOST_WEIGHT + 1), MIN(most, MOST_WEIGHT + 1));
	to->rest = end + (*end == '}');
}

static void add_operator(Translation *to, char sign)
{
	if (sign == '{') {
		add_bounds(to);
	} else if (strchr("+?=", sign)) {
		add_repeat(to, sign == '+', sign == '+' ? -1 : 1);
	} else if (sign == '(' ? to->depth == DEEPEST_GROUP : sign == ')' && !to->depth) {
		to->fault = FAULTY;
	} else {
		add_item(to, (char[]){'\\', sign}, 2);
		if (sign == '(')
			to->opened[to->depth++] = to->weight;
		to->last = sign == ')' ? to->weight - to->opened[--to->depth] : 0;
	}
}

static void add_escaped(Translation *to, char sign)
{
	static const char *const classes[] = {"[0-9]", "[^0-9]", " ", "[^ ]", "[A-Za-z]", "[A-Z]"};
	static const char class_signs[] = "dDsSau";
	const char *class = strchr(class_signs, sign);
	if (class)
		add_item(to, classes[class - class_signs], strlen(classes[class - class_signs]));
	else if (sign == 'v')
		to->very_magic = true;
	else if (sign == 'c' || sign == 'C')
		to->any_case = sign == 'c';
	else if (isdigit((unsigned char)sign))
		to->fault = "A pattern can't refer back to a group, though a replacement can.";
	else if (strchr(".*[]^$\\wW", sign))
		add_item(to, (char[]){'\\', sign}, 2);
	else
		add_item(to, &sign, 1);
}

static void translate_next(Translation *to)
{
	size_t set = *to->rest == '[' ? measure_set(to->rest) : 0;
	if (set) {
		add_item(to, to->rest, set);
		to->rest += set;
		return;
	}
	bool escaped = to->rest[0] == '\\' && to->rest[1];
	char sign = to->rest[escaped];
	to->rest += 1 + escaped;
	if (strchr("(){|+?=<>", sign) && escaped != to->very_magic)
		add_operator(to, sign);
	else if (escaped || sign == '[' || sign == '\\')
		add_escaped(to, sign);
	else if (sign == '*' && to->last)
		add_repeat(to, 0, -1);
	else
		add_item(to, &sign, 1);
}

const char *pattern_set(Pattern *pattern, const char *text, bool any_case)
{
	if (str_equal(pattern->text, text) && pattern->any_case == any_case)
		return NULL;
	char *basic;
	size_t size;
	Translation to = {.rest = text, .out = mem_stream(&basic, &size), .any_case = any_case};
	while (*to.rest && !to.fault) {
		translate_next(&to);
		to.fault = to.weight > MOST_WEIGHT ? TOO_HARD : to.fault;
	}
	fclose(to.out);
	Pattern made = {.any_case = any_case};
	if (!to.fault && regcomp(&made.compiled, basic, to.any_case ? REG_ICASE : 0) != 0)
		to.fault = FAULTY;
	free(basic);
	if (to.fault)
		return to.fault;
	made.text = mem_string(text);
	pattern_free(pattern);
	*pattern = made;
	return NULL;
}

void pattern_free(Pattern *pattern)
{
	if (pattern->text)
		regfree(&pattern->compiled);
	mem_replace(&pattern->text, NULL);
}

bool pattern_next(const Pattern *pattern, const char *row, PatternMatch *match)
{
	int from = match->end;
	if (match->begun && row[from] && match->start == from)
		from++;
	if ((match->begun && !row[from]) || regexec(&pattern->compiled, row + from, PATTERN_GROUPS,
						    match->groups, from ? REG_NOTBOL : 0) != 0)
		return false;
	for (int i = 0; i < PATTERN_GROUPS; i++) {
		match->groups[i].rm_so += from;
		match->groups[i].rm_eo += from;
	}
	match->start = (int)match->groups[0].rm_so;
	match->end = (int)match->groups[0].rm_eo;
	match->begun = true;
	return true;
}

char *pattern_read(const char **text, char delimiter)
{
	char *read;
	size_t size;
	FILE *out = mem_stream(&read, &size);
	const char *at = *text;
	while (*at && *at != delimiter) {
		size_t length = *at == '[' ? MAX(measure_set(at), 1) : 1;
		if (at[0] == '\\' && at[1] == delimiter)
			at++;
		else if (at[0] == '\\' && at[1])
			length = 2;
		fwrite(at, 1, length, out);
		at += length;
	}
	fclose(out);
	*text = at + (*at != '\0');
	return read;
}
