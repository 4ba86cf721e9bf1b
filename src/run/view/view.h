/* What keys and clicks do in the run. */
#ifndef RUN_VIEW_VIEW_H
#define RUN_VIEW_VIEW_H

#include "engine/play/play.h"

extern const View run_view;

#endif
