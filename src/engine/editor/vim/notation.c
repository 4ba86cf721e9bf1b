#include "engine/editor/vim/notation.h"

#include <string.h>
#include <strings.h>

#include "base/key.h"
#include "base/mem.h"
#include "base/utf8.h"

/* The key that a name such as the CR of <CR> stands for, or K_NONE. */
static int key_named(const char *name)
{
	static const struct {
		const char *name;
		int code;
	} names[] = {{"CR", K_ENTER},   {"Return", K_ENTER},   {"BS", K_BACKSPACE},
		     {"Del", K_DELETE}, {"Leader", LEADER},    {"Bslash", '\\'},
		     {"Bar", '|'},      {"lt", '<'},           {"C-i", K_TAB},
		     {"C-m", K_ENTER},  {"PageUp", K_PAGE_UP}, {"PageDown", K_PAGE_DOWN}};
	for (int i = 0; i < COUNT(names); i++)
		if (strcasecmp(name, names[i].name) == 0)
			return names[i].code;
	return strlen(name) > 1 ? key_parse(name) : K_NONE;
}

Keys keys_parse(const char *text, bool named)
{
	Keys keys = {0};
	while (*text) {
		const char *end = named && *text == '<' ? strchr(text, '>') : NULL;
		char *name = end ? mem_copy(text + 1, (size_t)(end - text - 1)) : NULL;
		int code = name ? key_named(name) : K_NONE;
		if (code)
			text = end + 1;
		else
			code = (int)utf8_next(&text);
		PUSH(keys.codes, keys.count, code);
		free(name);
	}
	return keys;
}

void keys_print(const Keys *keys, FILE *out)
{
	char name[KEY_NAME_SIZE];
	for (int i = 0; i < keys->count; i++) {
		int code = keys->codes[i];
		if (code == ';')
			fputc(code, out);
		else
			fprintf(out, key_is_text(code) && code != ' ' ? "%s" : "<%s>",
				key_name(code, name));
	}
}
