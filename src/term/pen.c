#include "term/pen.h"

#include <stdlib.h>
#include <string.h>

#include "base/str.h"

#define CSI "\033["
#define CURSOR_MOVES "ABCDGHd"

enum { SHOWS_ON_BLANKS = 1 << 4 | 1 << 7 | 1 << 9, LAST_ATTRIBUTE = 9, USUAL_FONT = 10 };

/* The length of the parameter at `text`, with those after it that belong to the same colour. */
static size_t parameter_size(const char *text)
{
	bool extended = str_starts(text, "38;") || str_starts(text, "48;");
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
		snprintf(color, PEN_COLOR_SIZE, "%.*s", number % 10 == 9 ? 0 : size, text);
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
static void change_to(Pen *pen, PenStyle to, FILE *out)
{
	PenStyle from = pen->actual;
	bool afresh = from.attrs & ~to.attrs || (*from.fg && !*to.fg) || (*from.bg && !*to.bg);
	const char *lead = afresh ? CSI "0;" : CSI;
	bool written = false;
	if (afresh)
		from = (PenStyle){0};
	for (int i = 1; i <= LAST_ATTRIBUTE; i++)
		if (to.attrs & ~from.attrs & 1U << i)
			written = fprintf(out, "%s%d", written ? ";" : lead, i);
	if (!str_equal(from.fg, to.fg))
		written = fprintf(out, "%s%s", written ? ";" : lead, to.fg);
	if (!str_equal(from.bg, to.bg))
		written = fprintf(out, "%s%s", written ? ";" : lead, to.bg);
	if (written || afresh)
		fputs(written ? "m" : CSI "m", out);
	pen->actual = to;
}

void pen_settle(Pen *pen, FILE *out)
{
	change_to(pen, pen->wanted, out);
}

/* For a blank or an erasure, any ink will do: the one in hand, or none. */
static void settle_paper(Pen *pen, FILE *out)
{
	PenStyle to = pen->wanted;
	if (!((to.attrs | pen->actual.attrs) & SHOWS_ON_BLANKS)) {
		to = *to.bg || !*pen->actual.bg ? pen->actual : (PenStyle){0};
		memcpy(to.bg, pen->wanted.bg, sizeof to.bg);
	}
	change_to(pen, to, out);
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
	return fwrite(bytes, 1, (size_t)(end - bytes) + (*end != '\0'), out);
}

void pen_write(Pen *pen, const char *bytes, size_t size, FILE *out)
{
	for (const char *end = bytes + size; bytes < end;) {
		if (str_starts(bytes, CSI)) {
			bytes += write_control(pen, bytes, out);
		} else if (str_starts(bytes, "\033(B") || *bytes == '\017') {
			/* These leave the line-drawing set, which we never enter. */
			bytes += *bytes == '\017' ? 1 : 3;
		} else {
			if (*bytes == ' ' || *bytes == '\n')
				settle_paper(pen, out);
			else if (!strchr("\r\b\t", *bytes) && (*bytes & 0xc0) != 0x80)
				pen_settle(pen, out);
			/* A style must not come between an escape and its letter. */
			size_t length = *bytes == '\033' && bytes[1] ? 2 : 1;
			bytes += fwrite(bytes, 1, length, out);
		}
	}
}
