/* The run told line by line, for --plain. */
#ifndef RUN_RULES_NARRATION_H
#define RUN_RULES_NARRATION_H

#include <stdio.h>

/* The `narrate` of its Rules. */
int run_narrate(const void *data, int seat, int told, FILE *out);

#endif
