/* What the map editor looks like. */
#include "games/influence/editor/editor.h"

#include "base/str.h"
#include "games/influence/view/board.h"
#include "ui/widgets.h"

enum { WIDE = 64, PANEL = 20, DIAGRAM_WIDTH = 12, DIAGRAM_ROWS = 3, COLUMN_WIDTH = 10 };

const char *const hexmap_editor_ways[LINKS] = {"up and right",  "to the right", "down and right",
					       "down and left", "to the left",  "up and left"};

/* Which digit is which link. A line shows each that the cursor's cell has. */
static void draw_diagram(Hex hex, Canvas canvas)
{
	static const struct {
		Point digit;
		int line_x, frame;
	} spokes[LINKS] = {{{8, 0}, 6, 1}, {{10, 1}, 8, 0}, {{8, 2}, 6, 2},
			   {{2, 2}, 4, 1}, {{0, 1}, 2, 0},  {{2, 0}, 4, 2}};
	for (HexLink link = 0; link < LINKS; link++) {
		Point digit = spokes[link].digit;
		canvas_printf(canvas, digit.x, digit.y, "ui.key", "%u", link + 1);
		if (hex_has_link(hex, link))
			canvas_text(canvas, spokes[link].line_x, digit.y, "ui.text",
				    theme_glyph(canvas.theme, "hex.link", spokes[link].frame));
	}
	canvas_text(canvas, 5, 1, "ui.text", theme_glyph(canvas.theme, "hex.vacant", 0));
}

static char *describe_faults(const EditedMap *edited, bool vim)
{
	char *text;
	size_t size;
	FILE *out = mem_stream(&text, &size);
	for (int team = 1; team <= edited->map.teams; team++)
		if (edited->missing_teams >> team & 1)
			fprintf(out, "%s%c", ftell(out) ? " " : "No cell for ", team_letter(team));
	if (edited->missing_teams)
		fputs(": {next-team} sets a cell's team. ", out);
	/* The place is named as the header names the cursor's. */
	Point at = edited->first_cut_off;
	if (edited->cut_off_count)
		fprintf(out, "%d cell%s cut off, at ", edited->cut_off_count,
			str_plural(edited->cut_off_count));
	if (edited->cut_off_count && vim)
		fprintf(out, "row %d col %d.", at.y + 1, at.x + 1);
	else if (edited->cut_off_count)
		fprintf(out, "%d,%d.", at.x, at.y);
	fclose(out);
	return text;
}

static void draw_teams(const HexMap *map, Canvas canvas)
{
	Holding held[MOST_TEAMS + 1] = {0};
	for (int i = 0; i < map->count; i++) {
		held[map->hexes[i].team].cells += map->hexes[i].max > 0;
		held[map->hexes[i].team].strength += map->hexes[i].value;
	}
	/* Where one column is too short for them all, a second takes the strengths' place. */
	bool fits = map->teams + 1 < canvas.height;
	int rows = fits ? map->teams + 1 : (map->teams + 2) / 2;
	canvas_text(canvas, 4, 0, "ui.faint", fits ? "cells strength" : "cells     cells");
	for (int i = 0; i <= map->teams; i++) {
		int team = (i + 1) % (map->teams + 1);
		int x = i / rows * COLUMN_WIDTH;
		int y = 1 + i % rows;
		if (team)
			canvas_printf(canvas, x, y, hexmap_board_role(team), "%c",
				      team_letter(team));
		else
			canvas_text(canvas, x, y, "ui.faint", "none");
		canvas_printf(canvas, x + 4, y, "ui.text", "%5d", held[team].cells);
		if (fits)
			canvas_printf(canvas, COLUMN_WIDTH, y, "ui.text", "%8d",
				      held[team].strength);
	}
}

