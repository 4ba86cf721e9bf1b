#include "term/pen.h"

#include <stdlib.h>
#include <string.h>

#include "base/mem.h"
#include "base/str.h"

#define CSI "\033["
#define CURSOR_MOVES "ABCDGHd"

enum { SHOWS_ON_BLANKS = 1 << 4 | 1 << 7 | 1 << 9, LAST_ATTRIBUTE = 9, USUAL_FONT = 10 };

/* The length of the parameter at `text`, with those after it that belong to the same colour. */
static size_t parameter_size(const char *text)
{
	bool extended = strncmp(text, "38;", 3) == 0 || strncmp(text, "48;", 3) == 0;
	int parts = !extended ? 1 : text[3] == '5' ? 3 : 5;
	size_t size = strcspn(text, ";m");
	while (--parts && text[size] == ';')
		size += 1 + strcspn(text + size + 1, ";m");
	return size;
}

/* False if the parameter is none that we know. */
static bool take_parameter(PenStyle *style, const char *text, int size)
{
	long number = strtol(text, NULL, 10);
	long group = number / 10;
	char *color = group == 3 || group == 9    ? style->fg
		      : group == 4 || group == 10 ? style->bg
						  : NULL;
	if (color && size < PEN_COLOR_SIZE)
		memcpy(memset(color, 0, PEN_COLOR_SIZE), text, number % 10 == 9 ? 0 : (size_t)size);
	else if (number == 0)
		*style = (PenStyle){0};
	else if (number <= LAST_ATTRIBUTE)
		style->attrs |= 1U << number;
	else if (group == 2 && number >= 22)
		style->attrs &= ~(1U << number % 10 | (number == 22 ? 1U << 1 : 0));
	else
		return number == USUAL_FONT;
	return true;
}

static bool take_style(Pen *pen, const char *parameters)
{
	PenStyle style = pen->wanted;
	for (size_t size; true; parameters += size + 1) {
		size = parameter_size(parameters);
		if (!take_parameter(&style, parameters, (int)size))
			return false;
		if (parameters[size] != ';')
			break;
	}
	pen->wanted = style;
	return true;
}

/* One sequence, which starts afresh if anything has to be switched off. */
static void put_parameter(const char *parameter, const char **lead, FILE *out)
{
	fputs(*lead, out);
	fputs(parameter, out);
	*lead = ";";
}

/* One sequence, which starts afresh if anything has to be switched off. */
static void change_to(Pen *pen, const PenStyle *to, FILE *out)
{
	if (memcmp(to, &pen->actual, sizeof *to) == 0)
		return;
	PenStyle from = pen->actual;
	bool afresh = from.attrs & ~to->attrs || (*from.fg && !*to->fg) || (*from.bg && !*to->bg);
	const char *lead = afresh ? CSI "0;" : CSI;
	if (afresh)
		from = (PenStyle){0};
	for (int i = 1; i <= LAST_ATTRIBUTE; i++)
		if (to->attrs & ~from.attrs & 1U << i)
			put_parameter((char[]){(char)('0' + i), '\0'}, &lead, out);
	if (!str_equal(from.fg, to->fg))
		put_parameter(to->fg, &lead, out);
	if (!str_equal(from.bg, to->bg))
		put_parameter(to->bg, &lead, out);
	fputs(*lead == ';' ? "m" : CSI "m", out);
	pen->actual = *to;
}

void pen_settle(Pen *pen, FILE *out)
{
	change_to(pen, &pen->wanted, out);
}

/* For a blank or an erasure, any ink will do: the one in hand, or none. */
static void settle_paper(Pen *pen, FILE *out)
{
	PenStyle to = pen->wanted;
	if (!((to.attrs | pen->actual.attrs) & SHOWS_ON_BLANKS)) {
		to = *to.bg || !*pen->actual.bg ? pen->actual : (PenStyle){0};
		memcpy(to.bg, pen->wanted.bg, sizeof to.bg);
	}
	change_to(pen, &to, out);
}

/* Whether a jump to a row and column starts here, which makes the move before it pointless. */
static bool is_jump(const char *bytes)
{
	return str_starts(bytes, CSI) && bytes[2 + strspn(bytes + 2, "0123456789;")] == 'H';
}

/* Deals with the control sequence at `bytes`, and returns its length. */
static size_t write_control(Pen *pen, const char *bytes, FILE *out)
{
	const char *parameters = bytes + strlen(CSI);
	const char *end = parameters + strspn(parameters, "0123456789;:");
	if (*end == 'm' && take_style(pen, parameters))
		return (size_t)(end + 1 - bytes);
	end += strspn(end, "0123456789;:<=>? ");
	if (*end == 'm' || *end == 'b')
		pen_settle(pen, out);
	else if (!strchr(CURSOR_MOVES, *end))
		settle_paper(pen, out);
	else if (*end && is_jump(end + 1))
		return (size_t)(end + 1 - bytes);
	return fwrite(bytes, 1, (size_t)(end - bytes) + (*end != '\0'), out);
}

/* The length of the text at `bytes`, up to the next control character. */
static size_t text_size(const char *bytes)
{
	size_t size = 0;
	while ((unsigned char)bytes[size] >= ' ')
		size++;
	return size;
}

void pen_write(Pen *pen, const char *bytes, size_t size, FILE *out)
{
	for (const char *end = bytes + size; bytes < end;) {
		if (*bytes == '\033' && bytes[1] == '[') {
			bytes += write_control(pen, bytes, out);
		} else if (*bytes == '\017' || strncmp(bytes, "\033(B", 3) == 0) {
			/* These leave the line-drawing set, which we never enter. */
			bytes += *bytes == '\017' ? 1 : 3;
		} else if (*bytes == ' ' || *bytes == '\n') {
			settle_paper(pen, out);
			bytes += fwrite(bytes, 1, MAX(strspn(bytes, " "), 1), out);
		} else {
			if (!strchr("\r\b\t", *bytes))
				pen_settle(pen, out);
			/* A style must not come between an escape and its letter. */
			size_t length = *bytes == '\033' && bytes[1] ? 2 : text_size(bytes);
			bytes += fwrite(bytes, 1, MAX(length, 1), out);
		}
	}
}
