/* The command line: from its words to an exit status. */
#ifndef CLI_CLI_H
#define CLI_CLI_H

#include "cli/syntax.h"

int cli_main(int count, char **words);

/* The shared commands and options, and every game's own. */
Syntax cli_syntax(void);

#endif
