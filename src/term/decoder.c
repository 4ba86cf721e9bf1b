#include "term/decoder.h"

#include <ctype.h>
#include <string.h>
#include <termkey.h>

#include "base/mem.h"
#include "base/str.h"

enum { ESC = 0x1b, LONGEST_SEQUENCE = 64, MOST_ARGUMENTS = 3, MOST_DIGITS = 4, LATE_TAIL_MS = 400 };

#define BACKGROUND_REPLY "\033]11;"

struct Decoder {
	const char *terminal;
	TermKey *termkey;
	char bytes[DECODER_CHUNK + LONGEST_SEQUENCE + 2];
	size_t start, end;
	Millis arrived;
	bool doubted;   /* a lone Esc has been given longer, by decoder_doubt_escape */
	Millis escaped; /* when a lone Esc timed out and was given as the last key; or 0 */
	bool borrowed;  /* the Esc at `start` is that one put back, and must not be given twice */
	bool trickled;  /* the byte after that Esc came alone, as a typed key does */
	bool pasting;
	Millis returned; /* when the last key came, if it was a CR; or 0 */
};

/*
 * Two things in terminfo would mislead the library: version 0.22 takes the mouse prefix for the old
 * protocol's, and the vt100 entry passes off the keypad's digits as function keys.
 */
static const char *hide_traps(const char *name, const char *value, void *data)
{
	(void)data;
	/* Built without unibilium, it passes on terminfo's mark for what is not a string. */
	if (!value || (intptr_t)value == -1)
		return NULL;
	bool keypad = str_starts(value, "\033O") && value[2] >= 'j' && value[2] <= 'y';
	return keypad || str_equal(name, "key_mouse") ? NULL : value;
}

/* Made for the first key, since reading terminfo again would hold up the first frame. */
static TermKey *termkey_of(Decoder *decoder)
{
	if (decoder->termkey)
		return decoder->termkey;
	decoder->termkey = termkey_new_abstract(
		decoder->terminal, TERMKEY_FLAG_UTF8 | TERMKEY_FLAG_NOTERMIOS |
					   TERMKEY_FLAG_NOSTART | TERMKEY_FLAG_CONVERTKP);
	if (!decoder->termkey)
		abort(); /* it fails only for want of memory */
	termkey_hook_terminfo_getstr(decoder->termkey, hide_traps, NULL);
	termkey_start(decoder->termkey);
	return decoder->termkey;
}

Decoder *decoder_new(const char *terminal)
{
	Decoder *decoder = NEW(Decoder);
	decoder->terminal = terminal;
	return decoder;
}

void decoder_free(Decoder *decoder)
{
	if (decoder->termkey)
		termkey_destroy(decoder->termkey);
	free(decoder);
}

void decoder_push(Decoder *decoder, const char *bytes, size_t size, Millis now)
{
	size_t held = decoder->end - decoder->start;
	memmove(decoder->bytes, decoder->bytes + decoder->start, held);
	/*
	 * The tail of an arrow or a reply, whose Esc was given up on, must not be typed as letters.
	 * Nobody types several characters at once, so those may come much later.
	 */
	Millis patience = size > 1 ? REPLY_WAIT_MS : SEQUENCE_WAIT_MS;
	bool tail = size && decoder->escaped && now - decoder->escaped < patience && *bytes &&
		    strchr("[O]", *bytes);
	size_t opening = strlen(BACKGROUND_REPLY) - 1;
	if (!held &&
	    (tail || (size >= opening && memcmp(bytes, &BACKGROUND_REPLY[1], opening) == 0))) {
		decoder->bytes[held++] = ESC;
		decoder->borrowed = true;
		decoder->trickled = size == 1;
	}
	/* A paste that lost its end must not make the keyboard dead. */
	if (now - decoder->arrived > SEQUENCE_WAIT_MS)
		decoder->pasting = false;
	memcpy(decoder->bytes + held, bytes, size);
	decoder->start = 0;
	decoder->end = held + size;
	decoder->bytes[decoder->end] = '\0';
	decoder->arrived = now;
	decoder->escaped = 0;
	decoder->doubted = false;
}

/* These give the length of what starts `bytes`, or 0 if it is unfinished. */

