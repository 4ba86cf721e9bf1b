#include "ui/ui.h"

#include <assert.h>
#include <ctype.h>
#include <string.h>
#include <wctype.h>

#include "base/utf8.h"

enum { FRAME_MS = 33, TASK_POLL_MS = 15, PASTE_GAP_MS = 200 };

void ui_push(Ui *ui, Screen *screen)
{
	screen->ui = ui;
	PUSH(ui->screens, ui->count, screen);
}

Screen *ui_top(const Ui *ui)
{
	for (int i = ui->count - 1; i >= 0; i--)
		if (!ui->screens[i]->closed)
			return ui->screens[i];
	return NULL;
}

void ui_close(Screen *screen)
{
	screen->closed = true;
}

void ui_quit(Screen *screen)
{
	ui_close(screen);
	for (Screen *top; (top = ui_top(screen->ui)) && !top->anchor;)
		ui_close(top);
}

static void end_task(Ui *ui, bool cancel)
{
	Task task = ui->task;
	if (!task.job)
		return;
	ui->task = (Task){0};
	cancel = cancel && !job_is_done(task.job);
	job_work(task.job)->cancelled = cancel;
	job_end(task.job);
	task.done(task.screen, task.data, cancel);
}

/* Frees the highest closed screen. False if there is none. */
static bool free_closed(Ui *ui)
{
	int at = ui->count - 1;
	while (at >= 0 && !ui->screens[at]->closed)
		at--;
	if (at < 0)
		return false;

	Screen *screen = ui->screens[at];
	for (ui->count--; at < ui->count; at++)
		ui->screens[at] = ui->screens[at + 1];
	if (ui->task.screen == screen)
		end_task(ui, true);
	if (ui->question.screen == screen)
		question_free(&ui->question);
	for (int i = ui->watch_count - 1; i >= 0; i--)
		if (ui->watches[i].screen == screen)
			ui_unwatch(ui, ui->watches[i].fd);
	if (screen->ops->release)
		screen->ops->release(screen);
	free(screen);
	return true;
}

static void sweep(Ui *ui)
{
	while (ui->count) {
		bool uncovered = ui->screens[ui->count - 1]->closed;
		while (free_closed(ui))
			continue;
		Screen *top = ui_top(ui);
		if (!uncovered || !top || !top->ops->resume)
			return;
		top->ops->resume(top);
	}
}

void ui_resume(Ui *ui)
{
	Screen *top = ui_top(ui);
	if (top && top->ops->resume)
		top->ops->resume(top);
	sweep(ui);
}

void ui_close_all(Ui *ui)
{
	end_task(ui, true);
	do {
		for (int i = 0; i < ui->count; i++)
			ui_close(ui->screens[i]);
	} while (free_closed(ui));
}

void ui_free(Ui *ui)
{
	ui_close_all(ui);
	free(ui->screens);
	free(ui->message);
	params_free(&ui->rebound);
	theme_free(&ui->theme);
	*ui = (Ui){0};
}

static void set_message(Ui *ui, const char *role, char *text)
{
	mem_replace(&ui->message, text);
	ui->message_role = role;
}

void ui_say(Ui *ui, const char *format, ...)
{
	va_list values;
	va_start(values, format);
	set_message(ui, "ui.message", mem_vformat(format, values));
	va_end(values);
}

void ui_complain(Ui *ui, const char *format, ...)
{
	va_list values;
	va_start(values, format);
	set_message(ui, "ui.bad", mem_vformat(format, values));
	va_end(values);
}

void ui_advise(const Screen *screen, const char *text)
{
	set_message(screen->ui, "ui.advice", ui_expand(screen, text));
}

Question *question_ask(Screen *screen, const char *label, const char *text, AnswerFn *answer)
{
	Question *question = &screen->ui->question;
	question_free(question);
	*question = (Question){.screen = screen, .label = mem_string(label), .answer = answer};
	prompt_set(&question->prompt, text);
	return question;
}

Question *question_choose(Screen *screen, const char *label, const char *choices, AnswerFn *answer)
{
	Question *question = question_ask(screen, label, "", answer);
	question->choices = choices;
	return question;
}

Keymap ui_keymap(const Screen *screen)
{
	Keymap keymap = {.rebound = &screen->ui->rebound, .typing = screen->typing};
	keymap.untyped = screen->untyped;
	int count = 0;
	for (int i = 0; i < SCREEN_TABLES; i++)
		if (screen->keys[i])
			keymap.tables[count++] = screen->keys[i];
	keymap.tables[count++] = &keys_common;
	keymap.tables[count] = &keys_always;
	return keymap;
}

