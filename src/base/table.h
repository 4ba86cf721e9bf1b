/* A hash table from names to numbers, most often indexes into the owner's array. */
#ifndef BASE_TABLE_H
#define BASE_TABLE_H

#include <stddef.h>
#include <stdint.h>

typedef struct {
	const char *name;
	int value;
	uint32_t hash; /* compared first, so that a probe seldom has to fetch a name */
} TableSlot;

/* Starts as {0}. Names are borrowed, and must outlive the table. */
typedef struct {
	TableSlot *slots;
	size_t capacity, count;
} Table;

enum { TABLE_MISSING = -1 };

int table_get(const Table *table, const char *name);
void table_put(Table *table, const char *name, int value);
void table_free(Table *table);

/* FNV-1a: the same on every machine, so it may name a file. */
uint64_t table_hash(const char *name);
/* Goes on from a hash, over more bytes. */
uint64_t table_hash_more(uint64_t hash, const void *bytes, size_t size);

#endif
