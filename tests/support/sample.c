#include "support/sample.h"

#include "support/test.h"

const Sample samples[] = {
	{"Iteration II", "iteration night-shift", "", "lll", "3 moves", {"l", "u"}, false},
	{"Cubes", "cubes long-way-round", "", "\r", "1 strike,", {"l", "h"}, false},
	{"Influence", "influence example", "", "dg", "A grows", {"l", "h"}, false},
	{"Morpheus",
	 "morpheus lost-property",
	 "\r\r\r\r\r",
	 "ATTACK\r",
	 "fulfilled",
	 {"\033[C", "\033[D"},
	 false},
	{"level editor", "edit new.txt", "", "jjllY", "[+]", {"l", "h"}, true},
	{"puzzle editor", "edit new.json", "", "a", "[+]", {"l", "h"}, true},
	{"map editor", "edit new.csv", "", "t", "[+]", {"l", "h"}, true},
};

const int sample_count = COUNT(samples);

Pty *sample_start(const Sample *sample, const char *options)
{
	Pty *pty = pty_start(keep(mem_format("parlor --seed 1 %s %s", options, sample->arguments)));
	pty_await(pty, strstr(pty_text(pty), " help") || strstr(pty_text(pty), "Esc cancel"));
	return pty;
}

void sample_change(const Sample *sample, Pty *pty)
{
	assert_lacks(pty_text(pty), sample->shown);
	pty_send(pty, sample->opening);
	pty_send(pty, sample->change);
	pty_expect(pty, sample->shown);
}
