/* The editor's screen, which hands each key to the usual keys or to vim's grammar. */
#include "engine/editor/parts.h"

#include "engine/store/draft.h"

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
	editor_take_cursor(editor);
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
	bool read = path && editor_suits(editor, path) &&
		    home_read(&editor->app->home, &source, path, &diags) &&
		    (source.size || diag_error(&diags, (Place){.file = path}, "the file is empty"));
	void *document = read ? kind->open(&source, &editor->params, &diags) : NULL;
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

/* Runs the [vim] section of the settings, once for all editors. */
static void configure(Editor *editor)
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

static bool take_input(Screen *screen, const Input *input)
{
	Editor *editor = (Editor *)screen;
	screen->wake_at = 0;
	grammar_enter(editor);
	bool mouse = key_is_mouse(input->key.code);
	Point before = editor->vim.cursor;
	if (mouse && (screen->ui->vim || screen->typing))
		editor_act(editor, input, 0);
	else if (screen->ui->vim)
		vim_key(&editor->vim, input->key.code);
	else
		editor_key(editor, input);
	if (mouse || !screen->ui->vim)
		editor_take_cursor(editor);
	if (mouse && editor->vim.awaiting == AWAIT_TILES &&
	    !point_equal(editor->vim.cursor, before))
		vim_move_typing(&editor->vim, editor->vim.cursor);
	grammar_leave(editor);
	return true;
}

static void tick(Screen *screen)
{
	Editor *editor = (Editor *)screen;
	editor->kind->tick(editor);
}

/* Another editor, opened from this one, may have changed the set of keys. */
static void resume(Screen *screen)
{
	Editor *editor = (Editor *)screen;
	if (screen->ui->vim != (screen->keys[0] == &keys_vim))
		editor_choose_keys(editor);
	if (editor->kind->resume)
		editor->kind->resume(editor);
}

static void release(Screen *screen)
{
	Editor *editor = (Editor *)screen;
	if (editor->draft_failure)
		app_note_loss(editor->app, path_base(editor->path), "no draft of it could be kept");
	free(editor->draft_failure);
	draft_close(&editor->draft, false);
	params_free(&editor->params);
	if (editor->document)
		editor->kind->close(editor->document);
	vim_close(&editor->vim);
	pattern_free(&editor->preview);
	revisions_free(&editor->revisions);
	source_free(&editor->saved);
	strings_free(&editor->history);
	strings_free(&editor->searches);
	free(editor->path);
	free(editor->pending.path);
	free(editor->rules);
}

bool editor_open_kind(App *app, const Game *game, const EditorKind *kind, const Entry *entry,
		      Diags *diags)
{
	static const ScreenOps ops = {editor_draw, take_input, tick, resume, release};
	static const VimHost host = {claims, host_key, grammar_run_command, host_undo, host_read};
	Editor *editor = NEW(Editor);
	*editor = (Editor){{.ops = &ops, .anchor = true}, app, game, .kind = kind};
	if (!app->vim_memory)
		app->vim_memory = NEW(VimMemory);
	vim_open(&editor->vim, &host, editor, app->vim_memory);
	params_merge(&editor->params, &entry->params);
	if (!editor_load(editor, entry->path, diags)) {
		release(&editor->screen);
		free(editor);
		return false;
	}
	editor_choose_keys(editor);
	ui_push(&app->ui, &editor->screen);
	configure(editor);
	editor_offer_draft(editor);
	if (app->ui.question.screen || app->open_in_lines)
		return true;
	if (app->ui.vim)
		app_tip(app, &editor->screen, "vim-help",
			"These are vim's keys, so ? searches. {help} is help.");
	else
		app_tip(app, &editor->screen, "vim-keys", "For vim's own keys, type :set vim");
	return true;
}

bool editor_open(App *app, const Game *game, const Entry *entry, Diags *diags)
{
	return editor_open_kind(app, game, game->editor, entry, diags);
}

Editor *editor_of(Screen *screen)
{
	return screen && screen->ops->input == take_input ? (Editor *)screen : NULL;
}
