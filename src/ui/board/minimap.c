#include "ui/board/minimap.h"

#include <math.h>

bool minimap_is_needed(const Grid *grid)
{
	Point extent = grid_extent(grid, grid->zoom);
	return extent.x > grid->pane.width || extent.y > grid->pane.height;
}

/* The tiles that one cell of a minimap of that size stands for. */
static Rect tiles_of(const Grid *grid, Point size, Point cell)
{
	Point first = {cell.x * grid->size.x / size.x, cell.y * grid->size.y / size.y};
	return (Rect){first.x, first.y, MAX((cell.x + 1) * grid->size.x / size.x - first.x, 1),
		      MAX((cell.y + 1) * grid->size.y / size.y - first.y, 1)};
}

static MinimapDot highest(Rect tiles, MinimapFn *dot_at, const void *context)
{
	MinimapDot best = {0};
	for (Point at = {0, tiles.y}; at.y < tiles.y + tiles.height; at.y++) {
		for (at.x = tiles.x; at.x < tiles.x + tiles.width; at.x++) {
			MinimapDot dot = dot_at(context, at);
			best = dot.rank > best.rank ? dot : best;
		}
	}
	return best;
}

Point minimap_size(const Grid *grid, Point room)
{
	/* A cell is twice as tall as it is wide. */
	double scale = fmin(1, fmin(room.x / 2.0 / grid->size.x, (double)room.y / grid->size.y));
	return (Point){MAX((int)(2 * scale * grid->size.x), 1),
		       MAX((int)(scale * grid->size.y), 1)};
}

int minimap_draw(const Grid *grid, Canvas canvas, MinimapFn *dot_at, const void *context)
{
	Point size = minimap_size(grid, (Point){canvas.width, canvas.height});
	Rect sight = grid->pane.width ? grid_in_sight(grid) : (Rect){0};
	for (Point cell = {0, 0}; cell.y < size.y; cell.y++) {
		for (cell.x = 0; cell.x < size.x; cell.x++) {
			Rect tiles = tiles_of(grid, size, cell);
			MinimapDot dot = highest(tiles, dot_at, context);
			if (dot.rank)
				canvas_put(canvas, cell.x, cell.y,
					   theme_style(canvas.theme, dot.role), dot.code);
			if (rect_contains(sight, (Point){tiles.x + tiles.width / 2,
							 tiles.y + tiles.height / 2}))
				canvas_tint(canvas_pane(canvas, cell.x, cell.y, 1, 1),
					    "ui.selection");
		}
	}
	return size.y;
}
