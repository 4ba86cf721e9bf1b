#include "host/view/screens.h"

static const Binding lobby[] = {
	{ACT_NEXT_PAGE, "next", "Tab", "the next list"},
	{ACT_PREVIOUS_PAGE, "previous", "S-Tab", "the list before"},
	{ACT_OPEN_TABLE, "new", "n", "open a table, a race or a relay"},
	{ACT_CHALLENGE, "challenge", "c", "challenge the chosen player, or another by name"},
	{ACT_DARE, "dare", "b", "dare somebody to beat your chosen run or record"},
	{ACT_WATCH, "watch", "w", "watch the chosen player or table"},
	{ACT_TALK, "message", "m", "write to the chosen player"},
	{ACT_POST, "post", "s", "say something on the wall"},
	{ACT_MEMBER, "member", "o", "open the chosen player's page"},
	{ACT_IGNORE, "ignore", "i", "ignore the chosen player, or stop ignoring them"},
	{ACT_GIVE_UP, "decline", "x", "decline a challenge, or leave a table that has not filled"},
	{ACT_DAILY_TABLES, "daily", "d", "the dailies and their rankings"},
	{ACT_PRIVACY, "private", "p", "stop others from watching you, or let them again"},
	{ACT_ADD_KEY, "add-key", "a", "get a code with which to add another SSH key"},
};

static const Binding table[] = {
	{ACT_TALK, "talk", "T F2", "say something to the table"},
	{ACT_GIVE_UP, "give-up", "C-x", "resign; or leave a table that has not filled"},
	{ACT_REMATCH, "rematch", "M F3", "after the end, offer or accept a rematch"},
};

static const Binding watch[] = {
	{ACT_TALK, "talk", "m T", "write to the player, or to the table"},
	{ACT_NEXT_RACER, "next", "Tab", "in a race, see the next racer's board"},
	{ACT_ZOOM_IN, "zoom-in", "> +", "zoom in"},
	{ACT_ZOOM_OUT, "zoom-out", "< -", "zoom out"},
};

static const Binding playback[] = {
	{ACT_FASTER, "faster", "]", "play faster"},
	{ACT_SLOWER, "slower", "[", "play slower"},
	{ACT_EXPORT, "export", "x", "write the game as an asciicast"},
	{ACT_ZOOM_IN, "zoom-in", "> +", "zoom in"},
	{ACT_ZOOM_OUT, "zoom-out", "< -", "zoom out"},
};

const KeyTable keys_lobby = KEY_TABLE("lobby", "In the lobby", lobby);
const KeyTable keys_table = KEY_TABLE("table", "At a table", table);
const KeyTable keys_table_talk = {"table", "At a table", table, .count = 1};
const KeyTable keys_watch = KEY_TABLE("watch", "While watching", watch);
const KeyTable keys_playback = KEY_TABLE_LACKING("playback", "In a playback", playback, "export");
