/*
 * What the parts of the reader share. fields.c cuts the text into fields, format.c and
 * cards.c build the dream from them, logic.c reads the consequences and checks in them,
 * and expression.c the conditions and amounts.
 */
#ifndef MORPHEUS_FORMAT_READER_H
#define MORPHEUS_FORMAT_READER_H

#include "base/nearest.h"
#include "base/str.h"
#include "games/morpheus/rules/dream.h"

#define BLANKS " \t"
#define DREAM_FILE_MARK "[FILE] "
#define NEEDS_FORMAT "needs the line \"FORMAT : parlor 2\" in a [META] at the top of the file"

enum { NAME_SIZE = 64 };

/* The first three are in the order of OpeningPart. */
typedef enum {
	SECTION_META,
	SECTION_SETTING,
	SECTION_ORIGIN,
	SECTION_PARTY,
	SECTION_ENEMIES,
	SECTION_EVENTS,
	SECTION_ORDER,
	SECTION_COUNTERS, /* from here on, ours */
	SECTION_ENDINGS,
	SECTION_ITEMS, /* from here on, only in format 2 */
	SECTION_TESTS,
	SECTION_PICTURES,
	SECTIONS,
} Section;

/* "key if condition : value". An @id has only a key, and a line of the opening only a value. */
typedef struct {
	Section section;
	int number; /* of the line */
	const char *file, *line;
	char *key, *condition, *value;
} DreamField;

typedef struct {
	Dream *dream;
	Diags *diags;
	bool strict;
	bool past_limit;
	DreamField *fields;
	int field_count;
	int section_lines[SECTIONS];                      /* where each first opens, or 0 */
	int word_lines[WORDS], stat_lines[VALUE_AGE + 1]; /* and where the party's keys are */
	const DreamField *field;                          /* the one in hand */
	long guesses; /* made so far at what misspelt names meant */
} DreamReader;

extern const char *const dream_sections[SECTIONS];

/* Fills in `fields`, and the dream's text. False if the file is not text or is past a limit. */
bool dream_cut_fields(DreamReader *reader, const Source *source);

/* As a new string, where an included file is, seen from where the cartridge was named. */
char *dream_included_path(const Dream *dream, const Include *include);

/* Reads every key under an @id, once all that they can name is declared. */
void dream_read_cards(DreamReader *reader);

/* NULL for a section that holds no cards. */
Deck *dream_deck_of(Dream *dream, Section section);

/* In any letter case, and with a space for an underscore. */
bool dream_is_key(const char *written, const char *name);

/* A copy that outlasts the cutting up of the original. */
const char *dream_keep_whole(Dream *dream, const char *text);

/* The section that a line opens, or NOTHING. */
int dream_find_section(const char *line);

/* Where `at`, a pointer into the field in hand, is. NULL means its start. */
Place dream_place(const DreamReader *reader, const char *at);

/* Warns of it, if the reading is strict. */
void dream_addition(DreamReader *reader, const char *at, const char *what);

/* The same for what only format 2 has, which is an error in a file that doesn't ask for it. */
void dream_extension(DreamReader *reader, const char *at, const char *what);

/* Reports the limit, and stops the reading. */
void dream_past_limit(DreamReader *reader, int limit, const char *what);

/* Of the field in hand: an error if it has a condition, and a warning that its key is unknown. */
void dream_refuse_condition(DreamReader *reader);
void dream_warn_of_key(DreamReader *reader, Nearest *nearest);

/* Keeps in *line where a key was given, and warns if it was given before. */
void dream_note_key(DreamReader *reader, const char *name, int *line);

/* Ask before each guess at what a name meant. */
bool dream_may_guess(DreamReader *reader);

/* These report what they can't read, and then give NOTHING or false. They cut `text` up. */
int dream_read_id(DreamReader *reader, const Deck *deck, const char *noun, char *text);
bool dream_read_number(DreamReader *reader, const char *text, double *number);
Range dream_read_effects(DreamReader *reader, char *text);
Effect dream_read_step(DreamReader *reader, char *text);
Check dream_read_check(DreamReader *reader, char *text);

/* These give a node, and leave the text whole. No text is ALWAYS. Only an amount may roll dice. */
int dream_read_condition(DreamReader *reader, const char *text);
int dream_read_amount(DreamReader *reader, const char *text);
int dream_add_number(Dream *dream, double number);
int dream_add_negative(Dream *dream, int node);

/* Adds a flag or a counter, whose name is written at `at`. NOTHING, with an error, if it can't. */
int dream_add_variable(DreamReader *reader, const char *name, const char *at);

/* A flag needs no declaring, so any name that is new is one. The second notes that it is read. */
int dream_use_variable(DreamReader *reader, const char *name, const char *at);
int dream_read_variable(DreamReader *reader, const char *name, const char *at);

/* How many bytes of a name start the text. */
size_t dream_name_size(const char *text);

/*
 * How many bytes `keyword`, given in lower case, and the blanks after it take at the start of the
 * text, or 0.
 */
size_t dream_keyword_size(const char *text, const char *keyword);

/* Looks over a text's {names}, once every variable is known. */
void dream_read_blanks(DreamReader *reader, const char *text);

#endif