/* As a new string, with each {section.role:digit} replaced by that frame of the role's glyph. */
static char *expand_glyphs(const Theme *theme, const char *text)
{
	char *expanded;
	size_t size;
	FILE *out = mem_stream(&expanded, &size);
	while (*text) {
		const char *name = text + 1;
		size_t length = *text == '{' ? strspn(name, "abcdefghijklmnopqrstuvwxyz-.") : 0;
		const char *end = name + length;
		if (!length || end[0] != ':' || end[1] < '0' || end[1] > '9' || end[2] != '}') {
			fputc(*text++, out);
			continue;
		}
		char *role = mem_copy(name, length);
		fputs(theme_glyph(theme, role, end[1] - '0'), out);
		free(role);
		text = end + strlen(":0}");
	}
	fclose(out);
	return expanded;
}

char *ui_expand(const Screen *screen, const char *text)
{
	Keymap keymap = ui_keymap(screen);
	char *expanded = keymap_expand(&keymap, text, !screen->ui->theme.ascii);
	mem_replace(&expanded, expand_glyphs(&screen->ui->theme, expanded));
	return expanded;
}

void ui_button(Ui *ui, Canvas canvas, const char *name)
{
	int code = key_parse(name);
	if (code && ui->button_count < UI_MOST_BUTTONS)
		ui->buttons[ui->button_count++] = (Button){canvas_rect(canvas), code};
}

static Key through_buttons(const Ui *ui, Key key)
{
	for (int i = 0; i < ui->button_count && key.code == K_CLICK; i++)
		if (rect_contains(ui->buttons[i].area, key.at))
			return (Key){.code = ui->buttons[i].code};
	return key;
}

void ui_work(Screen *screen, const char *label, WorkFn *run, TaskDoneFn *done, void *data)
{
	Ui *ui = screen->ui;
	end_task(ui, true);
	ui->task = (Task){job_start(run, data, ui->work_time ? clock_now() + ui->work_time : 0,
				    ui->work_bytes),
			  screen,
			  label,
			  done,
			  data,
			  ui->now};
}

void ui_finish_work(Ui *ui)
{
	end_task(ui, false);
	sweep(ui);
}

void ui_watch(Ui *ui, Watch watch)
{
	assert(ui->watch_count < UI_MOST_WATCHES);
	ui->watches[ui->watch_count++] = watch;
}

void ui_unwatch(Ui *ui, int fd)
{
	for (int i = 0; i < ui->watch_count; i++)
		if (ui->watches[i].fd == fd)
			ui->watches[i] = ui->watches[--ui->watch_count];
}

void ui_ready(Ui *ui, int fd)
{
	for (int i = 0; i < ui->watch_count; i++) {
		if (ui->watches[i].fd == fd) {
			ui->watches[i].ready(ui->watches[i].screen, fd);
			break;
		}
	}
	sweep(ui);
}

Millis ui_paced(const Ui *ui, Millis length)
{
	return length * ui->pace / 100;
}

void ui_animate(Ui *ui, Animation *animation, Millis length)
{
	*animation = (Animation){ui->now, ui_paced(ui, length), ui->keys_seen};
	ui->animated_until = MAX(ui->animated_until, ui->now + animation->length);
}

double ui_progress(const Ui *ui, const Animation *animation)
{
	Millis passed = ui->now - animation->start;
	if (animation->keys_seen != ui->keys_seen || passed >= animation->length)
		return 1;
	return (double)passed / (double)animation->length;
}

/* The action that the key completes. False if it only starts a stroke of two. */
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

/* Some terminals don't mark a paste, so any long run of text that comes at once is taken for one.
 */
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

bool ui_is_busy(const Ui *ui)
{
	return ui->task.job || (ui_top(ui) && ui_top(ui)->busy);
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

	key = through_buttons(ui, key);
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
	set_message(ui, NULL, NULL);
	end_task(ui, true);
	/* Esc is used up on stopping work, unless the screen will only start it again. */
	bool stopped = working && input.action == ACT_BACK && !screen->wake_at;
	/* Work that had just ended may have opened a screen, which this key was not meant for. */
	bool spent = screen != ui_top(ui) || stopped;
	bool help = !spent && !ui->question.screen && input.action == ACT_HELP && !screen->is_help;
	if (!spent && ui->question.screen)
		question_key(&ui->question, key.code);
	else if (!spent && !help)
		deliver(screen, input);
	sweep(ui);
	return help ? ACT_HELP : ACT_NONE;
}

Millis ui_next_tick(const Ui *ui)
{
	const Screen *screen = ui_top(ui);
	Millis next = screen && !ui->too_small ? screen->wake_at : 0;
	if (ui->animated_until > ui->now)
		next = clock_sooner(next, MIN(ui->now + FRAME_MS, ui->animated_until));
	return ui->task.job ? clock_sooner(next, ui->now + TASK_POLL_MS) : next;
}

void ui_tick(Ui *ui)
{
	if (ui->task.job && job_is_done(ui->task.job))
		end_task(ui, false);
	Screen *screen = ui_top(ui);
	if (screen && !ui->too_small && screen->wake_at && screen->wake_at <= ui->now) {
		screen->wake_at = 0;
		screen->ops->tick(screen);
	}
	sweep(ui);
}