static size_t measure_character(const unsigned char *bytes, size_t size)
{
	size_t length = *bytes >= 0xf0 ? 4 : *bytes >= 0xe0 ? 3 : *bytes >= 0xc0 ? 2 : 1;
	for (size_t i = 1; i < length; i++)
		if (i == size || (bytes[i] & 0xc0) != 0x80)
			return i == size ? 0 : i;
	return length;
}

static size_t measure_control(const unsigned char *bytes, size_t size)
{
	size_t end = 2;
	/* In vim's keys, Esc, O and a row of tiles are typed. A key has only digits there. */
	if (bytes[1] == 'O' && size > 2 && bytes[2] < '@' && !isdigit(bytes[2]))
		return 1;
	while (end < size && end < LONGEST_SEQUENCE && bytes[end] >= ' ' && bytes[end] < '@')
		if (bytes[end++] == '$' && end > 3 && !memchr(bytes, ';', end))
			return end; /* as rxvt ends a shifted key */
	if (end == size)
		return 0;
	if (bytes[end] < '@' || bytes[end] > '~')
		return end == 2 ? 1 : end;
	/* The Linux console's function keys, and the old mouse reports, run on past their end. */
	if (end == 2 && bytes[1] == '[')
		end += bytes[2] == '[' ? 1 : bytes[2] == 'M' ? 3 : 0;
	return end < size ? end + 1 : 0;
}

/* A reply is a string that ends in BEL or in Esc and a backslash. Anything else is just an Esc. */
static size_t measure_reply(const char *bytes, size_t size)
{
	size_t digits = strspn(bytes + 2, "0123456789");
	bool system =
		bytes[1] == ']' && (2 + digits == size || (digits && bytes[2 + digits] == ';'));
	bool device =
		bytes[1] == 'P' && size > 3 && strchr("01>!", bytes[2]) && strchr("$+|", bytes[3]);
	if (!system && !device)
		return 1;

	bool colour = str_starts(bytes, BACKGROUND_REPLY);
	for (size_t i = 2; i < size; i++) {
		if (bytes[i] == '\a' || (bytes[i] == '\\' && bytes[i - 1] == ESC) ||
		    i == LONGEST_SEQUENCE)
			return i + 1;
		if (bytes[i - 1] == ESC)
			return i - 1;
		/* A reply whose end was lost must not swallow the keys that follow. */
		if (bytes[i] != ESC && (colour ? !strchr("0123456789abcdefABCDEFrg:;/", bytes[i])
					       : iscntrl((unsigned char)bytes[i])))
			return i;
	}
	return 0;
}

/* A player may type Esc and then [ or O. Bytes that came so slowly must make a common sequence. */
static bool was_typed(const Decoder *decoder, const char *bytes, size_t size)
{
	return decoder->borrowed && decoder->trickled && size > 2 &&
	       !strchr(bytes[1] == '[' ? "ABCDFHZ<?>0123456789" : "ABCD", bytes[2]);
}

static size_t measure(const Decoder *decoder, const char *bytes, size_t size)
{
	if (*bytes != ESC)
		return measure_character((const unsigned char *)bytes, size);
	if (size == 1)
		return 0;
	if (bytes[1] == '[' || bytes[1] == 'O')
		return was_typed(decoder, bytes, size)
			       ? 1
			       : measure_control((const unsigned char *)bytes, size);
	if (bytes[1] == '\t' && str_starts(decoder->terminal, "linux"))
		return 2; /* the console's Shift-Tab */
	/* No key here uses Alt, so Esc and then a key is both keys. */
	return measure_reply(bytes, size);
}

static bool holds_lone_escape(const Decoder *decoder)
{
	return decoder->end - decoder->start == 1 && decoder->bytes[decoder->start] == ESC;
}

Millis decoder_deadline(const Decoder *decoder)
{
	if (decoder->start == decoder->end)
		return 0;
	if (holds_lone_escape(decoder) && !decoder->doubted && !decoder->pasting)
		return decoder->arrived + ESCAPE_WAIT_MS;
	const char *held = decoder->bytes + decoder->start;
	if (*held == ESC &&
	    (decoder->end - decoder->start > 2 || (held[1] == ']' && !decoder->borrowed)))
		return decoder->arrived + REPLY_WAIT_MS;
	return decoder->arrived + (decoder->borrowed ? LATE_TAIL_MS : SEQUENCE_WAIT_MS);
}

