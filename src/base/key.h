/* A key press or mouse event: what term/ reads and ui/ acts on. */
#ifndef BASE_KEY_H
#define BASE_KEY_H

#include <stdbool.h>

#include "base/geometry.h"

/* A code is a Unicode character, K_CTRL of a letter, or one of these. */
enum {
	K_NONE = 0,
	K_UP = 0x110000,
	K_DOWN,
	K_LEFT,
	K_RIGHT,
	K_HOME,
	K_END,
	K_PAGE_UP,
	K_PAGE_DOWN,
	K_ENTER,
	K_TAB,
	K_BACK_TAB,
	K_BACKSPACE,
	K_DELETE,
	K_ESCAPE,
	K_CLICK,
	K_RIGHT_CLICK,
	K_WHEEL_UP,
	K_WHEEL_DOWN,
	K_F1, /* and so on, to F12 */
};

#define K_CTRL(letter) ((letter)&0x1f)

enum { KEY_NAME_SIZE = 16, FUNCTION_KEYS = 12 };

typedef struct {
	int code;
	Point at; /* of the mouse, on the screen, from 0 */
	bool pasted;
	bool shifted; /* Shift was held with a key that is no character, such as an arrow */
} Key;

/* Whether the key types a character. */
static inline bool key_is_text(int code)
{
	return code >= ' ' && code < K_UP;
}

static inline bool key_is_mouse(int code)
{
	return code >= K_CLICK && code <= K_WHEEL_DOWN;
}

/* The key's name as settings spell it: "x", "Enter", "C-r", "F1". Returns `name`. */
const char *key_name(int code, char name[KEY_NAME_SIZE]);

/* The reverse, in any letter case for a name of several letters. K_NONE if it names no key. */
int key_parse(const char *name);

/* The Latin letter or sign on the same key of a Russian or Greek keyboard; else the code itself. */
int key_as_latin(int code);
/* What a digit on the number pad does without Num Lock, or K_NONE. */
int key_as_keypad(int code);

#endif
