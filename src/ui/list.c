#include "ui/list.h"

#include "ui/widgets.h"

enum { MARGIN = 2 };

/* Between the pointer and any scrollbar. */
static int row_width(const List *list)
{
	return list->area.width - MARGIN - (list->count > list->area.height ? MARGIN : 0);
}

static ListEvent click(List *list, Point at)
{
	int index = list->first + at.y - list->area.y;
	if (!rect_contains(list->area, at) || index >= list->count)
		return LIST_IGNORED;
	if (index == list->chosen)
		return LIST_ACCEPTED;
	list->chosen = index;
	return LIST_MOVED;
}

ListEvent list_input(List *list, const Input *input)
{
	int page = MAX(list->area.height - 1, 1);
	int chosen = list->chosen;
	if (list->count == 0)
		return LIST_IGNORED;
	if (input->key.code == K_CLICK)
		return click(list, input->key.at);
	if (input->action == ACT_ACCEPT)
		return LIST_ACCEPTED;

	if (input->action == ACT_UP || input->action == ACT_DOWN)
		chosen = modulo(chosen + input_direction(input).y, list->count);
	else if (input_wheel(input))
		chosen += input_wheel(input);
	else if (input_paging(input, page))
		chosen += input_paging(input, page);
	else if (input->action == ACT_TOP || input->action == ACT_BOTTOM)
		chosen = input->action == ACT_TOP ? 0 : list->count;
	else
		return LIST_IGNORED;
	list->chosen = clamp(chosen, 0, list->count - 1);
	return LIST_MOVED;
}

void list_draw(List *list, Canvas canvas, ListRowFn *draw_row, void *context)
{
	list->area = canvas_rect(canvas);
	list->chosen = clamp(list->chosen, 0, list->count - 1);
	list->first = clamp(list->first, list->chosen - canvas.height + 1, list->chosen);
	list->first = clamp(list->first, 0, list->count - canvas.height);

	for (int y = 0; y < canvas.height && list->first + y < list->count; y++) {
		bool chosen = list->first + y == list->chosen;
		if (chosen) {
			canvas_glyph(canvas, 0, y, "ui.pointer", 0);
			canvas_caret(canvas, 0, y, false);
		}
		draw_row(context, list->first + y, chosen,
			 canvas_pane(canvas, MARGIN, y, row_width(list), 1));
	}
	widget_scrollbar(canvas, list->first, list->count);
}

static int stepper_column(int width)
{
	return width * 2 / 5;
}

void form_draw_row(Canvas row, bool chosen, const char *label, const char *value)
{
	int x = stepper_column(row.width);
	text_fit(canvas_pane(row, 0, 0, x - 1, 1), 0, 0, chosen ? "ui.chosen" : "ui.text", label);
	Canvas field = canvas_pane(row, x + MARGIN, 0, row.width - x - 2 * MARGIN, 1);
	int end = text_fit(field, 0, 0, chosen ? "ui.chosen" : "ui.status", value);
	if (chosen) {
		canvas_glyph(row, x, 0, "ui.stepper", 0);
		canvas_glyph(row, x + MARGIN + end + 1, 0, "ui.stepper", 1);
	}
}

int form_input(List *list, const Input *input)
{
	int back = list->area.x + MARGIN + stepper_column(row_width(list));
	if (list_input(list, input) == LIST_ACCEPTED)
		return input->key.code == K_CLICK && input->key.at.x == back ? -1 : 1;
	return list->count ? input_direction(input).x : 0;
}
