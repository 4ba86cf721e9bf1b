#include "run/rules/rules.h"
#include "run/solver/bot.h"
#include "support/driver.h"
#include "support/test.h"

FUZZ(run_descent)
{
	Diags diags = {0};
	Match match;
	if (match_start(&match, &run_rules, input, &(Params){0}, &diags)) {
		bot_play(&match, BOT_RANDOM, 1);
		match_close(&match);
	} else {
		assert_true(diags_errors(&diags));
	}
	diags_free(&diags);
}

FUZZ(run_keys)
{
	driver_fuzz("run", input);
}
