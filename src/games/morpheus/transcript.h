/* Saving the story so far as plain text. */
#ifndef MORPHEUS_TRANSCRIPT_H
#define MORPHEUS_TRANSCRIPT_H

#include "engine/play.h"

/* Asks for a file's name, and again before replacing one. */
void transcript_ask(Play *play);

#endif
