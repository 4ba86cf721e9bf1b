/*
 * Modulo 3 every number but 0 can be divided by, and this is Gaussian elimination. Modulo 4 a row
 * may have to lead with a 2. Doubling that row clears the 2 and leaves a new row, further right,
 * that plain elimination never sees; and so it loses solutions. Howell's remedy is to insert the
 * double as well. Then whatever sum of rows begins with k zeros is a sum of the rows that lead
 * after column k, so a row can be cleared from left to right with no going back.
 */
#include "games/cubes/solver/howell.h"

enum { PER_WORD = sizeof(uint64_t) };

#define EACH_BYTE UINT64_C(0x0101010101010101)

static int words_of(const Howell *howell)
{
	return (howell->width + PER_WORD - 1) / PER_WORD;
}

Row howell_new_row(const Howell *howell)
{
	return NEW_ARRAY(uint64_t, words_of(howell));
}

/* Adds `times` of `other`, which is all 0 before `column`. They may be the same row. */
static void add(const Howell *howell, Row row, const uint64_t *other, int times, int column)
{
	int words = words_of(howell);
	uint64_t factor = (uint64_t)times;
	if (howell->modulus == 4) {
		for (int i = column / PER_WORD; i < words; i++)
			row[i] = (row[i] + factor * other[i]) & 3 * EACH_BYTE;
		return;
	}
	for (int i = column / PER_WORD; i < words; i++) {
		/* Each sum is at most 6. As 4 is 1 modulo 3, fold that bit down; then drop a 3. */
		uint64_t sum = row[i] + factor * other[i];
		sum = (sum & 3 * EACH_BYTE) + (sum >> 2 & EACH_BYTE);
		row[i] = sum - 3 * (sum & sum >> 1 & EACH_BYTE);
	}
}

/* Makes the row's number in that column as small as the row that leads there can. */
static void reduce(const Howell *howell, Row row, int column)
{
	Row leader = howell->leading[column];
	int times = leader ? row_numbers(row)[column] / row_numbers(leader)[column] : 0;
	if (times)
		add(howell, row, leader, howell->modulus - times, column);
}

void howell_insert(Howell *howell, Row row)
{
	for (int column = 0; column < howell->width && row; column++) {
		reduce(howell, row, column);
		int number = row_numbers(row)[column];
		if (!number)
			continue;
		/* Modulo 3 or 4, the only number with an inverse, 1 aside, is -1. */
		if (number == howell->modulus - 1)
			add(howell, row, row, howell->modulus - 2, column);

		Row ousted = howell->leading[column];
		howell->leading[column] = row;
		if (ousted) {
			reduce(howell, ousted, column);
		} else if (row_numbers(row)[column] == 2) {
			ousted = howell_new_row(howell);
			add(howell, ousted, row, 2, column);
		}
		row = ousted;
	}
	free(row);
}

bool howell_clear(const Howell *howell, Row row, int columns)
{
	for (int column = 0; column < columns; column++) {
		reduce(howell, row, column);
		if (row_numbers(row)[column])
			return false;
	}
	return true;
}

void howell_thin(Howell *howell, int column)
{
	for (int lead = howell->width - 1; lead >= column; lead--)
		for (int later = lead + 1; howell->leading[lead] && later < howell->width; later++)
			reduce(howell, howell->leading[lead], later);
}

void howell_free(Howell *howell)
{
	for (int i = 0; i < howell->width; i++)
		free(howell->leading[i]);
}
