#include "base/key.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>
#include <wchar.h>

#include "base/str.h"
#include "base/utf8.h"

static const struct {
	int code;
	const char *name;
} names[] = {
	{K_UP, "Up"},         {K_DOWN, "Down"},      {K_LEFT, "Left"},
	{K_RIGHT, "Right"},   {K_HOME, "Home"},      {K_END, "End"},
	{K_PAGE_UP, "PgUp"},  {K_PAGE_DOWN, "PgDn"}, {K_ENTER, "Enter"},
	{K_TAB, "Tab"},       {K_BACK_TAB, "S-Tab"}, {K_BACKSPACE, "Backspace"},
	{K_DELETE, "Delete"}, {K_ESCAPE, "Esc"},     {' ', "Space"},
	{';', "Semicolon"}, /* which would start a comment in an INI file */
};

const char *key_name(int code, char name[KEY_NAME_SIZE])
{
	name[0] = '\0';
	if (code >= K_F1)
		snprintf(name, KEY_NAME_SIZE, "F%d", code - K_F1 + 1);
	else if (key_is_text(code))
		utf8_bytes((uint32_t)code, name);
	else if (code > 0 && code < ' ')
		snprintf(name, KEY_NAME_SIZE, "C-%c", tolower(code + '@'));
	for (int i = 0; i < COUNT(names); i++)
		if (names[i].code == code)
			snprintf(name, KEY_NAME_SIZE, "%s", names[i].name);
	return name;
}

int key_parse(const char *name)
{
	const char *rest = name;
	int code = *name ? (int)utf8_next(&rest) : K_NONE;
	if (!*rest)
		return key_is_text(code) ? code : K_NONE;

	for (int i = 0; i < COUNT(names); i++)
		if (strcasecmp(names[i].name, name) == 0)
			return names[i].code;
	if (strlen(name) == 3 && strncasecmp(name, "C-", 2) == 0 && isalpha((unsigned char)name[2]))
		return K_CTRL(name[2]);
	int number;
	if ((code == 'F' || code == 'f') && str_to_int(rest, 1, FUNCTION_KEYS, &number))
		return K_F1 + number - 1;
	return K_NONE;
}

int key_as_latin(int code)
{
	static const wchar_t others[] = L"йцукенгшщзхъфывапролджэячсмитьбюіїє"
					L"ЙЦУКЕНГШЩЗХЪФЫВАПРОЛДЖЭЯЧСМИТЬБЮІ"
					L"ςερτυθιοπασδφγηξκλζχψωβνμ"
					L"ΕΡΤΥΘΙΟΠΑΣΔΦΓΗΞΚΛΖΧΨΩΒΝΜ";
	static const char latin[] = "qwertyuiop[]asdfghjkl;'zxcvbnm,.s]'"
				    "QWERTYUIOP{}ASDFGHJKL:\"ZXCVBNM<>S"
				    "wertyuiopasdfghjklzxcvbnm"
				    "ERTYUIOPASDFGHJKLZXCVBNM";
	_Static_assert(COUNT(others) == COUNT(latin), "one Latin key for each");
	const wchar_t *found = code > 0x7f ? wcschr(others, (wchar_t)code) : NULL;
	return found ? latin[found - others] : code;
}

int key_as_keypad(int code)
{
	static const int keys[] = {K_END,   K_DOWN, K_PAGE_DOWN, K_LEFT,   K_NONE,
				   K_RIGHT, K_HOME, K_UP,        K_PAGE_UP};
	return code >= '1' && code <= '9' ? keys[code - '1'] : K_NONE;
}
