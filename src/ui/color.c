/* Colours: as themes spell them, as a terminal can show them, and mixed. */
#include <string.h>
#include <strings.h>

#include "base/mem.h"
#include "ui/theme.h"

enum { BLACK = 0, WHITE = 7, BRIGHT = 8, FIRST_CUBE = 16, FIRST_GREY = 232 };

static const int cube_levels[] = {0, 95, 135, 175, 215, 255};

bool color_parse(const char *word, Color *color)
{
	if (*word == '#') {
		size_t digits = strspn(word + 1, "0123456789abcdefABCDEF");
		if (word[digits + 1] || (digits != 3 && digits != 6))
			return false;
		int rgb = (int)strtol(word + 1, NULL, 16);
		if (digits == 3)
			rgb = ((rgb & 0xf00) << 8 | (rgb & 0xf0) << 4 | (rgb & 0xf)) * 0x11;
		*color = COLOR_RGB | rgb;
		return true;
	}
	bool bright = strncasecmp(word, "bright-", strlen("bright-")) == 0;
	int hue = str_index(bright ? strchr(word, '-') + 1 : word,
			    "black red green yellow blue magenta cyan white");
	if (hue >= 0) {
		*color = bright ? BRIGHT + hue : hue;
		return true;
	}
	*color = COLOR_DEFAULT;
	return strcasecmp(word, "default") == 0 || str_to_int(word, 0, 255, color);
}

int color_rgb(Color color)
{
	static const int xterm[] = {0x000000, 0xcd0000, 0x00cd00, 0xcdcd00, 0x0000ee, 0xcd00cd,
				    0x00cdcd, 0xe5e5e5, 0x7f7f7f, 0xff0000, 0x00ff00, 0xffff00,
				    0x5c5cff, 0xff00ff, 0x00ffff, 0xffffff};
	if (color >= COLOR_RGB)
		return color - COLOR_RGB;
	if (color >= FIRST_GREY)
		return (8 + 10 * (color - FIRST_GREY)) * 0x010101;
	if (color < FIRST_CUBE)
		return xterm[MAX(color, 0)];
	int cube = color - FIRST_CUBE;
	return cube_levels[cube / 36] << 16 | cube_levels[cube / 6 % 6] << 8 |
	       cube_levels[cube % 6];
}

static int distance(int a, int b)
{
	int sum = 0;
	for (int shift = 0; shift < 24; shift += 8) {
		int gap = (a >> shift & 0xff) - (b >> shift & 0xff);
		sum += gap * gap;
	}
	return sum;
}

static int cube_step(int level)
{
	return level < 48 ? 0 : level < 115 ? 1 : (level - 35) / 40;
}

static Color nearest_of_256(int red, int green, int blue)
{
	int rgb = red << 16 | green << 8 | blue;
	Color cube = FIRST_CUBE + 36 * cube_step(red) + 6 * cube_step(green) + cube_step(blue);
	Color grey = FIRST_GREY + clamp(((red + green + blue) / 3 - 3) / 10, 0, 23);
	return distance(color_rgb(grey), rgb) < distance(color_rgb(cube), rgb) ? grey : cube;
}

/* By hue rather than by distance, which would turn every soft colour grey. */
static Color nearest_of_16(int red, int green, int blue)
{
	int high = MAX(red, MAX(green, blue));
	int low = MIN(red, MIN(green, blue));
	if (high < 56)
		return BLACK;
	if (high - low < 40)
		return high < 150 ? BRIGHT + BLACK : high < 230 ? WHITE : BRIGHT + WHITE;
	int middle = (high + low) / 2;
	Color hue = (red >= middle) | (green >= middle) << 1 | (blue >= middle) << 2;
	return high >= 230 ? BRIGHT + hue : hue;
}

Color color_degrade(Color color, ColorDepth depth)
{
	if (color == COLOR_UNSET || color == COLOR_DEFAULT || depth == DEPTH_NONE)
		return MIN(color, COLOR_DEFAULT);
	int rgb = color_rgb(color);
	if (depth == DEPTH_DIRECT)
		return color < FIRST_CUBE ? color : COLOR_RGB | rgb;
	if (color < FIRST_CUBE || (depth == DEPTH_256 && color < COLOR_RGB))
		return color;
	return depth == DEPTH_256 ? nearest_of_256(rgb >> 16, rgb >> 8 & 0xff, rgb & 0xff)
				  : nearest_of_16(rgb >> 16, rgb >> 8 & 0xff, rgb & 0xff);
}

Color color_mix(Color from, Color to, int percent)
{
	int a = color_rgb(from);
	int b = color_rgb(to);
	Color mixed = COLOR_RGB;
	for (int shift = 0; shift < 24; shift += 8) {
		int sum = (a >> shift & 0xff) * (100 - percent) + (b >> shift & 0xff) * percent;
		mixed |= sum / 100 << shift;
	}
	return mixed;
}

Color color_shade(Color color, int amount)
{
	int rgb = color_rgb(color);
	Color shaded = COLOR_RGB;
	for (int shift = 0; shift < 24; shift += 8) {
		int level = rgb >> shift & 0xff;
		shaded |= clamp(level + amount, level / 4, 0xff) << shift;
	}
	return shaded;
}

Color color_vivid(Color color)
{
	int rgb = color_rgb(color);
	int high = MAX(MAX(rgb >> 16, rgb >> 8 & 0xff), MAX(rgb & 0xff, 1));
	Color vivid = COLOR_RGB;
	for (int shift = 0; shift < 24; shift += 8)
		vivid |= (rgb >> shift & 0xff) * 0xff / high << shift;
	return vivid;
}

int color_brightness(Color color)
{
	int rgb = color_rgb(color);
	return (3 * (rgb >> 16) + 6 * (rgb >> 8 & 0xff) + (rgb & 0xff)) / 10;
}
