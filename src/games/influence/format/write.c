/* Writing maps as CSV, in either dialect. */
#include "games/influence/format/format.h"

static void write_cell(const HexMap *map, Point at, bool original, FILE *out)
{
	Hex hex = hexmap_get(map, at);
	if (!hex.max)
		return;
	if (hex.team == NEUTRAL)
		fprintf(out, "%d", hex.value);
	else
		fprintf(out, "%d:%d", original ? hex.team : hex.value,
			original ? hex.value : hex.team);
	const char *lead = "/";
	for (HexLink link = 0; link < LINKS; link++) {
		if (hexmap_has_wall(map, at, link)) {
			fprintf(out, "%s%u", lead, link + 1);
			lead = "";
		}
	}
	if (hex.max == LARGE_MAX)
		fputc('+', out);
}

static void write_table(const HexMap *map, bool original, FILE *out)
{
	fprintf(out, "%d,%d,%d\n", original ? map->height : map->width,
		original ? map->width : map->height, map->teams);
	for (Point at = {0, 0}; at.y < map->height; at.y++) {
		for (at.x = 0; at.x < map->width; at.x++) {
			write_cell(map, at, original, out);
			if (at.x < map->width - 1 || (at.x == 0 && !hexmap_get(map, at).max))
				fputc(',', out);
		}
		fputc('\n', out);
	}
}

/* A few square maps would be read back in the wrong dialect. Only those get a line to say which. */
void hexmap_write_csv(const HexMap *map, Dialect dialect, FILE *out)
{
	bool original = dialect == DIALECT_ORIGINAL;
	Source table = {0};
	FILE *draft = mem_stream(&table.bytes, &table.size);
	write_table(map, original, draft);
	fclose(draft);
	fwrite(table.bytes, 1, table.size, out);

	HexMap again;
	Dialect guessed = DIALECT_UNKNOWN;
	if (!hexmap_read_csv(&again, &table, &guessed, DIAGS_IGNORED) || !hexmap_equal(map, &again))
		fprintf(out, "# dialect: %s\n", original ? "original" : "documented");
	hexmap_free(&again);
	source_free(&table);
}
