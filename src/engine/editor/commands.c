/* The : commands that every editor has; and finding, completing and listing all of the commands. */
#include "engine/editor/parts.h"

#include <string.h>

#include "engine/play/play.h"
#include "ui/draw.h"
#include "ui/pager.h"

static const char vim_rules[] =
	"These are vim's keys, on rows of tiles. Each tile is one symbol: in a level # is a wall, "
	"and in a map a cell is its value, from 0 to 9 and then a, b and c. So r5 makes a cell a "
	"5. What a symbol can't say, such as a team or a link, is done with the editor's own keys: "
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

static void run_save(Editor *editor, const char *name)
{
	const Region *range = &editor->vim.target;
	Saving saving = {.force = strchr(editor->command, '!'),
			 .copy = editor->app->ui.vim && str_among(editor->command, "w w!"),
			 .then_quit = str_among(editor->command, "wq wq! x")};
	if (str_equal(editor->command, "x") && !*name && editor_is_saved(editor))
		ui_close(&editor->screen);
	else if (range->shape && (range->from.y > 0 || range->to.y < editor->vim.map.height - 1))
		ui_complain(&editor->app->ui,
			    "Only the whole file can be saved, not a range of it.");
	else if ((saving.path = editor_path_for(editor, name)) && editor_suits(editor, saving.path))
		editor_save(editor, saving);
	free(saving.path);
}

static void run_quit(Editor *editor, const char *unused)
{
	(void)unused;
	editor_leave(editor, strchr(editor->command, '!'));
}

/* A file that this editor can't load is handed to its game, whose editor replaces this one. */
static bool turn_to(Editor *editor, char *path, Diags *diags)
{
	const Game *game = editor_game_for(editor, path);
	bool usual = editor->kind == game->editor;
	bool again = str_equal(path, editor->path);
	if ((usual || again) && editor_load(editor, path, diags))
		return true;
	if (again)
		return false;
	diags_free(diags);
	if (game_edit(editor->app, game, &(Entry){.path = path}, diags))
		ui_close(&editor->screen);
	return editor->screen.closed;
}

static void run_edit(Editor *editor, const char *name)
{
	bool modified = editor_is_modified(editor);
	if (modified && !strchr(editor->command, '!')) {
		ui_complain(&editor->app->ui,
			    "There are unsaved changes: :w saves them, :e! drops them.");
		return;
	}
	char *path = editor_path_to_read(editor, name);
	if (!path)
		return;
	/* With no changes to drop, any draft is an earlier one that is still on offer. */
	if (modified)
		editor_drop_draft(editor);
	/* The dialect holds for any file, but a puzzle's id only for this one. */
	Entry named = editor->kind->id ? editor_find(editor, name) : (Entry){0};
	bool found = str_equal(path, named.path);
	bool again = str_equal(path, editor->path);
	if (found || !again)
		params_set(&editor->params, "id", found ? params_get(&named.params, "id") : NULL);
	Diags diags = {0};
	if (turn_to(editor, path, &diags)) {
		if (modified && again)
			ui_advise(&editor->screen,
				  "The changes are dropped. {undo} brings them back.");
		if (!editor->screen.closed)
			editor_offer_draft(editor);
	} else {
		if (modified)
			editor_keep_draft(editor);
		app_complain(editor->app, &diags);
	}
	diags_free(&diags);
	entry_free(&named);
	free(path);
}

static void run_undo(Editor *editor, const char *unused)
{
	(void)unused;
	vim_undo(&editor->vim, str_equal(editor->command, "undo") ? -1 : 1, 1);
}

static void run_play(Editor *editor, const char *unused)
{
	(void)unused;
	Entry entry;
	if (editor_trial_entry(editor, &entry))
		game_try(editor->app, editor->game, &entry, entry.path ? game_open : play_open);
	entry_free(&entry);
}

static void run_publish(Editor *editor, const char *unused)
{
	(void)unused;
	const Observer *host = &editor->app->observer;
	Diags diags = {0};
	if (!editor_is_saved(editor))
		ui_complain(&editor->app->ui, "Save it first, with :w.");
	else if (host->publish && !host->publish(host->context, editor->game, editor->path, &diags))
		pager_push_diags(&editor->app->ui, "That is not published", &diags);
	diags_free(&diags);
}

