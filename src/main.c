#include <signal.h>

#include "base/home.h"
#include "cli/commands.h"

int main(int argc, char **argv)
{
	/* A limit on file size should fail a write, as a full disk does, and not end the game. */
	signal(SIGXFSZ, SIG_IGN);
	home_locate(argv[0]);
	return cli_main(argc, argv);
}
