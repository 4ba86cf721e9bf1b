/* What the play screen tells the player: the rules, news of the last move, and tips. */
#ifndef ITERATION_VIEW_WORDS_H
#define ITERATION_VIEW_WORDS_H

#include "engine/play/play.h"

extern const char level_rules_text[];

/* Call after the player has moved. `was_current` is the self that was in control before. */
void level_tell_move(Play *play, int was_current);

#endif
