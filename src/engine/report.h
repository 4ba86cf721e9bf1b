/* What --json prints: one object a line, in ASCII, so that no text in it can steer a terminal. */
#ifndef ENGINE_REPORT_H
#define ENGINE_REPORT_H

#include <jansson.h>

/* A JSON string from any bytes, valid UTF-8 or not; or null, from NULL. */
json_t *report_text(const char *text);

/* Takes the object over. */
void report_print(json_t *object, FILE *out);

#endif