static void run_help(Editor *editor, const char *unused)
{
	(void)unused;
	help_open(&editor->app->ui);
}

const EditorCommand editor_commands[] = {
	{"w", "[FILE]", "save; with vim's keys, a new name gets only a copy", run_save, NULL},
	{"w!", "[FILE]", "the same, overwriting without asking", run_save, NULL},
	{"saveas", "FILE", "save under a new name, and keep that", run_save, NULL},
	{"saveas!", "FILE", "the same, overwriting without asking", run_save, NULL},
	{"wq", "[FILE]", "save and leave", run_save, NULL},
	{"wq!", "[FILE]", "the same, overwriting without asking", run_save, NULL},
	{"x", "[FILE]", "save if need be, and leave", run_save, NULL},
	{"q", "", "leave", run_quit, NULL},
	{"q!", "", "leave, dropping any changes", run_quit, NULL},
	{"e", "[FILE]", "edit another file, or read this one again", run_edit, NULL},
	{"e!", "[FILE]", "the same, dropping any changes", run_edit, NULL},
	{"undo", "", "undo", run_undo, NULL},
	{"redo", "", "redo", run_undo, NULL},
	{"play", "", "try it out", run_play, NULL},
	{"publish", "", "put the saved file on the host's shelf", run_publish, NULL},
	{"help", "", "show the keys and commands", run_help, NULL},
	{0},
};

/* Vim's other spellings of those commands. There is one file, so "all" is just that one. */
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

/* The kind's commands, the frame's, and last the grammar's, which have no `run`; then no name. */
static EditorCommand command_at(const EditorKind *kind, int index)
{
	const EditorCommand *lists[] = {kind->commands, editor_commands};
	for (int i = 0; i < COUNT(lists); i++)
		for (const EditorCommand *command = lists[i]; command->name; command++)
			if (index-- == 0)
				return *command;
	const ExCommand *ex = ex_commands;
	while (ex->name && (!ex->help || index-- > 0))
		ex++;
	return (EditorCommand){ex->name, ex->arguments, ex->help, NULL, NULL};
}

/* A command that would only be refused here is left out of the help and of completion. */
static bool is_offered(const Editor *editor, EditorCommand command)
{
	if (!command.run && str_among(command.name, "line outline fill enclose flip turn read"))
		return editor->kind->grid;
	if (str_equal(command.name, "publish"))
		return editor->app->observer.publish;
	return !(str_equal(command.name, "outside") && editor->app->home.kiosk);
}

/* By its whole name, or by a beginning that no other has. Its `run` is NULL if there is none. */
static EditorCommand find_command(const EditorKind *kind, const char *name)
{
	for (int i = 0; i < COUNT(spellings); i++)
		if (str_among(name, spellings[i][0]) || str_among(name, spellings[i][1]))
			name = spellings[i][0];
	EditorCommand found = {0}, command;
	int begun = 0;
	for (int i = 0; (command = command_at(kind, i)).run; i++) {
		if (str_equal(command.name, name))
			return command;
		/* :h is short for :height, in an editor that has that. */
		if (str_starts(command.name, name) && !(begun && str_equal(command.name, "help")) &&
		    begun++ == 0)
			found = command;
	}
	return begun == 1 ? found : (EditorCommand){0};
}

bool editor_has_command(const Editor *editor, const char *line)
{
	char name[32];
	return str_word(&line, name, sizeof name) && !str_among(name, "s se set r") &&
	       find_command(editor->kind, name).run;
}

void editor_choose_keys(Editor *editor)
{
	const EditorKind *kind = editor->kind;
	const App *app = editor->app;
	const KeyTable *grid = kind->grid ? &keys_editor_grid : NULL;
	const KeyTable *tools = kind->grid ? &keys_editor_tools : NULL;
	const KeyTable *sets[][SCREEN_TABLES] = {
		{kind->keys, &keys_editor, kind->more_keys, grid, tools, &keys_paging},
		{&keys_vim, kind->keys, kind->more_keys, tools}};
	memcpy(editor->screen.keys, sets[app->ui.vim], sizeof *sets);
	editor->vim.recording = editor->vim.recorded.count = 0;

	mem_replace(&editor->rules,
		    mem_format("%s\n# Commands\n", app->ui.vim ? vim_rules : kind->rules));
	EditorCommand command;
	for (int i = 0; (command = command_at(kind, i)).name; i++)
		if (is_offered(editor, command))
			mem_append(&editor->rules, ":%s %s\t%s\n", command.name, command.arguments,
				   command.help);
	editor->screen.rules = editor->rules;
}

