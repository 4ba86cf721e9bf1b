/* Another program, run by the shell, to which lines are written and from which lines are read. */
#ifndef BASE_CHILD_H
#define BASE_CHILD_H

#include <sys/types.h>

#include "base/clock.h"

enum { CHILD_LINE_SIZE = 128 };

/* {0} means that no child is running. */
typedef struct {
	pid_t pid;
	int input[2]; /* we keep both ends, so that writing to a dead child raises no signal */
	int output;
	int lifeline; /* a pipe; the child is killed when it closes */
	char *unsent; /* or NULL */
	size_t sent;
	char heard[CHILD_LINE_SIZE];
	size_t heard_size;
} Child;

typedef enum { CHILD_SPOKE, CHILD_SILENT, CHILD_GONE } ChildNews;

/* With `muted`, its standard error is thrown away. */
bool child_start(Child *child, const char *command, bool muted);

/* Adds a line to what is to be written. Nothing here ever blocks on a child that doesn't read. */
void child_tell(Child *child, const char *line);

/* Writes what it can, and waits until `deadline` for a line. One that is too long is cut. */
ChildNews child_listen(Child *child, Millis deadline, char line[CHILD_LINE_SIZE]);

/* Closes its input, gives it a moment to leave, and then kills it and all that it started. */
void child_stop(Child *child);

#endif
