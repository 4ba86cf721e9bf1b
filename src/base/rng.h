/*
 * Our own random numbers (SplitMix64), the same on every machine. Saves hold only a seed, so
 * the numbers that a seed gives must never change.
 */
#ifndef BASE_RNG_H
#define BASE_RNG_H

#include <stdbool.h>
#include <stdint.h>

typedef struct {
	uint64_t state;
} Rng;

static inline uint64_t rng_next(Rng *rng)
{
	uint64_t bits = rng->state += 0x9e3779b97f4a7c15;
	bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9;
	bits = (bits ^ bits >> 27) * 0x94d049bb133111eb;
	return bits ^ bits >> 31;
}

/* One of a seed's independent streams: drawing from one tells nothing of another. */
static inline Rng rng_stream(uint64_t seed, uint64_t stream)
{
	Rng rng = {seed};
	rng.state = rng_next(&rng) ^ stream;
	return (Rng){rng_next(&rng)};
}

/* From 0 to bound - 1. The bias is below bound / 2^32. */
static inline int rng_below(Rng *rng, int bound)
{
	return (int)((rng_next(rng) >> 32) * (uint64_t)bound >> 32);
}

/* From low to high, both included. */
static inline int rng_between(Rng *rng, int low, int high)
{
	return low + rng_below(rng, high - low + 1);
}

static inline bool rng_percent(Rng *rng, int chance)
{
	return rng_below(rng, 100) < chance;
}

static inline void rng_shuffle(Rng *rng, int *items, int count)
{
	for (int i = count - 1; i > 0; i--) {
		int j = rng_below(rng, i + 1);
		int item = items[i];
		items[i] = items[j];
		items[j] = item;
	}
}

#endif
