#include "engine/editor/vim/pattern.h"

#include <ctype.h>
#include <string.h>

#include "base/mem.h"
#include "base/str.h"

enum { DEEPEST_GROUP = 20, MOST_REPEATS = 9999, MOST_STEPS_A_ROW = 250000, MOST_HEAP_KIB = 2048 };

#define FAULTY "That pattern is faulty: see that its brackets are in pairs."

/* The signs that have a meaning, and those that need no backslash for it after \V, \M, \m, \v. */
#define SIGNS "^$.*[(){|+?=<>%@&~"
#define MAGIC_LETTERS "VMmv"
static const char *const bare_signs[] = {"", "^$", "^$.*[~", SIGNS};

typedef struct {
	const char *rest;
	FILE *out;
	char *written;    /* by `out` */
	const char *bare; /* one of bare_signs */
	bool any_case;
	bool has_item;         /* this branch has something that can be repeated */
	bool group_ends_match; /* there has been a \ze within a group */
	int depth;
	bool looking_ahead[DEEPEST_GROUP + 1]; /* the branch at that depth has had a \ze */
	long item_start[DEEPEST_GROUP + 1];    /* in `written`, of the last item at that depth */
	const char *fault;
} Translation;

/* The length of the [...] at the start of the text, or 0 if it is never closed. */
static size_t measure_set(const char *text)
{
	const char *at = text + 1 + (text[1] == '^');
	for (at += *at == ']'; *at && *at != ']'; at++) {
		if (str_starts(at, "[:") && strstr(at, ":]"))
			at = strstr(at, ":]") + 1;
		else if (at[0] == '\\' && at[1])
			at++;
	}
	return *at ? (size_t)(at + 1 - text) : 0;
}

static void add_item(Translation *to, const char *text)
{
	fputs(text, to->out);
	to->has_item = true;
}

static void add_literal(Translation *to, char sign)
{
	fprintf(to->out, "\\x%02x", (unsigned char)sign);
	to->has_item = true;
}

/* The opening bracket has been read. Only ranges and such names as [:digit:] are not literal. */
static void add_set(Translation *to)
{
	const char *end = to->rest - 1 + measure_set(to->rest - 1) - 1;
	if (end < to->rest) {
		add_literal(to, '[');
		return;
	}
	fputs(*to->rest == '^' ? "[^" : "[", to->out);
	for (const char *at = to->rest + (*to->rest == '^'); at < end; at++) {
		const char *name_end = str_starts(at, "[:") ? strstr(at, ":]") : NULL;
		if (name_end)
			at += fwrite(at, 1, (size_t)(name_end + 2 - at), to->out) - 1;
		else if ((at[0] == '[' && strchr("=.", at[1]) && at + 3 <= end && at[3] == at[1]) ||
			 (at[0] == '\\' && strchr("bdenortuUx", at[1])))
			to->fault = PATTERN_LACKED;
		else if (*at == '-')
			fputc('-', to->out);
		else
			add_literal(to, *(at += at[0] == '\\' && strchr("]\\^-", at[1])));
	}
	to->rest = end + 1;
	add_item(to, "]");
}

/* `most` is negative for no limit. */
static void add_repeat(Translation *to, long least, long most, bool lazy)
{
	if (!to->has_item)
		to->fault = "That pattern has a repeat with nothing before it to repeat.";
	else if (MAX(least, most) > MOST_REPEATS)
		to->fault = "That pattern repeats too much.";
	else if (most < 0)
		fprintf(to->out, "{%ld,}%s", least, lazy ? "?" : "");
	else
		fprintf(to->out, "{%ld,%ld}%s", MIN(least, most), MAX(least, most),
			lazy ? "?" : "");
}

/* Reads what follows a brace: "3}", "2,5}", ",5}" or "2,}". A leading minus asks for the fewest. */
static void add_bounds(Translation *to)
{
	bool lazy = *to->rest == '-';
	char *end;
	long least = strtol(to->rest += lazy, &end, 10);
	long most = end == to->rest ? -1 : least;
	if (*end == ',')
		most = isdigit((unsigned char)*++end) ? strtol(end, &end, 10) : -1;
	end += *end == '\\';
	if (*end != '}' || least < 0)
		to->fault = FAULTY;
	else
		add_repeat(to, least, most, lazy);
	to->rest = end + (*end == '}');
}

static void end_branch(Translation *to)
{
	if (to->looking_ahead[to->depth])
		fputc(')', to->out);
	to->looking_ahead[to->depth] = to->has_item = false;
}

static void open_group(Translation *to, const char *opening)
{
	if (to->depth == DEEPEST_GROUP) {
		to->fault = "That pattern has too many groups within groups.";
		return;
	}
	fputs(opening, to->out);
	to->depth++;
	to->has_item = false;
}

static bool branch_ends_here(const Translation *to)
{
	const char *next = to->rest;
	bool escaped = *next == '\\';
	next += escaped;
	return !*next || ((*next == '|' || *next == ')') && escaped != !!strchr(to->bare, *next));
}

