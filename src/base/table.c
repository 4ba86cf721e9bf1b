#include "base/table.h"

#include <string.h>

#include "base/mem.h"

uint64_t table_hash_more(uint64_t hash, const void *bytes, size_t size)
{
	for (const unsigned char *at = bytes; size--; at++)
		hash = (hash ^ *at) * 0x100000001b3;
	return hash;
}

uint64_t table_hash(const char *name)
{
	return table_hash_more(0xcbf29ce484222325, name, strlen(name));
}

static uint32_t short_hash(const char *name)
{
	uint64_t hash = table_hash(name);
	return (uint32_t)(hash ^ hash >> 32);
}

/* The slot that holds the name, or the empty one where it belongs. */
static TableSlot *find(const Table *table, const char *name, uint32_t hash)
{
	for (size_t i = hash;; i++) {
		TableSlot *slot = &table->slots[i & (table->capacity - 1)];
		if (!slot->name || (slot->hash == hash && strcmp(slot->name, name) == 0))
			return slot;
	}
}

static void grow(Table *table)
{
	Table old = *table;
	table->capacity = old.capacity ? 2 * old.capacity : 64;
	table->slots = NEW_ARRAY(TableSlot, table->capacity);
	for (size_t i = 0; i < old.capacity; i++)
		if (old.slots[i].name)
			*find(table, old.slots[i].name, old.slots[i].hash) = old.slots[i];
	free(old.slots);
}

int table_get(const Table *table, const char *name)
{
	const TableSlot *slot = table->count ? find(table, name, short_hash(name)) : NULL;
	return slot && slot->name ? slot->value : TABLE_MISSING;
}

void table_put(Table *table, const char *name, int value)
{
	if (2 * table->count >= table->capacity)
		grow(table);
	uint32_t hash = short_hash(name);
	TableSlot *slot = find(table, name, hash);
	table->count += !slot->name;
	*slot = (TableSlot){name, value, hash};
}

void table_free(Table *table)
{
	free(table->slots);
	*table = (Table){0};
}
