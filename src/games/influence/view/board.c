#include "games/influence/view/board.h"

#include "ui/board/minimap.h"

/* Neutral cells of this value stand out, since they are barriers. */
enum { STRONG = 6 };
enum { FOG_PERCENT = 18 };

typedef struct {
	const HexMapBoard *board;
	Style teams[MOST_TEAMS + 1];
	Style strong, fog, cut_off;
	const Theme *theme;
} Palette;

const char *hexmap_board_role(int team)
{
	static const char *const roles[] = {
		"influence.neutral", "influence.team1",  "influence.team2",  "influence.team3",
		"influence.team4",   "influence.team5",  "influence.team6",  "influence.team7",
		"influence.team8",   "influence.team9",  "influence.team10", "influence.team11",
		"influence.team12",  "influence.team13", "influence.team14", "influence.team15"};
	return roles[team];
}

/* A team's colour fills its cells, where it has one. */
static Style style_of_team(const Theme *theme, int team)
{
	Style own = theme_style(theme, hexmap_board_role(team));
	Style ink = theme_style(theme, "influence.ink");
	if (team == NEUTRAL || own.bg != COLOR_UNSET)
		return own;
	if (own.fg <= COLOR_DEFAULT)
		return (Style){own.fg, own.bg, own.attrs | ink.attrs};
	return (Style){ink.fg, own.fg, ink.attrs};
}

/* The stronger a cell, the fuller its team's colour; or, if neutral, the less like the paper. */
static void shade_by_strength(const Theme *theme, Hex hex, bool cut_off, HexFace *face)
{
	enum { FULL = 8, WEAKEST = 3 * SHADE_STEP, NEUTRAL_STEP = SHADE_STEP / 4, EMPTY_INK = 70 };
	const Role *role =
		theme_role(theme, cut_off ? "influence.cut-off" : hexmap_board_role(hex.team));
	int way = paint_emphasis(theme);
	if (hex.team == NEUTRAL) {
		face->fill =
			color_shade(role->fill, way * NEUTRAL_STEP * (MIN(hex.value, STRONG) + 1));
		face->ink = color_mix(face->fill,
				      color_shade(role->ink, way * SHADE_STEP * !theme->one_hue),
				      hex.value || cut_off || theme->one_hue ? 100 : EMPTY_INK);
		return;
	}
	Color color = role->spec.bg ? role->fill : role->ink;
	if (theme->one_hue) {
		face->fill = face->ink = color;
		face->seam = theme_role(theme, "hex.edge")->ink;
		return;
	}
	/* A dark colour has no darker shades that keep its hue. */
	if (way > 0)
		color = color_vivid(color);
	int weakness = WEAKEST * MAX(FULL - hex.value, 0) / FULL;
	if (theme->depth < DEPTH_DIRECT)
		weakness = (weakness + SHADE_STEP / 2) / SHADE_STEP * SHADE_STEP;
	face->fill = color_shade(color, -way * weakness);
	face->ink = face->fill; /* which can't be read, so it comes out black or white */
	face->seam = color_shade(color, way > 0 ? -WEAKEST - SHADE_STEP : -SHADE_STEP);
}

static HexFace face_at(const void *context, Point tile)
{
	const Palette *palette = context;
	const HexMapBoard *board = palette->board;
	int cell = hexmap_index(board->map, tile);
	if (cell == NO_HEX || !board->map->hexes[cell].max)
		return (HexFace){.vacant = board->vacancies && cell != NO_HEX};

	Hex hex = board->map->hexes[cell];
	HexFace face = {.present = true,
			.style = palette->fog,
			.number = HEX_NO_NUMBER,
			.large = hex.max == LARGE_MAX,
			.open = hex.links};
	if (board->sight.state && !sight_shows(board->sight, cell)) {
		const Role *fog = theme_role(palette->theme, "influence.fog");
		face.fill = color_mix(palette->theme->paper, fog->ink, FOG_PERCENT);
		face.ink = fog->ink;
		return face;
	}
	bool cut_off = board->cut_off && board->cut_off[cell] && hex.team == NEUTRAL;
	bool strong = hex.team == NEUTRAL && hex.value >= STRONG;
	face.style = cut_off  ? palette->cut_off
		     : strong ? palette->strong
			      : palette->teams[hex.team];
	face.letter = (char)(hex.team ? team_letter(hex.team) : 0);
	face.number = hex.value;
	face.changed = board->changed && board->changed[cell];
	if (palette->theme->painted)
		shade_by_strength(palette->theme, hex, cut_off, &face);
	return face;
}

Grid hexmap_board_grid(const HexMap *map)
{
	return (Grid){.shape = &hex_shape, .size = {map->width, map->height}, .has_caret = true};
}

void hexmap_board_draw(const HexMapBoard *board, Grid *grid, Canvas pane)
{
	Palette palette = {.board = board,
			   .theme = pane.theme,
			   .strong = theme_style(pane.theme, "influence.strong"),
			   .fog = theme_style(pane.theme, "influence.fog"),
			   .cut_off = theme_style(pane.theme, "influence.cut-off")};
	for (int team = 0; team <= board->map->teams; team++)
		palette.teams[team] = style_of_team(pane.theme, team);
	hex_draw(grid, pane, face_at, &palette);
}

typedef struct {
	const HexMapBoard *board;
	uint32_t land;
} BoardSurvey;

/* Where several teams' cells fall on one character of the minimap, the viewer's rivals show. */
static MinimapDot dot_at(const void *context, Point tile)
{
	const BoardSurvey *survey = context;
	const HexMapBoard *board = survey->board;
	Hex hex = hexmap_get(board->map, tile);
	if (!hex.team ||
	    (board->sight.state && !sight_shows(board->sight, hexmap_index(board->map, tile))))
		return (MinimapDot){hex.max > 0, "influence.minimap", survey->land};
	return (MinimapDot){2 + (hex.team != board->sight.seat), hexmap_board_role(hex.team),
			    (uint32_t)team_letter(hex.team)};
}

int hexmap_board_minimap(const HexMapBoard *board, const Grid *grid, Canvas canvas)
{
	BoardSurvey survey = {board, theme_character(canvas.theme, "influence.minimap", 0)};
	return minimap_draw(grid, canvas, dot_at, &survey);
}

void hexmap_board_overview(const HexMapBoard *board, const Grid *grid, Canvas canvas)
{
	Point size = minimap_size(grid, (Point){canvas.width, canvas.height});
	hexmap_board_minimap(board, grid, canvas_centered(canvas, size.x, size.y));
}

/* A map of which less than three quarters would show is drawn as its minimap. */
void hexmap_board_picture(const HexMapBoard *board, Canvas canvas)
{
	Grid grid = hexmap_board_grid(board->map);
	Point extent = grid_extent(&grid, HEX_FAR);
	grid.has_caret = false;
	if (4 * MIN(extent.x, canvas.width) * MIN(extent.y, canvas.height) >=
	    3 * extent.x * extent.y)
		hexmap_board_draw(board, &grid, canvas);
	else
		hexmap_board_overview(board, &grid, canvas);
}
