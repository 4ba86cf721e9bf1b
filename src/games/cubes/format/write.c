/* Writing a puzzle as JSON, whole or a field at a time. */
#include <string.h>

#include "games/cubes/format/format.h"

/* Enough digits for any number that a person typed, and too few to show rounding errors. */
#define NUMBER "%.12g"
/* A format and its arguments. Adding 0 turns -0 into 0. */
#define VEC(vec) "[" NUMBER ", " NUMBER ", " NUMBER "]", (vec).x + 0.0, (vec).y + 0.0, (vec).z + 0.0

static void write_item(FILE *out, const Puzzle *puzzle, PuzzleField field, int index)
{
	const Cube *cube = &puzzle->cubes[index];
	const Pose *pose = field == FIELD_FORCED ? &puzzle->target : &puzzle->start;
	if (field == FIELD_CONNECTION) {
		fputc('[', out);
		for (int i = 0; i < cube->link_count; i++)
			fprintf(out, "%s%d", i ? ", " : "", cube->links[i]);
		fputc(']', out);
	} else if (field == FIELD_EDIT) {
		fputs(cube->locked ? "false" : "true", out);
	} else if (field == FIELD_POSITION) {
		fprintf(out, VEC(cube->position));
	} else if (field == FIELD_SOLUTION) {
		fprintf(out, "%d", index);
	} else {
		fprintf(out, "\"%s\"", puzzle_step_name(puzzle->type, pose->of[index]));
	}
}

static char *write_list(const Puzzle *puzzle, PuzzleField field)
{
	char *text;
	size_t size;
	FILE *out = mem_stream(&text, &size);
	fputc('[', out);
	for (int i = 0, written = 0; i < puzzle->count; i++) {
		/* A `solution` names each cube once for each strike that it needs. */
		int times = field != FIELD_SOLUTION
				    ? 1
				    : modulo(puzzle->target.of[i] - puzzle->start.of[i],
					     puzzle_steps(puzzle));
		while (times-- > 0) {
			fputs(written++ ? ", " : "", out);
			write_item(out, puzzle, field, i);
		}
	}
	fputc(']', out);
	fclose(out);
	return text;
}

char *puzzle_write_field(const Puzzle *puzzle, PuzzleField field)
{
	const char *const texts[FIELDS] = {
		[FIELD_ID] = puzzle->id,
		[FIELD_TITLE] = puzzle->title,
		[FIELD_ISLAND] = puzzle->island,
		[FIELD_LINK] = puzzle->link,
		[FIELD_TYPE] = puzzle->type ? puzzle_type_name(puzzle->type) : NULL,
		[FIELD_DESCRIPTION] = puzzle->description,
		[FIELD_FACE] = puzzle->count ? puzzle_step_name(TYPE_SPIN, puzzle->face) : NULL,
	};
	if (texts[field])
		return jsontext_quote(texts[field]);
	if ((field == FIELD_X || field == FIELD_Y) && puzzle->on_map)
		return mem_format(NUMBER, field == FIELD_X ? puzzle->x : puzzle->y);
	if (field == FIELD_COUNT && puzzle->count)
		return mem_format("%d", puzzle->count);
	if (field == FIELD_PAR && puzzle->par)
		return mem_format("%d", puzzle->par);
	if (field == FIELD_ORTHO && puzzle->type == TYPE_LIGHT)
		return mem_format(NUMBER, puzzle->ortho);
	if (field == FIELD_CAMERA && puzzle->type == TYPE_SPIN && puzzle->count)
		return mem_format(VEC(puzzle->camera));
	bool listed[FIELDS] = {[FIELD_CONNECTION] = puzzle->connected,
			       [FIELD_DIRECTION] = true,
			       [FIELD_FORCED] = puzzle->forced,
			       [FIELD_SOLUTION] = puzzle->special,
			       [FIELD_POSITION] = puzzle->placed};
	for (int i = 0; i < puzzle->count; i++)
		listed[FIELD_EDIT] |= puzzle->cubes[i].locked;
	return listed[field] && puzzle->count ? write_list(puzzle, field) : NULL;
}

char *puzzle_write(const Puzzle *puzzle, const char *indent)
{
	char *text = mem_string("{");
	for (PuzzleField field = 0; field < FIELDS; field++) {
		char *value = puzzle_write_field(puzzle, field);
		if (value)
			mem_append(&text, "%s\n%s  \"%s\": %s", text[1] ? "," : "", indent,
				   puzzle_fields[field], value);
		free(value);
	}
	mem_append(&text, "\n%s}", indent);
	return text;
}

Source puzzle_to_source(Puzzle puzzle)
{
	char *text = puzzle_write(&puzzle, "");
	puzzle_free(&puzzle);
	return (Source){mem_string("generated.json"), text, strlen(text)};
}

char *puzzle_rewrite(const char *object, const Puzzle *old, const Puzzle *now)
{
	char *text = mem_copy(object, (size_t)(jsontext_end(object) - object));
	for (PuzzleField field = 0; field < FIELDS; field++) {
		char *before = puzzle_write_field(old, field);
		char *after = puzzle_write_field(now, field);
		/* A change of type leaves the other type's view in the file, for changing back. */
		bool dormant = (field == FIELD_CAMERA || field == FIELD_ORTHO) &&
			       (!after || (!before && old->count));
		/* An unread list, such as an `edit` of all true, must not outgrow `count`. */
		bool stale = !after && field >= FIELD_CONNECTION && old->count != now->count;
		/* A puzzle that was only for show may lack a `direction`, and now needs one. */
		bool needed = field == FIELD_DIRECTION && after && !puzzle_is_playable(old);
		if ((!str_equal(before, after) && !dormant) || stale || needed)
			mem_replace(&text, jsontext_set(text, puzzle_fields[field], after));
		free(before);
		free(after);
	}
	return text;
}
