/* Allocation that cannot fail: running out of memory ends the program. */
#ifndef BASE_MEM_H
#define BASE_MEM_H

#include <stdarg.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

#define PRINTF_LIKE(format_at, values_at) __attribute__((format(printf, format_at, values_at)))

#define COUNT(array) ((int)(sizeof(array) / sizeof((array)[0])))
#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))

/* Zeroed memory, to be given to free(). */
#define NEW(Type) ((Type *)mem_alloc(1, sizeof(Type)))
#define NEW_ARRAY(Type, count) ((Type *)mem_alloc((size_t)(count), sizeof(Type)))

/*
 * A growing array is a pointer and an int. Its capacity is the next power of two, so it needs
 * no field, but the array must have come from NULL, PUSH or CLONE. Lowering the count is fine.
 */
#define PUSH(array, count, ...)                                                                    \
	((array) = mem_grow((array), (count), sizeof *(array)), (array)[(count)] = (__VA_ARGS__),  \
	 (void)(count)++)
#define CLONE(array, count) mem_clone((array), (count), sizeof *(array))

void *mem_alloc(size_t count, size_t size) __attribute__((returns_nonnull));
void *mem_resize(void *memory, size_t count, size_t size) __attribute__((returns_nonnull));
void *mem_grow(void *array, int count, size_t size) __attribute__((returns_nonnull));
void *mem_clone(const void *array, int count, size_t size) __attribute__((returns_nonnull));

/* A copy with a NUL after it, so that part of a string makes a string. */
void *mem_copy(const void *bytes, size_t size) __attribute__((returns_nonnull));

/* New strings. mem_string(NULL) is NULL. */
char *mem_string(const char *text);
char *mem_format(const char *format, ...) PRINTF_LIKE(1, 2) __attribute__((returns_nonnull));
char *mem_vformat(const char *format, va_list values) PRINTF_LIKE(1, 0);

/* Frees *slot and puts `text`, which it now owns, in its place. */
void mem_replace(char **slot, char *text);

/* Lengthens the string in *slot, which may be NULL. Each call copies it, so keep it short. */
void mem_append(char **slot, const char *format, ...) PRINTF_LIKE(2, 3);

/* A string built with stdio. After fclose(), *text and *size hold it and the caller frees it. */
FILE *mem_stream(char **text, size_t *size) __attribute__((returns_nonnull));

static inline int clamp(int value, int low, int high)
{
	return MAX(low, MIN(value, high));
}

/* The remainder that is never negative, for stepping round a ring. */
static inline int modulo(int value, int size)
{
	return size > 0 ? (value % size + size) % size : 0;
}

#endif
