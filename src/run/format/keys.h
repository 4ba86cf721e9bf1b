/* The sections that a pack may have, and the keys of each. */
#ifndef RUN_FORMAT_KEYS_H
#define RUN_FORMAT_KEYS_H

#include "run/rules/pack.h"

typedef enum {
	VALUE_NAME, /* one line of text */
	VALUE_TEXT, /* text, which goes on if the key is repeated */
	VALUE_NUMBER,
	VALUE_LETTER,
	VALUE_DEPTHS,
	VALUE_WORD, /* one of `words` */
	/* The rest are lists with commas, which go on if the key is repeated. */
	VALUE_WORDS,
	VALUE_TRAITS,
	VALUE_EFFECTS,
	VALUE_TRIGGERS,
} PackValue;

typedef struct {
	const char *name;
	size_t offset; /* of its value in the thing */
	PackValue value;
	bool needed;
	int usual, least, most; /* of a number */
	const char *words;
} PackKey;

typedef enum {
	SECTION_PACK,
	SECTION_RULES,
	SECTION_CHARACTER,
	SECTION_RELIC,
	SECTION_ITEM,
	SECTION_TOOL,
	SECTION_WANDERER,
	SECTION_TERRAIN,
	SECTION_FLOOR,
	SECTION_KEEPER,
	SECTION_TIER,
	SECTION_DEPTH, /* from here on, a save leaves them out */
	SECTION_DOOR,
	SECTION_ROOM,
	SECTION_PLACE,
	SECTIONS
} SectionKind;
#define SECTION_NAMES                                                                              \
	"pack rules character relic item tool wanderer terrain floor keeper tier depth door room " \
	"place"

/* Each list ends at a key with no name. */
extern const PackKey *const pack_keys[SECTIONS];

/* Reading the value of one of a pack's keys. */

/* Gives a thing what it has if the key is left out. */
void value_set_usual(const PackKey *key, void *thing);

/* Text is borrowed from the line. False, with an error, if the value won't do. */
bool value_read(const PackKey *key, const IniEntry *line, SectionKind section, void *thing,
		Diags *diags);

#endif
