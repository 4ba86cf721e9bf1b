/* Reading themes, as parlor-theme(5) describes them. A faulty line is reported and passed over. */
#ifndef UI_THEME_FILE_H
#define UI_THEME_FILE_H

#include "base/home.h"
#include "ui/theme.h"

/* What themes/base/ declares. src/compile_theme.c writes it at build time, so starts are quick. */
extern const Theme theme_base;
/* Reads those files, up to a NULL, letting them bring in new roles. */
Theme theme_declare(char *const *paths, Diags *diags);

/*
 * Both always give a whole theme, ready for theme_adapt: at worst the built-in one. `name` is
 * that of a theme in the player's or the installed folder, a path, or NULL for the built-in.
 */
Theme theme_load(const Home *home, const char *name, Diags *diags);
Theme theme_read(const Home *home, const Source *source, Diags *diags);

/* The names that theme_load knows. */
Strings theme_names(const Home *home);

#endif
