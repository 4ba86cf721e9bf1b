#include "support/driver.h"
#include "support/test.h"
#include "term/decoder.h"
#include "ui/board/pixels.h"
#include "ui/theme_file.h"
#include <fcntl.h>
#include <unistd.h>

#include "cli/commands.h"

/* Paints each sprite that the theme has changed, in each look, on tiles of every size. */
static void paint_sprites(const Theme *theme)
{
	Surface surface = {0};
	Canvas canvas = surface_begin(&surface, theme, LARGEST_SPRITE, LARGEST_SPRITE / 2);
	for (int i = 0; i < theme->role_count; i++) {
		if (theme->roles[i].sprites.rows == theme_base.roles[i].sprites.rows)
			continue;
		for (int side = 1; side <= LARGEST_SPRITE; side++) {
			for (int look = 0; look < 4; look++) {
				Paint paint = paint_of(theme, theme->roles[i].name, look);
				pixels_sprite(canvas, (Rect){0, 0, side, side}, &paint, look % 2,
					      0);
			}
		}
	}
	surface_free(&surface);
}

/* Themes and settings are both INI files, so one input may as well try both readers. */
FUZZ(theme_and_settings)
{
	Diags diags = {0};
	Home home;
	home_open(&home, NULL);
	home.kiosk = true; /* so that `inherit` reads nothing else on the machine */
	Theme theme = theme_read(&home, input, &diags);
	theme_adapt(&theme, (ColorDepth)(input->size % (DEPTH_DIRECT + 1)), input->size % 2);
	paint_sprites(&theme);
	Settings settings = {0};
	settings_read(&settings, input, &diags);
	settings_free(&settings);
	theme_free(&theme);
	home_close(&home);
	diags_free(&diags);
}

/* A NUL is a pause on the link. */
FUZZ(decoder)
{
	Decoder *decoder = decoder_new("xterm-256color");
	Millis now = 1;
	Key key;
	for (const char *at = input->bytes; at < input->bytes + input->size; now += 100) {
		size_t size = strnlen(at, DECODER_CHUNK);
		decoder_push(decoder, at, size, now);
		while (decoder_next(decoder, now + 100, &key))
			continue;
		at += size + 1;
	}
	decoder_free(decoder);
}

FUZZ(menu_keys)
{
	driver_fuzz("", input);
}

/* What a kiosk's player may type with --plain, starting from the menu. */
FUZZ(plain_lines)
{
	Driver *driver = driver_start("--kiosk --seed 1 --plain");
	Shell *shell = &driver->shell;
	Console console = {shell, .ended = true, .size = MIN(input->size, CONSOLE_LINE_SIZE)};
	memcpy(console.input, input->bytes, console.size);
	shell->app.open_in_lines = plain_open_entry;
	shell_adapt(shell);
	fflush(stdout);
	int out = dup(STDOUT_FILENO);
	int nowhere = open("/dev/null", O_WRONLY);
	dup2(nowhere, STDOUT_FILENO);
	plain_run(&console, 0, DIAGS_IGNORED);
	fflush(stdout);
	dup2(out, STDOUT_FILENO);
	close(nowhere);
	close(out);
	remove_tree(shell->app.home.state);
	remove_tree(shell->app.home.config);
	driver_stop(driver);
}