static void close_group(Translation *to)
{
	/* A \ze reaches only to the end of its group, so nothing may follow that. */
	end_branch(to);
	if (to->group_ends_match && !branch_ends_here(to))
		to->fault = PATTERN_LACKED;
	if (to->depth)
		to->depth--;
	else
		to->fault = FAULTY;
	add_item(to, ")");
}

/* What follows a \%: a group, or a place, which is left to a callout. */
static void add_percent(Translation *to)
{
	const char *item = to->rest;
	const char *digits = item + (*item == '<' || *item == '>');
	const char *end = digits + (*digits == '.' ? 1 : strspn(digits, "0123456789"));
	bool marked = digits[0] == '\'' && islower((unsigned char)digits[1]);
	end += marked;
	const char *endings = end > digits ? "lcv" : end == item ? "V#^$" : "";
	if (*item == '(') {
		open_group(to, "(?:");
	} else if (marked || (*end && strchr(endings, *end))) {
		fprintf(to->out, "(?:(?C{%.*s})", (int)(end + 1 - item), item);
		add_item(to, ")");
	} else {
		to->fault = PATTERN_LACKED;
		return;
	}
	to->rest = *item == '(' ? item + 1 : end + 1;
}

/* What follows a \@, which makes the item before it look ahead or behind. */
static void add_look(Translation *to)
{
	bool behind = *to->rest == '<';
	char kind = to->rest[behind];
	if (!to->has_item || !kind || !strchr(behind ? "=!" : "=!>", kind)) {
		to->fault = PATTERN_LACKED;
		return;
	}
	to->rest += behind + 1;
	fflush(to->out);
	long start = to->item_start[to->depth];
	char *item = mem_format("%.*s", (int)(ftell(to->out) - start), to->written + start);
	fseek(to->out, start, SEEK_SET);
	fprintf(to->out, "(?%s%c%s)", behind ? "<" : "", kind, item);
	free(item);
}

/* One of SIGNS, in its special meaning. */
static void add_sign(Translation *to, char sign)
{
	bool always = strchr(to->bare, '(') || !strchr(to->bare, sign);
	if (sign == '^' && (always || !to->has_item)) {
		fputc('^', to->out);
	} else if (sign == '$' && (always || branch_ends_here(to))) {
		fputc('$', to->out);
	} else if (sign == '^' || sign == '$' || (sign == '*' && !to->has_item)) {
		add_literal(to, sign);
	} else if (strchr(".<>", sign)) {
		const char *edge = sign == '<' ? "(?:\\b(?=\\w))" : "(?:\\b(?<=\\w))";
		add_item(to, sign == '.' ? "." : edge);
	} else if (sign == '[') {
		add_set(to);
	} else if (strchr("*+?=", sign)) {
		add_repeat(to, sign == '+', sign == '*' || sign == '+' ? -1 : 1, false);
	} else if (sign == '{') {
		add_bounds(to);
	} else if (sign == '%' || sign == '@') {
		(sign == '%' ? add_percent : add_look)(to);
	} else if (sign == '(') {
		open_group(to, "(");
	} else if (sign == ')') {
		close_group(to);
	} else if (sign == '|') {
		end_branch(to);
		fputc('|', to->out);
	} else {
		to->fault = PATTERN_LACKED;
	}
}

/* \zs and \ze, which set where the match starts and ends. */
static void add_edge(Translation *to)
{
	char edge = *to->rest;
	if ((edge != 's' && edge != 'e') || to->looking_ahead[to->depth]) {
		to->fault = PATTERN_LACKED;
		return;
	}
	to->rest++;
	to->looking_ahead[to->depth] = edge == 'e';
	to->group_ends_match = to->group_ends_match || (to->depth && edge == 'e');
	fputs(edge == 'e' ? "(?=" : "\\K", to->out);
}

/* A letter or digit that follows a backslash. A class's capital is all that is not in it. */
static void add_escaped(Translation *to, char letter)
{
	static const char class_letters[] = "dswaluxoh";
	static const char *const classes[] = {"0-9", " ",         "0-9A-Za-z_", "A-Za-z", "a-z",
					      "A-Z", "0-9A-Fa-f", "0-7",        "A-Za-z_"};
	const char *class = strchr(class_letters, tolower(letter));
	if (class) {
		fprintf(to->out, "(?-i:[%s%s", isupper(letter) ? "^" : "",
			classes[class - class_letters]);
		add_item(to, "])");
	} else if (strchr(MAGIC_LETTERS, letter)) {
		to->bare = bare_signs[strcspn(MAGIC_LETTERS, (char[]){letter, '\0'})];
	} else if (letter == 'c' || letter == 'C') {
		to->any_case = letter == 'c';
	} else if (letter >= '1' && letter <= '9') {
		add_item(to, (char[]){'\\', 'g', '{', letter, '}', '\0'});
	} else if (letter == 'z') {
		add_edge(to);
	} else {
		to->fault = PATTERN_LACKED;
	}
}

