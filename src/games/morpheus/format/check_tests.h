/* Plays a cartridge's [TESTS]. */
#ifndef MORPHEUS_FORMAT_CHECK_TESTS_H
#define MORPHEUS_FORMAT_CHECK_TESTS_H

#include "games/morpheus/rules/dream.h"

/* Gives an error for each test that fails. The dream must have been read without errors. */
void dream_check_tests(const Dream *dream, Diags *diags);

#endif
