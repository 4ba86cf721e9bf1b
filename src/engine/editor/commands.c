#include "engine/editor/commands.h"

#include <string.h>

#include "base/str.h"
#include "engine/editor/file.h"
#include "engine/play/play.h"
#include "ui/help.h"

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
	"Move\th j k l  0 ^ $ |  gg G  w b e  f t F T ; ,  C-d C-u C-f C-b  zz\n"
	"Search\t/ ? n N * #\n"
	"Marks\tm ` '  C-o Tab\n"
	"Change\td y c and a motion  dd yy cc  x r R i a o O p P  ~ C-a C-x\n"
	"Objects\tiw a run, ir a room, ar with its walls, ic a connected region\n"
	"Select\tv V C-v  o gv\n"
	"Again\t. u C-r &  q @  \"a names a register\n"
	"Leave\tZZ saves first, and ZQ doesn't";

/* A typed name as a path. A bare name with no extension goes beside the document, as its kind. */
static char *path_for(const Editor *editor, const char *name)
{
	const char *home = getenv("HOME");
	if (!*name)
		return mem_string(editor->path);
	if (home && str_starts(name, "~/"))
		return path_join(home, name + 2);
	if (*path_extension(name) || strchr(name, '/'))
		return mem_string(name);
	char *path = mem_format("%.*s%s%s", (int)(path_base(editor->path) - editor->path),
				editor->path, name, path_extension(editor->path));
	return path;
}

static void save(Editor *editor, const char *name, bool force, bool then_quit)
{
	char *path = path_for(editor, name);
	editor_save(editor, (Saving){path, force, editor->app->ui.vim && !then_quit, then_quit});
	free(path);
}

static void run_write(Editor *editor, const char *name)
{
	save(editor, name, false, false);
}

static void run_overwrite(Editor *editor, const char *name)
{
	save(editor, name, true, false);
}

static void save_as(Editor *editor, const char *name, bool force)
{
	char *path = path_for(editor, name);
	editor_save(editor, (Saving){.path = path, .force = force});
	free(path);
}

static void run_save_as(Editor *editor, const char *name)
{
	save_as(editor, name, false);
}

static void run_overwrite_as(Editor *editor, const char *name)
{
	save_as(editor, name, true);
}

static void run_write_quit(Editor *editor, const char *name)
{
	save(editor, name, false, true);
}

static void run_overwrite_quit(Editor *editor, const char *name)
{
	save(editor, name, true, true);
}

static void run_exit(Editor *editor, const char *name)
{
	if (editor_is_modified(editor) || *name || !path_exists(editor->path))
		save(editor, name, false, true);
	else
		ui_close(&editor->screen);
}

static void run_quit(Editor *editor, const char *unused)
{
	(void)unused;
	editor_leave(editor);
}

static void run_abandon(Editor *editor, const char *unused)
{
	(void)unused;
	editor_abandon(editor);
}

static void run_reopen(Editor *editor, const char *name)
{
	Diags diags = {0};
	char *path = path_for(editor, name);
	/* With no changes to drop, any draft is an earlier one that is still on offer. */
	bool modified = editor_is_modified(editor);
	if (modified)
		editor_drop_draft(editor);
	/* The dialect holds for any file, but a puzzle's id only for this one. */
	if (!str_equal(path, editor->path))
		params_set(&editor->params, "id", NULL);
	if (editor_load(editor, path, &editor->params, &diags)) {
		if (modified && editor->revisions.done)
			ui_advise(&editor->screen,
				  "The changes are dropped. {undo} brings them back.");
		editor_offer_draft(editor);
		diags_free(&diags);
	} else {
		if (modified)
			editor_keep_draft(editor);
		app_complain(editor->app, &diags);
	}
	free(path);
}

static void run_edit(Editor *editor, const char *name)
{
	if (editor_is_modified(editor))
		ui_complain(&editor->app->ui,
			    "There are unsaved changes: :w saves them, :e! drops them.");
	else
		run_reopen(editor, name);
}

static void run_undo(Editor *editor, const char *unused)
{
	(void)unused;
	vim_undo(&editor->vim, -1, 1);
}

static void run_redo(Editor *editor, const char *unused)
{
	(void)unused;
	vim_undo(&editor->vim, 1, 1);
}

bool editor_trial_entry(Editor *editor, Entry *entry)
{
	Diags diags = {0};
	*entry = (Entry){.source.name = mem_string(editor->path), .title = path_stem(editor->path)};
	FILE *out = mem_stream(&entry->source.bytes, &entry->source.size);
	bool written = editor->kind->write(editor->document, editor->path, out, &diags);
	fclose(out);
	params_merge(&entry->params, &editor->params);
	if (!written) {
		app_complain(editor->app, &diags);
		entry_free(entry);
	}
	diags_free(&diags);
	return written;
}

static void run_play(Editor *editor, const char *unused)
{
	(void)unused;
	Entry entry;
	if (editor_trial_entry(editor, &entry))
		game_try(editor->app, editor->game, &entry, play_open);
	entry_free(&entry);
}

static void run_help(Editor *editor, const char *unused)
{
	(void)unused;
	help_open(&editor->app->ui);
}

