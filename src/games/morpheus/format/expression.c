/*
 * Conditions and amounts, read by recursive descent. From the loosest to the tightest: or, and,
 * not, a comparison, + and -, then * / and %.
 */
#include <ctype.h>
#include <math.h>
#include <string.h>
#include <strings.h>

#include "games/morpheus/format/reader.h"

enum { MOST_NODES = 10 * DREAM_MOST_PARTS, DEEPEST = 50 };
enum { LEVEL_OR, LEVEL_AND, LEVEL_COMPARISON, LEVEL_SUM, LEVEL_PRODUCT, LEVELS };

/* A longer sign comes before a shorter one that starts it. */
static const struct {
	const char *sign;
	int level;
	Operator op;
} operators[] = {
	{"or", LEVEL_OR, OP_OR},
	{"and", LEVEL_AND, OP_AND},
	{"<=", LEVEL_COMPARISON, OP_AT_MOST},
	{">=", LEVEL_COMPARISON, OP_AT_LEAST},
	{"!=", LEVEL_COMPARISON, OP_UNEQUAL},
	{"==", LEVEL_COMPARISON, OP_EQUAL},
	{"=", LEVEL_COMPARISON, OP_EQUAL},
	{"<", LEVEL_COMPARISON, OP_LESS},
	{">", LEVEL_COMPARISON, OP_MORE},
	{"+", LEVEL_SUM, OP_ADD},
	{"-", LEVEL_SUM, OP_SUBTRACT},
	{"\u2212", LEVEL_SUM, OP_SUBTRACT},
	{"\u2013", LEVEL_SUM, OP_SUBTRACT},
	{"*", LEVEL_PRODUCT, OP_MULTIPLY},
	{"/", LEVEL_PRODUCT, OP_DIVIDE},
	{"%", LEVEL_PRODUCT, OP_REMAINDER},
};

typedef struct {
	DreamReader *reader;
	const char *at;
	const char *subject; /* where the current comparison starts; NULL in an amount */
	bool may_roll;
	bool failed; /* the rest of the text is passed over */
	int first_node, parts, depth, parentheses;
} Parser;

static int add_node(Dream *dream, Node node)
{
	PUSH(dream->nodes, dream->node_count, node);
	return dream->node_count - 1;
}

int dream_add_number(Dream *dream, double number)
{
	return add_node(dream, (Node){.op = OP_NUMBER, .number = number});
}

int dream_add_negative(Dream *dream, int node)
{
	if (dream->nodes[node].op == OP_NUMBER)
		return dream_add_number(dream, -dream->nodes[node].number);
	int zero = dream_add_number(dream, 0);
	return add_node(dream, (Node){.op = OP_SUBTRACT, .left = zero, .right = node});
}

static int fail(Parser *parser, const char *message)
{
	if (!parser->failed)
		dream_error(parser->reader, parser->at, "%s", message);
	parser->failed = true;
	parser->at += strlen(parser->at);
	return dream_add_number(parser->reader->dream, 0);
}

static void step(Parser *parser, size_t size)
{
	parser->at += size + strspn(parser->at + size, BLANKS);
}

/* Steps past a sign or a whole word, if it comes next. */
static bool take(Parser *parser, const char *sign)
{
	size_t size = strlen(sign);
	bool found = strncasecmp(parser->at, sign, size) == 0 &&
		     (!isalpha((unsigned char)*sign) || dream_name_size(parser->at) == size);
	if (found)
		step(parser, size);
	return found;
}

