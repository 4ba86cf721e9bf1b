/* Points and rectangles, of a screen or of a board. x grows rightward and y downward. */
#ifndef BASE_GEOMETRY_H
#define BASE_GEOMETRY_H

#include <stdbool.h>
#include <stdlib.h>

typedef struct {
	int x, y;
} Point;

typedef struct {
	int x, y, width, height;
} Rect;

/* A point to any fraction: of a canvas, in columns and rows, or of a map. */
typedef struct {
	double x, y;
} Spot;

static inline bool point_equal(Point a, Point b)
{
	return a.x == b.x && a.y == b.y;
}

static inline bool rect_contains(Rect rect, Point at)
{
	return at.x >= rect.x && at.x < rect.x + rect.width && at.y >= rect.y &&
	       at.y < rect.y + rect.height;
}

/* The smallest rectangle that holds both corners. */
static inline Rect rect_between(Point a, Point b)
{
	return (Rect){a.x < b.x ? a.x : b.x, a.y < b.y ? a.y : b.y, abs(a.x - b.x) + 1,
		      abs(a.y - b.y) + 1};
}

#endif
