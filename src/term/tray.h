/*
 * Catches what curses writes to the standard output, so that a frame can be trimmed and sent
 * whole.
 */
#ifndef TERM_TRAY_H
#define TERM_TRAY_H

#include <stdbool.h>
#include <stddef.h>

typedef struct {
	int file; /* in memory; -1 on a system that can't write to one, and nothing is then caught
		   */
	int terminal; /* the standard output, while that points at the file */
} Tray;

Tray tray_open(void);
void tray_close(Tray *tray);

/* False if output still goes to the terminal. Otherwise tray_end must follow. */
bool tray_begin(Tray *tray);

/* What was written since, as a new string. If some was lost, NULL, and the tray is closed. */
char *tray_end(Tray *tray, size_t *size);

#endif
