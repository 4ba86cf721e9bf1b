/* Whatever is in the program's tables is in its manual. */
#include <jansson.h>

#include "base/str.h"
#include "cli/commands.h"
#include "engine/editor/parts.h"
#include "shell/bindings.h"
#include "shell/games.h"
#include "shell/settings.h"
#include "support/driver.h"
#include "support/test.h"

/* The source of the pages that match, less mdoc's escapes. */
static const char *pages(const char *pattern)
{
	Ran ran = run_shell("sed 's/\\\\&//g; s/\\\\e/\\\\/g; s/\\\\(ha/^/g; s/\\\\(ti/~/g; "
			    "s/\\\\(dq/\"/g; s/\\\\-/-/g' '%s'/%s",
			    project_path("man"), pattern);
	assert_int_equal(ran.status, 0);
	return ran.out;
}

static void require(const char *page, char *text)
{
	if (!strstr(page, keep(text)))
		FAIL("the manual lacks \"%s\"", text);
}

/* From `start` up to the next `stop`, or to the end. */
static char *part_of(const char *text, const char *start, const char *stop)
{
	require(text, mem_string(start));
	char *part = keep(mem_string(strstr(text, start)));
	char *end = strstr(part + strlen(start), stop);
	if (end)
		*end = '\0';
	return part;
}

TEST(manual_has_every_command_and_option)
{
	const char *page = pages("parlor.6");
	Syntax syntax = cli_syntax();
	for (int i = 0; i < syntax.command_count; i++) {
		require(page, mem_format(".It Cm %s ", syntax.commands[i]->name));
		const char *help = run_shell("parlor %s --help", syntax.commands[i]->name).out;
		assert_string_equal(
			run_shell("parlor %s --help | awk 'length > 80'", syntax.commands[i]->name)
				.out,
			"");
		assert_contains(help, keep(mem_format("man %s\n", syntax.commands[i]->page)));
		const char *own = keep(
			mem_format("%s%s", page,
				   pages(keep(mem_format("%s.[67]", syntax.commands[i]->page)))));
		for (int j = 0; j < syntax.option_count; j++)
			if (command_takes(syntax.commands[i], syntax.options[j]))
				require(own, mem_format(" -%s", syntax.options[j]->name));
	}
	for (int i = 0; i < game_count; i++)
		require(page, mem_format(".Xr parlor-%s 6", games[i]->name));
}

TEST(manual_has_no_option_that_is_gone)
{
	const char *rest = run_shell("mandoc -Tascii -Owidth=999 '%s'/* | sed 's/.\b//g' | "
				     "grep -oE ' --[a-z][a-z-]*' | cut -c4- | sort -u",
				     project_path("man"))
				   .out;
	assert_contains(rest, "seed\n");
	Syntax syntax = cli_syntax();
	for (char name[TAG_SIZE]; str_word(&rest, name, sizeof name);) {
		bool known = false;
		for (int i = 0; i < syntax.option_count; i++)
			known |= str_equal(name, syntax.options[i]->name);
		if (!known)
			FAIL("the manual has --%s, but the program does not", name);
	}
}

TEST(manual_has_every_key_under_its_table)
{
	const char *all = pages("*.6");
	const KeyTable *tables[MOST_TABLES];
	for (int i = bindings_tables(tables) - 1; i >= 0; i--) {
		char *heading = mem_format("[keys.%s]", tables[i]->name);
		require(all, heading);
		for (const Binding *key = tables[i]->bindings;
		     key < tables[i]->bindings + tables[i]->count; key++)
			require(strstr(all, heading),
				mem_format(".It Ic %s Pq %s\n", key->keys, key->name));
	}
}

TEST(manual_has_every_editor_command)
{
	const char *page = pages("parlor-edit.6");
	for (const EditorCommand *command = editor_commands; command->name; command++)
		require(page, mem_format(".It Ic :%s", command->name));
	for (int i = 0; i < game_count; i++) {
		page = keep(mem_format("%s%s", pages("parlor-edit.6"),
				       pages(keep(mem_format("parlor-%s.6", games[i]->name)))));
		const EditorCommand *command = games[i]->editor ? games[i]->editor->commands : NULL;
		for (; command && command->name; command++)
			require(page, mem_format(".It Ic :%s", command->name));
	}
}

TEST(manual_has_every_setting_and_its_values)
{
	const char *page = pages("parlor-files.5");
	for (int i = 0; i < SETTING_COUNT; i++) {
		char *item = mem_format(".It Cm %s No = ", setting_table[i].name);
		require(page, item);
		const char *tag = part_of(page, item, "\n");
		const char *rest = setting_table[i].choices;
		for (char word[TAG_SIZE]; rest && str_word(&rest, word, sizeof word);)
			require(tag, mem_format(" %s", word));
	}
}

