#include "support/driver.h"

#include <poll.h>

#include "base/str.h"
#include "base/utf8.h"
#include "cli/commands.h"
#include "support/test.h"
#include "ui/draw.h"

enum { MOST_WORDS = 32, MOST_TICKS = 20000, MOST_FUZZED_KEYS = 300, FUZZED_WAIT_MS = 400 };

static Ui *ui_of(Driver *driver)
{
	return &driver->shell.app.ui;
}

static void draw(Driver *driver)
{
	ui_draw(ui_of(driver), &driver->surface, driver->size.x, driver->size.y);
}

Driver *driver_try(const char *arguments, Point size, Diags *diags)
{
	char *line = mem_format("parlor %s", arguments);
	char *words[MOST_WORDS] = {0};
	int count = 0;
	char *rest;
	for (char *word = strtok_r(line, " ", &rest); word; word = strtok_r(NULL, " ", &rest))
		words[count++] = word;

	Driver *driver = NEW(Driver);
	driver->size = size;
	Call call;
	Syntax syntax = cli_syntax();
	bool open = syntax_parse(&syntax, &call, count, words, diags) &&
		    shell_open(&driver->shell, &call.options,
			       (Abilities){DEPTH_256, true, BACKGROUND_DARK, .slow = true}, diags);
	bool started = open && cli_open_screens(&driver->shell, &call, diags);
	params_free(&call.options);
	free(line);
	if (started) {
		app_complain(&driver->shell.app, &driver->shell.faults);
		draw(driver);
		return driver;
	}
	if (open)
		shell_close(&driver->shell);
	free(driver);
	return NULL;
}

Driver *driver_start(const char *arguments)
{
	Diags diags = {0};
	Driver *driver = driver_try(arguments, (Point){80, 24}, &diags);
	if (!driver)
		FAIL("parlor %s: %s", arguments, diags.count ? diags_worst(&diags)->text : "");
	diags_free(&diags);
	return driver;
}

void driver_stop(Driver *driver)
{
	shell_close(&driver->shell);
	surface_free(&driver->surface);
	free(driver->text);
	free(driver);
}

void driver_press(Driver *driver, Key key)
{
	shell_key(&driver->shell, key);
	draw(driver);
}

/* Runs the ticks that are due by then. `until` is 0 for all of them. */
static void run_ticks(Driver *driver, Millis until)
{
	Ui *ui = ui_of(driver);
	for (int i = 0; i < MOST_TICKS || (!until && ui_is_busy(ui)); i++) {
		/*
		 * An opponent that thinks on a thread needs real time, which this clock doesn't
		 * take.
		 */
		if (i >= MOST_TICKS)
			poll(NULL, 0, 1);
		if (!until)
			ui_finish_work(ui);
		Millis next = ui_next_tick(ui);
		if (!next || (until && next > until))
			break;
		/* Nobody looks at the frames on the way to the end. */
		if (!until && next < ui->animated_until)
			next = clock_sooner(ui->animated_until,
					    ui_top(ui) ? ui_top(ui)->wake_at : 0);
		ui->now = MAX(ui->now + 1, next);
		ui_tick(ui);
		if (until)
			draw(driver);
	}
	ui->now = MAX(ui->now, until);
	draw(driver);
}

void driver_wait(Driver *driver, Millis length)
{
	run_ticks(driver, ui_of(driver)->now + length);
}

void driver_settle(Driver *driver)
{
	run_ticks(driver, 0);
}

static Key named_key(const char *word)
{
	const char *place = strchr(word, ':');
	if (str_starts(word, "Wheel"))
		return (Key){.code = str_equal(word, "WheelUp") ? K_WHEEL_UP : K_WHEEL_DOWN};
	if (!place || !(str_starts(word, "Click:") || str_starts(word, "RightClick:")))
		return (Key){.code = key_parse(word)};
	char *comma;
	int x = (int)strtol(place + 1, &comma, 10);
	return (Key){.code = *word == 'C' ? K_CLICK : K_RIGHT_CLICK,
		     .at = {x, (int)strtol(comma + 1, NULL, 10)}};
}

void driver_keys(Driver *driver, const char *keys)
{
	for (char word[PROMPT_SIZE]; str_word(&keys, word, sizeof word);) {
		Key key = named_key(word);
		if (key.code) {
			driver_press(driver, key);
			driver_settle(driver);
		} else {
			driver_type(driver, word, false);
		}
	}
}

void driver_type(Driver *driver, const char *text, bool pasted)
{
	while (*text) {
		driver_press(driver, (Key){.code = (int)utf8_next(&text), .pasted = pasted});
		driver_settle(driver);
	}
}

void driver_resize(Driver *driver, Point size)
{
	driver->size = size;
	draw(driver);
}

const char *driver_text(Driver *driver)
{
	size_t size;
	free(driver->text);
	FILE *out = mem_stream(&driver->text, &size);
	surface_print(&driver->surface, DEPTH_NONE, out);
	fclose(out);
	return driver->text;
}

Screen *driver_top(Driver *driver)
{
	return ui_top(ui_of(driver));
}

/* ASCII is itself, so that a file of keys can be read; the rest are the other keys and events. */
static void fuzz_byte(Driver *driver, int byte, int other)
{
	enum { NAMED = 0x80, CLICKS = 0xa0, SIZES = 0xe0, WAITS = 0xf0 };
	Point size = driver->size;
	Point at = {(byte - CLICKS) * size.x / (SIZES - CLICKS), other % MAX(size.y, 1)};
	if (byte >= WAITS)
		driver_wait(driver, FUZZED_WAIT_MS);
	else if (byte >= SIZES)
		driver_resize(driver, (Point){1 + (byte - SIZES) * 13, 1 + other % 60});
	else if (byte >= CLICKS)
		driver_press(driver, (Key){.code = K_CLICK, .at = at});
	else if (byte >= NAMED)
		driver_press(driver,
			     (Key){.code = K_UP + (byte - NAMED) % (K_F1 + FUNCTION_KEYS - K_UP)});
	else
		driver_press(driver, (Key){.code = byte == '\n'     ? K_ENTER
						   : byte == '\t'   ? K_TAB
						   : byte == '\033' ? K_ESCAPE
						   : byte == 0x7f   ? K_BACKSPACE
						   : byte           ? byte
								    : 0x6f22});
}

void driver_fuzz(const char *arguments, const Source *input)
{
	char *line = mem_format("--kiosk --seed 1 %s", arguments);
	Driver *driver = driver_start(line);
	const unsigned char *bytes = (const unsigned char *)input->bytes;
	for (size_t i = 0; i < input->size && i < MOST_FUZZED_KEYS && driver_top(driver); i++)
		fuzz_byte(driver, bytes[i], bytes[i + 1]);
	driver_stop(driver);
	const char *folders[] = {".config", ".local"};
	for (int i = 0; i < COUNT(folders); i++) {
		mem_replace(&line, path_join(getenv("HOME"), folders[i]));
		remove_tree(line);
	}
	free(line);
}
