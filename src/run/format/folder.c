/* A pack as its author keeps it: a folder of INI files, drawn rooms and dreams. */
#include "run/format/sections.h"

#include <string.h>

#include "base/home.h"
#include "run/format/keys.h"
#include "run/rules/effects.h"
#include "run/rules/sight.h"

enum { MOST_LINES = 20000 };

char *folder_of_usual_pack(void)
{
	Home home;
	home_open(&home, NULL);
	char *folder = path_join(home.installed, "cartridges/run");
	home_close(&home);
	return folder;
}

/* Places point at a file's name, so the pack keeps it. */
static bool read_source(Pack *pack, const char *path, Source *source, Diags *diags)
{
	if (!source_read_up_to(source, path, INI_FILE_LIMIT, diags))
		return false;
	PUSH(pack->strings.items, pack->strings.count, source->name);
	return true;
}

/* The INI reader gives nothing for such a heading, so nothing else would notice it. */
static void check_headings(const Source *source, Diags *diags)
{
	Diags told = {0};
	Lines lines = {0};
	Place bare = {0};
	for (bool more = lines_open(&lines, source, &told); more;) {
		const char *line = (more = lines_next(&lines)) ? str_skip_blanks(lines.line) : "[";
		if (*line == '[' && bare.file)
			diag_warning(diags, bare, "this section has no keys, so it does nothing");
		if (!strchr("#;", *line))
			bare = more && *line == '[' ? lines_place(&lines, NULL) : (Place){0};
	}
	lines_close(&lines);
	diags_free(&told);
}

static void add_lines(Pack *pack, const char *path, Diags *diags)
{
	Source source;
	if (!read_source(pack, path, &source, diags))
		return;
	IniFile file = inifile_read(&source, diags);
	check_headings(&source, diags);
	if (pack->lines.count + file.count > MOST_LINES) {
		diag_error(diags, (Place){path, 1, 1}, "a pack may have %d keys at most",
			   MOST_LINES);
		inifile_free(&file);
	}
	for (int i = 0; i < file.count; i++)
		PUSH(pack->lines.entries, pack->lines.count, file.entries[i]);
	free(file.entries);
	free(source.bytes);
}

static void read_row(const Pack *pack, Drawing *room, const Lines *lines, Diags *diags)
{
	const char *row = lines->line;
	if (room->height == MOST_ROOM_SIDE || strlen(row) > MOST_ROOM_SIDE) {
		diag_error(diags, lines_place(lines, NULL), "a room is %d tiles each way at most",
			   MOST_ROOM_SIDE);
		return;
	}
	for (const char *at = row; *at; at++) {
		if (!pack_letter_name(pack, *at)) {
			diag_error(diags, lines_place(lines, at),
				   "this is the letter of no terrain or wanderer, nor one "
				   "of " FIND_LETTERS);
			return;
		}
	}
	if (room->height && (int)strlen(row) != room->width)
		diag_error(diags, lines_place(lines, NULL),
			   "this row has %zu tiles, but the first has %d", strlen(row),
			   room->width);
	else
		room->width = snprintf(room->rows[room->height++], sizeof *room->rows, "%s", row);
}

bool folder_read_room(const Pack *pack, const Source *source, Drawing *room, Diags *diags)
{
	Drawing read = *room;
	Lines lines = {0};
	int errors = diags_errors(diags);
	read.height = 0;
	if (lines_open(&lines, source, diags))
		while (diags_errors(diags) == errors && lines_next(&lines))
			if (*lines.line)
				read_row(pack, &read, &lines, diags);
	lines_close(&lines);
	if (!read.height && diags_errors(diags) == errors)
		diag_error(diags, (Place){source->name, 1, 1},
			   "a room needs at least one row of tiles");
	if (diags_errors(diags) == errors)
		*room = read;
	return diags_errors(diags) == errors;
}

/* Marks the tiles that can be reached from there if only walls are in the way. */
static void flood_room(const Drawing *room, Point at, bool reached[MOST_ROOM_SIDE][MOST_ROOM_SIDE])
{
	if (!rect_contains((Rect){0, 0, room->width, room->height}, at) || reached[at.y][at.x] ||
	    room->rows[at.y][at.x] == GROUND_WALL)
		return;
	reached[at.y][at.x] = true;
	for (int way = 0; way < COMPASS; way++)
		flood_room(room, step_from(at, way), reached);
}

