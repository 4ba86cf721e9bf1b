/* parlor convert, and generate_map: a CSV map to a .map, or back. */
#include "base/file.h"
#include "base/path.h"
#include "base/str.h"
#include "base/utf8.h"
#include "engine/report.h"
#include "games/influence/format/format.h"
#include "games/influence/influence.h"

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

	bool written = call->count == 1 && str_equal(path, call->arguments[0])
			       ? diag_error(diags, (Place){.file = path},
					    "its extension belies its content, so the result would "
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
