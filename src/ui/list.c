#include "ui/list.h"

#include "ui/widgets.h"

enum { MARGIN = 2 };

/* Between the pointer and any scrollbar. */
static int row_width(const List *list)
{
	return list->area.width - MARGIN - (list->count > list->area.height ? MARGIN : 0);
}

ListEvent list_input(List *list, const Input *input)
{
	bool click = input->key.code == K_CLICK && rect_contains(list->area, input->key.at);
	int clicked = click ? list->first + input->key.at.y - list->area.y : list->count;
	int jump = input_wheel(input) + input_jump(input, list->area.height - 1, list->count);
	if (list->count == 0)
		return LIST_IGNORED;
	if (input->action == ACT_ACCEPT || (clicked < list->count && clicked == list->chosen))
		return LIST_ACCEPTED;
	if (clicked < list->count)
		list->chosen = clicked;
	else if (input_direction(input).y)
		list->chosen = modulo(list->chosen + input_direction(input).y, list->count);
	else if (jump)
		list->chosen = clamp(list->chosen + jump, 0, list->count - 1);
	else
		return LIST_IGNORED;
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
