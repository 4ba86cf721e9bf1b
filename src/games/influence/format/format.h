/* Reading and writing maps, as .map and as CSV. parlor-map(5) describes both. */
#ifndef INFLUENCE_FORMAT_FORMAT_H
#define INFLUENCE_FORMAT_FORMAT_H

#include "base/params.h"
#include "base/source.h"
#include "games/influence/rules/hexmap.h"

typedef enum { DIALECT_DOCUMENTED, DIALECT_ORIGINAL, DIALECT_UNKNOWN } Dialect;

#define DIALECT_NAMES "documented original"

/* What --dialect says, or DIALECT_UNKNOWN. False, with an error, if it names none. */
bool hexmap_dialect(const Params *params, Dialect *dialect, Diags *diags);

/* Whether a file is a .map, by its content or its extension; and whether it is a CSV map. */
bool hexmap_is_binary(const Source *source);
bool hexmap_is_csv(const Source *source);

/* Whether a file of that name should be binary: `otherwise`, if its extension doesn't tell. */
bool hexmap_names_binary(const char *path, bool otherwise);

/*
 * Each is false, with errors, for a faulty file, and then leaves nothing to free. For a CSV, a
 * `dialect` that is unknown becomes the one that it was read in.
 */
bool hexmap_read(HexMap *map, const Source *source, Dialect *dialect, Diags *diags);
bool hexmap_read_binary(HexMap *map, const Source *source, Diags *diags);
bool hexmap_read_csv(HexMap *map, const Source *source, Dialect *dialect, Diags *diags);

/* An unknown dialect is written as the documented one. */
void hexmap_write_binary(const HexMap *map, FILE *out);
void hexmap_write_csv(const HexMap *map, Dialect dialect, FILE *out);

/*
 * For both readers: drops the links to absent cells, and reports whatever else is wrong with a
 * map as it was written. `places` has each cell's, or is NULL. Frees a faulty map.
 */
bool hexmap_vet(HexMap *map, Place header, const Place *places, Diags *diags);

#endif
