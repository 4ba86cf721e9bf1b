/* What there is to read beside the run. Each function pushes a screen. */
#ifndef RUN_VIEW_PAGES_H
#define RUN_VIEW_PAGES_H

#include "engine/play/play.h"

void run_pages_show_pack(const Play *play);
void run_pages_show_log(const Play *play);
void run_pages_show_scores(const Play *play);

#endif
