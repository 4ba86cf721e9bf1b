/* A list of changes to a system, which is shown, agreed to and then carried out. */
#ifndef HOST_ADMIN_PLAN_H
#define HOST_ADMIN_PLAN_H

#include <sys/types.h>

#include "base/diag.h"

/* A command for sh; or, with `text`, the path of a file to write. */
typedef struct {
	char *what;
	char *text;
	mode_t mode; /* 0 to keep the file's own */
} Step;

/* Starts as {0}. */
typedef struct {
	Step *steps;
	int count;
} Plan;

void plan_run(Plan *plan, const char *format, ...) PRINTF_LIKE(2, 3);
/* Takes both strings over. */
void plan_write(Plan *plan, char *path, mode_t mode, char *text);

/* Shows the plan, asks unless it is `agreed`, and carries it out up to the first failure. */
bool plan_carry_out(const Plan *plan, bool agreed, Diags *diags);
void plan_free(Plan *plan);

#endif
