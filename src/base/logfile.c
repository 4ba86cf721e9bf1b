#include "base/logfile.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/file.h"

static struct stat look_at(const char *path)
{
	struct stat status;
	return stat(path, &status) == 0 ? status : (struct stat){0};
}

static bool is_same(struct stat a, struct stat b)
{
	return a.st_ino == b.st_ino && a.st_size == b.st_size;
}

void logfile_see(LogFile *file)
{
	file->seen = look_at(file->path);
}

bool logfile_has_changed(const LogFile *file)
{
	struct stat now = look_at(file->path);
	return now.st_ino && !is_same(now, file->seen);
}

bool logfile_is_ours(const LogFile *file)
{
	return file->written && is_same(look_at(file->path), file->seen);
}

/* Goes on for as long as the file has grown meanwhile. */
static void flush(void *fd, Work *work)
{
	struct stat now;
	(void)work;
	for (off_t flushed = -1; fstat(*(int *)fd, &now) == 0 && now.st_size != flushed;
	     flushed = now.st_size)
		fsync(*(int *)fd);
	free(fd);
}

static void finish_flushing(LogFile *file)
{
	if (file->flushing)
		job_end(file->flushing);
	file->flushing = NULL;
}

static void start_flushing(LogFile *file)
{
	if (file->flushing && !job_is_done(file->flushing))
		return;
	finish_flushing(file);
	file->flushing = job_start(flush, mem_copy(&file->fd, sizeof file->fd), 0, 0);
}

void logfile_close(LogFile *file, bool discard)
{
	finish_flushing(file);
	if (discard && file->seen.st_ino && !logfile_has_changed(file))
		unlink(file->path);
	if (file->open)
		close(file->fd);
	file->open = file->written = false;
}

bool logfile_replace(LogFile *file, const void *bytes, size_t size, Diags *diags)
{
	int fd = file_start(file->path, bytes, size, file->shared ? WRITE_SHARED : 0, diags);
	logfile_close(file, false);
	file->fd = fd;
	file->open = file->written = fd >= 0;
	if (file->open) {
		fstat(fd, &file->seen);
		start_flushing(file);
	}
	return file->open;
}

bool logfile_append(LogFile *file, const void *bytes, size_t size, Diags *diags)
{
	if (file_put(file->fd, bytes, size)) {
		start_flushing(file);
		return fstat(file->fd, &file->seen) == 0;
	}
	diag_error(diags, (Place){.file = file->path}, "cannot write it: %s", strerror(errno));
	(void)!ftruncate(file->fd, file->seen.st_size);
	fstat(file->fd, &file->seen);
	logfile_close(file, false);
	return false;
}

void logfile_adopt(LogFile *file)
{
	char last = '\0';
	logfile_close(file, false);
	file->fd = open(file->path, O_RDWR | O_APPEND | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC);
	file->open = file->fd >= 0;
	file->written = file->open && pread(file->fd, &last, 1, file->seen.st_size - 1) == 1 &&
			last == '\n';
}

bool logfile_claim(LogFile *file)
{
	logfile_close(file, false);
	file->fd = open(file->path, O_RDWR | O_NONBLOCK | O_CLOEXEC);
	file->open = file->fd >= 0;
	bool busy = file->open && flock(file->fd, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK;
	if (busy)
		logfile_close(file, false);
	else
		logfile_see(file);
	return !busy;
}
