/* How a key or a click gets from the loop to the top screen. */
#include <ctype.h>
#include <wctype.h>

#include "ui/ui.h"

enum { PASTE_GAP_MS = 200 };

void ui_button(Ui *ui, Canvas canvas, const char *name)
{
	int code = key_parse(name);
	if (code && ui->button_count < UI_MOST_BUTTONS)
		ui->buttons[ui->button_count++] = (Button){canvas_rect(canvas), code};
}

/* Finds the key's action. False if the key only starts or abandons a stroke of two. */
static bool resolve(Ui *ui, const Screen *screen, int code, int *action)
{
	Keymap keymap = ui_keymap(screen);
	keymap.typing = keymap.typing || ui->question.screen;
	const Binding *binding =
		ui->prefix ? keymap_find(&keymap, (Stroke){ui->prefix, code}) : NULL;
	bool abandoned = ui->prefix && code == K_ESCAPE;
	ui->prefix = !binding && keymap_is_prefix(&keymap, code) ? code : K_NONE;
	if (!binding)
		binding = keymap_find(&keymap, (Stroke){code, K_NONE});
	*action = binding ? binding->action : ACT_NONE;
	return !ui->prefix && !abandoned;
}

static bool is_bound(const Screen *screen, int code)
{
	Keymap keymap = ui_keymap(screen);
	return keymap_find(&keymap, (Stroke){code, K_NONE}) || keymap_is_prefix(&keymap, code);
}

/* Tells why a letter did nothing, where the keyboard is the likely cause. */
static void explain_unused(const Screen *screen, int code)
{
	char name[KEY_NAME_SIZE];
	if (code >= 'A' && code <= 'Z' && is_bound(screen, tolower(code)))
		ui_say(screen->ui, "%c does nothing here, but %c does. Is Caps Lock on?", code,
		       tolower(code));
	else if (code > 0x7f && key_is_text(code) && iswalpha((wint_t)code))
		ui_say(screen->ui,
		       "%s does nothing here. The keys are Latin letters, and the arrows.",
		       key_name(code, name));
}

static void deliver(Screen *screen, Input input)
{
	bool used = screen->ops->input(screen, &input);
	int keypad =
		input.action || used || screen->typing ? K_NONE : key_as_keypad(input.key.code);
	if (keypad) {
		input.key.code = keypad;
		resolve(screen->ui, screen, keypad, &input.action);
		used = screen->ops->input(screen, &input);
	}
	if (!used && input.action == ACT_BACK)
		ui_close(screen);
	else if (!used && input.action == ACT_QUIT)
		ui_quit(screen);
	else if (!input.action && !screen->typing && !screen->ui->message)
		explain_unused(screen, input.key.code);
}

/* A paste is only ever text: a line end in it must not send the line. False to drop the key. */
static bool take_pasted(Ui *ui, const Screen *screen, Key *key)
{
	if (key->code == K_ENTER || key->code == K_TAB)
		key->code = ' ';
	bool wanted = ui->question.screen ? !ui->question.choices
					  : screen->typing && key->code != screen->untyped;
	return wanted && key_is_text(key->code);
}

/* Some terminals don't mark a paste, so any long run of text at once is taken for one. */
static bool is_within_paste_limit(Ui *ui, int code)
{
	if (!key_is_text(code) || !ui_is_typing(ui))
		ui->pasted = 0;
	ui->pasted = ui->now - ui->pasted_at < PASTE_GAP_MS ? ui->pasted + 1 : 1;
	ui->pasted_at = ui->now;
	if (ui->pasted == PROMPT_SIZE + 1)
		ui_complain(ui, "Only the first %d characters of a paste are taken.", PROMPT_SIZE);
	return ui->pasted <= PROMPT_SIZE;
}

bool ui_is_typing(const Ui *ui)
{
	return ui->question.screen || (ui_top(ui) && ui_top(ui)->typing);
}

int ui_key(Ui *ui, Key key)
{
	Screen *screen = ui_top(ui);
	if (!screen)
		return ACT_NONE;
	if ((key.pasted && !take_pasted(ui, screen, &key)) || !is_within_paste_limit(ui, key.code))
		return ACT_NONE;
	bool command = ui->question.screen ? ui->question.choices != NULL : !screen->typing;
	if (key_as_latin(key.code) != key.code && command && !is_bound(screen, key.code))
		key.code = key_as_latin(key.code);

	for (int i = 0; i < ui->button_count && key.code == K_CLICK; i++)
		if (rect_contains(ui->buttons[i].area, key.at))
			key = (Key){.code = ui->buttons[i].code};
	Input input = {.key = key, .count = 1, .skipped = ui->animated_until > ui->now};
	Keymap keymap = ui_keymap(screen);
	if (ui->prefix && !keymap_find(&keymap, (Stroke){ui->prefix, key.code}))
		input.stray = ui->prefix;
	if (!resolve(ui, screen, key.code, &input.action))
		return ACT_NONE;
	if (input.action == ACT_REPAINT || input.action == ACT_SUSPEND || input.action == ACT_EXIT)
		return input.action;
	if (ui->too_small && input.action != ACT_QUIT)
		return ACT_NONE;

	bool working = ui->task.job != NULL;
	ui->keys_seen++;
	ui->animated_until = 0;
	mem_replace(&ui->message, NULL);
	ui_cancel_work(ui);
	/* Esc is used up on stopping work, unless the screen will only start it again. */
	bool stopped = working && input.action == ACT_BACK && !screen->wake_at;
	/* Work that had just ended may have opened a screen, which this key was not meant for. */
	bool spent = screen != ui_top(ui) || stopped;
	bool help = !spent && !ui->question.screen && input.action == ACT_HELP && !screen->is_help;
	if (!spent && ui->question.screen)
		question_key(&ui->question, key.code);
	else if (!spent && !help)
		deliver(screen, input);
	ui_sweep(ui);
	return help ? ACT_HELP : ACT_NONE;
}
