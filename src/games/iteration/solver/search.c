#include "games/iteration/solver/search.h"

enum { LOOK_EVERY = 1 << 17, FIRST_CAPACITY = 256, MOST_BYTES = 160 << 20 };

bool effort_spend(Effort *effort, int64_t units)
{
	effort->spent += units;
	if (effort->spent >= effort->next_look) {
		effort->next_look = effort->spent + LOOK_EVERY;
		effort->stopped = work_should_stop(effort->work);
		work_report(effort->work, (double)effort->spent / (double)effort->total,
			    "searched %lld million steps", (long long)(effort->spent / 1000000));
	}
	return effort->spent < effort->allowed && !effort->stopped;
}

bool effort_holds(const Effort *effort, size_t bytes)
{
	return bytes < (effort->work->most_bytes ? effort->work->most_bytes : MOST_BYTES);
}

static Seen *slot_for(const SeenTable *table, uint64_t hash)
{
	size_t mask = table->capacity - 1;
	size_t at = (size_t)(hash >> 1) & mask;
	while (table->slots[at].hash && table->slots[at].hash != hash)
		at = (at + 1) & mask;
	return &table->slots[at];
}

static void grow(SeenTable *table)
{
	SeenTable old = *table;
	table->capacity = MAX(2 * old.capacity, (size_t)FIRST_CAPACITY);
	table->slots = NEW_ARRAY(Seen, table->capacity);
	for (size_t i = 0; i < old.capacity; i++)
		if (old.slots[i].hash)
			*slot_for(table, old.slots[i].hash) = old.slots[i];
	free(old.slots);
}

Seen *seen_get(SeenTable *table, uint64_t hash)
{
	if (4 * table->count >= 3 * table->capacity)
		grow(table);
	hash |= 1; /* 0 marks an empty slot */
	Seen *slot = slot_for(table, hash);
	table->count += !slot->hash;
	slot->hash = hash;
	return slot;
}
