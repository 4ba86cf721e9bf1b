/* Colours as themes spell them, and the nearest that a terminal can show. */
#ifndef UI_COLOR_H
#define UI_COLOR_H

#include "base/cell.h"

/* "#rrggbb", "#rgb", 0 to 255, "default", or a terminal colour such as "red" or "bright-red". */
bool color_parse(const char *word, Color *color);

/* 0xrrggbb, taking the terminal's own colours to be xterm's. */
int color_rgb(Color color);

/* A colour for a terminal of that depth. At DEPTH_8 it may still be a bright one, 8 to 15. */
Color color_degrade(Color color, ColorDepth depth);

/* `percent` of the way from one colour to the other. These two give exact colours, to degrade. */
Color color_mix(Color from, Color to, int percent);

/* Lighter by that much of 255, or darker. A step is one of the 256 colours' own, and keeps the hue.
 */
enum { SHADE_STEP = 40 };
Color color_shade(Color color, int amount);

/* The same hue, as bright as it can be. */
Color color_vivid(Color color);

/* As the eye sees it, from 0 to 255. */
int color_brightness(Color color);

#endif
