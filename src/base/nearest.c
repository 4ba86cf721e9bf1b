#include "base/nearest.h"

#include <string.h>
#include <strings.h>

#include "base/mem.h"

/* The edits that turn one word into the other, where swapping two neighbours counts as one. */
static int edit_distance(const char *a, int a_size, const char *b, int b_size)
{
	int cost[NEAREST_LONGEST + 1][NEAREST_LONGEST + 1];
	for (int i = 0; i <= a_size; i++) {
		for (int j = 0; j <= b_size; j++) {
			if (i == 0 || j == 0) {
				cost[i][j] = i + j;
				continue;
			}
			bool same = strncasecmp(&a[i - 1], &b[j - 1], 1) == 0;
			int best = MIN(cost[i - 1][j], cost[i][j - 1]) + 1;
			best = MIN(best, cost[i - 1][j - 1] + !same);
			if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
				best = MIN(best, cost[i - 2][j - 2] + 1);
			cost[i][j] = best;
		}
	}
	return cost[a_size][b_size];
}

void nearest_offer(Nearest *nearest, const char *candidate)
{
	int size = (int)strnlen(nearest->word, NEAREST_LONGEST + 1);
	int other = (int)strnlen(candidate, NEAREST_LONGEST + 1);
	int allowed = nearest->best ? nearest->distance - 1 : 1 + size / 4;
	if (size > NEAREST_LONGEST || other > NEAREST_LONGEST || abs(size - other) > allowed)
		return;
	int distance = edit_distance(nearest->word, size, candidate, other);
	if (distance <= allowed) {
		nearest->best = candidate;
		nearest->distance = distance;
	}
}

const char *nearest_advice(Nearest *nearest, const char *otherwise)
{
	if (!nearest->best)
		return otherwise;
	snprintf(nearest->advice, sizeof nearest->advice, "did you mean %s?", nearest->best);
	return nearest->advice;
}
