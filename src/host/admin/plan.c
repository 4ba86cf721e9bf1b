#include "host/admin/plan.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>

#include "base/file.h"
#include "base/str.h"

void plan_run(Plan *plan, const char *format, ...)
{
	va_list values;
	va_start(values, format);
	PUSH(plan->steps, plan->count, (Step){.what = mem_vformat(format, values)});
	va_end(values);
}

void plan_write(Plan *plan, char *path, mode_t mode, char *text)
{
	PUSH(plan->steps, plan->count, (Step){path, text, mode});
}

static void show(const Plan *plan)
{
	puts("This will:");
	for (const Step *step = plan->steps; step < plan->steps + plan->count; step++) {
		printf("\n  %s %s\n", step->text ? "write" : "run", step->what);
		for (const char *line = step->text; line && *line; line += *line == '\n') {
			int size = (int)strcspn(line, "\n");
			printf("    | %.*s\n", size, line);
			line += size;
		}
	}
}

static bool ask(Diags *diags)
{
	char answer[16] = "";
	fputs("\nGo ahead? [y/N] ", stdout);
	fflush(stdout);
	if (fgets(answer, sizeof answer, stdin))
		answer[strcspn(answer, "\r\n")] = '\0';
	return str_among(str_trim(answer), "y yes") ||
	       diag_error(diags, (Place){0}, "nothing was changed");
}

static bool take_step(const Step *step, Diags *diags)
{
	fflush(stdout);
	if (!step->text)
		return system(step->what) == 0 ||
		       diag_error(diags, (Place){0},
				  "this failed: %s. Mend the cause, and run the same again",
				  step->what);
	return file_make_folders(step->what, 0755, diags) &&
	       file_write(step->what, step->text, strlen(step->text), diags) &&
	       (!step->mode || chmod(step->what, step->mode) == 0 ||
		diag_error(diags, (Place){.file = step->what}, "%s", strerror(errno)));
}

bool plan_carry_out(const Plan *plan, bool agreed, Diags *diags)
{
	show(plan);
	bool done = agreed || ask(diags);
	umask(022);
	for (int i = 0; done && i < plan->count; i++)
		done = take_step(&plan->steps[i], diags);
	return done;
}

void plan_free(Plan *plan)
{
	for (int i = 0; i < plan->count; i++) {
		free(plan->steps[i].what);
		free(plan->steps[i].text);
	}
	free(plan->steps);
	*plan = (Plan){0};
}
