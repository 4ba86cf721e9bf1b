/*
 * Paints a board of square tiles on a Grid. It knows what a tile looks like and how walls join, and
 * nothing of what that means.
 */
#ifndef UI_BOARD_SQUARE_H
#define UI_BOARD_SQUARE_H

#include "ui/board/grid.h"
#include "ui/board/pixels.h"

/*
 * One column a tile; then two, so that rooms look square; then four by two, and six by three.
 * A painted board has sprites from SQUARE_NEAR on, and goes on to 8, 10, 12 and 16 pixels a side.
 */
enum { SQUARE_FAR, SQUARE_NORMAL, SQUARE_NEAR, SQUARE_NEAREST };
extern const GridShape square_shape;

/* Walls and windows join one another, and reach out to a door. */
typedef enum { SQUARE_OPEN, SQUARE_WALL, SQUARE_WINDOW, SQUARE_DOOR } SquareKind;

/* Marks where something is about to step. A painted board also shows that glyph of the role. */
typedef struct {
	const char *role;
	int glyph;
} Pointer;

/* {0} is an empty tile, in plain sight. */
typedef struct {
	SquareKind kind;
	Visibility visibility;
	/*
	 * The role of what stands there, or NULL. Its glyphs come in pairs, one column wide and
	 * then three for the near zooms, and `look` says which pair.
	 */
	const char *role;
	int look;
	uint32_t letter;   /* if not 0, this is drawn in the role's style, in place of its glyph */
	const char *color; /* as a theme spells one, in place of the role's; or NULL */
	const char *alarm; /* a role whose colour floods the tile, or NULL */
	Pointer pointer;
	char badge; /* a sign in the tile's upper right corner, or 0 */

	/* The rest is for a painted board. */
	Paint ground; /* with no colour, the tile is bare. The painter chooses a wall's look */
	Paint thing;  /* if it has no colour, `role`, `look` and `letter` say what stands there */
	int dusk;     /* the lack of light, from 0 to 100: see square_dusk */
	bool ground_is_lit; /* the ground's colour allows for the dusk already */
	bool bright;        /* the dusk doesn't dim what stands there */
	/* At the zooms that have no sprites: */
	bool plaque;       /* the ground takes a deep shade of what stands there */
	uint32_t grain[2]; /* the ground's texture, a character or 0 for each column */
	Color grain_color;
	bool speckled; /* the first of them shows at the other zooms too */
} SquareFace;

/* It is also asked about places just off the board. */
typedef SquareFace SquareFaceFn(const void *context, Point tile);

typedef struct {
	SquareFaceFn *face_at;
	const void *context;
	const char *
		wall; /* a role with a glyph for each sum of joins: up 1, down 2, left 4, right 8 */
	const char *wall_tint; /* a role whose style the walls take instead, or NULL */
	const char *window;    /* a role with a glyph for across and one for down, or NULL */
	bool has_grounds; /* its tiles have grounds, so it is painted wherever the theme allows */
	const char *wall_color; /* as a theme spells one, for line art; or NULL */
	const char *fog; /* a role whose glyph is painted faintly over unseen tiles, or NULL */
} SquareBoard;

void square_draw(Grid *grid, Canvas pane, const SquareBoard *board);

/*
 * Before square_draw, for a layout: the extent of a board that follows someone about. Painted, it
 * is better seen near and scrolled a little than whole and small.
 */
Point square_fit(Grid *grid, const Theme *theme, Point room);

/* The dusk on a tile that far from a lamp, whose light reaches `radius` tiles. */
int square_dusk(Point from_lamp, int radius);
enum { SQUARE_UNLIT = 62 }; /* the dusk beyond the light, and on remembered tiles */

/* What a lamplit board is made of: roles, and colours that take their place, or NULL. */
typedef struct {
	const char *wall, *floor, *specks;
	const char *wall_color, *floor_color, *light_color;
} Scenery;

/* Gives a face its ground, by its kind and its dusk. */
void square_light(const Theme *theme, const Scenery *scenery, Point at, SquareFace *face);
/* Makes a role the face's ground, as for water. False if its sprite begins with a clear pixel. */
bool square_cover(const Theme *theme, const char *role, Point at, SquareFace *face);
/* Puts something that must be seen in any light in place of what stood on a face. */
void square_stand(SquareFace *face, const char *role);

/* A lamplit board drawn from text: # is wall, + a doorway, a dot floor, and a space unseen. */
typedef struct {
	const Scenery *scenery;
	const char *const *rows;
	int row_count;
	const char *letters; /* each stands for one of `roles` */
	const char *const *roles;
	Rect lit;
} Sketch;

void square_sketch(Canvas canvas, const Sketch *sketch);

/* What stands on a face, as line art, on a canvas one or three columns wide. */
void square_draw_glyph(Canvas canvas, const SquareFace *face);

/* After square_draw, on a painted board: these add a thing to a tile, or a letter to a corner. */
void square_paint(const Grid *grid, Canvas pane, Point tile, Paint paint);
void square_label(const Grid *grid, Canvas pane, Point tile, bool left, Color color, uint32_t code);

/* After square_draw: puts one column of text in the middle of a tile. */
void square_put(const Grid *grid, Canvas pane, Point tile, const char *role, const char *glyph);
/* The part of a tile that its glyph takes. */
Canvas square_face(const Grid *grid, Canvas pane, Point tile);
/* Lays a role's style over what stands on a tile, as for a cursor; or over a block of tiles. */
void square_mark(const Grid *grid, Canvas pane, Point tile, const char *role);
void square_mark_block(const Grid *grid, Canvas pane, Rect block, const char *role);
/* A ring of a role's colour that spreads from a tile, on a painted board. See Ring. */
typedef struct {
	const char *role;
	Point at;
	int reach; /* in tiles */
} Flash;

/* Draws nothing once `progress` has reached 1. */
void square_flash(const Grid *grid, Canvas pane, Flash flash, double progress);

#endif
