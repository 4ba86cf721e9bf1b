/* Rows of numbers modulo 3 or 4, and their Howell form: the echelon form that works for both. */
#ifndef CUBES_SOLVER_HOWELL_H
#define CUBES_SOLVER_HOWELL_H

#include <stdbool.h>
#include <stdint.h>

/* A byte a number, in whole words, so that eight numbers are added at a time. */
typedef uint64_t *Row;

/* Set `modulus` and `width`; the rest starts as 0. Owns its rows. */
typedef struct {
	int modulus, width;
	Row *leading; /* for each column, the row whose first number is there, or NULL */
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

#endif