/* Under the board on a narrow screen, and beside it on a wide one. */
static void draw_panel(const Editor *editor, Canvas panel, bool wide)
{
	const HexMapDocument *document = editor->document;
	const EditedMap *edited = &document->edited;
	const HexMap *map = &edited->map;
	Canvas words = wide ? canvas_pane(panel, 0, DIAGRAM_ROWS + 1, panel.width,
					  panel.height - DIAGRAM_ROWS - 1)
			    : canvas_pane(panel, DIAGRAM_WIDTH, 0, panel.width - DIAGRAM_WIDTH,
					  panel.height);
	draw_diagram(hexmap_get(map, document->grid.cursor),
		     canvas_pane(panel, wide ? 3 : 0, 0, DIAGRAM_WIDTH, DIAGRAM_ROWS));
	canvas_printf(words, 0, 0, "ui.text", "%d×%d, %d team%s", map->width, map->height,
		      map->teams, str_plural(map->teams));
	char *faults = describe_faults(edited, editor->app->ui.vim);
	mem_replace(&faults, ui_expand(&editor->screen, faults));
	int y = 1 + text_wrap(canvas_pane(words, 0, 1, words.width, words.height - 1),
			      *faults ? "ui.bad" : "ui.good", *faults ? faults : "No faults.");
	free(faults);
	if (wide)
		draw_teams(map, canvas_pane(words, 0, y + 1, words.width, words.height - y - 1));
}

static void draw_board(const Editor *editor, HexMapDocument *document, Canvas pane)
{
	const EditedMap *edited = &document->edited;
	const HexMap *map = &edited->map;
	Grid *grid = &document->grid;
	hexmap_board_draw(&(HexMapBoard){.map = map, .vacancies = true, .cut_off = edited->cut_off},
			  grid, pane);
	editor_draw_marks(editor, pane, hex_mark, "influence.block", "influence.source");
	for (int image = 1; image < symmetry_images(edited->symmetry); image++) {
		Point at = symmetry_point(map, edited->symmetry, image, grid->cursor);
		if (!point_equal(at, grid->cursor) && hexmap_index(map, at) != NO_HEX)
			hex_mark(grid, pane, at, "influence.source");
	}
	hex_mark(grid, pane, grid->cursor, "influence.cursor");
}

void hexmap_editor_draw(Editor *editor, Canvas canvas)
{
	HexMapDocument *document = editor->document;
	Symmetry symmetry = document->edited.symmetry;
	bool wide = canvas.width >= WIDE;
	Canvas pane = canvas_pane(canvas, 0, 0, canvas.width - (wide ? PANEL + 1 : 0),
				  canvas.height - (wide ? 0 : DIAGRAM_ROWS));
	draw_board(editor, document, pane);
	draw_panel(editor,
		   wide ? canvas_pane(canvas, pane.width + 1, 1, PANEL - 1, canvas.height - 1)
			: canvas_pane(canvas, 1, pane.height, canvas.width - 2, DIAGRAM_ROWS),
		   wide);
	if (symmetry && wide)
		canvas_printf(canvas, pane.width + 1, 0, "ui.accent", "symmetry: %s",
			      hexmap_editor_symmetry_name(symmetry));
	editor->screen.hints =
		"{next-team}/{previous-team} team  {more}/{less} value  {link-1}-{link-6} "
		"links  {maximum} max  {undo} undo  {save} save  {visual} block  "
		"{symmetry} mirror  {trial} try  {command} command";
}

void hexmap_editor_tell_cell(const void *document, Point at, FILE *out)
{
	const HexMap *map = &((const HexMapDocument *)document)->edited.map;
	Hex hex = hexmap_get(map, at);
	if (!hex.max) {
		fputs("no cell.", out);
		return;
	}
	fprintf(out,
		hex.team ? "value %d of at most %d, team %c." : "value %d of at most %d, neutral.",
		hex.value, hex.max, team_letter(hex.team));
	int walls = 0;
	for (HexLink link = 0; link < LINKS; link++)
		if (!hex_has_link(hex, link) && hexmap_get(map, hexmap_beside(at, link)).max)
			fprintf(out, "%s %s", walls++ ? "," : " Walls:", hexmap_editor_ways[link]);
	fputs(walls ? "." : " No walls.", out);
}

void hexmap_editor_tell_map(Editor *editor, FILE *out)
{
	char *faults = describe_faults(edited_of(editor), true);
	mem_replace(&faults, ui_expand(&editor->screen, faults));
	fprintf(out, "%s\n", *faults ? str_trim_end(faults) : "No faults.");
	free(faults);
}
