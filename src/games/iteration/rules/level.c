#include "games/iteration/rules/level.h"

#include <string.h>

const char *const level_kind_names[DEVICE_KINDS] = {"Door", "Lever", "Plate", "Alarm"};
static const char symbols_of[DEVICE_KINDS][3] = {"dD", "lL", "_", "="};

Level *level_new(int width, int height)
{
	Level *level = NEW(Level);
	*level = (Level){.width = width,
			 .height = height,
			 .map = NEW_ARRAY(char, 1 + width * height),
			 .limit = LEVEL_USUAL_LIMIT,
			 .critical = LEVEL_USUAL_CRITICAL};
	memset(level->map, SYMBOL_VOID, (size_t)level_area(level));
	return level;
}

void level_free(Level *level)
{
	if (!level)
		return;
	for (int i = 0; i < LEVEL_SUBTITLES; i++)
		free(level->subtitles[i]);
	free(level->map);
	free(level->title);
	free(level->hint);
	free(level->extras);
	free(level->links);
	free(level->device_at);
	free(level->square_of);
	free(level);
}

ShortText short_text(const char *format, ...)
{
	ShortText made;
	va_list values;
	va_start(values, format);
	vsnprintf(made.text, sizeof made.text, format, values);
	va_end(values);
	return made;
}

DeviceKind level_kind_of(char symbol)
{
	DeviceKind kind = 0;
	while (kind < DEVICE_KINDS && symbol != symbols_of[kind][0] &&
	       symbol != symbols_of[kind][1])
		kind++;
	return kind;
}

ShortText level_device_name(const Level *level, int device)
{
	DeviceKind kind = level_kind_of(level_device_symbol(level, device));
	return short_text("%s#%d", level_kind_names[kind], device - level->first[kind] + 1);
}

const char *level_symbol_name(char symbol)
{
	static const char *const names[sizeof LEVEL_SYMBOLS - 1] = {
		"void",     "wall",         "window", "floor",          "start",
		"terminal", "time machine", "door",   "secure door",    "lever",
		"lever",    "plate",        "alarm",  "weak radiation", "strong radiation"};
	return names[strcspn(LEVEL_SYMBOLS, (char[]){symbol, '\0'}) % COUNT(names)];
}

static int device_on(const Level *level, Point at)
{
	return level_contains(level, at) ? level->device_at[level_square(level, at)] : NOWHERE;
}

void level_index(Level *level)
{
	int area = level_area(level);
	const char *start = strchr(level->map, SYMBOL_START);
	level->start = start ? (int)(start - level->map) : NOWHERE;
	level->device_at = mem_resize(level->device_at, (size_t)area, sizeof(int));
	for (int square = 0; square < area; square++)
		level->device_at[square] = NOWHERE;

	int count = 0;
	for (DeviceKind kind = 0; kind < DEVICE_KINDS; kind++) {
		for (const char *at = level->map; (at = strpbrk(at, symbols_of[kind])); at++) {
			level->device_at[at - level->map] = count;
			PUSH(level->square_of, count, (int)(at - level->map));
		}
		level->first[kind + 1] = count;
	}

	int kept = 0;
	for (int i = 0; i < level->link_count; i++) {
		LevelLink link = level->links[i];
		link.source = device_on(level, link.from);
		link.target = device_on(level, link.to);
		if (link.source != NOWHERE && link.target != NOWHERE)
			level->links[kept++] = link;
	}
	level->link_count = kept;
}

int level_step(const Level *level, int square, int way)
{
	Point to = way_from(level_point(level, square), way);
	return symbol_is_solid(level_symbol(level, to)) ? NOWHERE : level_square(level, to);
}

int level_next_device(const Level *level, int square)
{
	for (int i = 1; i <= level_area(level); i++)
		if (level->device_at[(square + i) % level_area(level)] != NOWHERE)
			return (square + i) % level_area(level);
	return square;
}

Rect level_bounds(const Level *level)
{
	Point low = {level->width - 1, level->height - 1};
	Point high = {0, 0};
	for (int square = 0; square < level_area(level); square++) {
		Point at = level_point(level, square);
		if (level->map[square] != SYMBOL_VOID) {
			low = (Point){MIN(low.x, at.x), MIN(low.y, at.y)};
			high = (Point){MAX(high.x, at.x), MAX(high.y, at.y)};
		}
	}
	return rect_between(low, high);
}

void level_reframe(Level *level, Rect frame)
{
	char *map = NEW_ARRAY(char, 1 + frame.width * frame.height);
	for (int y = 0; y < frame.height; y++)
		for (int x = 0; x < frame.width; x++)
			map[y * frame.width + x] =
				level_symbol(level, (Point){frame.x + x, frame.y + y});
	mem_replace(&level->map, map);
	level->width = frame.width;
	level->height = frame.height;
	for (int i = 0; i < level->link_count; i++) {
		LevelLink *link = &level->links[i];
		link->from = (Point){link->from.x - frame.x, link->from.y - frame.y};
		link->to = (Point){link->to.x - frame.x, link->to.y - frame.y};
	}
	level_index(level);
}
