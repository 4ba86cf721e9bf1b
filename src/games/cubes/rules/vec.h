/* Points and directions in a puzzle's space: x right, y up, z toward the viewer. */
#ifndef CUBES_RULES_VEC_H
#define CUBES_RULES_VEC_H

#include <math.h>

typedef struct {
	double x, y, z;
} Vec;

static inline Vec vec_add(Vec a, Vec b)
{
	return (Vec){a.x + b.x, a.y + b.y, a.z + b.z};
}

static inline Vec vec_sub(Vec a, Vec b)
{
	return (Vec){a.x - b.x, a.y - b.y, a.z - b.z};
}

static inline Vec vec_scale(Vec a, double factor)
{
	return (Vec){a.x * factor, a.y * factor, a.z * factor};
}

static inline double vec_dot(Vec a, Vec b)
{
	return a.x * b.x + a.y * b.y + a.z * b.z;
}

static inline Vec vec_cross(Vec a, Vec b)
{
	return (Vec){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

static inline double vec_length(Vec a)
{
	return sqrt(vec_dot(a, a));
}

#endif
