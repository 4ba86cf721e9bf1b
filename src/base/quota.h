/*
 * What a player has stored, and a kiosk's limit on it. Their own content and drafts may take three
 * quarters of the quota, so that the rest is always there for saves, records and settings.
 */
#ifndef BASE_QUOTA_H
#define BASE_QUOTA_H

#include "base/home.h"

#define DRAFT_EXTENSION ".draft"

/* A file, or a folder with nothing in it. */
typedef struct {
	char *path;
	size_t size;
} OwnFile;

typedef struct {
	OwnFile *files;
	int count;
	size_t content, progress; /* the bytes that each takes, folders included */
} Usage;

Usage quota_measure(const Home *home);
void usage_free(Usage *usage);

/* False, with an error, if a kiosk has no room for that file to be `size` bytes long. */
bool quota_allows(const Home *home, const char *path, size_t size, Diags *diags);
/* file_write, for a path that the player chose. */
bool quota_write(const Home *home, const char *path, const void *bytes, size_t size, Diags *diags);
/* Removes one of the Usage's files, and the folders of content that this leaves empty. */
bool quota_remove(const Home *home, const char *path, Diags *diags);

#endif
