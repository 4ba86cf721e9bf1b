#include "base/diag.h"

#include <string.h>

#include "base/str.h"
#include "base/utf8.h"

/* A message may quote a line of any length. */
enum { MESSAGE_SIZE = 600 };

static PRINTF_LIKE(4, 0) void add(Diags *diags, Severity severity, Place place, const char *format,
				  va_list values)
{
	static const char *const labels[] = {"note", "warning", "error"};
	if (++diags->found[severity] > DIAGS_KEPT || diags->ignored)
		return;

	char message[MESSAGE_SIZE];
	if (vsnprintf(message, sizeof message, format, values) >= MESSAGE_SIZE)
		memcpy(message + MESSAGE_SIZE - sizeof "...", "...", sizeof "...");

	Diag diag = {.severity = severity, .line = place.line};
	size_t size;
	FILE *out = mem_stream(&diag.text, &size);
	utf8_print(out, place.file ? place.file : "parlor");
	diag.file_size = (size_t)ftell(out);
	if (place.line > 0)
		fprintf(out, ":%d:%d", place.line, MAX(place.column, 1));
	fprintf(out, ": %s: ", labels[severity]);
	long start = ftell(out);
	utf8_print(out, message);
	if (place.line > 0 && strchr(message, '\033'))
		fputs(" (this text has a terminal's escape codes in it; remove them)", out);
	fclose(out);
	diag.message = diag.text + start;
	PUSH(diags->items, diags->count, diag);
}

bool diag_add(Severity severity, Diags *diags, Place place, const char *format, ...)
{
	va_list values;
	va_start(values, format);
	add(diags, severity, place, format, values);
	va_end(values);
	return false;
}

bool diag_usage(Diags *diags, const char *format, ...)
{
	va_list values;
	va_start(values, format);
	add(diags, DIAG_ERROR, (Place){0}, format, values);
	va_end(values);
	diags->misused = true;
	return false;
}

const Diag *diags_worst(const Diags *diags)
{
	const Diag *worst = NULL;
	for (int i = 0; i < diags->count; i++)
		if (!worst || diags->items[i].severity > worst->severity)
			worst = &diags->items[i];
	return worst;
}

char *diags_tally(const Diags *diags)
{
	int errors = diags_errors(diags);
	int warnings = diags->found[DIAG_WARNING];
	return errors || warnings ? mem_format("%d error%s, %d warning%s", errors,
					       str_plural(errors), warnings, str_plural(warnings))
				  : NULL;
}

void diags_print(const Diags *diags, Severity least, FILE *out)
{
	for (int i = 0; i < diags->count; i++)
		if (diags->items[i].severity >= least)
			fprintf(out, "%s\n", diags->items[i].text);

	int dropped = 0;
	for (Severity severity = least; severity < DIAG_SEVERITIES; severity++)
		dropped += MAX(diags->found[severity] - DIAGS_KEPT, 0);
	if (dropped)
		fprintf(out, "and %d more\n", dropped);
}

void diags_free(Diags *diags)
{
	for (int i = 0; i < diags->count; i++)
		free(diags->items[i].text);
	free(diags->items);
	*diags = (Diags){0};
}
