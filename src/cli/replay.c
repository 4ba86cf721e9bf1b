/* parlor replay: moves with no terminal, and where they lead. */
#include "base/utf8.h"
#include "cli/content.h"

bool cli_replay(const Call *call, Diags *diags)
{
	Source source;
	Match match = {0};
	const Game *game = content_read(call->arguments[0], &source, diags);
	bool played = game && content_play(call, game, &source, &match, diags);
	/* After an illegal move too, since where it was tried is worth knowing. */
	if (match.state && params_get(&call->options, "json")) {
		content_print_json(call, &match);
	} else if (match.state) {
		char text[SENTENCE_SIZE];
		match.rules->describe(match.state, text);
		utf8_print(stdout, text);
		putchar('\n');
	}
	match_close(&match);
	source_free(&source);
	return played;
}
