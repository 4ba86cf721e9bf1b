/* Reading maps from CSV, in both dialects. */
#include "games/influence/format/format.h"

#include <ctype.h>
#include <string.h>

#include "base/str.h"
#include "games/influence/format/sheet.h"

enum { HEADER_FIELDS = 3, MOST_DIGITS = 2 };

/* A line with no cell may be a row of absent cells, or only spacing. The likelier comes first. */
typedef enum {
	COUNT_EXACT,    /* each line of separators is a row, and the height is met exactly */
	COUNT_PADDED,   /* the same, but some at the end are left over */
	COUNT_BLANKS,   /* blank lines between rows are rows too */
	COUNT_SPACED,   /* only lines with cells are rows */
	COUNT_TRAILING, /* even blank lines at the end are rows */
	COUNT_NONE      /* no way gives the header's height */
} Count;

/* One way to read a sheet. */
typedef struct {
	Dialect dialect;
	int width, height, teams;
	Count count;
	bool sensible; /* every field is a cell, with its team and value in range */
} SheetReading;

static const char *skip_spaces(const char *text)
{
	return text + strspn(text, " ");
}

/* A data tool may have made 3.0 of 3. */
static bool take_number(const char **text, int most_digits, int *number)
{
	const char *at = skip_spaces(*text);
	int digits = (int)strspn(at, "0123456789");
	if (digits == 0 || digits > most_digits)
		return false;
	*number = (int)strtol(at, NULL, 10);
	at += digits;
	if (str_starts(at, ".0") || str_starts(at, ",0"))
		at += 1 + strspn(at + 1, "0");
	*text = skip_spaces(at);
	return true;
}

static bool take_mark(const char **text, char mark)
{
	if (**text != mark)
		return false;
	*text = skip_spaces(*text + 1);
	return true;
}

/* value[:team][/links][+], or team:value in the original dialect. */
static bool parse_cell(const char *text, Dialect dialect, Hex *hex)
{
	int value;
	int team = NEUTRAL;
	if (!take_number(&text, MOST_DIGITS, &value))
		return false;
	bool paired = take_mark(&text, ':');
	if (paired && !take_number(&text, MOST_DIGITS, &team))
		return false;
	bool swapped = paired && dialect == DIALECT_ORIGINAL;
	bool large = take_mark(&text, '+');
	unsigned links = ALL_LINKS;
	if (take_mark(&text, '/'))
		for (; *text >= '1' && *text <= '0' + LINKS; text = skip_spaces(text + 1))
			links &= ~(1U << (*text - '1'));
	large = large || take_mark(&text, '+');
	*hex = (Hex){large ? LARGE_MAX : SMALL_MAX, (uint8_t)(swapped ? team : value),
		     (uint8_t)(swapped ? value : team), (uint8_t)links};
	return !*text;
}

static bool is_time_or_date(const char *text)
{
	const char *months = "jan feb mar apr may jun jul aug sep oct nov dec";
	for (char month[4]; str_word(&months, month, sizeof month);)
		if (strcasestr(text, month))
			return true;
	for (const char *mark = ":/-."; *mark; mark++)
		if (strchr(text, *mark) != strrchr(text, *mark))
			return true;
	return (isdigit((unsigned char)*text) && strchr(text, '-')) || strstr(text, "/0") ||
	       strcasestr(text, " am") || strcasestr(text, " pm");
}

/* A time or a date that has lost its format is a fraction of a day, or a count of days. */
static bool is_days(const char *text)
{
	enum { DATE_DIGITS = 5 };
	size_t digits = strspn(text, "0123456789");
	if (text[digits] == ',')
		return digits == 1 && strspn(text + 2, "0123456789") > MOST_DIGITS;
	return strchr(text, '.') || (digits == DATE_DIGITS && !text[digits]);
}

static void refuse_cell(const char *text, Place place, Diags *diags)
{
	const char *links = strchr(text, '/');
	const char *wrong = links ? strpbrk(links, "0789") : NULL;
	if (strpbrk(text, ",;\t|") && !is_days(text))
		diag_error(
			diags, place,
			"\"%.40s\" has a separator inside it; part cells as the header's numbers "
			"are parted, close any quote, and run a cell's links together, as in 4/13",
			text);
	else if (is_time_or_date(text) || is_days(text))
		diag_error(diags, place,
			   "\"%.40s\" looks like what a spreadsheet makes of a cell such as 2:1 or "
			   "4/2: a time, a date or a fraction; format the sheet as text, and type "
			   "the cell again",
			   text);
	else if (wrong)
		diag_error(
			diags, place,
			"\"%.40s\" names link %c, but links go from 1 (up-right) to 6, clockwise",
			text, *wrong);
	else
		diag_error(diags, place,
			   "\"%.40s\" is no cell; write value[:team][/missing links][+], as in "
			   "2:1/13+, with a value up to %d and a team up to %d",
			   text, LARGE_MAX, MOST_TEAMS);
}

