/* The story so far, as passages for a screen or a stream to set out in its own way. */
#ifndef MORPHEUS_RULES_TALE_H
#define MORPHEUS_RULES_TALE_H

#include "base/mem.h"

typedef enum {
	PASSAGE_TITLE,
	PASSAGE_META,
	PASSAGE_HEADING,
	PASSAGE_PROSE,
	PASSAGE_WARNING, /* what an enemy is about to do */
	PASSAGE_CHOICE,
	PASSAGE_FIGHT,
	PASSAGE_ENDING,
	PASSAGE_BREAK, /* between two steps of the order; it has no text */
	PASSAGE_NOTE,  /* from here on, the rules' own remarks */
	PASSAGE_GAIN,
	PASSAGE_LOSS,
	PASSAGE_LEVEL,
	PASSAGE_KINDS,
} PassageKind;

typedef struct {
	PassageKind kind;
	char *text;
} Passage;

/*
 * Starts as {0}, and owns its text. Passages are numbered from the start of the story, but only
 * the latest are kept, so that a dream without end needs no more memory than any other.
 */
typedef struct {
	Passage *kept;
	int count;
	int forgotten;
} Tale;

enum { TALE_MOST_KEPT = 4000 };

/* Takes the text over. */
void tale_add(Tale *tale, PassageKind kind, char *text);
Tale tale_copy(const Tale *tale);
void tale_free(Tale *tale);

/* The number that the next passage will have. */
static inline int tale_end(const Tale *tale)
{
	return tale->forgotten + tale->count;
}

/* Whether a blank line belongs above tale->kept[index]. None is needed next to a break. */
bool tale_has_gap(const Tale *tale, int index);

/* The passages from number `from` on, as plain text, with or without the choices made. */
void tale_print(const Tale *tale, int from, bool with_choices, FILE *out);

#endif
