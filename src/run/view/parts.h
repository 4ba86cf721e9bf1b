/* What the files of the run's screen offer one another. */
#ifndef RUN_VIEW_PARTS_H
#define RUN_VIEW_PARTS_H

#include "engine/play/play.h"
#include "run/rules/pack.h"
#include "run/view/board.h"
#include "ui/theme.h"

/* What the run's screen remembers between keys, apart from the run itself. */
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
	Point goal;             /* of the last journey */
	bool looking;           /* the grid's cursor is free of the player */
	bool picking;           /* the tools are on show */
	int throwing;           /* the number of the tool that the cursor aims, or 0 */
	char risked[MOVE_SIZE]; /* the fatal move that the player has been asked about */
	bool card_hidden;       /* until the next move; the ending is hidden in the same way */
	int chosen;             /* of an offer */
	int last_key;           /* the key that was pressed last, and when */
	Millis pressed_at;
	bool key_hurt;              /* it has cost hp since it was first pressed */
	int foe_hp[MOST_WANDERERS]; /* before the last move */
	Flash flash;
	Animation animation;
	char *help;
	char hints[SENTENCE_SIZE];
	Target targets[MOST_TARGETS];
	int target_count;
} RunView;

/* The run's screen: the floor, the sidebar and the log, and the cards that lie over them. */
void run_draw(const Play *play, RunView *view, Canvas canvas);
/* After any change: starts the animation of a blow, a hurt or a death. */
void run_animate(Play *play, RunView *view, bool moved);
/* View's `measure` and `picture`. */
Point run_measure(const void *data, Point room);
void run_picture(const void *data, int seat, Canvas canvas);

/* How the player stands, and the wanderers, doors and relics that they know of. */
void run_sidebar_draw(const RunState *state, const Intent *intents, RunView *view, Canvas side);
/* Only the figures, on one row, for a narrow screen. */
void run_sidebar_draw_row(const RunState *state, Canvas row);

/* The card that says what the player is standing on: a door's terms, the stairs, a hearth. */

/* Lays the card over the floor, if there is one to show. */
void run_cards_draw(const Play *play, const RunView *view, Canvas map);

int run_card_width(Canvas map);
/* What the accept key does at a site: "go in", "rest". */
const char *run_card_verb(const Site *site);

/* A choice among items: of a character, a relic, a rest or the pedlar's wares. */

/* As a card over the floor. */
void run_offer_draw(const RunState *state, RunView *view, Canvas map);
/* The whole screen, for choosing a character. */
void run_offer_draw_opening(const RunState *state, const char *title, RunView *view, Canvas canvas);

/* The screen at the end of a run: how it ended, each floor's encounters, and the score. */
void run_ending_draw(const Play *play, Canvas canvas);

/* What there is to read beside the run. Each function pushes a screen. */
void run_pages_show_pack(const Play *play);
void run_pages_show_log(const Play *play);
void run_pages_show_scores(const Play *play);

/*
 * The run's help, which is made from the pack that it is played with. A new string, for a Screen's
 * `rules`.
 */
char *run_help_make(const Pack *pack, const Theme *theme);

/*
 * Playing an encounter on its own game's screen, while the run's journal takes down every move.
 * Pushes the screen of the encounter that the run is in.
 */
void run_inside_open(Play *play);

#endif
