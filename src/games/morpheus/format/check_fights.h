/* The part of the audit that finds fights that can't be won. */
#ifndef MORPHEUS_FORMAT_CHECK_FIGHTS_H
#define MORPHEUS_FORMAT_CHECK_FIGHTS_H

#include "games/morpheus/rules/dream.h"

/* `first_steps` is from dream_reach. */
void dream_check_fights(const Dream *dream, const int *first_steps, Diags *diags);

#endif
