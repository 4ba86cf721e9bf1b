#include "base/mem.h"

#include <string.h>

static void *checked(void *memory)
{
	if (!memory) {
		fputs("parlor: out of memory\n", stderr);
		exit(EXIT_FAILURE);
	}
	return memory;
}

void *mem_alloc(size_t count, size_t size)
{
	return checked(calloc(MAX(count, 1), MAX(size, 1)));
}

void *mem_resize(void *memory, size_t count, size_t size)
{
	bool fits = count <= SIZE_MAX / MAX(size, 1);
	return checked(fits ? realloc(memory, MAX(count * size, 1)) : NULL);
}

void *mem_grow(void *array, int count, size_t size)
{
	if (count & (count - 1))
		return array;
	return mem_resize(array, count ? 2 * (size_t)count : 1, size);
}

void *mem_clone(const void *array, int count, size_t size)
{
	size_t capacity = 1;
	while (capacity < (size_t)count)
		capacity *= 2;
	void *clone = mem_resize(NULL, capacity, size);
	return count ? memcpy(clone, array, (size_t)count * size) : clone;
}

void *mem_copy(const void *bytes, size_t size)
{
	char *copy = mem_resize(NULL, size + 1, 1);
	copy[size] = '\0';
	return size ? memcpy(copy, bytes, size) : copy;
}

char *mem_string(const char *text)
{
	return text ? checked(strdup(text)) : NULL;
}

char *mem_vformat(const char *format, va_list values)
{
	char *text = NULL;
	return checked(vasprintf(&text, format, values) < 0 ? NULL : text);
}

char *mem_format(const char *format, ...)
{
	va_list values;
	va_start(values, format);
	char *text = mem_vformat(format, values);
	va_end(values);
	return text;
}

void mem_replace(char **slot, char *text)
{
	free(*slot);
	*slot = text;
}

void mem_append(char **slot, const char *format, ...)
{
	va_list values;
	va_start(values, format);
	char *more = mem_vformat(format, values);
	va_end(values);
	mem_replace(slot, mem_format("%s%s", *slot ? *slot : "", more));
	free(more);
}

FILE *mem_stream(char **text, size_t *size)
{
	return checked(open_memstream(text, size));
}
