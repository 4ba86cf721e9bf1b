/* What the run's screen remembers between keys, apart from the run itself. */
#ifndef RUN_VIEW_MEMORY_H
#define RUN_VIEW_MEMORY_H

#include "engine/play/play.h"
#include "run/view/board.h"

enum { MOST_TARGETS = MOST_SITES + MOST_OFFERED };

/* A reward opens with no item chosen, so that a spare Enter from the encounter takes nothing. */
enum { NONE_CHOSEN = -1 };

/* A row that can be clicked: a site in the sidebar, or an item on a card. */
typedef struct {
	Rect area;
	int number;
} Target;

typedef struct {
	Grid grid;
	Point goal;       /* of the last journey */
	bool looking;     /* the grid's cursor is free of the player */
	bool card_hidden; /* until the next move; the ending is hidden in the same way */
	int chosen;       /* of an offer */
	int last_key;     /* the key that was pressed last, and when */
	Millis pressed_at;
	bool key_hurt; /* it has cost hp since it was first pressed */
	char *help;
	char hints[SENTENCE_SIZE];
	Target targets[MOST_TARGETS];
	int target_count;
} RunView;

#endif
