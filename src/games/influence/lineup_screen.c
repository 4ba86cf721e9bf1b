#include "games/influence/lineup_screen.h"

void lineup_screen_replace(Play *play)
{
	(void)play;
}
