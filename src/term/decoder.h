/*
 * Turns a terminal's bytes into keys. libtermkey names each sequence; this module decides where
 * one ends, because a slow link can deliver any of them in pieces. It touches no terminal.
 */
#ifndef TERM_DECODER_H
#define TERM_DECODER_H

#include <stddef.h>

#include "base/clock.h"
#include "base/key.h"

typedef struct Decoder Decoder;

typedef enum {
	DECODED_NOTHING,
	DECODED_KEY,
	DECODED_STATUS, /* the answer to a request for the terminal's status */
	DECODED_DARK,   /* the answers to a request for its background colour */
	DECODED_LIGHT,
} Decoded;

enum {
	DECODER_CHUNK = 1024,
	ESCAPE_WAIT_MS = 45,     /* for whatever may follow an Esc */
	SEQUENCE_WAIT_MS = 1500, /* for the rest of a character, or of Esc and a bracket */
	REPLY_WAIT_MS = 10000,   /* for the rest of what can only be a sequence or a reply */
};

/* Borrows the name, which is that of a terminfo entry. */
Decoder *decoder_new(const char *terminal);
void decoder_free(Decoder *decoder);

/* At most DECODER_CHUNK bytes, once decoder_next has given DECODED_NOTHING. */
void decoder_push(Decoder *decoder, const char *bytes, size_t size, Millis now);
Decoded decoder_next(Decoder *decoder, Millis now, Key *key);

/* When bytes that are held back will be taken as they are, or 0 if there are none. */
Millis decoder_deadline(const Decoder *decoder);

/*
 * If a lone Esc has waited its time, gives it longer and returns true. The caller then asks the
 * terminal a question: the rest of an arrow, if there is one, must arrive before the answer.
 */
bool decoder_doubt_escape(Decoder *decoder, Millis now);

#endif