static bool read_header(const Sheet *sheet, int numbers[HEADER_FIELDS], Diags *diags)
{
	const SheetRow *header = &sheet->header;
	/* The original's early files have no number of teams, which is then left as 0. */
	if (header->count != HEADER_FIELDS && header->count != HEADER_FIELDS - 1)
		return diag_error(
			diags, sheet_place(sheet, header, HEADER_FIELDS),
			"the header must be three numbers, width,height,teams, as in 7,5,2");
	for (int i = 0; i < header->count; i++) {
		const char *text = header->fields[i].text;
		bool is_side = i < HEADER_FIELDS - 1;
		int most = is_side ? MOST_SIDE : MOST_TEAMS;
		if (!take_number(&text, 9, &numbers[i]) || *text || numbers[i] < 1 ||
		    numbers[i] > most)
			return diag_error(diags, sheet_place(sheet, header, i),
					  "the header's %s must be from 1 to the limit of %d, not "
					  "\"%.40s\"",
					  is_side ? "width and height" : "number of teams", most,
					  header->fields[i].text);
	}
	return true;
}

static int rows_in(SheetReading reading, SheetGaps gaps)
{
	bool blanks = reading.count == COUNT_BLANKS || reading.count == COUNT_TRAILING;
	return (reading.count == COUNT_SPACED ? 0 : gaps.empty) + (blanks ? gaps.blank : 0);
}

static int row_of(const Sheet *sheet, SheetReading reading, int index)
{
	return index + rows_in(reading, sheet->rows[index].above);
}

/* Blank lines at the end are no rows, unless the map is too narrow for a row to show. */
static bool has_the_rows(const Sheet *sheet, SheetReading reading)
{
	SheetGaps gaps = sheet->gaps;
	if (reading.width > 1 && reading.count != COUNT_TRAILING)
		gaps.blank = sheet->count ? sheet->rows[sheet->count - 1].above.blank : 0;
	int least = sheet->count ? row_of(sheet, reading, sheet->count - 1) + 1 : 0;
	int most = sheet->count + rows_in(reading, gaps);
	return reading.height >= (reading.count == COUNT_EXACT ? most : least) &&
	       reading.height <= most;
}

/* Makes the map as the file has it, faults and all. False if some field is not a cell. */
static bool lay_out(const Sheet *sheet, SheetReading reading, HexMap *map, Place *places,
		    Diags *diags)
{
	int errors = diags_errors(diags);
	*map = hexmap_new(reading.width, reading.height, reading.teams);
	for (int i = 0; i < sheet->count; i++) {
		const SheetRow *row = &sheet->rows[i];
		if (row->count > reading.width)
			diag_error(diags, sheet_place(sheet, row, row->count - 1),
				   "this row has more cells than the width of %d; remove some, or "
				   "mend the header",
				   reading.width);
		for (int x = 0; x < row->count; x++) {
			const char *text = row->fields[x].text;
			int index = hexmap_index(map, (Point){x, row_of(sheet, reading, i)});
			if (index == NO_HEX || !*text)
				continue;
			if (places)
				places[index] = sheet_place(sheet, row, x);
			if (!parse_cell(text, reading.dialect, &map->hexes[index])) {
				refuse_cell(text, sheet_place(sheet, row, x), diags);
				map->hexes[index] = (Hex){0};
			}
		}
	}
	for (int i = 0; !reading.teams && i < map->count; i++)
		map->teams = clamp(map->hexes[i].team, MAX(map->teams, 1), MOST_TEAMS);
	return diags_errors(diags) == errors;
}

static bool is_in_range(const HexMap *map)
{
	for (int i = 0; i < map->count; i++)
		if (map->hexes[i].team > map->teams || map->hexes[i].value > map->hexes[i].max)
			return false;
	return true;
}

static bool makes_sense(const Sheet *sheet, SheetReading reading)
{
	HexMap map;
	bool sensible = lay_out(sheet, reading, &map, NULL, DIAGS_IGNORED) && is_in_range(&map);
	hexmap_free(&map);
	return sensible;
}

/*
 * Tries each way of counting rows before `end`, and takes the first that gives the header's height
 * and makes sense; failing that, the first that gives the height, so that its faults are told.
 */
static SheetReading fit_dialect(const Sheet *sheet, const int *header, Dialect dialect, Count end)
{
	bool original = dialect == DIALECT_ORIGINAL;
	SheetReading fit = {.count = COUNT_NONE};
	SheetReading reading = {dialect, header[original], header[!original], .teams = header[2]};
	for (; reading.count < end && !fit.sensible; reading.count++) {
		if (!has_the_rows(sheet, reading))
			continue;
		reading.sensible = makes_sense(sheet, reading);
		if (reading.sensible || fit.count == COUNT_NONE)
			fit = reading;
	}
	return fit;
}

/*
 * The number of rows tells the dialects apart, unless lines with no cell let it be either height.
 * Then the one that makes sense is taken, or else the plainer count; but a blank line is as likely
 * to be a row as not, so it never counts against the documented dialect.
 */
