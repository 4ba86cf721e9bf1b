/* Runs the benchmarks one after another, each in a process of its own: run-bench PROGRAM [WORD] */
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "support/test.h"

int main(int argc, char **argv)
{
	if (argc < 2)
		return EXIT_FAILURE;
	scratch_setup(argv[1]);
	unsetenv("LD_LIBRARY_PATH"); /* which would slow every start */
	int failures = 0;
	for (const Case *entry = registry_first(); entry; entry = entry->next) {
		if (argc > 2 && !strstr(entry->name, argv[2]))
			continue;
		printf("%s\n", entry->name);
		fflush(stdout);
		if (fork() == 0) {
			/*
			 * Outside a test, cmocka tells why an assertion failed only if it may
			 * abort.
			 */
			setenv("CMOCKA_TEST_ABORT", "1", true);
			scratch_enter();
			entry->run();
			scratch_leave();
			return EXIT_SUCCESS;
		}
		int status;
		wait(&status);
		failures += status != 0;
	}
	return failures ? EXIT_FAILURE : EXIT_SUCCESS;
}
