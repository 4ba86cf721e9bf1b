#include "term/tray.h"

#include <fcntl.h>
#include <sys/mman.h>
#include <unistd.h>

#include "base/mem.h"

/* Curses never says that a write failed. If one more byte fits, those before it did. */
static bool has_room(const Tray *tray)
{
	return write(tray->file, "", 1) == 1;
}

Tray tray_open(void)
{
	char name[32];
	snprintf(name, sizeof name, "/parlor-%ld", (long)getpid());
	Tray tray = {.file = shm_open(name, O_RDWR | O_CREAT | O_EXCL, 0600),
		     .terminal = fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 0)};
	if (tray.file >= 0)
		shm_unlink(name);
	if (tray.terminal < 0 || !has_room(&tray))
		tray_close(&tray);
	return tray;
}

void tray_close(Tray *tray)
{
	close(tray->file);
	close(tray->terminal);
	*tray = (Tray){-1, -1};
}

bool tray_begin(Tray *tray)
{
	return lseek(tray->file, 0, SEEK_SET) == 0 && dup2(tray->file, STDOUT_FILENO) >= 0;
}

char *tray_end(Tray *tray, size_t *size)
{
	dup2(tray->terminal, STDOUT_FILENO);
	*size = (size_t)lseek(tray->file, 0, SEEK_CUR);
	char *bytes = mem_alloc(*size + 1, 1);
	if (has_room(tray) && pread(tray->file, bytes, *size, 0) == (ssize_t)*size)
		return bytes;
	tray_close(tray);
	free(bytes);
	return NULL;
}
