/* A screen as a picture, for the README. */
#ifndef SUPPORT_SVG_H
#define SUPPORT_SVG_H

#include "ui/canvas.h"

/* As a new string. The terminal's own colours are taken to be light grey on black. */
char *svg_of_surface(const Surface *surface);

#endif
