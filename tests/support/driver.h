/*
 * The whole program but its terminal, on a clock of its own: keys in, and the screen as text. Its
 * link counts as slow, so that boards can be read as text unless config.ini has `detail = full`.
 */
#ifndef SUPPORT_DRIVER_H
#define SUPPORT_DRIVER_H

#include "shell/shell.h"

typedef struct {
	Shell shell;
	Surface surface;
	Point size;
	char *text;
} Driver;

/* `arguments` is a command line, split at spaces. NULL, with errors, if it opens no screen. */
Driver *driver_try(const char *arguments, Point size, Diags *diags);

/* The same at 80x24, and a failure fails the test. */
Driver *driver_start(const char *arguments);

/* Ends as a hang-up does: no screen is left by choice. */
void driver_stop(Driver *driver);

/* One key and its frame, with no time passing. */
void driver_press(Driver *driver, Key key);

/* Lets that much time pass; or as much as it takes for work, animation and opponents to end. */
void driver_wait(Driver *driver, Millis length);
void driver_settle(Driver *driver);

/*
 * Keys with spaces between, each followed by driver_settle: a key's name, Click:X,Y,
 * RightClick:X,Y, WheelUp, WheelDown, or else a run of characters.
 */
void driver_keys(Driver *driver, const char *keys);
void driver_type(Driver *driver, const char *text, bool pasted);

void driver_resize(Driver *driver, Point size);

/* The screen, a line a row. Lasts until the next call. */
const char *driver_text(Driver *driver);

/* NULL once the last screen has closed. */
Screen *driver_top(Driver *driver);

/*
 * For fuzzing: runs that command line as a kiosk's player, takes each byte as a key, a click or a
 * resize, and then empties the player's folders.
 */
void driver_fuzz(const char *arguments, const Source *input);

#endif
