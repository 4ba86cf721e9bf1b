#include "engine/editor/revisions.h"

#include <string.h>

/* Past this many bytes of history, the oldest changes can no longer be undone. */
enum { HISTORY_LIMIT = 64 << 20 };

void revisions_cut(Revisions *revisions)
{
	while (revisions->count > revisions->done)
		free(revisions->items[--revisions->count].bytes);
}

static void forget_oldest(Revisions *revisions)
{
	size_t total = 0;
	int first = revisions->count - 1;
	while (first > 0 && (total += revisions->items[first].size) < HISTORY_LIMIT)
		first--;
	for (int i = 0; i < first; i++)
		free(revisions->items[i].bytes);
	revisions->done = revisions->count -= first;
	memmove(revisions->items, revisions->items + first,
		(size_t)revisions->count * sizeof(Revision));
}

bool revisions_commit(Revisions *revisions, char *bytes, size_t size, const Places *places,
		      bool always)
{
	const char *old = revisions->bytes;
	size_t old_size = revisions->size;
	bool changed = old && (always || size != old_size || memcmp(old, bytes, size) != 0);
	if (changed) {
		size_t shorter = MIN(size, old_size);
		size_t head = 0;
		size_t tail = 0;
		while (head < shorter && old[head] == bytes[head])
			head++;
		while (head + tail < shorter && old[old_size - tail - 1] == bytes[size - tail - 1])
			tail++;
		size_t gone = old_size - head - tail;
		revisions_cut(revisions);
		PUSH(revisions->items, revisions->count,
		     (Revision){head, size - head - tail, mem_copy(old + head, gone), gone,
				*places});
		forget_oldest(revisions);
	}
	mem_replace(&revisions->bytes, bytes);
	revisions->size = size;
	return changed;
}

/* Applying a revision turns it into its own inverse, so undo and redo are one operation. */
static void swap_in(Revisions *revisions, Revision *revision)
{
	const char *old = revisions->bytes;
	size_t after = revision->offset + revision->replaces;
	size_t size = revisions->size - revision->replaces + revision->size;
	char *bytes = mem_alloc(size + 1, 1);
	memcpy(bytes, old, revision->offset);
	memcpy(bytes + revision->offset, revision->bytes, revision->size);
	memcpy(bytes + revision->offset + revision->size, old + after, revisions->size - after);

	mem_replace(&revision->bytes, mem_copy(old + revision->offset, revision->replaces));
	size_t inserted = revision->size;
	revision->size = revision->replaces;
	revision->replaces = inserted;
	mem_replace(&revisions->bytes, bytes);
	revisions->size = size;
}

bool revisions_step(Revisions *revisions, int step, Places *places)
{
	int index = step < 0 ? revisions->done - 1 : revisions->done;
	if (index < 0 || index >= revisions->count)
		return false;
	swap_in(revisions, &revisions->items[index]);
	revisions->done += step;
	Places *kept = &revisions->items[index].places;
	Places then = *kept;
	memcpy(kept->marks, places->marks, sizeof kept->marks);
	*places = then;
	return true;
}

void revisions_free(Revisions *revisions)
{
	revisions->done = 0;
	revisions_cut(revisions);
	free(revisions->items);
	free(revisions->bytes);
	*revisions = (Revisions){0};
}