/* "2d6" or "d20". False if the word is neither. */
static bool read_dice(Parser *parser, const char *word, Node *node)
{
	char *end;
	long count = strtol(word, &end, 10);
	if (tolower((unsigned char)*end) != 'd' || !end[1] ||
	    end[1 + strspn(end + 1, "0123456789")])
		return false;
	*node = (Node){.op = OP_DICE,
		       .left = end == word ? 1 : (int)MIN(count, DREAM_MOST_DICE + 1)};
	dream_need_format_2(parser->reader, parser->at, "rolling dice");
	if (!parser->may_roll)
		fail(parser,
		     "a condition rolls no dice; roll them before, as in \"set roll = d6\"");
	else if (node->left < 1 || node->left > DREAM_MOST_DICE ||
		 !str_to_int(end + 1, 2, DREAM_MOST_SIDES, &node->right))
		fail(parser, "write dice as d6 or 2d6, with at most 10 dice of 100 sides");
	return true;
}

/* What follows "visits": nothing, or an event's id in parentheses. */
static Node read_visits(Parser *parser)
{
	Node node = {.op = OP_VISITS, .left = NOTHING};
	if (!take(parser, "("))
		return node;
	size_t size = strcspn(parser->at, ")");
	char *id = mem_copy(parser->at, size);
	node.left =
		table_get(&parser->reader->dream->events.index, dream_bare_id(str_trim_end(id)));
	free(id);
	if (node.left == NOTHING || !parser->at[size])
		fail(parser, "this names no event; write visits(id), with the id of one");
	else
		step(parser, size + 1);
	return node;
}

/* What follows TYPE, SEX or TRAIT. The word runs to the next "and" or "or". */
static int read_word_test(Parser *parser, int word)
{
	Dream *dream = parser->reader->dream;
	bool unequal = take(parser, "!=");
	if (!unequal && !take(parser, "==") && !take(parser, "="))
		return fail(parser,
			    "this is words, so compare it with = or !=, as in TRAIT = Stubborn");
	const char *end = parser->at;
	while (*end && !(*end == ')' && parser->parentheses) &&
	       !(strchr(BLANKS, end[-1]) &&
		 (dream_keyword_size(end, "and") || dream_keyword_size(end, "or"))))
		end++;
	char *text = mem_copy(parser->at, (size_t)(end - parser->at));
	int node = add_node(dream, (Node){.op = OP_WORD,
					  .left = word,
					  .word = dream_keep_copy(dream, str_trim(text))});
	free(text);
	parser->at = end;
	return unequal ? add_node(dream, (Node){.op = OP_NOT, .left = node}) : node;
}

static int read_number(Parser *parser)
{
	char *end;
	double number = strtod(parser->at, &end);
	size_t size = (size_t)(end - parser->at);
	if (!size || !isfinite(number) || dream_name_size(end) || strcspn(parser->at, "xX") < size)
		return fail(parser, "this is not a finite number; write one such as 12 or 2.5");
	step(parser, size);
	return dream_add_number(parser->reader->dream, number);
}

/* A name, a number or dice. */
static int read_word(Parser *parser, const char *word)
{
	Dream *dream = parser->reader->dream;
	const char *at = parser->at;
	bool digits = isdigit((unsigned char)*at) || *at == '.';
	Node node = {.op = OP_VALUE};
	if ((digits || dream->extended) && read_dice(parser, word, &node)) {
		step(parser, parser->failed ? 0 : strlen(word));
		return add_node(dream, node);
	}
	if (digits && at == parser->subject && !dream->extended)
		dream_need_format_2(parser->reader, at, "a test that starts with a number");
	if (digits || (at != parser->subject && str_among(word, "nan inf infinity")))
		return read_number(parser);
	if (!*word && parser->may_roll)
		return fail(parser, "an amount is missing here; write such as 3 or STR");
	if (!*word)
		return fail(parser,
			    "a condition is missing here; write a flag, or such as STR >= 6");
	step(parser, strlen(word));
	if (dream_find_word(word) != NOTHING)
		return read_word_test(parser, dream_find_word(word));
	if (dream->extended && word[1] && dream_find_action(word) != NOTHING)
		return dream_add_number(dream, dream_find_action(word) + 1);
	if (dream->extended && str_among(word, "visits"))
		return add_node(dream, read_visits(parser));
	node.left = dream_read_variable(parser->reader, word, at);
	return add_node(dream, node);
}

