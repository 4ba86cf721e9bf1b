/* Faults found in input, collected so that a command can print them and a screen show them. */
#ifndef BASE_DIAG_H
#define BASE_DIAG_H

#include "base/mem.h"

/* Line and column count from 1. A part that is 0 or NULL is left out of the message. */
typedef struct {
	const char *file;
	int line, column;
} Place;

typedef enum { DIAG_NOTE, DIAG_WARNING, DIAG_ERROR, DIAG_SEVERITIES } Severity;

typedef struct {
	Severity severity;
	int line;
	char *text;          /* "file:line:column: error: message" */
	size_t file_size;    /* how many bytes of `text` are the file's name */
	const char *message; /* the end of `text` */
} Diag;

/* Starts as {0}. Past DIAGS_KEPT of a severity, faults are counted but not kept. */
typedef struct {
	Diag *items;
	int count;
	int found[DIAG_SEVERITIES];
	bool misused; /* one of the errors is the command line's */
	bool newer;   /* one of them is that a later release wrote the file */
	bool ignored; /* faults are only counted, so there is nothing to free */
} Diags;

/* To pass where nobody will read the faults. */
#define DIAGS_IGNORED (&(Diags){.ignored = true})

enum { DIAGS_KEPT = 1000 };

/* A message says what is wrong and how to mend it. The result is false, for `return`. */
bool diag_add(Severity severity, Diags *diags, Place place, const char *format, ...)
	PRINTF_LIKE(4, 5);
#define diag_error(...) diag_add(DIAG_ERROR, __VA_ARGS__)
#define diag_warning(...) diag_add(DIAG_WARNING, __VA_ARGS__)
#define diag_note(...) diag_add(DIAG_NOTE, __VA_ARGS__)

/* An error in an option or an argument, which makes the exit status 2. Returns false. */
bool diag_usage(Diags *diags, const char *format, ...) PRINTF_LIKE(2, 3);

static inline int diags_errors(const Diags *diags)
{
	return diags->found[DIAG_ERROR];
}

/* The first of the gravest faults, or NULL. */
const Diag *diags_worst(const Diags *diags);

/* As a new string, "1 error, 2 warnings"; or NULL if there is neither. */
char *diags_tally(const Diags *diags);

/* Prints those of `least` severity and above, one to a line, with no control characters. */
void diags_print(const Diags *diags, Severity least, FILE *out);

/* Leaves it empty and ready for more. */
void diags_free(Diags *diags);

#endif
