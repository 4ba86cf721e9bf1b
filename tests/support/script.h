/*
 * A screen test: keys in, and the screen expected. A .screen file has one of these a line:
 *
 *   # a comment
 *   file NAME     writes the lines that follow, each after a |, to that file
 *   copy PATH     copies a file of the checkout into the scratch folder
 *   size WxH      for what runs next, or resizes what is running; 80x24 at first
 *   run ARGUMENTS starts parlor, after hanging up on the one before
 *   keys KEYS     as driver_keys takes them; after each, everything comes to rest
 *   type TEXT     and `paste TEXT`
 *   press KEY     with no time passing, so that `wait MS` can stop in an animation
 *   shows TEXT    and `lacks TEXT`: somewhere on the screen
 *   holds NAME TEXT  that file has that text in it
 *   readme NAME   the screen is the README's block after <!-- NAME -->; `make screens` fills it in
 *   tutorial NAME the same, for the display after `screen: NAME` in parlor-tutorial(7)
 *   picture PATH  the screen is that SVG file of the checkout, which `make screens` writes
 *   ended         the last screen has closed
 *   screen        the whole screen follows, each row after a |; `make screens` fills it in
 */
#ifndef SUPPORT_SCRIPT_H
#define SUPPORT_SCRIPT_H

#include <stdbool.h>

void script_run(const char *path, bool rewrite);

#endif