bool decoder_doubt_escape(Decoder *decoder, Millis now)
{
	if (!holds_lone_escape(decoder) || decoder->doubted || now < decoder_deadline(decoder))
		return false;
	decoder->doubted = true;
	return true;
}

/* Terminals disagree on several keys' codes, so several names fold into one. */
static int fold_symbol(const TermKeyKey *key)
{
	static const int codes[] = {
		[TERMKEY_SYM_UP] = K_UP,
		[TERMKEY_SYM_DOWN] = K_DOWN,
		[TERMKEY_SYM_LEFT] = K_LEFT,
		[TERMKEY_SYM_RIGHT] = K_RIGHT,
		[TERMKEY_SYM_HOME] = K_HOME,
		[TERMKEY_SYM_FIND] = K_HOME,
		[TERMKEY_SYM_END] = K_END,
		[TERMKEY_SYM_SELECT] = K_END,
		[TERMKEY_SYM_PAGEUP] = K_PAGE_UP,
		[TERMKEY_SYM_PAGEDOWN] = K_PAGE_DOWN,
		[TERMKEY_SYM_ENTER] = K_ENTER,
		[TERMKEY_SYM_KPENTER] = K_ENTER,
		[TERMKEY_SYM_TAB] = K_TAB,
		[TERMKEY_SYM_BACKSPACE] = K_BACKSPACE,
		[TERMKEY_SYM_DEL] = K_BACKSPACE,
		[TERMKEY_SYM_DELETE] = K_DELETE,
		[TERMKEY_SYM_ESCAPE] = K_ESCAPE,
		[TERMKEY_SYM_SPACE] = ' ',
		[TERMKEY_SYM_SUSPEND] = K_CTRL('z'),
	};
	if (key->code.sym == TERMKEY_SYM_TAB && key->modifiers & TERMKEY_KEYMOD_SHIFT)
		return K_BACK_TAB;
	return key->code.sym >= 0 && key->code.sym < COUNT(codes) ? codes[key->code.sym] : K_NONE;
}

static int fold_character(const TermKeyKey *key)
{
	int code = (int)key->code.codepoint;
	if (!(key->modifiers & TERMKEY_KEYMOD_CTRL))
		return key_is_text(code) ? code : K_NONE;
	if (code == 'h' || code == 'j')
		return code == 'h' ? K_BACKSPACE : K_ENTER;
	return code >= 'a' && code <= 'z' ? K_CTRL(code) : K_NONE;
}

static Key fold_mouse(TermKey *termkey, const TermKeyKey *key)
{
	static const int buttons[] = {K_NONE,        K_CLICK,    K_NONE,
				      K_RIGHT_CLICK, K_WHEEL_UP, K_WHEEL_DOWN};
	TermKeyMouseEvent event;
	int button, row, column;
	termkey_interpret_mouse(termkey, key, &event, &button, &row, &column);
	if (event != TERMKEY_MOUSE_PRESS || button < 0 || button >= COUNT(buttons))
		return (Key){0};
	return (Key){.code = buttons[button], .at = {column - 1, row - 1}};
}

/*
 * The library reads outside its arrays on a sequence with many arguments, a huge one, or a mark
 * that it does not expect. No key has any of those.
 */
static bool is_safe(const char *bytes, size_t size)
{
	if (size < 3 || *bytes != ESC || bytes[2] >= '@')
		return true;
	const char *at = bytes + 2 + (bytes[2] == '<' && strchr("Mm", bytes[size - 1]));
	for (int i = 0; i < MOST_ARGUMENTS; i++) {
		size_t digits = strspn(at, "0123456789");
		at += digits;
		if (digits > MOST_DIGITS || *at != ';')
			return digits <= MOST_DIGITS && at == bytes + size - 1;
		at++;
	}
	return false;
}

