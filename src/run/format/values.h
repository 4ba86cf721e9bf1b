/* Reading the value of one of a pack's keys. */
#ifndef RUN_FORMAT_VALUES_H
#define RUN_FORMAT_VALUES_H

#include "run/format/keys.h"

/* Gives a thing what it has if the key is left out. */
void value_set_usual(const PackKey *key, void *thing);

/* Text is borrowed from the line. False, with an error, if the value won't do. */
bool value_read(const PackKey *key, const IniEntry *line, SectionKind section, void *thing,
		Diags *diags);

#endif
