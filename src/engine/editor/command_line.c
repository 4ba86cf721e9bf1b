/* The : line: finding the command that a name stands for, completing it, and listing them all. */
#include "engine/editor/parts.h"

#include <string.h>

#include "base/str.h"
#include "engine/editor/file.h"

static const char vim_rules[] =
	"These are vim's keys, on rows of tiles. Each tile is one symbol: in a level # is a wall, "
	"and in a map a cell is its value, from 0 to 9 and then a, b and c. So r5 makes a cell a "
	"5. "
	"What a symbol can't say, such as a team or a link, is done with the editor's own keys: "
	"\\ lists them. F5 plays what you have made.\n"
	"A word is a run of like tiles. Nothing shifts within a row: x, d and c clear in place, "
	"and typing and p overwrite. Whole rows are removed and inserted. parlor-edit(6) has a "
	"lesson.\n"
	"# The grammar\n"
	"Move\th j k l  0 ^ $ g_ |  gg G  w b e  f t F T ; ,  C-d C-u C-f C-b  zz\n"
	"Search\t/ ? n N * #  gn selects a match\n"
	"Marks\tm ` '  C-o Tab  g; g, go through the changes\n"
	"Change\td y c and a motion  dd yy cc  x r R i a o O p P  ~ C-a C-x\n"
	"Objects\tiw a run, ir a room, ar with its walls, ic a connected region\n"
	"Select\tv V C-v  o gv\n"
	"Again\t. u C-r &  q @  \"a names a register\n"
	"Leave\tZZ saves first, and ZQ doesn't";

/* Whether the command can work here. One that can't is left out of the help and of completion. */
static bool is_offered(const Editor *editor, const char *name)
{
	const App *app = editor->app;
	if (str_equal(name, "publish"))
		return app->observer.publish;
	return !(str_equal(name, "outside") && app->home.kiosk);
}

/* The kind's commands and then the frame's, as one list. NULL past its end. */
static const EditorCommand *command_at(const EditorKind *kind, int index)
{
	for (const EditorCommand *own = kind->commands; own && own->name; own++)
		if (index-- == 0)
			return own;
	for (const EditorCommand *shared = editor_commands; shared->name; shared++)
		if (index-- == 0)
			return shared;
	return NULL;
}

/* vim's other spellings of the frame's commands. There is one file, so "all" is just that one. */
static const char *usual_spelling(const char *name)
{
	static const char *const spellings[][2] = {
		{"w", "wr wri writ write wa wal wall up update"},
		{"saveas", "sav save savea"},
		{"saveas!", "sav! save! savea!"},
		{"w!", "wr! wri! writ! write! wa! wal! wall! up! update!"},
		{"wq", "wqa wqal wqall"},
		{"wq!", "wqa! wqal! wqall! x! xa! xal! xall! xit! exit!"},
		{"x", "xa xal xall xi xit exi exit"},
		{"q", "qu qui quit qa qal qall quita quitall"},
		{"q!", "qu! qui! quit! qa! qal! qall! quita! quitall! cq"},
		{"e", "ed edi edit"},
		{"e!", "ed! edi! edit!"},
		{"undo", "u un"},
		{"play", "p"},
	};
	for (int i = 0; i < COUNT(spellings); i++)
		if (str_among(name, spellings[i][0]) || str_among(name, spellings[i][1]))
			return spellings[i][0];
	return name;
}

/* By its whole name, or by a beginning that no other command has. */
static const EditorCommand *find_command(const EditorKind *kind, const char *name)
{
	const EditorCommand *found = NULL;
	const EditorCommand *command;
	int begun = 0;
	for (int i = 0; (command = command_at(kind, i)); i++) {
		if (str_equal(command->name, usual_spelling(name)))
			return command;
		/* :h is short for :height, in an editor that has that. */
		if (str_starts(command->name, name) &&
		    !(begun && str_equal(command->name, "help")) && begun++ == 0)
			found = command;
	}
	return begun == 1 ? found : NULL;
}

bool editor_has_command(const Editor *editor, const char *line)
{
	char name[32];
	return str_word(&line, name, sizeof name) && !str_among(name, "s se set r") &&
	       find_command(editor->kind, name);
}

/* Handles :set vim, :set novim and :set vim!. False for any other option. */
static bool set_vim(Editor *editor, const char *option)
{
	App *app = editor->app;
	int index = str_index(option, "vim novim vim!");
	if (index < 0)
		return false;
	app->ui.vim = index == 2 ? !app->ui.vim : index == 0;
	params_set(&app->options, "vim", app->ui.vim ? "" : NULL);
	editor_choose_keys(editor);
	ui_say(&app->ui, app->ui.vim ? "These are vim's keys. \\ lists the editor's own, and the "
				       "Vim keys setting keeps this choice."
				     : "These are the editor's own keys.");
	return true;
}

