/* An illustrated page, which scrolls as a whole: a card, or the ending. */
#include "run/view/parts.h"

#include "ui/board/pixels.h"
#include "ui/widgets.h"

enum { LABEL_WIDTH = 8, GAP = 2, LEAST_BESIDE = 18 };

Paragraph *run_page_add(Pager *text, const char *label, const char *role, const char *format, ...)
{
	va_list values;
	va_start(values, format);
	char *words = mem_vformat(format, values);
	va_end(values);
	Paragraph *added = pager_add_item(text, label, label ? LABEL_WIDTH : 0, words);
	added->role = role;
	added->label_role = "ui.faint";
	free(words);
	return added;
}

/* Returns the y after it. The page has the scroll bar, so the pager's room for one is added. */
static int put_text(Pager *text, Canvas canvas, int x, int y)
{
	pager_layout(text, canvas_pane(canvas, x, y, canvas.width - x + GAP, 0));
	pager_draw(text, canvas_pane(canvas, x, y, canvas.width - x + GAP, text->row_count));
	return y + text->row_count;
}

/* From row y down. Returns the y after it. */
static int put_page(RunPage *page, Canvas canvas, int y)
{
	Picture picture = {0};
	if (page->pixels)
		picture_read(&picture, page->pixels, true);
	Point room = {MAX(canvas.width / 2, MIN(picture.size.x, canvas.width)),
		      MAX(page->picture_rows, (picture.size.y + 1) / 2)};
	Point size = picture.size.x ? picture_measure(&picture, room) : (Point){0};
	bool beside = canvas.width - size.x - GAP >= LEAST_BESIDE;
	if (size.x)
		picture_draw(&picture, 0,
			     canvas_pane(canvas, beside ? 0 : (canvas.width - size.x) / 2, y,
					 size.x, size.y));
	int end = put_text(&page->lead, canvas, beside && size.x ? size.x + GAP : 0,
			   beside ? y : y + size.y);
	return put_text(&page->rest, canvas, 0, MAX(end, y + size.y));
}

int run_page_rows(RunPage *page, Canvas canvas, int width)
{
	return put_page(page, canvas_pane(canvas, 0, 0, width, 0), 0);
}

void run_page_show(RunPage *page, RunView *view, Canvas canvas)
{
	int rows = run_page_rows(page, canvas, canvas.width);
	view->hidden_rows = MAX(rows - canvas.height, 0);
	view->page_rows = canvas.height;
	view->top = clamp(view->top, 0, view->hidden_rows);
	put_page(page, canvas, -view->top);
	free(page->pixels);
	pager_free(&page->lead);
	pager_free(&page->rest);
}
