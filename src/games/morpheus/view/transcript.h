/* Saving the story so far as plain text. */
#ifndef MORPHEUS_VIEW_TRANSCRIPT_H
#define MORPHEUS_VIEW_TRANSCRIPT_H

#include "engine/play/play.h"

/* Asks for a file's name, and again before replacing one. */
void transcript_ask(Play *play);

#endif
