/* The two rows under every screen: a message, a question or work in hand; then the key hints. */
#ifndef UI_FOOTER_H
#define UI_FOOTER_H

#include "ui/screen.h"

/* `canvas` is the whole window, since a long message grows upward over the screen. */
void footer_draw(const Screen *screen, Canvas canvas);

/* As many as fit the row, of hints written as in Screen. A click on one presses its key. */
void footer_draw_hints(const Screen *screen, Canvas row, const char *template);

#endif
