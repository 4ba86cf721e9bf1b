/*
 * TEST, BENCH and FUZZ each define a function and enter it in a list before main() runs, so a new
 * one needs nothing but its own file.
 */
#ifndef SUPPORT_REGISTRY_H
#define SUPPORT_REGISTRY_H

#include "base/source.h"

typedef enum { CASE_TEST, CASE_BENCH, CASE_FUZZ } CaseKind;

typedef struct Case Case;
struct Case {
	CaseKind kind;
	const char *name;
	void (*run)(void);
	void (*feed)(const Source *input);
	Case *next;
};

void registry_add(Case *entry);
const Case *registry_first(void);

#define REGISTER(function, ...)                                                                    \
	__attribute__((constructor)) static void register_##function(void)                         \
	{                                                                                          \
		static Case entry = {__VA_ARGS__};                                                 \
		registry_add(&entry);                                                              \
	}

/* Each runs in a process of its own, in an empty folder that is also its HOME. */
#define TEST(name)                                                                                 \
	static void name(void);                                                                    \
	REGISTER(name, CASE_TEST, #name, name, NULL, NULL)                                         \
	static void name(void)

#define BENCH(name)                                                                                \
	static void bench_##name(void);                                                            \
	REGISTER(name, CASE_BENCH, #name, bench_##name, NULL, NULL)                                \
	static void bench_##name(void)

/* Gets `input`, named "input". The tests feed it each file of tests/fuzz/inputs/NAME/. */
#define FUZZ(name)                                                                                 \
	static void fuzz_##name(const Source *input);                                              \
	REGISTER(name, CASE_FUZZ, #name, NULL, fuzz_##name, NULL)                                  \
	static void fuzz_##name(const Source *input)

#endif
