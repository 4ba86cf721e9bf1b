/* Drawing the stack of screens, and what goes with each. */
#ifndef UI_DRAW_H
#define UI_DRAW_H

#include "ui/ui.h"

/* Draws the whole window: the top screen, and the footer under it. */
void ui_draw(Ui *ui, Surface *surface, int width, int height);

/* Draws as many hints as fit the row. They are written as in Screen, and a click presses a key. */
void footer_draw_hints(const Screen *screen, Canvas row, const char *template);

/* As a new string, the same hints less those for `keys`, a list such as "{undo} {hint}". */
char *footer_hints_without(const char *template, const char *keys);

/* Opens the help for the top screen, which is made from its rules and its keys. */
void help_open(Ui *ui);

#endif
