/* UTF-8 text as a terminal shows it: characters, columns, wrapping and safe printing. */
#ifndef BASE_UTF8_H
#define BASE_UTF8_H

#include "base/mem.h"

enum { UTF8_SIZE = 5, UTF8_INVALID = 0xfffd };

/*
 * Puts the C library in a UTF-8 locale whatever the environment says, so that widths are right.
 * Returns whether the user's own locale is UTF-8, installed here or not.
 */
bool utf8_setup(void);

/* False for the second and later bytes of a character. */
static inline bool utf8_starts(char byte)
{
	return (byte & 0xc0) != 0x80;
}

/* The character at *text, which is not the final NUL. A bad byte gives UTF8_INVALID. */
uint32_t utf8_next(const char **text);

/* Writes the character and a NUL, and returns its length. */
int utf8_bytes(uint32_t code, char bytes[UTF8_SIZE]);

/* How many of the bytes come before the first that is not UTF-8. A NUL must follow them. */
size_t utf8_valid_size(const char *bytes, size_t size);
/* The bytes of the first character and its accents: what a cursor steps over at once. */
size_t utf8_grapheme_size(const char *text);

/* The character itself, or a stand-in if a terminal would obey it. 0 if it is best left out. */
uint32_t utf8_printable(uint32_t code);

/* The nearest ASCII character, or '?'. */
uint32_t utf8_to_ascii(uint32_t code);

/* Columns taken, once made printable. */
int utf8_code_width(uint32_t code);
int utf8_width(const char *text);

/* The column, from 1 and in characters, of `at` within `line`: for diagnostics. */
int utf8_column(const char *line, const char *at);

/* The bytes of as many whole characters as fit in `most` bytes. */
size_t utf8_cut(const char *text, size_t most);

/* The bytes of `text` that fit in `width` columns. */
size_t utf8_fit(const char *text, int width);

/*
 * Breaks off one line of at most `width` columns, at a newline, else where a word ends.
 * Returns its length in bytes, and moves *text to the next line. Always makes progress.
 */
size_t utf8_wrap(const char **text, int width);

/* Prints text from a file so that none of it is a control sequence, newlines included. */
void utf8_print(FILE *out, const char *text);

/* Prints a formatted line in the same way, and then a newline. */
void utf8_print_line(FILE *out, const char *format, ...) PRINTF_LIKE(2, 3);

#endif
