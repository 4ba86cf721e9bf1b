/* A story's map, for its writer: as text, for Graphviz, or as JSON. */
#ifndef MORPHEUS_CHART_H
#define MORPHEUS_CHART_H

#include "games/morpheus/dream.h"

void chart_print_text(const Dream *dream, FILE *out);
void chart_print_dot(const Dream *dream, FILE *out);
void chart_print_json(const Dream *dream, FILE *out);

#endif
