/* The two rows under every screen: a message, a question or work in hand; then the key hints. */
#ifndef UI_FOOTER_H
#define UI_FOOTER_H

#include "ui/screen.h"

/* `canvas` is the whole window, since a long message grows upward over the screen. */
void footer_draw(const Screen *screen, Canvas canvas);

#endif
