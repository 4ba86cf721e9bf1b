/* A story's map, for its writer: as text, for Graphviz, or as JSON. */
#ifndef MORPHEUS_FORMAT_STORYMAP_H
#define MORPHEUS_FORMAT_STORYMAP_H

#include "games/morpheus/rules/dream.h"

void storymap_print_text(const Dream *dream, FILE *out);
void storymap_print_dot(const Dream *dream, FILE *out);
void storymap_print_json(const Dream *dream, FILE *out);

#endif
