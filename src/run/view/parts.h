/* What the files of the run's screen offer one another. */
#ifndef RUN_VIEW_PARTS_H
#define RUN_VIEW_PARTS_H

#include "engine/play/play.h"
#include "run/format/career.h"
#include "run/rules/pack.h"
#include "run/view/board.h"
#include "ui/pager.h"
#include "ui/theme.h"

enum { MOST_TARGETS = MOST_SITES + MOST_OFFERED };

/* A reward opens with no item chosen, so that a spare Enter from the encounter takes nothing. */
enum { NONE_CHOSEN = -1 };

/* The number of the target that is the row of the tier, on the opening page. */
enum { TIER_TARGET = MOST_TARGETS };

/* A row that can be clicked: a site in the sidebar, or an item on a card. */
typedef struct {
	Rect area;
	int number;
} Target;

/* What the run's screen remembers between keys, apart from the run itself. */
typedef struct {
	Grid grid;
	Point goal;              /* of the last journey */
	bool looking;            /* the grid's cursor is free of the player */
	bool picking;            /* the tools are on show */
	int throwing;            /* the number of the tool that the cursor aims, or 0 */
	char doubted[MOVE_SIZE]; /* the move that the player has been asked to confirm */
	bool card_hidden;        /* until the next move; the ending is hidden in the same way */
	int chosen;              /* of an offer */
	bool terse_offer;        /* there was room to describe only the chosen item */
	bool offers_daily;       /* on the opening page */
	int last_key;            /* the key that was pressed last, and when */
	Millis pressed_at;
	Graves graves; /* other players', on the floor at `graves_depth` */
	int graves_depth;
	bool key_hurt;              /* that key's last move cost hp */
	int foe_hp[MOST_WANDERERS]; /* before the last move */
	Flash flash;
	Animation animation;
	int top, hidden_rows, page_rows; /* how the card or the ending is scrolled */
	char goal_text[SENTENCE_SIZE];   /* of the door here, once it has been worked out */
	int moves_shown;                 /* relics that fired up to this move have been shown */
	Career career;                   /* for run_career */
	Play *watched;                   /* the encounter, while somebody else plays it */
	char *help;
	char hints[SENTENCE_SIZE];
	Target targets[MOST_TARGETS];
	int target_count;
} RunView;

/* The run's screen: the floor, the sidebar and the log, and the cards that lie over them. */
void run_draw(const Play *play, RunView *view, Canvas canvas);
/* After any change: starts the animation of a blow, a hurt or a death. */
void run_animate(Play *play, RunView *view, bool moved);
/* Call after each move: fetches the floor's graves, and reads out the one underfoot. */
void run_visit_graves(Play *play, RunView *view);
/* View's `measure` and `picture`. */
Point run_measure(const void *data, Point room);
void run_picture(const void *data, int seat, Canvas canvas);

/* How the player stands, and the wanderers, doors and relics that they know of. */
void run_sidebar_draw(const RunState *state, const Intent *intents, RunView *view, Canvas side);
/* Only the figures, on one row: for a narrow screen, and as the strip above every encounter. */
void run_sidebar_draw_row(const RunState *state, Canvas row);

/* What the player has at this moment, which an encounter may be changing. */
typedef struct {
	int hp, most_hp, undos, hints;
} RunFigures;
RunFigures run_figures(const RunState *state);

/* A picture with some text beside it, and more text under both. Starts as {0}, and owns all. */
typedef struct {
	char *pixels;     /* or NULL */
	int picture_rows; /* that the picture may grow to */
	bool terse;       /* there is little room */
	Pager lead, rest;
} RunPage;

/* The label may be NULL. */
Paragraph *run_page_add(Pager *text, const char *label, const char *role, const char *format, ...)
	PRINTF_LIKE(4, 5);
/* How many rows the page needs at that width. It draws nothing. */
int run_page_rows(RunPage *page, Canvas canvas, int width);
/* Draws it as far down as the view has scrolled, and frees it. */
void run_page_show(RunPage *page, RunView *view, Canvas canvas);

/* Lays a card over the floor, if the player stands on a door, the stairs or the like. */
void run_cards_draw(const Play *play, const RunView *view, Canvas map);

int run_card_width(Canvas map);
/* What the accept key does at a site: "go in", "rest". */
const char *run_card_verb(const RunState *state, const Site *site);

/* Draws a choice of relics, rests or the pedlar's wares, as a card over the floor. */
void run_offer_draw(const RunState *state, RunView *view, Canvas map);
/* Draws the opening page, on which a character and a tier are chosen. */
void run_offer_draw_first(const RunState *state, const Journal *journal, RunView *view,
			  Canvas canvas);

#define TIER_IS_LOCKED "tier %d is locked; win a run at tier %d to unlock the next"

/* As a new string, the pixels that a pack's folder has for one ending; or NULL. */
char *run_ending_picture(const char *folder, bool won, Diags *diags);
/* Adds a line to share, what the run has unlocked, and its build. */
void run_ending_sum_up(const RunState *state, const Journal *journal, const Career *career,
		       Pager *text);
void run_ending_draw(const Play *play, Canvas canvas);

/* The player's finished runs. It lasts until the next move. */
const Career *run_career(const Play *play);

void run_pages_add_tiers(Pager *text, const Descent *descent);
/* The rule of each keeper that is still to be faced at a depth. */
void run_pages_add_keepers(Pager *text, const char *label, const RunState *state, int depth);
/* A new page of what has been met in that career, or of all that the pack holds. */
Pager run_pages_codex(const Pack *pack, const Career *career, bool all);
/* The same, for the player of that run. */
Pager run_pages_own_codex(const App *app, const Journal *journal, const RunState *state);
/* Prints a page as lines, and frees it. */
void run_pages_print(Pager text, FILE *out);

/* Each of these is a new page. The scores are those of the pack that has a run of that key. */
Pager run_pages_bag(const App *app, const Journal *journal, const RunState *state);
Pager run_pages_log(const RunState *state);
Pager run_pages_scores(const App *app, const char *key);
/* Pushes the bag's page. */
void run_pages_show_pack(const Play *play);

/* As a new string for a Screen's `rules`, the help for a run of that pack. */
char *run_help_make(const Pack *pack, const Theme *theme);

/* Pushes the screen of the encounter that the run is in. */
void run_inside_open(Play *play);
/* Draws the encounter that somebody else is playing, as its own game would show it to them. */
void run_inside_draw_watched(const Play *play, Canvas canvas);
/* The keys that are the same behind every door. */
extern const KeyTable run_encounter_keys;

#endif