static void set_vim(Editor *editor, bool on)
{
	Ui *ui = &editor->app->ui;
	ui->vim = on;
	params_set(&editor->app->options, "vim", on ? "" : NULL);
	editor_choose_keys(editor);
	ui_say(ui, on ? "These are vim's keys. \\ lists the editor's own, and the Vim keys setting "
			"keeps this choice."
		      : "These are the editor's own keys.");
}

bool editor_run_command(Editor *editor, const char *line)
{
	Ui *ui = &editor->app->ui;
	char name[32];
	str_word(&line, name, sizeof name);
	char *arguments = str_trimmed(line);
	bool switches = str_equal(name, "set") && str_among(arguments, "vim novim vim!");
	EditorCommand command =
		find_command(editor->kind, ui->vim && str_among(name, "h he") ? "help" : name);
	editor->command = command.name;
	if (switches)
		set_vim(editor, str_among(arguments, ui->vim ? "vim" : "vim vim!"));
	else if (command.run)
		command.run(editor, arguments);
	else if (str_equal(name, "set"))
		ui_complain(ui, "The options are vim, number, relativenumber, ignorecase, wrapscan "
				"and hlsearch.");
	else if (str_among(name, "a append i insert c change")) /* vim's would read lines of text */
		vim_refuse(&editor->vim, "There is no such command. :help lists them.");
	else
		ui_complain(ui, "There is no command :%s. :help lists them.", name);
	free(arguments);
	return switches || command.run;
}

static void offer_files(const Editor *editor, const char *text, const char *typed, Strings *offers)
{
	const char *start = path_base(typed);
	const char *home = str_starts(typed, "~/") ? getenv("HOME") : NULL;
	/* A name with no folder is beside the document. A folder there is offered with its path. */
	int beside = start > typed ? 0 : (int)(path_base(editor->path) - editor->path);
	char *folder = mem_format("%.*s%s%.*s.", beside, editor->path, home ? home : "",
				  (int)(start - typed) - !!home, typed + !!home);
	bool allowed = home_may_read(&editor->app->home, folder, DIAGS_IGNORED);
	Strings files = allowed ? path_list(folder) : (Strings){0};
	for (int i = 0; i < files.count; i++) {
		const char *name = path_base(files.items[i]);
		bool inner = path_is_folder(files.items[i]);
		if (str_starts(name, start) && (inner || game_has_extension(editor->game, name)))
			PUSH(offers->items, offers->count,
			     mem_format("%.*s%.*s%s%s", (int)(start - text), text,
					inner ? beside : 0, editor->path, name, inner ? "/" : ""));
	}
	strings_free(&files);
	free(folder);
}

Strings editor_complete(Screen *screen, const char *text)
{
	const Editor *editor = (Editor *)screen;
	Strings offers = {0};
	char name[32], word[TAG_SIZE];
	const char *rest = text;
	str_word(&rest, name, sizeof name);
	EditorCommand command = find_command(editor->kind, name);
	if (!*rest) {
		for (int i = 0; (command = command_at(editor->kind, i)).name; i++)
			if (str_starts(command.name, name) && is_offered(editor, command) &&
			    (command.run || !editor_has_command(editor, command.name)))
				PUSH(offers.items, offers.count, mem_string(command.name));
		return offers;
	}
	rest += strspn(rest, " ");
	if (str_among(name, "r read") || (command.run && strstr(command.arguments, "FILE")))
		offer_files(editor, text, rest, &offers);
	while (command.words && str_word(&command.words, word, sizeof word))
		if (str_starts(word, rest))
			PUSH(offers.items, offers.count, mem_format("%s %s", command.name, word));
	return offers;
}
