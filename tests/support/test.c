#include "support/test.h"

#include <ftw.h>
#include <glob.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/file.h"
#include "base/path.h"
#include "base/utf8.h"

static Strings kept;
static char *scratch;
static void (*deferred)(void);

void test_fail(const char *file, int line, const char *format, ...)
{
	va_list values;
	va_start(values, format);
	fprintf(stderr, "%s:%d: ", file, line);
	vfprintf(stderr, format, values);
	fputc('\n', stderr);
	va_end(values);
	_fail(file, line);
	abort();
}

void test_contains(const char *file, int line, const char *text, const char *part, bool wanted)
{
	if (!text || (strstr(text, part) != NULL) != wanted)
		test_fail(file, line, "\"%s\" is %s:\n%s", part, wanted ? "not in" : "in",
			  text ? text : "");
}

void test_diag(const char *file, int line, const Diags *diags, const char *part)
{
	char *text;
	size_t size;
	FILE *out = mem_stream(&text, &size);
	diags_print(diags, DIAG_NOTE, out);
	fclose(out);
	test_contains(file, line, keep(text), part, true);
}

char *keep(char *text)
{
	assert_non_null(text);
	PUSH(kept.items, kept.count, text);
	return text;
}

void scratch_setup(const char *program)
{
	static const char *const unwanted[] = {
		"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME", "NO_COLOR", "COLORFGBG",
		"COLORTERM",       "VISUAL",        "EDITOR",         "TMUX",     "LC_ALL",
		"LC_CTYPE",        "MAKEFLAGS",     "MFLAGS",         "MAKELEVEL"};
	for (int i = 0; i < COUNT(unwanted); i++)
		unsetenv(unwanted[i]);
	setenv("PARLOR", keep(path_resolve(program)), true);
	setenv("PARLOR_DATA", keep(path_resolve(".")), true);
	setenv("LSAN_OPTIONS",
	       keep(mem_format("print_suppressions=0:suppressions='%s'",
			       project_path("tests/support/library-leaks"))),
	       true);
	/* What .ci/need has unpacked comes first. */
	const char *tools = project_path(".build/tools/usr");
	setenv("PATH",
	       keep(mem_format("%s/sbin:%s/bin:%s:/usr/sbin", tools, tools, getenv("PATH"))), true);
	glob_t found = {0};
	if (glob(keep(mem_format("%s/lib/*-linux-*", tools)), 0, NULL, &found) == 0)
		setenv("LD_LIBRARY_PATH", found.gl_pathv[0], true);
	globfree(&found);
	setenv("LANG", "C.UTF-8", true);
	setenv("TERM", "xterm-256color", true);
	setenv("SHELL", "/bin/sh", true); /* for tmux, whatever the user logs in with */
	utf8_setup();
}

void scratch_enter(void)
{
	char pattern[] = "/tmp/parlor-XXXXXX";
	if (!mkdtemp(pattern) || chdir(pattern) != 0)
		FAIL("cannot make a scratch folder");
	scratch = mem_string(pattern);
	setenv("HOME", scratch, true);
}

static int remove_one(const char *path, const struct stat *status, int kind, struct FTW *walk)
{
	(void)status, (void)kind, (void)walk;
	remove(path);
	return 0;
}

void remove_tree(const char *path)
{
	nftw(path, remove_one, 16, FTW_DEPTH | FTW_PHYS);
}

void scratch_defer(void (*cleanup)(void))
{
	deferred = cleanup;
}

void scratch_leave(void)
{
	if (deferred)
		deferred();
	remove_tree(scratch);
	mem_replace(&scratch, NULL);
	strings_free(&kept);
}

char *project_path(const char *relative)
{
	return keep(path_join(getenv("PARLOR_DATA"), relative));
}

Source text_source(const char *name, const char *text)
{
	return (Source){keep(mem_string(name)), keep(mem_string(text)), strlen(text)};
}

void write_text(const char *path, const char *text)
{
	Diags diags = {0};
	int fd = file_start(path, text, strlen(text), 0, &diags);
	if (fd < 0)
		FAIL("%s", diags.items->text);
	close(fd);
}

char *read_text(const char *path)
{
	Diags diags = {0};
	Source source;
	if (!source_read(&source, path, &diags))
		FAIL("%s", diags.items->text);
	keep(source.name);
	return keep(source.bytes);
}

Ran run_shell(const char *format, ...)
{
	va_list values;
	va_start(values, format);
	char *command = keep(mem_vformat(format, values));
	va_end(values);
	int status = system(keep(mem_format("parlor() { \"$PARLOR\" \"$@\"; }\n"
					    "{ %s\n} </dev/null >%s/.out 2>%s/.err",
					    command, scratch, scratch)));
	return (Ran){WIFEXITED(status) ? WEXITSTATUS(status) : -1,
		     read_text(keep(path_join(scratch, ".out"))),
		     read_text(keep(path_join(scratch, ".err")))};
}
