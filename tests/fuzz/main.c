/* libFuzzer's way in. FUZZ_TARGET names the target; without it, the names are listed. */
#include "base/str.h"
#include "support/test.h"

static const Case *target;

int LLVMFuzzerInitialize(const int *count, char ***words)
{
	(void)count, (void)words;
	for (const Case *entry = registry_first(); entry; entry = entry->next) {
		if (!getenv("FUZZ_TARGET"))
			puts(entry->name);
		if (str_equal(entry->name, getenv("FUZZ_TARGET")))
			target = entry;
	}
	if (!target)
		exit(getenv("FUZZ_TARGET") != NULL);
	setenv("CMOCKA_TEST_ABORT", "1", true);
	scratch_setup("parlor");
	scratch_enter();
	atexit(scratch_leave);
	return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
	Source input = source_from("input", bytes, size);
	target->feed(&input);
	source_free(&input);
	return 0;
}
