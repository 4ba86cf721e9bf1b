/* Many players on one host, each pressing keys at a steady rate. */
#include <poll.h>

#include "base/file.h"
#include "base/rng.h"
#include "support/bench.h"
#include "support/sample.h"

enum {
	PLAYERS = 200,
	KEY_EVERY_MS = 200,
	SECONDS = 15,
	MOST_KEYS = PLAYERS * SECONDS * 1000 / KEY_EVERY_MS
};

typedef struct {
	Pty *pty;
	const Sample *sample;
	double next_key, waiting_since; /* the latter is 0 once the key is answered */
	int keys;
} Player;

/* No terminal is emulated here, since that would take the players' own processors. */
static bool frame_ended(Player *player)
{
	char bytes[1 << 14];
	size_t size = pty_read(player->pty, bytes, sizeof bytes, 0);
	bool ended = false;
	for (char *at = bytes; (at = memmem(at, size - (size_t)(at - bytes), "\033[5n", 4)); at++) {
		pty_send(player->pty, "\033[0n");
		ended = true;
	}
	return ended;
}

static void seat(Player *players, struct pollfd *inputs)
{
	Rng rng = {1};
	for (int i = 0; i < PLAYERS; i++) {
		const Sample *sample = &samples[i % sample_count];
		Pty *pty = sample_start(sample, keep(mem_format("--kiosk --player p%d", i)));
		pty_send(pty, sample->opening);
		players[i] = (Player){pty, sample,
				      .next_key = rng_below(&rng, KEY_EVERY_MS * 100) / 100.0};
		inputs[i] = (struct pollfd){.fd = pty->fd, .events = POLLIN};
	}
	while (poll(inputs, PLAYERS, 1000) > 0)
		for (int i = 0; i < PLAYERS; i++)
			pty_pump(players[i].pty, 0);
}

BENCH(crowd)
{
	static Player players[PLAYERS];
	static struct pollfd inputs[PLAYERS];
	static double times[MOST_KEYS];
	seat(players, inputs);
	int count = 0;
	double start = bench_now();
	while (count < MOST_KEYS - PLAYERS) {
		poll(inputs, PLAYERS, 1);
		for (Player *player = players; player < players + PLAYERS && count < MOST_KEYS;
		     player++) {
			bool answered = inputs[player - players].revents && frame_ended(player);
			double now = bench_now();
			bool due = now >= start + player->next_key;
			/* A key still unanswered when the next is due counts at that full time. */
			if (player->waiting_since > 0 && (answered || due)) {
				times[count++] = now - player->waiting_since;
				player->waiting_since = 0;
			}
			if (due) {
				player->waiting_since = now;
				player->next_key += KEY_EVERY_MS;
				pty_send(player->pty, player->sample->steps[player->keys++ % 2]);
			}
		}
	}
	bench_figure("200 players at 5 keys a second: median", bench_quantile(times, count, 0.5),
		     "ms");
	bench_at_most("200 players at 5 keys a second: 99%", bench_quantile(times, count, 0.99), 20,
		      "ms");
	for (int i = 0; i < PLAYERS; i++)
		pty_stop(players[i].pty);
}
