#include "support/driver.h"
#include "support/test.h"
#include "term/decoder.h"
#include "ui/theme_file.h"

/* Themes and settings are both INI files, so one input may as well try both readers. */
FUZZ(theme_and_settings)
{
	Diags diags = {0};
	Home home;
	home_open(&home, NULL);
	home.kiosk = true; /* so that `inherit` reads nothing else on the machine */
	Theme theme = theme_read(&home, input, &diags);
	theme_adapt(&theme, (ColorDepth)(input->size % (DEPTH_DIRECT + 1)), input->size % 2);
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