const char *folder_room_fault(const Drawing *room)
{
	bool reached[MOST_ROOM_SIDE][MOST_ROOM_SIDE] = {{false}};
	Rect inside = {1, 1, room->width - 2, room->height - 2};
	Point door = {0};
	int doors = 0;
	for (int i = 0; i < room->width * room->height; i++) {
		Point at = {i % room->width, i / room->width};
		if (!rect_contains(inside, at))
			flood_room(room, at, reached);
		if (room->rows[at.y][at.x] == PRIZE_LETTER && ++doors)
			door = at;
	}
	return doors > 1 ? "a room may have only one <, since a floor has one door with a relic"
	       : doors && !reached[door.y][door.x]
		       ? "its < is walled in; leave a way to it from the room's edge"
		       : NULL;
}

static void read_drawing(Pack *pack, const char *folder, Drawing *room, Diags *diags)
{
	char *path = mem_format("%s/rooms/%s.room", folder, room->label.id);
	Source source = {0};
	if (strchr(room->label.id, '/') || !path_exists(path))
		diag_error(diags, room->label.place,
			   "this room needs its drawing, in rooms/%s.room", room->label.id);
	else if (read_source(pack, path, &source, diags) &&
		 folder_read_room(pack, &source, room, diags) && folder_room_fault(room))
		diag_error(diags, (Place){source.name, 1, 1}, "%s", folder_room_fault(room));
	free(source.bytes);
	free(path);
}

static int count_items(const Pack *pack, int origin, int depth)
{
	return pack_items(pack, origin, depth, (int[MOST_ITEMS]){0});
}

static void check_terrain(const Pack *pack, Place whole, Diags *diags)
{
	for (const Terrain *terrain = pack->terrains;
	     terrain < pack->terrains + pack->terrain_count; terrain++) {
		int letter = terrain->likeness.letter;
		const Terrain *first = pack_terrain(pack, letter);
		bool solid = terrain->traits.of[TRAIT_SOLID];
		if (!letter || strchr(FIND_LETTERS, letter))
			diag_error(diags, terrain->label.place,
				   "a terrain needs a letter, other than " FIND_LETTERS);
		else if (first != terrain)
			diag_error(diags, terrain->label.place,
				   "[terrain %s] has the letter %c already", first->label.id,
				   letter);
		else if (strchr(solid ? ".+" : " #", letter))
			diag_error(diags, terrain->label.place,
				   "floors are laid out with \"%c\", which must%s be solid", letter,
				   solid ? " not" : "");
	}
	for (const char *letter = " #.+"; *letter; letter++)
		if (!pack_terrain(pack, *letter))
			diag_error(diags, whole,
				   "the pack needs a [terrain] with the letter \"%c\"", *letter);
}

static void check_offer(const Pack *pack, const FloorPlan *plan, Fixture fixture, const char *name,
			int count, Diags *diags)
{
	if (!words_contain(&plan->has, (int)fixture))
		return;
	if (!pack->places[fixture].id)
		diag_error(diags, plan->label.place,
			   "this floor has a %s, so the pack needs a [place %s]", name, name);
	if (count < 1 || count > MOST_OFFERED)
		diag_error(diags, plan->label.place,
			   "this floor's %s would offer %d things, but it takes 1 to %d", name,
			   count, MOST_OFFERED);
}

static void check_floor(const Pack *pack, const FloorPlan *plan, int depth, Diags *diags)
{
	Place place = plan->label.place;
	int wares = count_items(pack, FOUND_SHOP, depth) + pack->tuning.relics_sold;
	check_offer(pack, plan, FIXTURE_HEARTH, "hearth", count_items(pack, FOUND_HEARTH, depth),
		    diags);
	check_offer(pack, plan, FIXTURE_SHOP, "shop", wares, diags);
	check_offer(pack, plan, FIXTURE_LAST_SHOP, "last-shop",
		    wares + count_items(pack, FOUND_LAST_SHOP, depth), diags);
	if (depth == pack->floor_count && !words_contain(&plan->has, FIXTURE_KEEPER))
		diag_error(
			diags, place,
			"the last floor needs \"has = keeper\", since beating that wins the run");
	if (plan->doors > 1 && !count_items(pack, FOUND_DOOR, depth))
		diag_error(diags, place, "this floor's doors need an [item] with \"found = door\"");
	for (int i = 0; i < plan->finds.count; i++)
		if (!count_items(pack, plan->finds.items[i] % FIND_GUARDED, depth))
			diag_error(diags, place,
				   "find %d of this floor needs an [item] or a [tool] of its kind",
				   i + 1);
	if (MAX(plan->doors, words_contain(&plan->has, FIXTURE_KEEPER)) < plan->seals)
		diag_warning(diags, place,
			     "there are fewer doors than seals, so the stairs must be forced");
	bool has_kind = false;
	for (int i = 0; i < pack->kind_count; i++)
		has_kind = has_kind || depths_contain(pack->kinds[i].depths, depth, NULL);
	if (!has_kind)
		diag_error(diags, place, "no [floor] has %d among its depths", depth);
}

