/* Drawing the stack of screens, and what goes with each. */
#ifndef UI_DRAW_H
#define UI_DRAW_H

#include "ui/screen.h"
#include "ui/ui.h"

/* Draws the whole window: the top screen, and the footer under it. */
void ui_draw(Ui *ui, Surface *surface, int width, int height);

/* The two rows under every screen: a message, a question or work in hand; then the key hints. */

/* `canvas` is the whole window, since a long message grows upward over the screen. */
void footer_draw(const Screen *screen, Canvas canvas);

/* As many as fit the row, of hints written as in Screen. A click on one presses its key. */
void footer_draw_hints(const Screen *screen, Canvas row, const char *template);

/* The help screen, made from a screen's rules and the keymap in force on it. Of the top screen. */
void help_open(Ui *ui);

#endif
