#include "host/view/spectacle.h"

void spectacle_close(Play **play)
{
	embed_close(*play);
	*play = NULL;
}

void spectacle_show(Play **play, App *app, const Game *game, const Journal *journal, int seat)
{
	bool continues =
		*play && (*play)->game == game && journal_continues(play_journal(*play), journal);
	for (int i = continues ? play_journal(*play)->done : 0; continues && i < journal->done; i++)
		continues = embed_take(*play, &journal->moves[i]);
	if (continues)
		return;
	Diags diags = {0};
	spectacle_close(play);
	*play = embed_open(app, game, journal_copy(journal), (PlayHost){0}, SEATING_WATCHER, seat,
			   &diags);
	if (!*play)
		app_complain(app, &diags);
	diags_free(&diags);
}

bool spectacle_input(Play *play, const Input *input)
{
	if (!play || !(input_zoom(input) || input_wheel(input)))
		return false;
	play->game->view->input(play, play->view,
				&(Input){.action = input->action,
					 .key = input_wheel(input) ? input->key : (Key){0},
					 .count = 1});
	return true;
}
