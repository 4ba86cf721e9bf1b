#include "support/script.h"

#include "base/str.h"
#include "support/driver.h"
#include "support/svg.h"
#include "support/test.h"

typedef struct {
	const char *path;
	char *rest;
	int number;
	Driver *driver;
	Point size;
	FILE *copy; /* the script again, with the screens as they really are */
	bool rewrite;
} Script;

static char *next_line(Script *script)
{
	script->number++;
	return script->rest && *script->rest ? strsep(&script->rest, "\n") : NULL;
}

static char *read_block(Script *script)
{
	char *text;
	size_t size;
	FILE *out = mem_stream(&text, &size);
	while (script->rest && *script->rest == '|')
		fprintf(out, "%s\n", next_line(script) + 1);
	fclose(out);
	return keep(text);
}

static void copy_block(Script *script, const char *text)
{
	for (const char *end; (end = strchr(text, '\n')); text = end + 1)
		fprintf(script->copy, "|%.*s\n", (int)(end - text), text);
}

static void start(Script *script, const char *arguments)
{
	Diags diags = {0};
	if (script->driver)
		driver_stop(script->driver);
	script->driver = driver_try(arguments, script->size, &diags);
	if (!script->driver)
		test_fail(script->path, script->number, "%s",
			  diags.count ? diags_worst(&diags)->text : "");
	diags_free(&diags);
	/* So that a script can look at an opening animation. */
	if (!script->rest || !str_starts(script->rest, "wait "))
		driver_settle(script->driver);
}

static void compare_screen(Script *script)
{
	int line = script->number;
	const char *expected = read_block(script);
	const char *shown = driver_text(script->driver);
	copy_block(script, shown);
	if (!script->rewrite && !str_equal(expected, shown))
		test_fail(script->path, line, "expected:\n%s\nbut the screen is:\n%s", expected,
			  shown);
}

/* The screen, with each run of empty rows made one. */
static const char *squeezed_screen(Script *script)
{
	char *text = keep(mem_string(driver_text(script->driver)));
	for (char *gap; (gap = strstr(text, "\n\n\n"));)
		memmove(gap, gap + 1, strlen(gap + 1) + 1);
	return text + strspn(text, "\n");
}

/* The lines of that document between `opening` and `closing` must be `shown`. */
static void compare_block(Script *script, const char *document, const char *opening,
			  const char *closing, const char *shown)
{
	const char *path = project_path(document);
	const char *page = read_text(path);
	const char *start = strstr(page, opening);
	assert_non_null(start);
	start += strlen(opening);
	const char *end = strstr(start - 1, closing);
	assert_non_null(end);
	const char *true_page =
		keep(mem_format("%.*s%s%s", (int)(start - page), page, shown, end + 1));
	if (script->rewrite)
		write_text(path, true_page);
	else if (!str_equal(page, true_page))
		test_fail(script->path, script->number, "%s should show:\n%s", document, shown);
}

static void compare_readme(Script *script, const char *name)
{
	compare_block(script, "README.md", keep(mem_format("<!-- %s -->\n```text\n", name)),
		      "\n```\n", squeezed_screen(script));
}

static void put_times(FILE *out, const char *text, int times)
{
	while (times-- > 0)
		fputs(text, out);
}

/* The screen in a frame, with the escapes that a man page needs to show it as it is. */
static const char *framed_for_roff(Script *script)
{
	static const char special[] = "\\-'`~^";
	static const char *const escapes[] = {"\\e", "\\-", "\\(aq", "\\(ga", "\\(ti", "\\(ha"};
	char *roff;
	size_t size;
	FILE *out = mem_stream(&roff, &size);
	fputs("┌", out);
	put_times(out, "─", script->size.x);
	fputs("┐\n", out);
	for (const char *at = squeezed_screen(script); *at; at++) {
		int room = script->size.x;
		for (fputs("│", out); *at != '\n'; at++) {
			const char *found = strchr(special, *at);
			if (found)
				fputs(escapes[found - special], out);
			else
				fputc(*at, out);
			/* Each character is one column wide; its later bytes are 10xxxxxx. */
			room -= (*at & 0xc0) != 0x80;
		}
		fprintf(out, "%*s│\n", room, "");
	}
	fputs("└", out);
	put_times(out, "─", script->size.x);
	fputs("┘\n", out);
	fclose(out);
	return keep(roff);
}

static void compare_tutorial(Script *script, const char *name)
{
	compare_block(script, "man/parlor-tutorial.7",
		      keep(mem_format(".\\\" screen: %s\n.Bd -literal\n", name)), "\n.Ed\n",
		      framed_for_roff(script));
}

static void compare_picture(Script *script, const char *name)
{
	const char *picture = keep(svg_of_surface(&script->driver->surface));
	if (script->rewrite)
		write_text(project_path(name), picture);
	else if (!str_equal(read_text(project_path(name)), picture))
		test_fail(script->path, script->number, "%s is out of date: run make screens",
			  name);
}

static bool obey_driver(Script *script, const char *word, const char *text)
{
	Driver *driver = script->driver;
	if (str_equal(word, "keys"))
		driver_keys(driver, text);
	else if (str_among(word, "type paste"))
		driver_type(driver, text, *word == 'p');
	else if (str_equal(word, "press"))
		driver_press(driver, (Key){.code = key_parse(text)});
	else if (str_equal(word, "wait"))
		driver_wait(driver, strtol(text, NULL, 10));
	else if (str_among(word, "shows lacks"))
		test_contains(script->path, script->number, driver_text(driver), text,
			      *word == 's');
	else if (str_equal(word, "screen"))
		compare_screen(script);
	else if (str_equal(word, "readme"))
		compare_readme(script, text);
	else if (str_equal(word, "tutorial"))
		compare_tutorial(script, text);
	else if (str_equal(word, "picture"))
		compare_picture(script, text);
	else
		return str_equal(word, "ended") && !driver_top(driver);
	return true;
}

static void obey(Script *script, const char *word, char *text)
{
	if (str_equal(word, "file")) {
		const char *block = read_block(script);
		copy_block(script, block);
		write_text(text, block);
	} else if (str_equal(word, "copy")) {
		assert_int_equal(run_shell("cp -R '%s' .", project_path(text)).status, 0);
	} else if (str_equal(word, "holds")) {
		const char *name = strsep(&text, " ");
		test_contains(script->path, script->number, read_text(name), text ? text : "",
			      true);
	} else if (str_equal(word, "size")) {
		script->size.x = (int)strtol(text, &text, 10);
		script->size.y = (int)strtol(text + 1, NULL, 10);
		if (script->driver)
			driver_resize(script->driver, script->size);
	} else if (str_equal(word, "run")) {
		start(script, text);
	} else if (!script->driver || !obey_driver(script, word, text)) {
		test_fail(script->path, script->number, "\"%s\" does not hold here", word);
	}
}

void script_run(const char *path, bool rewrite)
{
	char *copy;
	size_t size;
	Script script = {path, read_text(path), .size = {80, 24}, .copy = mem_stream(&copy, &size),
			 .rewrite = rewrite};
	for (char *line; (line = next_line(&script));) {
		fprintf(script.copy, "%s\n", line);
		char *word = strsep(&line, " ");
		if (*word && *word != '#')
			obey(&script, word, line ? line : word + strlen(word));
	}
	if (script.driver)
		driver_stop(script.driver);
	fclose(script.copy);
	if (rewrite)
		write_text(path, copy);
	free(copy);
}
