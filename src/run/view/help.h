/* The run's help, which is made from the pack that it is played with. */
#ifndef RUN_VIEW_HELP_H
#define RUN_VIEW_HELP_H

#include "run/rules/pack.h"
#include "ui/theme.h"

/* A new string, for a Screen's `rules`. */
char *run_help_make(const Pack *pack, const Theme *theme);

#endif
