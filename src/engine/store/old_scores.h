/* Version 2.0 kept the points of runs in a file of their own. This moves them into the records. */
#ifndef ENGINE_STORE_OLD_SCORES_H
#define ENGINE_STORE_OLD_SCORES_H

#include "base/home.h"

/*
 * If there is such a file, gives the records with its runs among them, and returns true. Where the
 * home can be written, it stores them so and removes the file.
 */
bool old_scores_merge(const Home *home, const char *records_path, Source *merged);

#endif
