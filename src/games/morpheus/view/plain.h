/* A story's own words under --plain. */
#ifndef MORPHEUS_VIEW_PLAIN_H
#define MORPHEUS_VIEW_PLAIN_H

#include "engine/play/plain_command.h"

extern const PlainCommand dream_plain_commands[];

#endif
