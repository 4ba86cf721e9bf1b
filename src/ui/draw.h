/* Draws the whole window: the top screen, and the footer under it. */
#ifndef UI_DRAW_H
#define UI_DRAW_H

#include "ui/ui.h"

void ui_draw(Ui *ui, Surface *surface, int width, int height);

#endif
