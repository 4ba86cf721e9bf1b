#include "engine/report.h"

#include "base/mem.h"
#include "base/utf8.h"

json_t *report_text(const char *text)
{
	if (!text)
		return json_null();
	char *valid;
	size_t size;
	FILE *out = mem_stream(&valid, &size);
	for (char bytes[UTF8_SIZE]; *text; fputs(bytes, out))
		utf8_bytes(utf8_next(&text), bytes);
	fclose(out);
	json_t *string = json_string(valid);
	free(valid);
	return string;
}

void report_print(json_t *object, FILE *out)
{
	json_dumpf(object, out, JSON_COMPACT | JSON_ENSURE_ASCII | JSON_REAL_PRECISION(15));
	fputc('\n', out);
	json_decref(object);
}
