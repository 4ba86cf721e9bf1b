/* A story's map, for its writer: as text, for Graphviz, or as JSON. */
#ifndef MORPHEUS_STORYMAP_H
#define MORPHEUS_STORYMAP_H

#include "games/morpheus/dream.h"

void storymap_print_text(const Dream *dream, FILE *out);
void storymap_print_dot(const Dream *dream, FILE *out);
void storymap_print_json(const Dream *dream, FILE *out);

#endif