/* Between them, these print every field. $D is the checkout. */
static const struct {
	const char *page, *command, *line;
} reports[] = {
	{"parlor.6", "check", "parlor check --json $D/maps/example.csv"},
	{"parlor-run.6", "run", "parlor run --json --bot random"},
	{"parlor-run.6", "scores",
	 "echo 1 resign | parlor run --plain >played && parlor scores --json"},
	{"parlor-run.6", "codex", "parlor codex --all --json"},
	{"parlor-iteration.6", "replay", "parlor replay --json $D/levels/levels/night-shift.txt"},
	{"parlor-iteration.6", "show", "parlor show --json $D/levels/levels/night-shift.txt"},
	{"parlor-iteration.6", "solve", "parlor solve --json $D/levels/levels/night-shift.txt"},
	{"parlor-cubes.6", "replay", "parlor replay --json --strikes 9 $D/puzzles/*.json"},
	{"parlor-cubes.6", "show", "parlor show --json $D/puzzles/*.json"},
	{"parlor-cubes.6", "solve", "parlor solve --json $D/puzzles/*.json"},
	{"parlor-influence.6", "replay", "parlor replay --json $D/maps/example.csv"},
	{"parlor-influence.6", "show", "parlor show --json $D/maps/example.csv"},
	{"parlor-influence.6", "arena", "parlor arena --json --games 1 $D/maps/example.csv"},
	{"generate_map.6", "convert", "parlor convert --json $D/maps/example.csv example.map"},
	{"parlor-morpheus.6", "replay", "parlor replay --json $D/cartridges/wet-floor.dream"},
	{"parlor-morpheus.6", "show",
	 "for dream in $D/cartridges/*.dream; do parlor show --json $dream; done"},
	{"parlor-morpheus.6", "playtest", "parlor playtest --json --trace dead lost-property"},
	{"parlor-lobby.6", "who",
	 "until parlor who --json | grep . >who; do :; done | parlor lobby --plain >lobby; cat "
	 "who"},
	{"parlor-lobby.6", "news", "parlor lobby --plain </dev/null >lobby && parlor news --json"},
	{"parlor-lobby.6", "shelf",
	 "cp $D/levels/levels/night-shift.txt .; parlor publish night-shift.txt >/dev/null; parlor "
	 "shelf --json"},
	{"parlor-hosting.7", "host",
	 "parlor lobby --plain </dev/null >lobby && parlor host players --json"},
};

/* Whether a line of the text sets that word with the macro Li. */
static bool names_field(const char *text, const char *field)
{
	for (const char *at = text; (at = strstr(at, "Li ")); at++)
		if (str_among(field, part_of(at, "Li ", "\n")))
			return true;
	return false;
}

static void require_fields(const char *text, const char *page, json_t *value)
{
	/* The keys of these objects are a story's own names. */
	static const char named_by_story[] = "values items endings deaths";
	for (size_t i = 0; i < json_array_size(value); i++)
		require_fields(text, page, json_array_get(value, i));
	const char *field;
	json_t *inner;
	json_object_foreach(value, field, inner)
	{
		if (!names_field(text, field))
			FAIL("%s lacks the field \"%s\" under:\n%s", page, field, text);
		if (!str_among(field, named_by_story))
			require_fields(text, page, inner);
	}
}

/* The part of the page's JSON section whose heading names the command. */
static const char *fields_of(const char *page, const char *command)
{
	const char *section = part_of(pages(page), ".Sh JSON\n", "\n.Sh ");
	for (const char *at = section; (at = strstr(at, ".Ss ")); at++)
		if (str_among(command, part_of(at, ".Ss ", "\n")))
			return part_of(at, ".Ss ", "\n.Ss ");
	FAIL("%s has no heading for %s under JSON", page, command);
}

TEST(manual_has_every_json_field)
{
	for (int i = 0; i < COUNT(reports); i++) {
		const char *text = fields_of(reports[i].page, reports[i].command);
		Ran ran = run_shell("ln -sfn \"$PARLOR_DATA\" data; D=data; %s", reports[i].line);
		if (ran.status || !*ran.out)
			FAIL("%s: %s", reports[i].line, ran.err);
		for (const char *line = ran.out; *line; line = strchr(line, '\n') + 1) {
			json_t *object = json_loadb(line, strcspn(line, "\n"), 0, NULL);
			assert_true(json_is_object(object));
			require_fields(text, reports[i].page, object);
			json_decref(object);
		}
	}
}

/* So that a new command can't be left out of the test above. */
TEST(manual_knows_which_commands_print_json)
{
	static const char without[] =
		"play edit generate lobby join watch status publish completions";
	Syntax syntax = cli_syntax();
	for (int i = 0; i < syntax.command_count; i++) {
		bool reported = false;
		for (int j = 0; j < COUNT(reports); j++)
			reported |= str_equal(reports[j].command, syntax.commands[i]->name);
		if (reported == str_among(syntax.commands[i]->name, without))
			FAIL("does %s print JSON?", syntax.commands[i]->name);
	}
}

/* Keys in vim's notation. */
static void type_as_written(Driver *driver, const char *keys)
{
	while (*keys) {
		size_t size = *keys == '<' ? strcspn(keys, ">") + 1 : strcspn(keys, "<");
		if (*keys != '<')
			driver_type(driver, keep(mem_copy(keys, size)), false);
		else if (str_starts(keys, "<CR>"))
			driver_keys(driver, "Enter");
		else
			driver_keys(driver, keep(mem_copy(keys + 1, size - 2)));
		keys += size;
	}
}

TEST(manual_tutorial_makes_a_map_for_two)
{
	const char *steps = part_of(pages("parlor-edit.6"), ".Sh A FIRST MAP\n", "\n.Sh ");
	Driver *driver = driver_start("edit --vim duel.csv");
	for (const char *at = steps; (at = strstr(at, ".It Ic ")); at++) {
		const char *keys = part_of(at, ".It Ic ", "\n") + strlen(".It Ic ");
		if (str_starts(keys, ":balance"))
			assert_contains(driver_text(driver), "Made the link to the right.");
		type_as_written(driver, keys);
	}
	assert_null(driver_top(driver));
	driver_stop(driver);
	assert_string_equal(run_shell("parlor convert duel.csv").out, "duel.map: 7x5, 2 teams\n");
}