const EditorCommand editor_commands[] = {
	{"w", "[FILE]", "save; with vim's keys, a new name gets only a copy", run_write, NULL},
	{"w!", "[FILE]", "the same, overwriting without asking", run_overwrite, NULL},
	{"saveas", "FILE", "save under a new name, and keep that", run_save_as, NULL},
	{"saveas!", "FILE", "the same, overwriting without asking", run_overwrite_as, NULL},
	{"wq", "[FILE]", "save and leave", run_write_quit, NULL},
	{"wq!", "[FILE]", "the same, overwriting without asking", run_overwrite_quit, NULL},
	{"x", "[FILE]", "save if need be, and leave", run_exit, NULL},
	{"q", "", "leave", run_quit, NULL},
	{"q!", "", "leave, dropping any changes", run_abandon, NULL},
	{"e", "[FILE]", "edit another file, or read this one again", run_edit, NULL},
	{"e!", "[FILE]", "the same, dropping any changes", run_reopen, NULL},
	{"undo", "", "undo", run_undo, NULL},
	{"redo", "", "redo", run_redo, NULL},
	{"play", "", "try it out", run_play, NULL},
	{"help", "", "show the keys and commands", run_help, NULL},
	{0},
};

/* The kind's commands and then the frame's, as one list. NULL past its end. */
static const EditorCommand *command_at(const EditorKind *kind, int index)
{
	for (const EditorCommand *own = kind->commands; own && own->name; own++)
		if (index-- == 0)
			return own;
	return index < COUNT(editor_commands) - 1 ? &editor_commands[index] : NULL;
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

/* By its whole name, or by a beginning that only it has. */
static const EditorCommand *find_command(const EditorKind *kind, const char *name)
{
	const EditorCommand *found = NULL;
	const EditorCommand *command;
	int begun = 0;
	for (int i = 0; (command = command_at(kind, i)); i++) {
		if (str_equal(command->name, usual_spelling(name)))
			return command;
		/* :h was short for :height before there was a :help. */
		if (str_starts(command->name, name) && !(begun && command->run == run_help) &&
		    begun++ == 0)
			found = command;
	}
	return begun == 1 ? found : NULL;
}

bool editor_has_command(const Editor *editor, const char *line)
{
	char name[32];
	return str_word(&line, name, sizeof name) && !str_among(name, "s se set") &&
	       find_command(editor->kind, name);
}

/* The one option that isn't the grammar's. False for any other. */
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

bool editor_obey(Editor *editor, const char *line)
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
		ui_complain(&editor->app->ui,
			    "The options are vim, ignorecase, wrapscan and hlsearch; "
			    ":set novim turns one off.");
	else if (!done)
		ui_complain(&editor->app->ui, "There is no command :%s. :help lists them.", name);
	free(arguments);
	return done || command;
}

static void offer_files(const Editor *editor, const char *text, const char *typed, Strings *offers)
{
	const char *start = path_base(typed);
	char *folder = mem_format("%.*s.", (int)(start - typed), typed);
	mem_replace(&folder, start > typed ? path_for(editor, folder) : mem_string("."));
	Diags ignored = {0};
	Strings files = home_may_read(&editor->app->home, folder, &ignored) ? path_list(folder)
									    : (Strings){0};
	for (int i = 0; i < files.count; i++) {
		const char *name = path_base(files.items[i]);
		bool inner = path_is_folder(files.items[i]);
		if (str_starts(name, start) && (inner || game_has_extension(editor->game, name)))
			PUSH(offers->items, offers->count,
			     mem_format("%.*s%s%s", (int)(start - text), text, name,
					inner ? "/" : ""));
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
	if (*rest && command && strstr(command->arguments, "FILE"))
		offer_files(editor, text, rest + strspn(rest, " "), &offers);
	char word[TAG_SIZE];
	for (const char *words = *rest && command ? command->words : NULL;
	     words && str_word(&words, word, sizeof word);)
		if (str_starts(word, rest + strspn(rest, " ")))
			PUSH(offers.items, offers.count, mem_format("%s %s", command->name, word));
	for (int i = 0; !*rest && (command = command_at(editor->kind, i)); i++)
		if (str_starts(command->name, name))
			PUSH(offers.items, offers.count, mem_string(command->name));
	const char *other;
	for (int i = 0; !*rest && (other = vim_command_help(i).name); i++)
		if (str_starts(other, name) && !editor_has_command(editor, other))
			PUSH(offers.items, offers.count, mem_string(other));
	return offers;
}

static void answer_command(Screen *screen, const char *line)
{
	editor_run((Editor *)screen, line);
}

void editor_prompt(Editor *editor, const char *text)
{
	if (editor->app->ui.vim) {
		editor_feed(editor, ":");
		size_t size = strlen(editor->vim.line);
		snprintf(editor->vim.line + size, VIM_LINE_SIZE - size, "%s", text);
		return;
	}
	Question *question = question_ask(&editor->screen, ":", text, answer_command);
	question->history = &editor->history;
	question->complete = editor_complete;
}

char *editor_describe_commands(const EditorKind *kind, bool vim)
{
	char *text;
	size_t size;
	FILE *out = mem_stream(&text, &size);
	fprintf(out, "%s\n# Commands\n", vim ? vim_rules : kind->rules);
	const EditorCommand *command;
	for (int i = 0; (command = command_at(kind, i)); i++)
		fprintf(out, ":%s %s\t%s\n", command->name, command->arguments, command->help);
	VimCommandHelp other;
	for (int i = 0; (other = vim_command_help(i)).name; i++)
		fprintf(out, ":%s %s\t%s\n", other.name, other.arguments, other.help);
	fclose(out);
	return text;
}
