#include "base/file.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <signal.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/path.h"

#define SCRATCH_PREFIX ".parlor-"
#define SCRATCH_SUFFIX ".tmp"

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

bool file_pipe(int ends[2])
{
	return pipe(ends) == 0 && fcntl(ends[0], F_SETFD, FD_CLOEXEC) == 0 &&
	       fcntl(ends[1], F_SETFD, FD_CLOEXEC) == 0;
}

int64_t file_changed_at(const struct stat *status)
{
#ifdef __APPLE__
	struct timespec time = status->st_mtimespec; /* macOS lacks POSIX's name for it */
#else
	struct timespec time = status->st_mtim;
#endif
	return (int64_t)((uint64_t)time.tv_sec * 1000000000 + (uint64_t)time.tv_nsec);
}

static bool cannot_write(const char *path, Diags *diags)
{
	return diag_error(diags, (Place){.file = path}, "cannot write it: %s", strerror(errno));
}

bool file_make_folders(const char *path, mode_t mode, Diags *diags)
{
	char *folder = path_folder(path);
	bool made = path_exists(folder) || strcmp(folder, path) == 0 ||
		    (file_make_folders(folder, mode, diags) &&
		     (mkdir(folder, mode) == 0 || errno == EEXIST ||
		      diag_error(diags, (Place){.file = folder}, "cannot make the folder %s: %s",
				 folder, strerror(errno))));
	free(folder);
	return made;
}

static int remove_one(const char *path, const struct stat *status, int kind, struct FTW *place)
{
	(void)status, (void)kind, (void)place;
	return remove(path);
}

bool file_remove_tree(const char *path)
{
	enum { OPEN_FOLDERS = 16 };
	return !path_exists(path) ||
	       nftw(path, remove_one, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS) == 0;
}

/* Removes the temporary files of writers that were killed. A live writer locks its file. */
static void clear_leftovers(const char *folder)
{
	DIR *listing = opendir(folder);
	for (const struct dirent *entry; listing && (entry = readdir(listing));) {
		char *end;
		if (!str_starts(entry->d_name, SCRATCH_PREFIX))
			continue;
		long writer = strtol(entry->d_name + strlen(SCRATCH_PREFIX), &end, 10);
		if (!str_equal(end, SCRATCH_SUFFIX) || writer <= 0 || kill((pid_t)writer, 0) == 0 ||
		    errno != ESRCH)
			continue;
		int fd = openat(dirfd(listing), entry->d_name,
				O_RDONLY | O_NONBLOCK | O_NOFOLLOW | O_CLOEXEC);
		if (fd >= 0 && flock(fd, LOCK_SH | LOCK_NB) == 0)
			unlinkat(dirfd(listing), entry->d_name, 0);
		if (fd >= 0)
			close(fd);
	}
	if (listing)
		closedir(listing);
}

static mode_t mode_of_folder_above(const char *path)
{
	struct stat status;
	char *folder = path_folder(path);
	mode_t mode = stat(folder, &status) == 0 ? status.st_mode & 02777 : FOLDER_PRIVATE;
	free(folder);
	return mode;
}

void file_make_shared_folder(const char *path)
{
	if (mkdir(path, FOLDER_PRIVATE) == 0)
		chmod(path, mode_of_folder_above(path));
}

/* A new name is on the disk only once its folder is. Not every system can flush one. */
static void flush_folder(const char *folder)
{
	int fd = open(folder, O_RDONLY | O_CLOEXEC);
	if (fd >= 0) {
		fsync(fd);
		close(fd);
	}
}

/* link(2), unlike rename(2), fails if the target exists. */
static bool put_in_place(const char *scratch, const char *target, unsigned how)
{
	return how & WRITE_NEW ? link(scratch, target) == 0 && unlink(scratch) == 0
			       : rename(scratch, target) == 0;
}

/* Writes beside `target` and renames over it. Returns the file, open and locked, or -1. */
static int write_beside(const char *target, const void *bytes, size_t size, unsigned how)
{
	struct stat old;
	bool exists = !(how & WRITE_SHARED) && stat(target, &old) == 0;
	if (exists && !S_ISREG(old.st_mode)) {
		errno = S_ISDIR(old.st_mode) ? EISDIR : ENOTSUP;
		return -1;
	}
	if (exists && access(target, W_OK) != 0)
		return -1;
	char *folder = path_folder(target);
	if (!(how & WRITE_QUICKLY))
		clear_leftovers(folder);
	char *scratch =
		mem_format("%s/" SCRATCH_PREFIX "%ld" SCRATCH_SUFFIX, folder, (long)getpid());
	unlink(scratch);
	int fd = open(scratch, O_WRONLY | O_APPEND | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
	if (fd >= 0)
		flock(fd, LOCK_EX | LOCK_NB);
	if (fd >= 0 && how & WRITE_SHARED)
		fchmod(fd, mode_of_folder_above(target) & 0666);
	if (fd >= 0 && exists) {
		/* Only root may give a file away, and that is no reason not to save it. */
		(void)!fchown(fd, old.st_uid, old.st_gid);
		fchmod(fd, old.st_mode & 07777);
	}
	if (fd >= 0 && (!file_put(fd, bytes, size) || (!(how & WRITE_QUICKLY) && fsync(fd) != 0) ||
			!put_in_place(scratch, target, how))) {
		int cause = errno;
		close(fd);
		unlink(scratch);
		errno = cause;
		fd = -1;
	}
	if (fd >= 0 && how & WRITE_SHARED && !(how & WRITE_QUICKLY))
		flush_folder(folder);
	free(scratch);
	free(folder);
	return fd;
}

static int replace(const char *path, const void *bytes, size_t size, unsigned how, Diags *diags)
{
	char *target = how & WRITE_SHARED ? mem_string(path) : path_resolve(path);
	int fd = write_beside(target, bytes, size, how);
	if (fd < 0 && !(how & WRITE_NEW && errno == EEXIST))
		cannot_write(path, diags);
	free(target);
	return fd;
}

bool file_write(const char *path, const void *bytes, size_t size, Diags *diags)
{
	int fd = replace(path, bytes, size, 0, diags);
	if (fd >= 0)
		close(fd);
	return fd >= 0;
}

int file_start(const char *path, const void *bytes, size_t size, unsigned how, Diags *diags)
{
	char *folder = path_folder(path);
	if (how & WRITE_SHARED)
		file_make_shared_folder(folder);
	free(folder);
	return file_make_folders(path, FOLDER_PRIVATE, diags)
		       ? replace(path, bytes, size, how, diags)
		       : -1;
}

bool file_append_line(const char *path, const char *header, const char *line, Diags *diags)
{
	if (!file_make_folders(path, FOLDER_PRIVATE, diags))
		return false;
	int fd = open(path, O_RDWR | O_CREAT | O_APPEND | O_NONBLOCK | O_CLOEXEC, 0666);
	if (fd < 0)
		return cannot_write(path, diags);
	/* The lock makes it safe to take back a part that was written before the disk filled. */
	flock(fd, LOCK_EX);
	off_t end = lseek(fd, 0, SEEK_END);
	char last = '\n';
	(void)!pread(fd, &last, 1, MAX(end - 1, 0));
	char *text = mem_format("%s%s", end == 0 ? header : last != '\n' ? "\n" : "", line);
	bool done = file_put(fd, text, strlen(text)) || cannot_write(path, diags);
	if (!done)
		(void)!ftruncate(fd, end);
	free(text);
	close(fd);
	return done;
}