static Key name_key(TermKey *termkey, const char *bytes, size_t size)
{
	TermKeyKey key, rest;
	if (!is_safe(bytes, size))
		return (Key){0};
	termkey_push_bytes(termkey, bytes, size);
	bool named = termkey_getkey_force(termkey, &key) == TERMKEY_RES_KEY;
	/* What it can't take as one key is no key at all. */
	while (termkey_getkey_force(termkey, &rest) == TERMKEY_RES_KEY)
		named = false;

	if (named && key.type == TERMKEY_TYPE_MOUSE)
		return fold_mouse(termkey, &key);
	if (named && key.type == TERMKEY_TYPE_KEYSYM)
		return (Key){.code = fold_symbol(&key),
			     .shifted = key.modifiers & TERMKEY_KEYMOD_SHIFT};
	if (named && key.type == TERMKEY_TYPE_UNICODE)
		return (Key){.code = fold_character(&key)};
	if (named && key.type == TERMKEY_TYPE_FUNCTION && key.code.number >= 1 &&
	    key.code.number <= FUNCTION_KEYS)
		return (Key){.code = K_F1 + key.code.number - 1};
	return (Key){0};
}

/* The reply is like "rgb:ffff/ffff/dddd". The first digit of the green tells light from dark. */
static Decoded read_background(const char *bytes, size_t size)
{
	const char *slash = memchr(bytes, '/', size);
	if (!slash)
		return DECODED_NOTHING;
	return slash[1] >= '8' ? DECODED_LIGHT : DECODED_DARK;
}

static Decoded interpret(Decoder *decoder, const char *bytes, size_t size, Key *key)
{
	if (size > 1 && str_starts(bytes, "\033[0n"))
		return DECODED_STATUS;
	if (size > 1 && str_starts(bytes, BACKGROUND_REPLY))
		return read_background(bytes, size);
	if (size > 1 && (str_starts(bytes, "\033[200~") || str_starts(bytes, "\033[201~"))) {
		decoder->pasting = bytes[4] == '0';
		return DECODED_NOTHING;
	}
	bool after_return =
		decoder->returned && decoder->arrived - decoder->returned < SEQUENCE_WAIT_MS;
	decoder->returned = *bytes == '\r' ? decoder->arrived : 0;
	if (*bytes == '\n' && after_return)
		return DECODED_NOTHING;
	if (*bytes >= ' ' && *bytes <= '~')
		*key = (Key){.code = *bytes};
	else if (size == 2 && str_starts(bytes, "\033\t"))
		*key = (Key){.code = K_BACK_TAB};
	else
		*key = name_key(termkey_of(decoder), bytes, size);
	key->pasted = decoder->pasting;
	return key->code ? DECODED_KEY : DECODED_NOTHING;
}

/*
 * Whether a sequence that is no key of ours was more likely typed, as Esc, O and more characters.
 * The real keys that look like that are the pad's middle, Tab and =, modified keys, and rxvt's
 * Ctrl-arrows.
 */
static bool is_typing_after_escape(const Decoder *decoder, const char *bytes, size_t size)
{
	if (size < 3 || !str_starts(bytes, "\033O"))
		return false;
	if (size > 3)
		return !memchr(bytes, ';', size) && !(size == 4 && strchr("ABCDFHMPQRS", bytes[3]));
	return !strchr(str_starts(decoder->terminal, "rxvt") ? "EIXabcd" : "EIX", bytes[2]);
}

Decoded decoder_next(Decoder *decoder, Millis now, Key *key)
{
	Decoded decoded = DECODED_NOTHING;
	while (decoded == DECODED_NOTHING && decoder->start < decoder->end) {
		const char *bytes = decoder->bytes + decoder->start;
		size_t held = decoder->end - decoder->start;
		size_t size = measure(decoder, bytes, held);
		if (!size && now < decoder_deadline(decoder))
			break;
		if (!size && holds_lone_escape(decoder))
			decoder->escaped = now;
		if (!size)
			size = *bytes == ESC && held == 2 ? 1 : held;
		decoded = interpret(decoder, bytes, size, key);
		if (decoded == DECODED_NOTHING && is_typing_after_escape(decoder, bytes, size))
			decoded = interpret(decoder, bytes, size = 1, key);
		if (decoder->borrowed && size == 1)
			decoded = DECODED_NOTHING;
		decoder->borrowed = false;
		decoder->start += size;
	}
	return decoded;
}
