/* The writing half of format.h. */
#include <string.h>

#include "base/str.h"
#include "games/cubes/format/format.h"

/* Enough digits for any number that a person typed, and too few to show rounding errors. */
#define NUMBER "%.12g"

static void write_vec(FILE *out, Vec vec)
{
	/* Adding 0 turns -0 into 0. */
	fprintf(out, "[" NUMBER ", " NUMBER ", " NUMBER "]", vec.x + 0.0, vec.y + 0.0, vec.z + 0.0);
}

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
		write_vec(out, cube->position);
	} else {
		fprintf(out, "\"%s\"", puzzle_step_name(puzzle->type, pose->of[index]));
	}
}

static void write_list(FILE *out, const Puzzle *puzzle, PuzzleField field)
{
	fputc('[', out);
	for (int i = 0; i < puzzle->count; i++) {
		fputs(i ? ", " : "", out);
		write_item(out, puzzle, field, i);
	}
	fputc(']', out);
}

static void write_solution(FILE *out, const Puzzle *puzzle)
{
	int written = 0;
	fputc('[', out);
	for (int i = 0; i < puzzle->count; i++) {
		int hits = modulo(puzzle->target.of[i] - puzzle->start.of[i], puzzle_steps(puzzle));
		while (hits-- > 0)
			fprintf(out, "%s%d", written++ ? ", " : "", i);
	}
	fputc(']', out);
}

static bool has_locks(const Puzzle *puzzle)
{
	for (int i = 0; i < puzzle->count; i++)
		if (puzzle->cubes[i].locked)
			return true;
	return false;
}

static char *write_geometry(const Puzzle *puzzle, PuzzleField field)
{
	const bool present[FIELDS] = {
		[FIELD_CAMERA] = puzzle->type == TYPE_SPIN,
		[FIELD_CONNECTION] = puzzle->connected,
		[FIELD_DIRECTION] = true,
		[FIELD_FORCED] = puzzle->forced,
		[FIELD_SOLUTION] = puzzle->special,
		[FIELD_EDIT] = has_locks(puzzle),
		[FIELD_POSITION] = puzzle->placed,
	};
	if (!puzzle->count || !present[field])
		return NULL;
	char *text;
	size_t size;
	FILE *out = mem_stream(&text, &size);
	if (field == FIELD_CAMERA)
		write_vec(out, puzzle->camera);
	else if (field == FIELD_SOLUTION)
		write_solution(out, puzzle);
	else
		write_list(out, puzzle, field);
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
	return write_geometry(puzzle, field);
}

char *puzzle_write(const Puzzle *puzzle, const char *indent)
{
	char *text;
	size_t size;
	FILE *out = mem_stream(&text, &size);
	int written = 0;
	fputc('{', out);
	for (PuzzleField field = 0; field < FIELDS; field++) {
		char *value = puzzle_write_field(puzzle, field);
		if (value)
			fprintf(out, "%s\n%s  \"%s\": %s", written++ ? "," : "", indent,
				puzzle_fields[field], value);
		free(value);
	}
	fprintf(out, "\n%s}", indent);
	fclose(out);
	return text;
}

Source puzzle_to_source(Puzzle puzzle)
{
	char *text = puzzle_write(&puzzle, "");
	Source source = source_from("generated.json", text, strlen(text));
	free(text);
	puzzle_free(&puzzle);
	return source;
}

char *puzzle_rewrite(const char *object, const Puzzle *old, const Puzzle *now)
{
	char *text = mem_copy(object, (size_t)(jsontext_end(object) - object));
	for (PuzzleField field = 0; field < FIELDS; field++) {
		char *before = puzzle_write_field(old, field);
		char *after = puzzle_write_field(now, field);
		/* A change of type leaves the other type's view in the file, for changing back. */
		bool dormant = !after && (field == FIELD_CAMERA || field == FIELD_ORTHO);
		bool awoken =
			!before && old->count && (field == FIELD_CAMERA || field == FIELD_ORTHO);
		/* An unread list, such as an `edit` of all true, must not outgrow `count`. */
		bool stale = !after && field >= FIELD_CONNECTION && old->count != now->count;
		/* With no `direction`, the cubes were only taken to stand that way. */
		bool needed = field == FIELD_DIRECTION && after && !puzzle_is_playable(old);
		if ((!str_equal(before, after) && !dormant && !awoken) || stale || needed)
			mem_replace(&text, jsontext_set(text, puzzle_fields[field], after));
		free(before);
		free(after);
	}
	return text;
}
