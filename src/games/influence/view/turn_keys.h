/* The keys and clicks of a person whose turn it is, turned into moves. */
#ifndef INFLUENCE_VIEW_TURN_KEYS_H
#define INFLUENCE_VIEW_TURN_KEYS_H

#include "games/influence/view/aim.h"

enum {
	ACT_LINK = ACT_OWN, /* and one more for each further link */
	ACT_NEXT = ACT_LINK + LINKS,
	ACT_PREVIOUS,
	ACT_END,
	ACT_FILL,
	ACT_SPREAD,
	ACT_SPEED,
	ACT_PLOT,
	ACT_SET_UP,
	ACT_LOG_BACK,
	ACT_LOG_ON,
	ACT_RESIGN,
	ACT_DRAW,
	ACT_AGREE,
	ACT_WATCH,
};

/* Returns whether it used the key. */
bool hexmap_view_turn_input(Play *play, HexMapView *view, const Input *input);

#endif
