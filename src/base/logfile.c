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

void logfile_close(LogFile *file, bool discard)
{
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
	if (file->open)
		fstat(fd, &file->seen);
	return file->open;
}

bool logfile_append(LogFile *file, const void *bytes, size_t size, Diags *diags)
{
	if (file_put(file->fd, bytes, size))
		return fstat(file->fd, &file->seen) == 0;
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