static void translate_next(Translation *to)
{
	bool escaped = to->rest[0] == '\\' && to->rest[1];
	char sign = to->rest[escaped];
	to->rest += 1 + escaped;
	bool special = strchr(SIGNS, sign) && escaped != !!strchr(to->bare, sign);
	if (!special || sign != '@')
		to->item_start[to->depth] = ftell(to->out);
	if (special)
		add_sign(to, sign);
	else if (escaped && (isalnum((unsigned char)sign) || sign == '_'))
		add_escaped(to, sign);
	else
		add_literal(to, sign);
}

/* The two optimisations that are turned off would skip places that a callout might accept. */
static pcre2_code *compile(Translation *to)
{
	int error;
	PCRE2_SIZE where;
	uint32_t flags = PCRE2_AUTO_CALLOUT | PCRE2_NO_AUTO_POSSESS | PCRE2_NO_DOTSTAR_ANCHOR |
			 (to->any_case ? PCRE2_CASELESS : 0);
	pcre2_code *code = pcre2_compile((PCRE2_SPTR)to->written, PCRE2_ZERO_TERMINATED, flags,
					 &error, &where, NULL);
	if (!code && error == PCRE2_ERROR_PATTERN_TOO_LARGE)
		to->fault = "That pattern is too long, or repeats too much.";
	else if (!code)
		to->fault =
			error == PCRE2_ERROR_LOOKBEHIND_NOT_FIXED_LENGTH ? PATTERN_LACKED : FAULTY;
	return code;
}

const char *pattern_set(Pattern *pattern, const char *text, bool any_case)
{
	if (str_equal(pattern->text, text) && pattern->any_case == any_case)
		return NULL;
	size_t size;
	Translation to = {.any_case = any_case};
	to.out = mem_stream(&to.written, &size);
	to.bare = bare_signs[strcspn(MAGIC_LETTERS, "m")];
	for (to.rest = text; *to.rest && !to.fault;)
		translate_next(&to);
	end_branch(&to);
	fclose(to.out);
	pcre2_code *code = to.fault ? NULL : compile(&to);
	free(to.written);
	if (code) {
		Pattern made = {mem_string(text), any_case, code};
		pattern_free(pattern);
		*pattern = made;
	}
	return to.fault;
}

void pattern_free(Pattern *pattern)
{
	pcre2_code_free(pattern->compiled);
	free(pattern->text);
	*pattern = (Pattern){0};
}

/*
 * PCRE2's own limit starts again at each column, so the steps of a whole row are counted here. A
 * result of 1 makes this step fail.
 */
static int count_step(pcre2_callout_block *block, void *data)
{
	PatternMatch *match = data;
	if (++match->steps > MOST_STEPS_A_ROW)
		return PCRE2_ERROR_MATCHLIMIT;
	const char *place = (const char *)block->callout_string;
	Point at = {(int)block->current_position, match->row};
	return place && !(match->is_at && match->is_at(match->context, place, at));
}

bool pattern_next(const Pattern *pattern, const char *row, PatternMatch *match)
{
	int from = match->end;
	if (match->begun && row[from] && match->start == from)
		from++;
	if (match->begun && !row[from])
		return false;
	pcre2_match_data *data = pcre2_match_data_create(PATTERN_GROUPS, NULL);
	pcre2_match_context *context = pcre2_match_context_create(NULL);
	pcre2_set_callout(context, count_step, match);
	pcre2_set_heap_limit(context, MOST_HEAP_KIB);
	int groups = pcre2_match(pattern->compiled, (PCRE2_SPTR)row, PCRE2_ZERO_TERMINATED,
				 (PCRE2_SIZE)from, 0, data, context);
	const PCRE2_SIZE *ends = pcre2_get_ovector_pointer(data);
	for (int i = 0; groups >= 0 && i < PATTERN_GROUPS; i++) {
		bool set = (!groups || i < groups) && ends[2 * i] != PCRE2_UNSET;
		match->groups[i].start = set ? (int)ends[2 * i] : 0;
		match->groups[i].end = set ? (int)ends[2 * i + 1] : 0;
	}
	pcre2_match_context_free(context);
	pcre2_match_data_free(data);
	match->gave_up = groups < 0 && groups != PCRE2_ERROR_NOMATCH;
	match->start = match->groups[0].start;
	match->end = match->groups[0].end;
	match->begun = true;
	return groups >= 0;
}

char *pattern_read(const char **text, char delimiter)
{
	char *read = NEW_ARRAY(char, strlen(*text) + 1), *end = read;
	const char *at = *text;
	bool sets = true; /* a bare [ starts one */
	while (*at && *at != delimiter) {
		size_t length = *at == '[' && sets ? MAX(measure_set(at), 1) : 1;
		if (at[0] == '\\' && at[1] && strchr(MAGIC_LETTERS, at[1]))
			sets = islower(at[1]);
		if (at[0] == '\\' && at[1] == delimiter)
			at++;
		else if (at[0] == '\\' && at[1])
			length = 2;
		while (length--)
			*end++ = *at++;
	}
	*text = at + (*at != '\0');
	return read;
}
