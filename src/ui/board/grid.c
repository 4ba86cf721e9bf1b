#include "ui/board/grid.h"

#include <limits.h>

#include "ui/widgets.h"

static const Zoom *zoom_of(const Grid *grid)
{
	return &grid->shape->zooms[grid->zoom];
}

static int nearest_of(const Grid *grid)
{
	return (grid->painted ? grid->shape->count : grid->shape->line_count) - 1;
}

static Point corner_of(const Zoom *zoom, Point tile)
{
	return (Point){tile.x * zoom->step.x + (tile.y & 1) * zoom->stagger, tile.y * zoom->step.y};
}

/* On a staggered board the last tile of an odd row is never there, so the stagger adds nothing. */
Point grid_extent(const Grid *grid, int zoom)
{
	const Zoom *at = &grid->shape->zooms[zoom];
	return (Point){(grid->size.x - 1) * at->step.x + at->size.x,
		       (grid->size.y - 1) * at->step.y + at->size.y};
}

int grid_nearest_that_fits(const Grid *grid, Point room)
{
	int zoom = nearest_of(grid);
	room = (Point){room.x + room.x * grid->slack / 100, room.y + room.y * grid->slack / 100};
	for (; zoom > grid->farthest; zoom--) {
		Point extent = grid_extent(grid, zoom);
		if (extent.x <= room.x && extent.y <= room.y)
			break;
	}
	return zoom;
}

/*
 * One axis of the scroll. It jumps to centre the cursor when that nears an edge, because over a
 * slow link one repaint now and then costs far less than one at every step.
 */
static int follow(int scroll, int start, int size, int pane, int extent, int tiles)
{
	if (extent <= pane)
		return (extent - pane) / 2;
	int margin = MAX(MIN(2 * size, (pane - size) / 4), MIN(tiles * size, (pane - size) / 3));
	if (start - margin < scroll || start + size + margin > scroll + pane)
		scroll = start + (size - pane) / 2;
	return clamp(scroll, 0, extent - pane);
}

Rect grid_in_sight(const Grid *grid)
{
	const Zoom *zoom = zoom_of(grid);
	Point scroll = grid->scroll;
	Point first = {MAX((scroll.x - zoom->size.x - zoom->stagger) / zoom->step.x, 0),
		       MAX((scroll.y - zoom->size.y) / zoom->step.y, 0)};
	Point last = {MIN((scroll.x + grid->pane.width) / zoom->step.x, grid->size.x - 1),
		      MIN((scroll.y + grid->pane.height) / zoom->step.y, grid->size.y - 1)};
	return rect_between(first, last);
}

void grid_draw(Grid *grid, Canvas pane, TileFn *draw_tile, void *context)
{
	if (!grid->zoomed)
		grid->zoom = grid_nearest_that_fits(grid, (Point){pane.width, pane.height});
	grid->zoom = MIN(grid->zoom, nearest_of(grid));
	grid_move(grid, (Point){0, 0});
	const Zoom *zoom = zoom_of(grid);
	Point extent = grid_extent(grid, grid->zoom);
	Point cursor = corner_of(zoom, grid->cursor);
	Point *scroll = &grid->scroll;
	scroll->x = follow(scroll->x, cursor.x, zoom->size.x, pane.width, extent.x, grid->margin);
	scroll->y = follow(scroll->y, cursor.y, zoom->size.y, pane.height, extent.y, grid->margin);
	grid->pane = canvas_rect(pane);

	Rect sight = grid_in_sight(grid);
	for (Point tile = {0, sight.y}; tile.y < sight.y + sight.height; tile.y++)
		for (tile.x = sight.x; tile.x < sight.x + sight.width; tile.x++)
			draw_tile(context, tile, grid->zoom, grid_tile(grid, pane, tile));
	Spot last = {extent.x - 1 - scroll->x, extent.y - 1 - scroll->y};
	widget_more_edges(pane, widget_edges_beyond(pane, (Spot){-scroll->x, -scroll->y}) |
					widget_edges_beyond(pane, last));
	Point middle = grid_middle(grid, grid->cursor);
	if (grid->has_caret)
		canvas_caret(pane, middle.x, middle.y, false);
}

Canvas grid_tile(const Grid *grid, Canvas pane, Point tile)
{
	const Zoom *zoom = zoom_of(grid);
	Point corner = corner_of(zoom, tile);
	return canvas_pane(pane, corner.x - grid->scroll.x, corner.y - grid->scroll.y, zoom->size.x,
			   zoom->size.y);
}

Point grid_middle(const Grid *grid, Point tile)
{
	const Zoom *zoom = zoom_of(grid);
	Point corner = corner_of(zoom, tile);
	return (Point){corner.x - grid->scroll.x + (zoom->size.x - 1) / 2,
		       corner.y - grid->scroll.y + (zoom->size.y - 1) / 2};
}

Point grid_middle_pixel(const Grid *grid, Point tile)
{
	const Zoom *zoom = zoom_of(grid);
	Point corner = corner_of(zoom, tile);
	return (Point){corner.x - grid->scroll.x + zoom->size.x / 2,
		       2 * (corner.y - grid->scroll.y) + zoom->size.y};
}

/* Tiles may overlap or leave gaps, so the hit is the nearest centre among those around. */
bool grid_hit(const Grid *grid, Point at, Point *tile)
{
	const Zoom *zoom = zoom_of(grid);
	Point extent = grid_extent(grid, grid->zoom);
	Point point = {at.x - grid->pane.x + grid->scroll.x, at.y - grid->pane.y + grid->scroll.y};
	if (!rect_contains(grid->pane, at) ||
	    !rect_contains((Rect){0, 0, extent.x, extent.y}, point))
		return false;

	Point guess = {point.x / zoom->step.x, point.y / zoom->step.y};
	int best = INT_MAX;
	for (int i = 0; i < 9; i++) {
		Point near = {guess.x + i % 3 - 1, guess.y + i / 3 - 1};
		Point corner = corner_of(zoom, near);
		int dx = 2 * (point.x - corner.x) + 1 - zoom->size.x;
		int dy = 2 * (2 * (point.y - corner.y) + 1 - zoom->size.y);
		if (dx * dx + dy * dy < best &&
		    rect_contains((Rect){0, 0, grid->size.x, grid->size.y}, near)) {
			best = dx * dx + dy * dy;
			*tile = near;
		}
	}
	return best < INT_MAX;
}

void grid_move(Grid *grid, Point step)
{
	grid->cursor.y = clamp(grid->cursor.y + step.y, 0, grid->size.y - 1);
	bool short_row = zoom_of(grid)->stagger && grid->cursor.y & 1;
	grid->cursor.x = clamp(grid->cursor.x + step.x, 0, grid->size.x - 1 - short_row);
}

void grid_zoom(Grid *grid, int step)
{
	grid->zoom = clamp(grid->zoom + step, 0, nearest_of(grid));
	grid->zoomed = true;
}

bool grid_input(Grid *grid, const Input *input)
{
	Point step = input_direction(input);
	if (input->key.code == K_CLICK)
		return grid_hit(grid, input->key.at, &grid->cursor);
	step.y += input_wheel(input) * WHEEL_ROWS;
	grid_move(grid, (Point){step.x * input->count, step.y * input->count});
	return step.x || step.y;
}
