/*
 * Editing a dream. The writing is done in the writer's own editor; this screen is what they come
 * back to, with the faults found and the events to play from.
 */
#ifndef MORPHEUS_EDITOR_EDITOR_H
#define MORPHEUS_EDITOR_EDITOR_H

#include "engine/catalog.h"

extern const KeyTable keys_dream_editor;

/* A new path gets a commented starter. */
OpenFn dream_editor_open;

#endif
