#include "ui/board/minimap.h"

#include <math.h>

bool minimap_is_needed(const Grid *grid)
{
	Point extent = grid_extent(grid, grid->zoom);
	return extent.x > grid->pane.width || extent.y > grid->pane.height;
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
			Rect tiles = {cell.x * grid->size.x / size.x,
				      cell.y * grid->size.y / size.y, 0, 0};
			tiles.width = MAX((cell.x + 1) * grid->size.x / size.x - tiles.x, 1);
			tiles.height = MAX((cell.y + 1) * grid->size.y / size.y - tiles.y, 1);
			MinimapDot dot = {0};
			for (int i = 0; i < tiles.width * tiles.height; i++) {
				MinimapDot other =
					dot_at(context, (Point){tiles.x + i % tiles.width,
								tiles.y + i / tiles.width});
				dot = other.rank > dot.rank ? other : dot;
			}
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