static int read_level(Parser *parser, int level);

static int read_operand(Parser *parser)
{
	const char *at = parser->at;
	if (take(parser, "(")) {
		dream_need_format_2(parser->reader, at, "a parenthesis");
		parser->parentheses++;
		int node = read_level(parser, LEVEL_OR);
		parser->parentheses--;
		return take(parser, ")") ? node
					 : fail(parser, "a closing parenthesis is missing here");
	}
	bool negative = take(parser, "-") || take(parser, "\u2212") || take(parser, "\u2013");
	if (negative || take(parser, "+")) {
		int node = read_level(parser, LEVELS);
		return negative ? dream_add_negative(parser->reader->dream, node) : node;
	}
	char *word = mem_copy(at, dream_name_size(at));
	int node = read_word(parser, word);
	free(word);
	return node;
}

/* Steps past an operator of that level, and returns its place in the table; or NOTHING. */
static int take_operator(Parser *parser, int level)
{
	const char *at = parser->at;
	for (int i = 0; *at && i < COUNT(operators); i++) {
		if (operators[i].level != level || !take(parser, operators[i].sign))
			continue;
		if (level >= LEVEL_SUM)
			dream_need_format_2(parser->reader, at, "arithmetic");
		if (level <= LEVEL_AND && ++parser->parts == DREAM_MOST_PARTS)
			dream_past_limit(parser->reader, DREAM_MOST_PARTS, "parts to a condition");
		return i;
	}
	return NOTHING;
}

static int read_chain(Parser *parser, int level)
{
	Dream *dream = parser->reader->dream;
	if (level == LEVEL_COMPARISON && take(parser, "not")) {
		int negated = read_level(parser, level);
		return add_node(dream, (Node){.op = OP_NOT, .left = negated});
	}
	if (level == LEVEL_COMPARISON && !parser->may_roll)
		parser->subject = parser->at;
	int left = read_level(parser, level + 1);
	for (int i; (i = take_operator(parser, level)) != NOTHING;) {
		const char *at = parser->at;
		int right = read_level(parser, level + 1);
		if (level <= LEVEL_AND && dream->extended && !parser->failed &&
		    dream->nodes[right].op == OP_NUMBER)
			dream_warning(parser->reader, at,
				      "this tests nothing; write each comparison in full, as in "
				      "round = 1 or round = 2");
		left = add_node(dream, (Node){.op = operators[i].op, .left = left, .right = right});
		/* "1 < a < 5" would not mean what it seems to. */
		if (level == LEVEL_COMPARISON)
			break;
	}
	return left;
}

static int read_level(Parser *parser, int level)
{
	parser->failed |= parser->reader->past_limit;
	if (parser->failed || parser->reader->dream->node_count - parser->first_node > MOST_NODES)
		return fail(parser,
			    "this is past the limit of 1000 names, numbers and signs to a line");
	if (parser->depth > DEEPEST * (LEVELS + 1))
		return fail(parser, "this is past the limit of 50 parentheses within each other");
	parser->depth++;
	int node = level == LEVELS ? read_operand(parser) : read_chain(parser, level);
	parser->depth--;
	return node;
}

static int read_whole(DreamReader *reader, const char *text, bool may_roll)
{
	Parser parser = {.reader = reader,
			 .at = text,
			 .may_roll = may_roll,
			 .first_node = reader->dream->node_count};
	int node = read_level(&parser, LEVEL_OR);
	if (*parser.at == ')')
		fail(&parser, "this parenthesis closes nothing; remove it");
	else if (*parser.at)
		fail(&parser, "a sign, \"and\" or \"or\" is missing here; a name is one word");
	return node;
}

int dream_read_condition(DreamReader *reader, const char *text)
{
	if (!text)
		return ALWAYS;
	dream_note_addition(reader, text, "a condition");
	return read_whole(reader, text, false);
}

int dream_read_amount(DreamReader *reader, const char *text)
{
	return read_whole(reader, text, true);
}
