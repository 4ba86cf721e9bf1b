#include "ui/draw.h"

#include "ui/widgets.h"

static void draw_too_small(Canvas canvas)
{
	char notice[64];
	snprintf(notice, sizeof notice,
		 canvas.width * canvas.height < 48 ? "%dx%d!" : "Too small: needs %dx%d",
		 UI_MIN_WIDTH, UI_MIN_HEIGHT);
	int rows = text_rows(notice, canvas.width);
	text_wrap_centered(canvas_centered(canvas, canvas.width, rows), "ui.warn", notice);
}

void ui_draw(Ui *ui, Surface *surface, int width, int height)
{
	Canvas canvas = surface_begin(surface, &ui->theme, width, height);
	Screen *screen = ui_top(ui);
	ui->button_count = 0;
	ui->too_small = width < UI_MIN_WIDTH || height < UI_MIN_HEIGHT;
	if (ui->too_small) {
		draw_too_small(canvas);
	} else if (screen) {
		screen->ops->draw(screen,
				  canvas_pane(canvas, 0, 0, width, height - UI_FOOTER_ROWS));
		footer_draw(screen, canvas);
	}
}
