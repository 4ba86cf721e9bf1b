/* What a game is being set up to play: one of its files, or new content made on a thread. */
#ifndef ENGINE_SETUP_CONTENT_H
#define ENGINE_SETUP_CONTENT_H

#include "engine/catalog.h"
#include "engine/play/match.h"

/* Set `seed`; the rest starts as 0. */
typedef struct {
	Catalog offers; /* the one with no path and no source stands for new content */
	int chosen;
	uint64_t seed;
	Params recipe; /* the options with which new content is generated */
	Source source; /* as it was read or generated, and the faults of that */
	Diags faults;
	Match match; /* a game of it, for its seats and its picture; {0} while there is none */
	char *fault; /* why there can be none, or NULL */
} SetupContent;

/* Lists what the game offers, and chooses `wanted`, which joins the list if it isn't there. */
void setup_content_list(SetupContent *content, App *app, const Game *game, const Entry *wanted);
void setup_content_free(SetupContent *content);

static inline const Entry *setup_content_entry(const SetupContent *content)
{
	return &content->offers.entries[content->chosen];
}

static inline bool setup_content_is_new(const SetupContent *content)
{
	return !setup_content_entry(content)->path && !setup_content_entry(content)->source.bytes;
}

/* Call when the choice, the seed or the recipe has changed. It opens a file at once. */
void setup_content_reset(SetupContent *content);
/* Generates new content, and changes only `source` and `faults`. Then call setup_content_open. */
WorkFn setup_content_generate;
/* Sets `match` or `fault`. */
void setup_content_open(SetupContent *content);

#endif
