#include "engine/play/match.h"
#include "games/influence/format/format.h"
#include "games/influence/rules/state.h"
#include "support/driver.h"
#include "support/test.h"

/* Whatever is read must come back the same from both formats. */
static void check_round_trips(HexMap *map)
{
	for (int format = 0; format <= DIALECT_UNKNOWN; format++) {
		Source written = {.name = mem_string("written")};
		FILE *out = mem_stream(&written.bytes, &written.size);
		if (format == DIALECT_UNKNOWN)
			hexmap_write_binary(map, out);
		else
			hexmap_write_csv(map, (Dialect)format, out);
		fclose(out);

		Diags diags = {0};
		HexMap again;
		Dialect dialect = DIALECT_UNKNOWN;
		if (!hexmap_read(&again, &written, &dialect, &diags) || !hexmap_equal(map, &again))
			abort();
		hexmap_free(&again);
		diags_free(&diags);
		source_free(&written);
	}
	hexmap_free(map);
}

FUZZ(influence_csv)
{
	Diags diags = {0};
	HexMap map;
	Dialect dialect = DIALECT_UNKNOWN;
	if (hexmap_read_csv(&map, input, &dialect, &diags))
		check_round_trips(&map);
	diags_free(&diags);
}

FUZZ(influence_map)
{
	Diags diags = {0};
	HexMap map;
	if (hexmap_read_binary(&map, input, &diags))
		check_round_trips(&map);
	diags_free(&diags);
}

FUZZ(influence_keys)
{
	driver_fuzz("influence example --seed 1 --rounds 30", input);
}

FUZZ(influence_editor)
{
	driver_fuzz("influence -e example", input);
}

/* A line a move, as a save or a program gives them. */
FUZZ(influence_moves)
{
	static const char map[] = "4,3,3\n6:1,0,1,3:2\n0,3,0,\n1,0,0,3:3\n";
	Diags diags = {0};
	Match match;
	Source source = source_from("m.csv", map, strlen(map));
	char *moves = mem_copy(input->bytes, input->size);
	if (match_start(&match, &hexmap_rules, &source, &(Params){0}, &diags)) {
		for (char *rest = moves; rest;)
			match_take(&match, strsep(&rest, "\n"), true);
		FILE *out = fopen("/dev/null", "w");
		hexmap_rules.narrate(match.state, 1, 0, out);
		fclose(out);
		match_close(&match);
	}
	free(moves);
	source_free(&source);
	diags_free(&diags);
}
