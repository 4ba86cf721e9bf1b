/* Saving the story so far as plain text. */
#ifndef MORPHEUS_VIEW_TRANSCRIPT_H
#define MORPHEUS_VIEW_TRANSCRIPT_H

#include "engine/play/play.h"
#include "games/morpheus/rules/state.h"

/* Asks for a file's name, and again before replacing one. */
void transcript_ask(Play *play);

/* The state is what the journal's moves have reached. */
void transcript_print(const Journal *journal, const DreamState *reached, FILE *out);
bool transcript_write(const Home *home, const Journal *journal, const DreamState *state,
		      const char *path, Diags *diags);

#endif