static void check_item(const Item *item, Diags *diags)
{
	int hp = 0;
	int most_hp = 0;
	for (const ItemEffect *effect = item->effects.items;
	     effect < item->effects.items + item->effects.count; effect++) {
		hp += str_equal(effect->term, "hp") * effect->amount;
		most_hp += str_equal(effect->term, "most-hp") * effect->amount;
		if (!item_is_kept(item) && item->origin != FOUND_TOOL &&
		    (!effect_kind(effect) || effect_kind(effect)->time != EFFECT_AT_ONCE))
			diag_error(diags, item->label.place,
				   "%s acts only while a thing is held, so this must be a [relic]",
				   effect->term);
	}
	if (item->triggers.count && str_equal(item->label.text, "."))
		diag_error(diags, item->label.place,
			   "this needs a text, to say what its \"when\" does");
	if (item->origin == FOUND_CHARACTER && MIN(hp, most_hp) < 1)
		diag_error(diags, item->label.place,
			   "a character needs hp, as in: effects = most-hp 40, hp 40");
}

/* `ids` has commas, and may be NULL. */
static void check_ids(const char *ids, const char *kind, const Pack *pack, Place place,
		      Diags *diags)
{
	char *copy = mem_string(ids);
	for (char *rest = copy, *id; (id = strsep(&rest, ", "));)
		if (*id && !(*kind == 't'   ? PACK_FIND(pack->terrains, pack->terrain_count, id)
			     : *kind == 'f' ? PACK_FIND(pack->kinds, pack->kind_count, id)
					    : PACK_FIND(pack->breeds, pack->breed_count, id)))
			diag_error(diags, place, "there is no [%s %s]", kind, id);
	free(copy);
}

/* That each thing which a line names is there. */
static void check_names(const Pack *pack, const IniEntry *line, Diags *diags)
{
	static const PackKey when = {"when", .value = VALUE_TRIGGERS};
	Triggers triggers = {0};
	if (str_among(line->key, "haunts shuns"))
		check_ids(line->value, "terrain", pack, line->place, diags);
	else if (str_among(line->key, "hunts floors"))
		check_ids(line->value, *line->key == 'h' ? "wanderer" : "floor", pack, line->place,
			  diags);
	else if (line->value && str_equal(line->key, when.name))
		value_read(&when, line, SECTION_TERRAIN, &triggers, diags);
	for (int i = 0; i < 2 * triggers.count; i++)
		check_ids(triggers.items[i / 2].terrains[i % 2], "terrain", pack, line->place,
			  diags);
}

static void check_breed(const Pack *pack, const Breed *breed, Diags *diags)
{
	const Breed *first = pack_breed(pack, breed->likeness.letter);
	if (breed->depths.least > pack->floor_count)
		diag_warning(diags, breed->label.place, "its depths are below the last floor");
	if (first != breed)
		diag_warning(diags, breed->label.place, "[wanderer %s] has the letter %c too",
			     first->label.id, first->likeness.letter);
}

static void check_keeper(const Pack *pack, const Keeper *keeper, Diags *diags)
{
	Place place = keeper->item.label.place;
	if (!PACK_FIND(pack->doors, pack->door_count, keeper->game))
		diag_error(diags, place, "there is no [door %s]", keeper->game);
	for (const Keeper *other = pack->keepers; keeper->phase && other < keeper; other++)
		if (other->phase == keeper->phase)
			diag_error(diags, place, "[keeper %s] is phase %d already",
				   other->item.label.id, keeper->phase);
	const char *row = keeper->portrait;
	size_t width = strcspn(row, " ");
	for (int y = 0; *row && y < PORTRAIT_HEIGHT && width <= PORTRAIT_WIDTH &&
			strspn(row, ".wsroygcbpfnkWSROYGCBPFN") == width;
	     y++)
		row += width + (row[width] == ' ');
	if (*row)
		diag_error(diags, place,
			   "a portrait is up to %d rows of one width, up to %d, in the letters of "
			   "PIXELS in parlor-dream(5)",
			   PORTRAIT_HEIGHT, PORTRAIT_WIDTH);
}

