/* Run by the build: prints the theme that the named files declare, as C tables. */
#include <stdlib.h>

#include "base/utf8.h"
#include "ui/theme_file.h"

const Theme theme_base = {0};

static void print_string(const char *text)
{
	if (!text) {
		fputs("0,", stdout);
		return;
	}
	putchar('"');
	for (; *text; text++)
		printf("\\%03o", (unsigned char)*text);
	fputs("\",", stdout);
}

static void print_list(const char *const *items, int count)
{
	fputs(count ? "{(const char *const[]){" : "{0,", stdout);
	for (int i = 0; i < count; i++)
		print_string(items[i]);
	printf("%s%d},", count ? "}," : "", count);
}

static void print_theme(const Theme *theme)
{
	puts("#include \"ui/theme_file.h\"\nstatic Role roles[] = {");
	for (const Role *role = theme->roles; role < theme->roles + theme->role_count; role++) {
		putchar('{');
		print_string(role->name);
		putchar('{');
		print_string(role->spec.fg);
		print_string(role->spec.bg);
		printf("%u},%u,", role->spec.attrs, role->mono);
		print_list(role->unicode.frames, role->unicode.count);
		print_list(role->ascii.frames, role->ascii.count);
		print_list(role->sprites.rows, role->sprites.count);
		puts("{0},0,0},");
	}
	puts("};\nstatic Swatch palette[] = {");
	for (int i = 0; i < theme->swatch_count; i++) {
		putchar('{');
		print_string(theme->palette[i].name);
		print_string(theme->palette[i].color);
		print_string(theme->palette[i].basic);
		puts("},");
	}
	printf("};\nconst Theme theme_base = {.roles = roles, .role_count = %d, .palette = "
	       "palette, .swatch_count = %d};\n",
	       theme->role_count, theme->swatch_count);
}

int main(int count, char **paths)
{
	(void)count;
	utf8_setup();
	Diags diags = {0};
	Theme theme = theme_declare(paths + 1, &diags);
	print_theme(&theme);
	diags_print(&diags, DIAG_WARNING, stderr);
	int status = diags.count ? EXIT_FAILURE : EXIT_SUCCESS;
	theme_free(&theme);
	diags_free(&diags);
	return status;
}
