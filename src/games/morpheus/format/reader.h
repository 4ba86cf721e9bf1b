/*
 * What the files of format/ share. fields.c cuts the text into fields, and format.c and cards.c
 * build the dream from them. logic.c reads consequences and checks, and expression.c conditions.
 */
#ifndef MORPHEUS_FORMAT_READER_H
#define MORPHEUS_FORMAT_READER_H

#include "base/nearest.h"
#include "games/morpheus/format/format.h"

#define BLANKS " \t"
#define DREAM_FILE_MARK "[FILE] "
#define NEEDS_FORMAT "needs the line \"FORMAT : parlor 2\" in a [META] at the top of the file"

/* Guessing at a misspelt name looks at every other, so a file full of them gets only so many. */
enum { MOST_GUESSES = 1000000 };

/* The first three are in the order of OpeningPart. */
typedef enum {
	SECTION_META,
	SECTION_SETTING,
	SECTION_ORIGIN,
	SECTION_PARTY,
	SECTION_ENEMIES,
	SECTION_EVENTS,
	SECTION_ORDER,
	SECTION_COUNTERS, /* from here on, the original lacks them */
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
	const DreamField *field;                          /* the one being read */
	long guesses; /* made so far at what misspelt names meant */
} DreamReader;

extern const char *const dream_sections[SECTIONS];

/*
 * Returns even a faulty dream, with NULL for what an id failed to name, so that it can be checked.
 * NULL if the file is not text or is past a limit.
 */
Dream *dream_read_faulty(const Source *source, bool strict, Diags *diags);

/* Fills in `fields`, and the dream's text. False if the file is not text or is past a limit. */
bool dream_cut_fields(DreamReader *reader, const Source *source);
/* Reads every key under an @id, once all that they can name is declared. */
void dream_read_cards(DreamReader *reader);

/* As a new string, where an included file is, seen from where the cartridge was named. */
char *dream_included_path(const Dream *dream, const Include *include);
/* The section that a line opens, or NOTHING. */
int dream_find_section(const char *line);
/* NULL for a section that holds no cards. */
Deck *dream_deck_of(Dream *dream, Section section);
/* A CardKey as it is written. */
const char *dream_key_name(int key);
/* Whether `written` is that key, in any letter case, and with a space for an underscore. */
bool dream_is_key(const char *written, const char *name);
/* Returns a copy that the dream owns, which outlasts the cutting up of the original. */
const char *dream_keep_copy(Dream *dream, const char *text);

/* Where `at`, a pointer into the field being read, is. NULL means its start. */
Place dream_place(const DreamReader *reader, const char *at);
#define dream_error(reader, at, ...)                                                               \
	diag_error((reader)->diags, dream_place(reader, at), __VA_ARGS__)
#define dream_warning(reader, at, ...)                                                             \
	diag_warning((reader)->diags, dream_place(reader, at), __VA_ARGS__)

/* If the reading is strict, warns that the original language lacks `what`. */
void dream_note_addition(DreamReader *reader, const char *at, const char *what);
/* The same for what only format 2 has, which is an error in a file that doesn't ask for it. */
void dream_need_format_2(DreamReader *reader, const char *at, const char *what);
/* Reports the limit, and stops the reading. */
void dream_past_limit(DreamReader *reader, int limit, const char *what);
/* Gives an error if the field has a condition. */
void dream_refuse_condition(DreamReader *reader);
/* Warns that the field's key is unknown. */
void dream_warn_of_key(DreamReader *reader, Nearest *nearest);
/* Keeps in *line where a key was given, and warns if it was given before. */
void dream_note_key(DreamReader *reader, const char *name, int *line);

/* These report what they can't read, and then give NULL or false. They cut `text` up. */
const Card *dream_read_id(DreamReader *reader, CardKind kind, char *text);
const Card *dream_read_step(DreamReader *reader, char *text);
bool dream_read_number(DreamReader *reader, const char *text, double *number);
void dream_read_effects(DreamReader *reader, char *text, Clause *clause);
Check dream_read_check(DreamReader *reader, char *text);

/* These give a node, and leave the text whole. No text is ALWAYS. Only an amount may roll dice. */
int dream_read_condition(DreamReader *reader, const char *text);
int dream_read_amount(DreamReader *reader, const char *text);
int dream_add_number(Dream *dream, double number);
int dream_add_negative(Dream *dream, int node);

/* Finds the variable that is named at `at`. A new name is a flag. NOTHING means an error. */
int dream_use_variable(DreamReader *reader, const char *name, const char *at);
/* The same, and notes that a condition reads it. */
int dream_read_variable(DreamReader *reader, const char *name, const char *at);

/* An id may be written with its @. */
static inline const char *dream_bare_id(const char *text)
{
	return text + (*text == '@');
}

/* How many bytes of a name start the text. */
size_t dream_name_size(const char *text);
/* If the text starts with `keyword`, which is in lower case, its size and the blanks'; else 0. */
size_t dream_keyword_size(const char *text, const char *keyword);

/* Looks over a text's {names}, once every variable is known. */
void dream_check_braces(DreamReader *reader, const char *text);
/* Warns of fights that can't be won. `first_steps` is from dream_reach. */
void dream_check_fights(const Dream *dream, const int *first_steps, Diags *diags);
/* Gives an error for each of the cartridge's [TESTS] that fails. */
void dream_check_tests(const Dream *dream, Diags *diags);

/* Reads what --from takes. Returns NULL, or the fault as a new string. The caller frees presets. */
char *start_read(const Dream *dream, const char *text, Start *start);

#endif
