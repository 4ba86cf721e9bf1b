/* A month of dailies: which days were won, and how they join into streaks. */
#include "shell/screens.h"

#include <time.h>

#include "base/clock.h"
#include "ui/widgets.h"

enum { WEEK = 7, DAY_WIDTH = CALENDAR_WIDTH / WEEK };

/* The first day of the month that is so many after that day's. Its date goes in `date`. */
static int month_start(int day, int months, struct tm *date)
{
	gmtime_r(&(time_t){(time_t)day * DAY}, date);
	date->tm_mday = 1;
	date->tm_mon += months;
	return (int)(timegm(date) / DAY);
}

/* Its number, then a star if it was won, then a link to the next day if that was won too. */
static void draw_day(const Records *records, int day, int number, int today, Canvas cell)
{
	Record record = records_of_day(records, day);
	const char *role = day == today ? "ui.chosen" : record.wins ? "ui.text" : "ui.faint";
	int x = canvas_printf(cell, 0, 0, role, "%2d", number);
	if (record.wins)
		x = canvas_glyph(cell, x, 0, "ui.calendar", record_is_assisted(&record));
	else if (day == today)
		canvas_glyph(cell, x, 0, "ui.stepper", 0);
	if (record.wins && records_of_day(records, day + 1).wins)
		canvas_glyph(cell, x, 0, "ui.calendar", 2);
}

void calendar_draw(const Records *records, int today, int back, Canvas canvas)
{
	struct tm date;
	int end = month_start(today, 1 - back, &date);
	int first = month_start(today, -back, &date);
	char title[SENTENCE_SIZE];
	strftime(title, sizeof title, "%B %Y", &date);
	text_center(canvas_pane(canvas, 0, 0, CALENDAR_WIDTH - 1, 1), 0, "ui.strong", title);

	int blanks = modulo(date.tm_wday - 1, WEEK);
	int weeks = (blanks + end - first + WEEK - 1) / WEEK;
	/* A month of six weeks starts on a weekend, so that can share the row of the title. */
	int top = canvas.height > weeks ? 1 : 0;
	if (canvas.height >= weeks + 2)
		canvas_text(canvas, 0, top++, "ui.faint", "Mo  Tu  We  Th  Fr  Sa  Su");
	for (int day = first; day < end; day++) {
		int at = blanks + day - first;
		draw_day(records, day, day - first + 1, today,
			 canvas_pane(canvas, at % WEEK * DAY_WIDTH, top + at / WEEK, DAY_WIDTH, 1));
	}
}

void calendar_print(const Records *records, int today, FILE *out)
{
	struct tm unused;
	char date[DATE_SIZE];
	bool any = false;
	for (int day = today, end = month_start(today, -CALENDAR_MONTHS, &unused); day >= end;
	     day--) {
		int last = day;
		while (records_of_day(records, day).wins)
			day--;
		if (day == last)
			continue;
		fprintf(out, "%s%s", any ? ", " : "Days won: ", clock_date(day + 1, date));
		if (day + 1 < last)
			fprintf(out, " to %s", clock_date(last, date));
		any = true;
	}
	fputs(any ? ".\n" : "", out);
}
