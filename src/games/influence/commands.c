/* parlor generate map; and parlor convert, or generate_map: a CSV map to a .map, or back. */
#include <string.h>

#include "games/influence/influence.h"

#include "base/file.h"
#include "base/path.h"
#include "base/str.h"
#include "base/utf8.h"
#include "engine/report.h"
#include "games/influence/format/format.h"
#include "games/influence/solver/generator.h"

/* "9x7" or "9 7". */
static bool parse_size(const char *text, Point *size)
{
	char *rest;
	long width = strtol(text, &rest, 10);
	size->x = (int)width;
	return width >= LEAST_SIDE && width <= MOST_SIDE &&
	       str_to_int(rest + strspn(rest, " xX,×"), LEAST_SIDE, MOST_SIDE, &size->y);
}

static bool read_recipe(MapRecipe *recipe, const Params *params, Diags *diags)
{
	const char *size = params_get(params, "size");
	int shape = SHAPE_AUTO;
	if (!params_int(params, "teams", 2, MOST_TEAMS, &recipe->teams, diags) ||
	    !params_int(params, "density", LEAST_DENSITY, 100, &recipe->density, diags) ||
	    !params_choice(params, "symmetry", "auto none mirror rotate", &shape, diags))
		return false;
	recipe->shape = (MapShape)shape;
	if (!size && recipe->teams > 2)
		recipe->size = recipe->teams > MOST_IMAGES ? (Point){15, 15} : (Point){9, 9};
	if (size && !parse_size(size, &recipe->size))
		return diag_usage(diags,
				  "--size takes a width and a height from %d to %d, as in 9x7; "
				  "not \"%s\"",
				  LEAST_SIDE, MOST_SIDE, size);
	return hexmap_recipe_fits(*recipe) ||
	       diag_usage(diags, "a %dx%d map is too small for %d teams; give a larger --size",
			  recipe->size.x, recipe->size.y, recipe->teams);
}

bool hexmap_generate_command(uint64_t seed, const Params *params, Work *work, FILE *out,
			     Diags *diags)
{
	MapRecipe recipe = hexmap_usual_recipe;
	Dialect dialect;
	if (!read_recipe(&recipe, params, diags) || !hexmap_dialect(params, &dialect, diags))
		return false;
	HexMap map = hexmap_generate(recipe, seed, work);
	hexmap_write_csv(&map, dialect, out);
	hexmap_free(&map);
	return !work_should_stop(work);
}
static void print_result(const Call *call, const HexMap *map, const char *path)
{
	if (params_get(&call->options, "json")) {
		report_print(json_pack("{so si si si}", "file", report_text(path), "width",
				       map->width, "height", map->height, "teams", map->teams),
			     stdout);
		return;
	}
	utf8_print(stdout, path);
	printf(": %dx%d, %d team%s\n", map->width, map->height, map->teams, str_plural(map->teams));
}

/* OUT's extension says what to write. Failing that, it is whatever IN is not. */
static bool write_map(const Call *call, const HexMap *map, bool was_binary, Dialect dialect,
		      Diags *diags)
{
	/* A map that was found by its name may be an installed one, so nothing goes beside it. */
	const char *in = params_get(&call->options, "named") ? path_base(call->arguments[0])
							     : call->arguments[0];
	char *path = call->count > 1 ? mem_string(call->arguments[1])
				     : path_with_extension(in, was_binary ? ".csv" : ".map");
	char *bytes;
	size_t size;
	FILE *out = mem_stream(&bytes, &size);
	if (hexmap_names_binary(path, !was_binary))
		hexmap_write_binary(map, out);
	else
		hexmap_write_csv(map, dialect, out);
	fclose(out);

	bool written =
		call->count == 1 && str_equal(path, call->arguments[0])
			? diag_error(
				  diags, (Place){.file = path},
				  "its extension does not match its content, so the result would "
				  "overwrite it; name the file to write")
			: file_write(path, bytes, size, diags);
	if (written)
		print_result(call, map, path);
	free(bytes);
	free(path);
	return written;
}

bool hexmap_convert_command(const Call *call, Diags *diags)
{
	Source source = {0};
	HexMap map = {0};
	Dialect asked;
	if (!hexmap_dialect(&call->options, &asked, diags))
		return false;
	/* From one CSV to another, the dialect asked for is the one to write. */
	bool to_csv = call->count > 1 && str_among(path_extension(call->arguments[1]), ".csv");
	Dialect read_as = to_csv ? DIALECT_UNKNOWN : asked;
	bool done = source_read(&source, call->arguments[0], diags) &&
		    hexmap_read(&map, &source, &read_as, diags) &&
		    write_map(call, &map, hexmap_is_binary(&source), asked, diags);
	hexmap_free(&map);
	source_free(&source);
	return done;
}
