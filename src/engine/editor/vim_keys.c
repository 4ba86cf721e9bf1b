/* An editor with vim's keys: what the grammar gets, and what it hands back to the editor. */
#include "engine/editor/file.h"
#include "engine/editor/keys.h"
#include "engine/editor/parts.h"

/* The grammar reads keys by their codes. This table only keeps them from the shared actions. */
static const Binding bindings[] = {
	{ACT_VIM, "leader", "\\ Space", "list the editor's own keys, which follow this one"},
	{ACT_VIM, "command", ":", "type a command"},
	{ACT_VIM, "search", "/ ?", "search forward or back"},
	{ACT_VIM, "visual", "v V C-v", "select tiles, rows or a block"},
	{ACT_VIM, "undo", "u", "undo"},
	{ACT_VIM, "repeat", ".", "repeat the last change"},
	{ACT_VIM, "record", "q", "start a macro, in the register named next; or end it"},
	{ACT_VIM, "window", "H M L", "to the top, middle or bottom row in sight"},
	{ACT_VIM, "spare", "J K Q U", "nothing, until you map them"},
	{ACT_TRIAL, "trial", "F5 C-p", "try it out"},
	{ACT_ZOOM_IN, "zoom-in", ">", "zoom in"},
	{ACT_ZOOM_OUT, "zoom-out", "<", "zoom out"},
	{ACT_BACK, "back", "Esc C-c", "cancel"},
};

const KeyTable keys_vim = {"vim", "With vim's keys", bindings, COUNT(bindings), .leader = LEADER};

/*
 * The keys that the editor gets in place of the grammar: those that work a mode of its own, such
 * as linking, and in an editor with no grid, those that move about its picture.
 */
static bool claims(void *context, int code)
{
	const Editor *editor = context;
	const EditorKind *kind = editor->kind;
	bool busy = kind->mode && kind->mode(editor);
	if (code == K_ENTER || code == K_TAB || code == K_BACK_TAB)
		return busy || !kind->grid;
	if (kind->grid || code == K_ESCAPE)
		return busy && code == K_ESCAPE;
	return busy ? code != LEADER && code != ':' && code != 'u'
		    : code == 'h' || code == 'l' || (code >= K_UP && code <= K_RIGHT);
}

static HostOutcome host_key(void *context, int code, int count, bool led)
{
	Editor *editor = context;
	Keymap keymap = ui_keymap(&editor->screen);
	Keymap own = keymap_after_leader(&keymap);
	bool claimed = !led && claims(editor, code);
	const Binding *binding = led || claimed ? keymap_find(&own, (Stroke){code, K_NONE}) : NULL;
	if (!binding && !led)
		binding = keymap_find(&keymap, (Stroke){code, K_NONE});
	int action = binding ? binding->action : ACT_VIM;
	if (action == ACT_VIM || action == ACT_QUIT || action == ACT_UNDO || action == ACT_REPEAT)
		return HOST_UNKNOWN;

	grammar_store_changes(editor);
	int commits = editor->commits;
	editor->vim.message[0] = '\0';
	editor_act(editor, &(Input){.key.code = code, .action = action, .count = MAX(count, 1)},
		   count);
	grammar_take_cursor(editor);
	grammar_store_changes(editor);
	return !grammar_is_listening(editor) ? HOST_FAILED
	       : editor->commits == commits  ? HOST_DONE
					     : HOST_CHANGED;
}

static bool host_undo(void *context, int step, Places *places)
{
	Editor *editor = context;
	grammar_record(editor);
	editor->joining = editor->vim.changed = false;
	if (!editor_revert(editor, step, places)) {
		ui_say(&editor->app->ui, "Nothing to %s.", step < 0 ? "undo" : "redo");
		return false;
	}
	editor->undone = true;
	return true;
}

static bool host_read(void *context, const char *name, TileMap *tiles)
{
	Editor *editor = context;
	const EditorKind *kind = editor->kind;
	if (!kind->grid || !*name) {
		ui_complain(&editor->app->ui,
			    ":read takes the name of a file, and is for levels and maps.");
		return false;
	}
	Diags diags = {0};
	Source source = {0};
	char *path = editor_path_to_read(editor, name);
	void *document = path && home_may_read(&editor->app->home, path, &diags) &&
					 source_read(&source, path, &diags) &&
					 (source.size || diag_error(&diags, (Place){.file = path},
								    "the file is empty"))
				 ? kind->open(&source, &editor->params, &diags)
				 : NULL;
	if (document) {
		*tiles = kind->load(document);
		kind->close(document);
		diags_free(&diags);
	}
	app_complain(editor->app, &diags);
	source_free(&source);
	free(path);
	return document;
}

void grammar_open(Editor *editor)
{
	static const VimHost host = {claims, host_key, grammar_run_own_command, host_undo,
				     host_read};
	App *app = editor->app;
	if (!app->vim_memory)
		app->vim_memory = NEW(VimMemory);
	vim_open(&editor->vim, &host, editor, app->vim_memory);
}

void grammar_configure(Editor *editor)
{
	const Strings *lines = editor->app->vim_lines;
	Vim *vim = &editor->vim;
	for (int i = 0; lines && !vim->memory->configured && i < lines->count; i++) {
		vim_start_clock(vim);
		if (!vim_command(vim, lines->items[i]) && *vim->message)
			ui_complain(&editor->app->ui, "In config.ini: %s", vim->message);
		vim->message[0] = '\0';
		mem_replace(&vim->listing, NULL);
	}
	vim->memory->configured = true;
}
