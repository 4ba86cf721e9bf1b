/* What a hint says: the action that costs most just now, and then the one that pays best. */
#ifndef MORPHEUS_SOLVER_HINT_H
#define MORPHEUS_SOLVER_HINT_H

#include "engine/rules.h"

/* `data` is a DreamState. */
void dream_hint(void *data, Work *work, Hint *hint);

#endif
