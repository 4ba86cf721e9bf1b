#include "games/iteration/solver/frontier.h"

/* What a position's cost rises by each time that the number of its kind doubles. */
enum { STALENESS = 6 };

static void heap_push(Heap *heap, uint64_t item)
{
	int at = heap->count;
	PUSH(heap->items, heap->count, item);
	for (; at > 0 && heap->items[(at - 1) / 2] > item; at = (at - 1) / 2)
		heap->items[at] = heap->items[(at - 1) / 2];
	heap->items[at] = item;
}

static uint64_t heap_pop(Heap *heap)
{
	uint64_t *items = heap->items;
	uint64_t least = items[0];
	uint64_t item = items[--heap->count];
	int at = 0;
	for (int child; (child = 2 * at + 1) < heap->count; at = child) {
		child += child + 1 < heap->count && items[child + 1] < items[child];
		if (items[child] >= item)
			break;
		items[at] = items[child];
	}
	items[at] = item;
	return least;
}

/*
 * Nothing measures how near a position is to a win, since a paradox looks like ruin until it
 * pays off. So the search is drawn by novelty instead: the first position of a kind keeps its
 * cost, as does one that beats its kind's record, and the rest are put off more and more. No one
 * notion of a kind suits every level, so several lenses each keep a queue, and take turns.
 */
void frontier_add(Frontier *frontier, int position, const uint64_t kinds[FRONTIER_LENSES], int cost,
		  int lateness)
{
	for (int lens = 0; lens < FRONTIER_LENSES; lens++) {
		Seen *kind = seen_get(&frontier->kinds, search_mix(kinds[lens], (uint64_t)lens));
		int priority = cost;
		if (!kind->count || lateness < kind->best)
			kind->best = lateness;
		else
			for (int rank = kind->count; rank; rank /= 2)
				priority += STALENESS;
		kind->count++;
		heap_push(&frontier->heaps[lens], (uint64_t)priority << 32 | (uint32_t)position);
	}
}

int frontier_take(Frontier *frontier)
{
	Heap *heap = &frontier->heaps[frontier->turn++ % FRONTIER_LENSES];
	return heap->count ? (int)(uint32_t)heap_pop(heap) : FRONTIER_EMPTY;
}

size_t frontier_bytes(const Frontier *frontier)
{
	return seen_bytes(&frontier->kinds) +
	       FRONTIER_LENSES * sizeof(uint64_t) * (size_t)frontier->heaps->count;
}

void frontier_free(Frontier *frontier)
{
	for (int lens = 0; lens < FRONTIER_LENSES; lens++)
		free(frontier->heaps[lens].items);
	free(frontier->kinds.slots);
}