static SheetReading fit_either(const Sheet *sheet, const int header[HEADER_FIELDS], Diags *diags)
{
	SheetReading documented = fit_dialect(sheet, header, DIALECT_DOCUMENTED, COUNT_TRAILING);
	SheetReading original = fit_dialect(sheet, header, DIALECT_ORIGINAL, COUNT_TRAILING);
	bool excused = documented.sensible && documented.count == COUNT_BLANKS;
	bool plainer = original.count < documented.count && !excused;
	bool swap = original.sensible == documented.sensible ? plainer : original.sensible;
	SheetReading taken = swap ? original : documented;
	SheetReading other = swap ? documented : original;
	bool doubtful = other.sensible ? taken.count != COUNT_EXACT || other.count == COUNT_BLANKS
				       : taken.sensible && other.count == COUNT_EXACT;
	if (doubtful && header[0] != header[1])
		diag_warning(
			diags, sheet_place(sheet, &sheet->header, 0),
			"lines with no cell may be rows or spacing, so the height may be %d or "
			"%d; taking %d, unless you give --dialect %s",
			header[0], header[1], taken.height, swap ? "documented" : "original");
	return taken;
}

/* A square map has as many rows in either dialect, so the one that gives a sound map is taken. */
static Dialect dialect_of_square(const Sheet *sheet, SheetReading reading, Diags *diags)
{
	HexMap maps[DIALECT_UNKNOWN];
	for (reading.dialect = 0; reading.dialect < DIALECT_UNKNOWN; reading.dialect++)
		lay_out(sheet, reading, &maps[reading.dialect], NULL, DIAGS_IGNORED);
	bool documented = is_in_range(&maps[0]) && !hexmap_missing_teams(&maps[0]);
	bool original = is_in_range(&maps[1]) && !hexmap_missing_teams(&maps[1]);
	if (documented == original && !hexmap_equal(&maps[0], &maps[1]))
		diag_warning(diags, sheet_place(sheet, &sheet->header, 0),
			     "nothing shows whether this square map's cells are value:team or "
			     "team:value; taking value:team, unless you give --dialect original");
	hexmap_free(&maps[0]);
	hexmap_free(&maps[1]);
	return original && !documented ? DIALECT_ORIGINAL : DIALECT_DOCUMENTED;
}

static bool refuse_rows(const Sheet *sheet, const int header[HEADER_FIELDS], Dialect dialect,
			Diags *diags)
{
	int height = header[dialect != DIALECT_ORIGINAL];
	int rows = sheet->count + sheet->gaps.empty;
	return diag_error(
		diags, sheet_place(sheet, &sheet->header, dialect != DIALECT_ORIGINAL),
		"the header gives a height of %d, but %d row%s under it; mend the header%s", height,
		rows, rows == 1 ? " stands" : "s stand",
		rows < height ? ", or add rows (one with no cells is a line of commas)"
			      : ", or remove rows");
}

static bool read_sheet(HexMap *map, const Sheet *sheet, Dialect *dialect, Diags *diags)
{
	int header[HEADER_FIELDS] = {0};
	if (*dialect == DIALECT_UNKNOWN && sheet->dialect &&
	    str_among(sheet->dialect, DIALECT_NAMES))
		*dialect = (Dialect)str_index(sheet->dialect, DIALECT_NAMES);
	if (!read_header(sheet, header, diags))
		return false;
	SheetReading fit = *dialect == DIALECT_UNKNOWN
				   ? fit_either(sheet, header, diags)
				   : fit_dialect(sheet, header, *dialect, COUNT_TRAILING);
	/* Blank lines at the end are rows only as a last resort. */
	for (Dialect tried = 0; tried < DIALECT_UNKNOWN && !fit.sensible; tried++) {
		SheetReading last = fit_dialect(sheet, header, tried, COUNT_NONE);
		if (last.sensible && (*dialect == tried || *dialect == DIALECT_UNKNOWN))
			fit = last;
	}
	if (fit.count == COUNT_TRAILING)
		diag_warning(diags, (Place){sheet->lines.file, sheet->lines.number, 1},
			     "a blank line at the end is taken as a row with no cells; write it as "
			     "a line of commas");
	if (fit.count == COUNT_NONE)
		return refuse_rows(sheet, header, *dialect, diags);
	if (*dialect == DIALECT_UNKNOWN && fit.width == fit.height)
		fit.dialect = dialect_of_square(sheet, fit, diags);
	*dialect = fit.dialect;

	Place *places = NEW_ARRAY(Place, fit.width * fit.height);
	bool laid = lay_out(sheet, fit, map, places, diags);
	bool sound = hexmap_vet(map, sheet_place(sheet, &sheet->header, 2), places, diags) && laid;
	if (!sound)
		hexmap_free(map);
	free(places);
	return sound;
}

bool hexmap_read_csv(HexMap *map, const Source *source, Dialect *dialect, Diags *diags)
{
	Sheet sheet;
	*map = (HexMap){0};
	bool read = sheet_open(&sheet, source, diags) && read_sheet(map, &sheet, dialect, diags);
	sheet_close(&sheet);
	return read;
}
