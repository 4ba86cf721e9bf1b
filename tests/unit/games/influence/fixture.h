/* Maps for the tests of Influence. */
#ifndef UNIT_INFLUENCE_MAPS_H
#define UNIT_INFLUENCE_MAPS_H

#include "base/rng.h"
#include "games/influence/format/format.h"
#include "support/test.h"

/* A fault fails the test. */
HexMap maps_from_text(const char *csv);
HexMap maps_from_file(const char *path);

/* Any valid map at all up to that size: with holes, walls, islands and teams with no cell. */
HexMap maps_at_random(Rng *rng, int most_side);

/* As CSV, kept by the harness. */
char *maps_to_text(const HexMap *map, Dialect dialect);

/* That every link has a cell and a link at its other end, and every cell is in range. */
void maps_assert_coherent(const HexMap *map);

/* Whether links join every cell to every other. */
bool maps_is_one_piece(const HexMap *map);

#endif
