#include "games/morpheus/rules/tale.h"

#include <string.h>

#include "base/utf8.h"

enum { PRINTED_WIDTH = 76 };

void tale_add(Tale *tale, PassageKind kind, char *text)
{
	if (tale->count == TALE_MOST_KEPT) {
		int half = TALE_MOST_KEPT / 2;
		for (int i = 0; i < half; i++)
			free(tale->kept[i].text);
		memcpy(tale->kept, tale->kept + half, (size_t)half * sizeof *tale->kept);
		tale->count -= half;
		tale->forgotten += half;
	}
	PUSH(tale->kept, tale->count, (Passage){kind, text});
}

Tale tale_copy(const Tale *tale)
{
	Tale copy = {.forgotten = tale->forgotten};
	for (int i = 0; i < tale->count; i++)
		tale_add(&copy, tale->kept[i].kind, mem_string(tale->kept[i].text));
	return copy;
}

void tale_free(Tale *tale)
{
	for (int i = 0; i < tale->count; i++)
		free(tale->kept[i].text);
	free(tale->kept);
	*tale = (Tale){0};
}

bool tale_has_gap(const Tale *tale, int index)
{
	if (index == 0)
		return false;
	PassageKind above = tale->kept[index - 1].kind;
	PassageKind kind = tale->kept[index].kind;
	return kind < PASSAGE_BREAK && above != PASSAGE_BREAK && kind != PASSAGE_META &&
	       above != PASSAGE_CHOICE && above != PASSAGE_FIGHT && above != PASSAGE_HEADING;
}

static void print_passage(const Passage *passage, FILE *out)
{
	static const char *const frames[PASSAGE_KINDS][2] = {
		[PASSAGE_CHOICE] = {"> ", ""},        [PASSAGE_FIGHT] = {"A fight: ", ""},
		[PASSAGE_ENDING] = {"The end: ", ""}, [PASSAGE_NOTE] = {"(", ")"},
		[PASSAGE_GAIN] = {"(", ")"},          [PASSAGE_LOSS] = {"(", ")"},
		[PASSAGE_LEVEL] = {"(", ")"},
	};
	const char *const *frame = frames[passage->kind];
	char *text = *frame ? mem_format("%s%s%s", frame[0], passage->text, frame[1])
			    : mem_string(passage->text);
	for (const char *rest = text; *rest;) {
		const char *start = rest;
		utf8_print_line(out, "%.*s", (int)utf8_wrap(&rest, PRINTED_WIDTH), start);
	}
	free(text);
}

void tale_print(const Tale *tale, int from, bool with_choices, FILE *out)
{
	for (int i = MAX(from - tale->forgotten, 0); i < tale->count; i++) {
		if (tale_has_gap(tale, i) || tale->kept[i].kind == PASSAGE_BREAK)
			fputc('\n', out);
		if (with_choices || tale->kept[i].kind != PASSAGE_CHOICE)
			print_passage(&tale->kept[i], out);
	}
}
