#include "ui/ui.h"

#include <assert.h>

enum { FRAME_MS = 33, TASK_POLL_MS = 15 };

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

void ui_sweep(Ui *ui)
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
	ui_sweep(ui);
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

char *ui_expand(const Screen *screen, const char *text)
{
	Keymap keymap = ui_keymap(screen);
	char *expanded;
	size_t size;
	FILE *out = mem_stream(&expanded, &size);
	keymap_expand(&keymap, &screen->ui->theme, text, out);
	fclose(out);
	return expanded;
}

void ui_work(Screen *screen, const char *label, WorkFn *run, TaskDoneFn *done, void *data)
{
	Ui *ui = screen->ui;
	end_task(ui, true);
	Job *job = job_start(run, data, ui->work_time ? clock_now() + ui->work_time : 0,
			     ui->work_bytes);
	ui->task = (Task){job, screen, label, done, data, ui->now};
}

void ui_cancel_work(Ui *ui)
{
	end_task(ui, true);
}

void ui_finish_work(Ui *ui)
{
	end_task(ui, false);
	ui_sweep(ui);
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
	ui_sweep(ui);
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

bool ui_is_busy(const Ui *ui)
{
	return ui->task.job || (ui_top(ui) && ui_top(ui)->busy);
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
	ui_sweep(ui);
}

Keymap ui_keymap(const Screen *screen)
{
	Keymap keymap = {.rebound = &screen->ui->rebound,
			 screen->typing,
			 screen->untyped,
			 screen->ui->kiosk};
	int count = 0;
	for (int i = 0; i < SCREEN_TABLES; i++)
		if (screen->keys[i])
			keymap.tables[count++] = screen->keys[i];
	keymap.tables[count++] = &keys_common;
	keymap.tables[count] = &keys_always;
	return keymap;
}
