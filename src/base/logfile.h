/*
 * A file that one process writes whole and then adds to, as saves and drafts are. It remembers how
 * it left the file, and so can tell when another process has changed it. What is added is
 * flushed to the disk on a thread, so that no key waits for that.
 */
#ifndef BASE_LOGFILE_H
#define BASE_LOGFILE_H

#include <sys/stat.h>

#include "base/diag.h"
#include "base/work.h"

/* Set `path`, which it owns; the rest starts as 0. */
typedef struct {
	char *path;
	bool shared;  /* it is in a host folder; see WRITE_SHARED */
	bool open;    /* `fd` is open: the file was claimed or written, and no write has failed */
	bool written; /* we wrote it whole or adopted it, so it can be added to */
	int fd;
	Job *flushing;    /* the last flush to the disk, which may still be going on; or NULL */
	struct stat seen; /* the file as we last left it; zeros if there was none */
} LogFile;

/* Each is false, with an error, if it fails. Only a file that logfile_is_ours can be added to. */
bool logfile_replace(LogFile *file, const void *bytes, size_t size, Diags *diags);
bool logfile_append(LogFile *file, const void *bytes, size_t size, Diags *diags);

/* Whether another process has written the file since we last wrote it or called logfile_see. */
bool logfile_has_changed(const LogFile *file);
void logfile_see(LogFile *file);
/* Whether we wrote it, and it is still just as we left it. */
bool logfile_is_ours(const LogFile *file);

/*
 * Opens the file as it was last seen, so that it can be added to, unless its last line is torn.
 * This is for writers who take turns under a lock of their own.
 */
void logfile_adopt(LogFile *file);

/* Locks the file that is there, without writing. False if a live process has it open. */
bool logfile_claim(LogFile *file);
/* Closes it, so that the next write must be a whole one. `discard` removes it, if unchanged. */
void logfile_close(LogFile *file, bool discard);

#endif
