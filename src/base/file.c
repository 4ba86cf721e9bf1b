#include "base/file.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/path.h"

bool file_put(int fd, const void *bytes, size_t size)
{
	for (size_t done = 0; done < size;) {
		ssize_t put = write(fd, (const char *)bytes + done, size - done);
		if (put < 0 && errno != EINTR)
			return false;
		done += (size_t)MAX(put, 0);
	}
	return true;
}

void file_make_folders(const char *path)
{
	char *folder = path_folder(path);
	if (!path_exists(folder) && strcmp(folder, path) != 0) {
		file_make_folders(folder);
		mkdir(folder, 0777);
	}
	free(folder);
}

static bool cannot_write(const char *path, Diags *diags)
{
	return diag_error(diags, (Place){.file = path}, "cannot write it: %s", strerror(errno));
}

/* Writes beside `target` and renames over it. Returns the open file, or -1 with errno set. */
static int write_beside(const char *target, const void *bytes, size_t size, bool wait)
{
	struct stat old;
	bool exists = stat(target, &old) == 0;
	if (exists && !S_ISREG(old.st_mode)) {
		errno = S_ISDIR(old.st_mode) ? EISDIR : ENOTSUP;
		return -1;
	}
	if (exists && access(target, W_OK) != 0)
		return -1;

	char *folder = path_folder(target);
	char *scratch = mem_format("%s/.parlor-%ld.tmp", folder, (long)getpid());
	unlink(scratch);
	int fd = open(scratch, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
	if (fd >= 0 && exists) {
		/* Only root may give a file away, and that is no reason not to save it. */
		(void)!fchown(fd, old.st_uid, old.st_gid);
		fchmod(fd, old.st_mode & 07777);
	}
	if (fd >= 0 && (!file_put(fd, bytes, size) || (wait && fsync(fd) != 0) ||
			rename(scratch, target) != 0)) {
		int cause = errno;
		close(fd);
		unlink(scratch);
		errno = cause;
		fd = -1;
	}
	free(scratch);
	free(folder);
	return fd;
}

static int replace(const char *path, const void *bytes, size_t size, bool wait, Diags *diags)
{
	char *target = path_resolve(path);
	int fd = write_beside(target, bytes, size, wait);
	if (fd < 0)
		cannot_write(path, diags);
	free(target);
	return fd;
}

bool file_write(const char *path, const void *bytes, size_t size, Diags *diags)
{
	int fd = replace(path, bytes, size, true, diags);
	if (fd >= 0)
		close(fd);
	return fd >= 0;
}

int file_start(const char *path, const void *bytes, size_t size, Diags *diags)
{
	file_make_folders(path);
	return replace(path, bytes, size, false, diags);
}

bool file_append(const char *path, const void *bytes, size_t size, Diags *diags)
{
	file_make_folders(path);
	int fd = open(path, O_WRONLY | O_CREAT | O_APPEND | O_NONBLOCK | O_CLOEXEC, 0666);
	if (fd < 0)
		return cannot_write(path, diags);

	/* The lock makes it safe to take back a part that was written before the disk filled. */
	flock(fd, LOCK_EX);
	off_t end = lseek(fd, 0, SEEK_END);
	bool done = file_put(fd, bytes, size) || cannot_write(path, diags);
	if (!done)
		(void)!ftruncate(fd, end);
	close(fd);
	return done;
}
