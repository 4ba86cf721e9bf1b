/* Whatever is in the program's tables is in its manual. */
#include "base/str.h"
#include "cli/command.h"
#include "engine/editor/commands.h"
#include "shell/bindings.h"
#include "shell/games.h"
#include "shell/settings.h"
#include "support/test.h"

/* The source of the pages that match, less mdoc's escapes. */
static const char *pages(const char *pattern)
{
	Ran ran = run_shell("sed 's/\\\\&//g; s/\\\\e/\\\\/g; s/\\\\(ha/^/g; s/\\\\(ti/~/g; "
			    "s/\\\\(dq/\"/g' '%s'/%s",
			    project_path("man"), pattern);
	assert_int_equal(ran.status, 0);
	return ran.out;
}

static void require(const char *page, char *text)
{
	if (!strstr(page, keep(text)))
		FAIL("the manual lacks \"%s\"", text);
}

TEST(manual_has_every_command_and_option)
{
	const char *page = pages("parlor.6");
	Syntax syntax = syntax_gather();
	for (int i = 0; i < syntax.command_count; i++) {
		require(page, mem_format(".It Cm %s ", syntax.commands[i]->name));
		const char *help = run_shell("parlor %s --help", syntax.commands[i]->name).out;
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
		page = pages(keep(mem_format("parlor-%s.6", games[i]->name)));
		const EditorCommand *command = games[i]->editor ? games[i]->editor->commands : NULL;
		for (; command && command->name; command++)
			require(page, mem_format(".It Ic :%s", command->name));
	}
}

TEST(manual_has_every_setting_and_its_values)
{
	const char *page = pages("parlor-files.5");
	for (int i = 0; i < SETTING_COUNT; i++) {
		char *item = mem_format(".It Cm %s\n", setting_table[i].name);
		require(page, item);
		const char *rest = setting_table[i].choices;
		for (char word[TAG_SIZE]; rest && str_word(&rest, word, sizeof word);)
			require(strstr(page, item), mem_format(" %s", word));
	}
}
