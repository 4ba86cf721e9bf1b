/* What every test includes: cmocka's assertions, a few of our own, and a scratch folder. */
#ifndef SUPPORT_TEST_H
#define SUPPORT_TEST_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#include <cmocka.h>

#include "support/registry.h"

/* cmocka's own don't tell the analyser that a failure never returns. */
#undef assert_non_null
#undef assert_true
#define assert_true(condition)                                                                     \
	((condition) ? (void)0 : test_fail(__FILE__, __LINE__, "%s", #condition))
#define assert_non_null(pointer) assert_true((pointer) != NULL)

#define assert_contains(text, part) test_contains(__FILE__, __LINE__, text, part, true)
#define assert_lacks(text, part) test_contains(__FILE__, __LINE__, text, part, false)

/* That some diagnostic holds `part`, such as "l.txt:3:1: error". */
#define assert_diag(diags, part) test_diag(__FILE__, __LINE__, diags, part)

#define FAIL(...) test_fail(__FILE__, __LINE__, __VA_ARGS__)

_Noreturn void test_fail(const char *file, int line, const char *format, ...) PRINTF_LIKE(3, 4);
void test_contains(const char *file, int line, const char *text, const char *part, bool wanted);
void test_diag(const char *file, int line, const Diags *diags, const char *part);

/* Hands a string to the harness, which frees it in scratch_leave. So are all those below. */
char *keep(char *text) __attribute__((returns_nonnull));

/*
 * Call once, from the checkout's top: sets PARLOR to the program and PARLOR_DATA to the checkout.
 */
void scratch_setup(const char *program);

/* Makes an empty folder the current one and HOME; and removes it. */
void scratch_enter(void);
void scratch_leave(void);

/* Has scratch_leave call that first, whether or not the test passes. */
void scratch_defer(void (*cleanup)(void));

void remove_tree(const char *path);

/* The path of something in the checkout. */
char *project_path(const char *relative);

Source text_source(const char *name, const char *text);
void write_text(const char *path, const char *text);
char *read_text(const char *path);

typedef struct {
	int status;
	char *out, *err;
} Ran;

/* Runs a shell command, in which `parlor` is the program under test. */
Ran run_shell(const char *format, ...) PRINTF_LIKE(1, 2);

#endif
