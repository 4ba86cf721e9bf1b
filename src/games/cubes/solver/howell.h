/*
 * What the solver is built from. howell.c puts rows of numbers modulo 3 or 4 into Howell form, an
 * echelon form that works for both. search.c finds the fewest strikes among the answers.
 */
#ifndef CUBES_SOLVER_HOWELL_H
#define CUBES_SOLVER_HOWELL_H

#include "games/cubes/rules/puzzle.h"

/* A byte a number, in whole words, so that eight numbers are added at a time. */
typedef uint64_t *Row;

/* Set `modulus` and `width`; the rest starts as 0. Owns its rows. */
typedef struct {
	int modulus, width;
	Row leading[2 * MOST_CUBES]; /* for each column, the row that begins there, or NULL */
} Howell;

static inline uint8_t *row_numbers(Row row)
{
	return (uint8_t *)row;
}

/* A row of zeros, to be given to howell_insert or to free(). */
Row howell_new_row(const Howell *howell);

/* Takes the row over. */
void howell_insert(Howell *howell, Row row);

/*
 * Adds rows of the form to `row` until its first `columns` numbers are 0. False if no sum of the
 * inserted rows can do that.
 */
bool howell_clear(const Howell *howell, Row row, int columns);

/* Makes the rows that lead from `column` on as sparse as their leading numbers allow. */
void howell_thin(Howell *howell, int column);

void howell_free(Howell *howell);

typedef struct {
	int cube;
	uint8_t hits;
	bool settles; /* no later idler touches this cube */
} SearchTerm;

/* A set of strikes that together move nothing. */
typedef struct {
	SearchTerm *terms; /* in the order of their cubes */
	int count;
	int next;     /* the next idler of its group, or -1 */
	bool follows; /* it is not the first of its group */
} Idler;

typedef struct {
	Idler *items;
	int count, groups, modulus;
} Idlers;

/* They are the rows that begin in the right half of the columns. */
Idlers idlers_find(const Howell *howell);
void idlers_free(Idlers *idlers);

/* Adds idlers to make the hits as few as it can. Returns true if it proved them the fewest. */
bool idlers_lighten(const Idlers *idlers, Pose *hits);

#endif
