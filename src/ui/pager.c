#include "ui/pager.h"

#include "base/utf8.h"
#include "ui/widgets.h"

enum { SCROLLBAR_COLUMNS = 2 };

Paragraph *pager_add(Pager *pager, const char *role, const char *text)
{
	PUSH(pager->paragraphs, pager->count, (Paragraph){.text = mem_string(text), .role = role});
	return &pager->paragraphs[pager->count - 1];
}

Paragraph *pager_add_item(Pager *pager, const char *label, int indent, const char *text)
{
	Paragraph *paragraph = pager_add(pager, "ui.text", text);
	paragraph->label = mem_string(label);
	paragraph->label_role = "ui.key";
	paragraph->indent = indent;
	return paragraph;
}

void pager_cut(Pager *pager, int count)
{
	for (; pager->count > count; pager->count--) {
		free(pager->paragraphs[pager->count - 1].text);
		free(pager->paragraphs[pager->count - 1].label);
	}
	while (pager->row_count && pager->rows[pager->row_count - 1].paragraph >= count)
		pager->row_count--;
	pager->wrapped = MIN(pager->wrapped, count);
}

void pager_free(Pager *pager)
{
	pager_cut(pager, 0);
	free(pager->paragraphs);
	free(pager->rows);
	*pager = (Pager){0};
}

static int indent_of(const Pager *pager, const Paragraph *paragraph)
{
	return MIN(paragraph->indent, pager->width / 2);
}

static void wrap_next(Pager *pager)
{
	const Paragraph *paragraph = &pager->paragraphs[pager->wrapped];
	int indent = indent_of(pager, paragraph);
	PagerRow row = {.paragraph = pager->wrapped};
	if (paragraph->gap)
		PUSH(pager->rows, pager->row_count, row);
	row.labelled = paragraph->label != NULL;
	/* A label too long for the indent gets a row of its own. */
	if (row.labelled && utf8_width(paragraph->label) >= indent && *paragraph->text) {
		PUSH(pager->rows, pager->row_count, row);
		row.labelled = false;
	}
	const char *rest = paragraph->text;
	do {
		row.start = (size_t)(rest - paragraph->text);
		row.size = utf8_wrap(&rest, pager->width - indent);
		PUSH(pager->rows, pager->row_count, row);
		row.labelled = false;
	} while (*rest);
	pager->wrapped++;
}

void pager_layout(Pager *pager, Canvas canvas)
{
	int width = canvas.width - SCROLLBAR_COLUMNS;
	bool reflow = width != pager->width && pager->first < pager->row_count;
	PagerRow top = reflow ? pager->rows[pager->first] : (PagerRow){0};
	if (width != pager->width)
		pager->row_count = pager->wrapped = 0;
	pager->width = width;
	pager->height = canvas.height;
	while (pager->wrapped < pager->count)
		wrap_next(pager);

	for (int i = 0; reflow && i < pager->row_count; i++) {
		const PagerRow *row = &pager->rows[i];
		pager->first = i;
		if (row->paragraph == top.paragraph && row->start + row->size >= top.start)
			break;
	}
	pager->first = clamp(pager->first, 0, pager->row_count - pager->height);
}

void pager_draw(Pager *pager, Canvas canvas)
{
	pager_layout(pager, canvas);
	for (int y = 0; y < canvas.height && pager->first + y < pager->row_count; y++) {
		const PagerRow *row = &pager->rows[pager->first + y];
		const Paragraph *paragraph = &pager->paragraphs[row->paragraph];
		bool faded = row->paragraph < pager->faded;
		if (row->labelled)
			text_fit(canvas, 0, y, faded ? "ui.faint" : paragraph->label_role,
				 paragraph->label);
		canvas_span(canvas, indent_of(pager, paragraph), y,
			    faded ? "ui.faint" : paragraph->role, paragraph->text + row->start,
			    row->size);
	}
	widget_scrollbar(canvas, pager->first, pager->row_count);
}

void pager_follow(Pager *pager, int paragraph)
{
	int top = pager->row_count;
	while (top > 0 && pager->rows[top - 1].paragraph >= paragraph)
		top--;
	if (top < pager->row_count && pager->paragraphs[paragraph].gap)
		top++;
	pager->first = clamp(top, 0, pager->row_count - pager->height);
}

bool pager_has_more(const Pager *pager)
{
	return pager->first + pager->height < pager->row_count;
}

bool pager_input(Pager *pager, const Input *input)
{
	int step = input_direction(input).y + input_wheel(input) * WHEEL_ROWS +
		   input_jump(input, pager->height - 1, pager->row_count);
	if (step)
		pager->first = clamp(pager->first + step, 0, pager->row_count - pager->height);
	return step != 0;
}
