/* The writing half of format.h. */
#include "games/iteration/format/format.h"

void level_write(const Level *level, FILE *out)
{
	fprintf(out, "%d\n%d\n", level->width, level->height);
	for (int y = 0; y < level->height; y++)
		fprintf(out, "%.*s\n", level->width, &level->map[y * level->width]);
	if (level->title)
		fprintf(out, "Title: %s\n", level->title);
	for (int i = 0; i < LEVEL_SUBTITLES; i++)
		if (level->subtitles[i])
			fprintf(out, "Subtitle%d: %s\n", i + 1, level->subtitles[i]);
	if (level->hint)
		fprintf(out, "Hint: %s\n", level->hint);
	fprintf(out, "Timelimit: %d\nCritical: %d\n", level->limit, level->critical);
	if (level->par)
		fprintf(out, "Par: %d\n", level->par);
	for (int i = 0; i < level->link_count; i++) {
		const LevelLink *link = &level->links[i];
		char from[DEVICE_NAME_SIZE], to[DEVICE_NAME_SIZE];
		fprintf(out, "Link: %s %s %s\n", level_device_name(level, link->source, from),
			link->inverse ? "~>" : "=>", level_device_name(level, link->target, to));
	}
	if (level->extras)
		fputs(level->extras, out);
}
