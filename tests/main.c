/*
 * Runs the tests, each in a process of its own and several at once: every TEST, every file of
 * tests/screens, every script of tests/project, and every fuzz target on its kept inputs.
 *
 *   run-tests [--rewrite] PROGRAM [WORD...]
 */
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/path.h"
#include "base/str.h"
#include "support/script.h"
#include "support/test.h"

enum { HUNG_SECONDS = 900 };

typedef struct {
	char *name;
	const Case *entry; /* or NULL, and `name` is a file */
	bool rewrite;
	pid_t child;
	FILE *output;
} Trial;

typedef struct {
	Trial *items;
	int count;
	char **words;
	bool rewrite;
} Trials;

static void add(Trials *trials, char *name, const Case *entry)
{
	bool wanted = !*trials->words;
	for (char **word = trials->words; *word; word++)
		wanted = wanted || strstr(name, *word);
	if (wanted)
		PUSH(trials->items, trials->count,
		     (Trial){.name = name, .entry = entry, .rewrite = trials->rewrite});
	else
		free(name);
}

static void add_files(Trials *trials, const char *folder)
{
	Strings files = path_list(folder);
	for (int i = 0; i < files.count; i++) {
		if (path_is_folder(files.items[i]))
			add_files(trials, files.items[i]);
		else if (str_among(path_extension(files.items[i]), ".screen .sh"))
			add(trials, mem_string(files.items[i]), NULL);
	}
	strings_free(&files);
}

static void feed_inputs(const Case *target)
{
	Strings files = path_list(project_path(keep(path_join("tests/fuzz/inputs", target->name))));
	assert_true(files.count > 0);
	for (int i = 0; i < files.count; i++) {
		Source input;
		assert_true(source_read(&input, files.items[i], &(Diags){0}));
		fprintf(stderr, "%s\n", files.items[i]);
		mem_replace(&input.name, mem_string("input"));
		target->feed(&input);
		source_free(&input);
	}
	strings_free(&files);
}

static void run_trial(void **state)
{
	const Trial *trial = *state;
	if (trial->entry && trial->entry->feed) {
		feed_inputs(trial->entry);
	} else if (trial->entry) {
		trial->entry->run();
	} else if (str_equal(path_extension(trial->name), ".screen")) {
		script_run(project_path(trial->name), trial->rewrite);
	} else {
		Ran ran = run_shell("'%s' %s", project_path(trial->name),
				    trial->rewrite ? "--rewrite" : "");
		if (ran.status)
			FAIL("%s%s", ran.out, ran.err);
	}
}

static void start(Trial *trial)
{
	trial->output = tmpfile();
	fflush(stdout);
	trial->child = fork();
	if (trial->child)
		return;
	dup2(fileno(trial->output), STDOUT_FILENO);
	dup2(fileno(trial->output), STDERR_FILENO);
	alarm(HUNG_SECONDS);
	scratch_enter();
	const struct CMUnitTest test[] = {{trial->name, run_trial, NULL, NULL, trial}};
	int failed = cmocka_run_group_tests(test, NULL, NULL);
	scratch_leave();
	fflush(stdout);
	/* A failed test leaves leaks that are not worth a report. */
	(failed ? _exit : exit)(failed);
}

/* Waits for any one trial, and returns whether it passed. */
static bool finish(Trials *trials)
{
	int status;
	pid_t child = wait(&status);
	Trial *trial = trials->items;
	while (trial->child != child)
		trial++;
	if (status) {
		printf("FAILED %s%s\n", trial->name,
		       WIFSIGNALED(status) ? " (killed by a signal)" : "");
		rewind(trial->output);
		for (char line[1024]; fgets(line, sizeof line, trial->output);)
			if (*line != '[' || str_starts(line, "[  ERROR") ||
			    str_starts(line, "[   LINE"))
				printf("    %s", line);
	}
	fclose(trial->output);
	trial->child = 0;
	return status == 0;
}

int main(int argc, char **argv)
{
	bool rewrite = argc > 1 && str_equal(argv[1], "--rewrite");
	if (argc < 2 + rewrite)
		return EXIT_FAILURE;
	static Trials trials;
	trials = (Trials){.words = argv + 2 + rewrite, .rewrite = rewrite};
	scratch_setup(argv[1 + rewrite]);
	add_files(&trials, "tests/project");
	add_files(&trials, "tests/screens");
	for (const Case *entry = registry_first(); entry; entry = entry->next)
		add(&trials, mem_format("%s%s", entry->feed ? "fuzz/" : "", entry->name), entry);

	int at_once = (int)sysconf(_SC_NPROCESSORS_ONLN) + 1;
	int passed = 0;
	for (int i = 0; i < trials.count + at_once; i++) {
		if (i >= at_once)
			passed += finish(&trials);
		if (i < trials.count)
			start(&trials.items[i]);
	}
	printf("%d passed, %d failed\n", passed, trials.count - passed);
	return passed && passed == trials.count ? EXIT_SUCCESS : EXIT_FAILURE;
}