bool editor_run_own_command(Editor *editor, const char *line)
{
	char name[32];
	str_word(&line, name, sizeof name);
	char *arguments = str_trimmed(line);
	bool sets = str_equal(name, "set");
	const EditorCommand *command = find_command(
		editor->kind, editor->app->ui.vim && str_among(name, "h he") ? "help" : name);
	bool done = sets && set_vim(editor, arguments);
	if (command && !done)
		command->run(editor, arguments);
	else if (sets && !done)
		ui_complain(&editor->app->ui, "The options are vim, number, relativenumber, "
					      "ignorecase, wrapscan and hlsearch.");
	else if (!done &&
		 str_among(name, "a append i insert c change")) /* vim's would read lines of text */
		vim_refuse(&editor->vim, "There is no such command. :help lists them.");
	else if (!done)
		ui_complain(&editor->app->ui, "There is no command :%s. :help lists them.", name);
	free(arguments);
	return done || command;
}

static void offer_files(const Editor *editor, const char *text, const char *typed, Strings *offers)
{
	const char *start = path_base(typed);
	const char *home = str_starts(typed, "~/") ? getenv("HOME") : NULL;
	/* A name with no folder is beside the document. A folder there is offered with its path. */
	int beside = start > typed ? 0 : (int)(path_base(editor->path) - editor->path);
	char *folder = mem_format("%.*s%s%.*s.", beside, editor->path, home ? home : "",
				  (int)(start - typed) - !!home, typed + !!home);
	Diags ignored = {0};
	Strings files = home_may_read(&editor->app->home, folder, &ignored) ? path_list(folder)
									    : (Strings){0};
	for (int i = 0; i < files.count; i++) {
		const char *name = path_base(files.items[i]);
		bool inner = path_is_folder(files.items[i]);
		if (str_starts(name, start) && (inner || game_has_extension(editor->game, name)))
			PUSH(offers->items, offers->count,
			     mem_format("%.*s%.*s%s%s", (int)(start - text), text,
					inner ? beside : 0, editor->path, name, inner ? "/" : ""));
	}
	strings_free(&files);
	diags_free(&ignored);
	free(folder);
}

Strings editor_complete(Screen *screen, const char *text)
{
	const Editor *editor = (Editor *)screen;
	Strings offers = {0};
	char name[32];
	const char *rest = text;
	str_word(&rest, name, sizeof name);
	const EditorCommand *command = find_command(editor->kind, name);
	if (*rest && (str_among(name, "r read") || (command && strstr(command->arguments, "FILE"))))
		offer_files(editor, text, rest + strspn(rest, " "), &offers);
	char word[TAG_SIZE];
	for (const char *words = *rest && command ? command->words : NULL;
	     words && str_word(&words, word, sizeof word);)
		if (str_starts(word, rest + strspn(rest, " ")))
			PUSH(offers.items, offers.count, mem_format("%s %s", command->name, word));
	for (int i = 0; !*rest && (command = command_at(editor->kind, i)); i++)
		if (str_starts(command->name, name) && is_offered(editor, command->name))
			PUSH(offers.items, offers.count, mem_string(command->name));
	VimCommandHelp other;
	for (int i = 0; !*rest && (other = vim_command_help(i)).name; i++)
		if (str_starts(other.name, name) && !editor_has_command(editor, other.name) &&
		    (editor->kind->grid || !other.needs_grid))
			PUSH(offers.items, offers.count, mem_string(other.name));
	return offers;
}

static char *describe_commands(const Editor *editor, bool vim)
{
	const EditorKind *kind = editor->kind;
	char *text;
	size_t size;
	FILE *out = mem_stream(&text, &size);
	fprintf(out, "%s\n# Commands\n", vim ? vim_rules : kind->rules);
	const EditorCommand *command;
	for (int i = 0; (command = command_at(kind, i)); i++)
		if (is_offered(editor, command->name))
			fprintf(out, ":%s %s\t%s\n", command->name, command->arguments,
				command->help);
	VimCommandHelp other;
	for (int i = 0; (other = vim_command_help(i)).name; i++)
		if (kind->grid || !other.needs_grid)
			fprintf(out, ":%s %s\t%s\n", other.name, other.arguments, other.help);
	fclose(out);
	return text;
}

void editor_choose_keys(Editor *editor)
{
	const EditorKind *kind = editor->kind;
	const KeyTable *tools = kind->grid ? &keys_editor_tools : NULL;
	const KeyTable *own =
		editor->app->home.kiosk && kind->kiosk_keys ? kind->kiosk_keys : kind->keys;
	const KeyTable *usual[SCREEN_TABLES] = {
		own,   &keys_editor, kind->more_keys, kind->grid ? &keys_editor_grid : NULL,
		tools, &keys_paging};
	const KeyTable *vims[SCREEN_TABLES] = {&keys_vim, own, kind->more_keys, tools};
	bool vim = editor->app->ui.vim;
	for (int i = 0; i < SCREEN_TABLES; i++)
		editor->screen.keys[i] = vim ? vims[i] : usual[i];
	mem_replace(&editor->rules, describe_commands(editor, vim));
	editor->screen.rules = editor->rules;
	editor->vim.recording = 0;
	editor->vim.recorded.count = 0;
}
