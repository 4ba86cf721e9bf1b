#include "games/iteration/format/format.h"
#include "games/iteration/format/outline.h"
#include "support/driver.h"
#include "support/test.h"

static Source written(const Level *level)
{
	Source source = {.name = mem_string("written")};
	FILE *out = mem_stream(&source.bytes, &source.size);
	level_write(level, out);
	fclose(out);
	return source;
}

/* Whatever loads can be checked, and what it is written as loads again. */
FUZZ(iteration_level)
{
	Diags diags = {0};
	Level *level = level_read(input, &diags);
	assert_true(!level == (diags_errors(&diags) > 0));
	if (level) {
		level_check(level, input->name, &diags);
		Source source = written(level);
		Level *again = level_read(&source, &diags);
		assert_non_null(again);
		assert_true(strcmp(level->map, again->map) == 0);
		assert_true(level->link_count == again->link_count);
		level_free(again);
		source_free(&source);
	}
	level_free(level);
	diags_free(&diags);
}

FUZZ(iteration_outline)
{
	Diags diags = {0};
	Outline outline;
	outline_read(&outline, input, &diags);
	outline_read_pars(&outline, input, &diags);
	for (int i = 0; i < outline.count; i++)
		assert_true(!outline.chapters[i].name || !strstr(outline.chapters[i].name, "/../"));
	outline_free(&outline);
	diags_free(&diags);
}

FUZZ(iteration_scene)
{
	Diags diags = {0};
	char *text = outline_read_scene(input, &diags);
	assert_true(text ? !strpbrk(text, "\t\r") : diags_errors(&diags) > 0);
	free(text);
	diags_free(&diags);
}

FUZZ(iteration_keys)
{
	driver_fuzz("iteration lock-keeper", input);
}

FUZZ(iteration_editor)
{
	driver_fuzz("edit new.txt", input);
}
