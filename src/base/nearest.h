/* What a misspelt word most likely meant, for the message that refuses it. */
#ifndef BASE_NEAREST_H
#define BASE_NEAREST_H

/* In bytes. A longer word is near nothing. */
enum { NEAREST_LONGEST = 64 };

/* Set `word`, and offer each candidate. Both are borrowed. */
typedef struct {
	const char *word;
	const char *best; /* NULL while nothing is near enough */
	int distance;
	char advice[NEAREST_LONGEST + sizeof "did you mean ?"];
} Nearest;

void nearest_offer(Nearest *nearest, const char *candidate);

/* "did you mean ...?", which lasts as long as `nearest`; or `otherwise`, if nothing is near. */
const char *nearest_advice(Nearest *nearest, const char *otherwise);

#endif
