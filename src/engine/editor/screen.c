/* The editor frame's screen, which hands each key to one set of keys or the other. */
#include "engine/editor/file.h"
#include "engine/editor/keys.h"
#include "engine/editor/parts.h"
#include "engine/store/draft.h"

static bool take_input(Screen *screen, const Input *input)
{
	Editor *editor = (Editor *)screen;
	Vim *vim = &editor->vim;
	screen->wake_at = 0;
	grammar_enter(editor);
	if (!screen->ui->vim)
		editor_key(editor, input);
	else if (key_is_mouse(input->key.code))
		editor_act(editor, input, 0);
	else
		vim_key(vim, input->key.code);
	if (!screen->ui->vim || key_is_mouse(input->key.code))
		grammar_take_cursor(editor);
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
	static const ScreenOps ops = {.draw = editor_draw,
				      .input = take_input,
				      .tick = tick,
				      .resume = resume,
				      .release = release};
	Editor *editor = NEW(Editor);
	*editor = (Editor){
		.screen = {.ops = &ops, .anchor = true}, .app = app, .game = game, .kind = kind};
	grammar_open(editor);
	if (!editor_load(editor, entry->path, &entry->params, diags)) {
		vim_close(&editor->vim);
		free(editor);
		return false;
	}
	params_merge(&editor->params, &entry->params);
	editor_choose_keys(editor);
	ui_push(&app->ui, &editor->screen);
	grammar_configure(editor);
	editor_offer_draft(editor);
	if (app->ui.question.screen)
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