static void check_whole(const Pack *pack, Place whole, Diags *diags)
{
	int characters = count_items(pack, FOUND_CHARACTER, 1);
	if (characters < 1 || characters > MOST_OFFERED)
		diag_error(diags, whole, "a pack needs 1 to %d of [character], and has %d",
			   MOST_OFFERED, characters);
	const char *lack = !pack->story.label.id                ? "[pack], with its title"
			   : !pack->floor_count                 ? "[depth]"
			   : !pack->door_count                  ? "[door]"
			   : !count_items(pack, FOUND_RELIC, 1) ? "[relic]"
			   : !pack->places[FIXTURE_STAIRS].id   ? "[place stairs]"
								: NULL;
	if (lack)
		diag_error(diags, whole,
			   "the pack needs a %s. To start from a whole one, copy cartridges/run",
			   lack);
	check_terrain(pack, whole, diags);
	for (int i = 0; i < pack->lines.count; i++)
		check_names(pack, &pack->lines.entries[i], diags);
	for (int i = 0; i < pack->breed_count; i++)
		check_breed(pack, &pack->breeds[i], diags);
	for (int i = 0; i < pack->keeper_count; i++)
		check_keeper(pack, &pack->keepers[i], diags);
	for (int i = 0; i < pack->item_count; i++)
		check_item(&pack->items[i], diags);
	for (int i = 0; i < pack->floor_count; i++)
		check_floor(pack, &pack->floors[i], i + 1, diags);
}

static void check_spare_drawings(const Pack *pack, const char *folder, Diags *diags)
{
	char *rooms = path_join(folder, "rooms");
	Strings files = path_list(rooms);
	for (int i = 0; i < files.count; i++) {
		char *id = path_stem(files.items[i]);
		if (!PACK_FIND(pack->rooms, pack->room_count, id))
			diag_warning(diags, (Place){.file = files.items[i]},
				     "there is no [room %s] to use this", id);
		free(id);
	}
	strings_free(&files);
	free(rooms);
}

static Pack *read_pack(const char *given, bool drawings, Diags *diags)
{
	char *folder = given ? mem_string(given) : folder_of_usual_pack();
	Pack *pack = NEW(Pack);
	char *sign = path_join(folder, PACK_FILE);
	int errors = diags_errors(diags);
	bool newer = diags->newer;
	Strings files = path_exists(sign) ? path_list(folder) : (Strings){0};
	if (!files.count)
		diag_error(diags, (Place){.file = folder},
			   "this is no pack, since it has no " PACK_FILE);
	for (int i = 0; i < files.count; i++)
		if (str_among(path_extension(files.items[i]), ".ini"))
			add_lines(pack, files.items[i], diags);
		else if (strstr(path_base(files.items[i]), ".ini.txt"))
			diag_warning(diags, (Place){.file = files.items[i]},
				     "this is not read; take .txt off its name");
	sections_read(pack, diags);
	if (diags_errors(diags) == errors)
		check_whole(pack, (Place){sign, 1, 1}, diags);
	for (int i = 0; drawings && i < pack->room_count; i++)
		read_drawing(pack, folder, &pack->rooms[i], diags);
	if (drawings)
		check_spare_drawings(pack, folder, diags);
	free(folder);
	diags->newer = newer;
	strings_free(&files);
	free(sign);
	if (diags_errors(diags) == errors)
		return pack;
	pack_close(pack);
	return NULL;
}

Pack *folder_read_pack(const char *folder, Diags *diags)
{
	return read_pack(folder, true, diags);
}

Pack *folder_read_sections(const char *folder, Diags *diags)
{
	return read_pack(folder, false, diags);
}

void folder_read_opening(Pack *pack)
{
	static const char *const files[] = {PACK_FILE, "characters.ini", "tiers.ini"};
	char *folder = folder_of_usual_pack();
	for (int i = 0; i < COUNT(files); i++) {
		char *path = path_join(folder, files[i]);
		add_lines(pack, path, DIAGS_IGNORED);
		free(path);
	}
	sections_read(pack, DIAGS_IGNORED);
	free(folder);
}
