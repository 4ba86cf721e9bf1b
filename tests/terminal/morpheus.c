#include "support/pty.h"
#include "support/test.h"

#define ANSWERS "ATTACK : a\nRUN : r\nIGNORE : i\nTALK : k\n"
#define STORY "[ORDER]\n1 : a 2 : b\n[EVENTS]\n@a\nTEXT : t\n" ANSWERS "@b\nTEXT : second\n" ANSWERS

static Pty *start_with_editor(const char *arguments)
{
	write_text("vim", "#!/bin/sh\nprintf '<%s>' \"$@\"; read -r line\n");
	run_shell("chmod +x vim");
	return pty_start(keep(mem_format("env VISUAL=./vim parlor %s", arguments)));
}

TEST(morpheus_the_editor_opens_at_the_event_being_played)
{
	write_text("a.dream", STORY);
	Pty *pty = start_with_editor("a.dream --from b");
	pty_expect(pty, "second");
	pty_send(pty, "\017");
	pty_expect(pty, "<+10></");
	pty_send(pty, "\r");
	pty_expect(pty, "Reloaded");
	pty_stop(pty);
}

TEST(morpheus_the_editor_opens_at_the_first_fault)
{
	write_text("a.dream", "[META]\nFORMAT : parlor 2\nINCLUDE : b.scenes\n");
	write_text("b.scenes", STORY "RUN_CONSEQUENCE : runevent c\n");
	Pty *pty = start_with_editor("edit a.dream");
	pty_expect(pty, "<+16></");
	pty_expect(pty, "b.scenes>");
	pty_send(pty, "\r");
	pty_expect(pty, "? help");
	pty_stop(pty);
}
