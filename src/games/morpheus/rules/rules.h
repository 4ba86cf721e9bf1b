/*
 * Morpheus for the engine. The content is a Dream, the state a DreamState, and a move one of the
 * four actions, whole or by its first letter. format/start.h describes the set-up.
 */
#ifndef MORPHEUS_RULES_RULES_H
#define MORPHEUS_RULES_RULES_H

#include "engine/rules.h"

extern const Rules dream_rules;

#endif
