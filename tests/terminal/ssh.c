/*
 * A real OpenSSH server on loopback, with keys made here and the configuration that setup writes.
 */
#include <netinet/in.h>
#include <signal.h>
#include <unistd.h>

#include "base/path.h"
#include "support/sample.h"
#include "unit/host/fixture.h"

#define GUEST_SHELL "root/usr/local/bin/parlor-guest"
#define HOST_BOARD "root/var/games/parlor"

enum { PRETENDED_USER = 65534 };

typedef struct {
	Pty *server;
	int port;
	const char *user;
} Host;

static void must(const char *command)
{
	Ran ran = run_shell("set -e; %s", command);
	if (ran.status)
		FAIL("%s: %s%s", command, ran.out, ran.err);
}

/* Runs `parlor host setup` on a root of the test's own, whose accounts are only pretended. */
static void set_up(void)
{
	board_mock_accounts("root");
	must("parlor host setup --root root --yes");
}

static int free_port(void)
{
	struct sockaddr_in address = {.sin_family = AF_INET,
				      .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
	socklen_t size = sizeof address;
	int fd = socket(AF_INET, SOCK_STREAM, 0);
	assert_true(bind(fd, (struct sockaddr *)&address, size) == 0);
	assert_true(getsockname(fd, (struct sockaddr *)&address, &size) == 0);
	close(fd);
	return ntohs(address.sin_port);
}

/*
 * The server's one account is in files of the test's own, by way of nss_wrapper. Under root it is
 * also told that it is that user, so it needs nothing of the system's: no account and no /run/sshd.
 */
static Host start_host(const char *user, const char *shell)
{
	Host host = {.port = free_port(), .user = user};
	set_up();
	must("for key in host one two; do ssh-keygen -q -t ed25519 -N '' -f $key; done");
	must(keep(mem_format("echo \"[127.0.0.1]:%d $(cat host.pub)\" >known_hosts", host.port)));
	unsigned id = getuid() ? getuid() : PRETENDED_USER;
	write_text("passwd", keep(mem_format("%s::%u:%u::%s:%s\n", user, id, getgid(),
					     getenv("HOME"), shell)));
	write_text("group", keep(mem_format("%s:x:%u:\n", user, getgid())));
	write_text("sshd_config",
		   keep(mem_format(
			   "ListenAddress 127.0.0.1:%d\nHostKey %s/host\nPidFile none\n"
			   "StrictModes no\nUsePAM no\nPasswordAuthentication no\n"
			   "KbdInteractiveAuthentication no\nAcceptEnv LANG LC_*\n"
			   "SetEnv PARLOR_DATA=%s\nInclude %s/root/etc/ssh/sshd_config.d/*.conf\n",
			   host.port, getenv("HOME"), getenv("PARLOR_DATA"), getenv("HOME"))));
	/* On a pty, it is hung up on when the test ends, however that is. */
	host.server = pty_start(keep(mem_format(
		"env LD_PRELOAD='libuid_wrapper.so libnss_wrapper.so' UID_WRAPPER=%d "
		"UID_WRAPPER_INITIAL_RUID=%u "
		"UID_WRAPPER_INITIAL_EUID=%u UID_WRAPPER_INITIAL_SUID=%u "
		"NSS_WRAPPER_PASSWD=$HOME/passwd "
		"NSS_WRAPPER_GROUP=$HOME/group \"$(command -v sshd)\" -D -e -f $HOME/sshd_config",
		!getuid(), id, id, id)));
	pty_expect(host.server, "Server listening");
	return host;
}

static Pty *connect_to(Host host, const char *key, const char *arguments)
{
	return pty_start(
		keep(mem_format("ssh -F /dev/null -i %s -p %d -o IdentitiesOnly=yes -o "
				"IdentityAgent=none -o BatchMode=yes "
				"-o UserKnownHostsFile=known_hosts -o SendEnv=LANG %s@127.0.0.1 %s",
				key, host.port, host.user, arguments)));
}

static void open_first_level(Pty *pty)
{
	pty_expect(pty, "▸ Below Stairs");
	pty_send(pty, "j\r/night-shift\r");
	pty_expect(pty, "undo");
}

static Pty *sign_up(Host host, const char *key, const char *name)
{
	Pty *pty = connect_to(host, key, "");
	pty_expect(pty, "Name: ");
	pty_send(pty, keep(mem_format("%s\r", name)));
	pty_expect(pty, "t lobby");
	return pty;
}

TEST(ssh_two_new_keys_sign_up_and_play_a_game_to_its_end)
{
	Host host = start_host("play", "/bin/sh");
	Pty *bob = sign_up(host, "two", "bob");
	Pty *ann = connect_to(host, "one", "-t plain");
	pty_expect(ann, "Name: ");
	pty_send(ann, "ann\r");
	pty_expect(ann, "bob: between games");
	must("mkdir .local/share/parlor/players/ann/maps");
	write_text(".local/share/parlor/players/ann/maps/duel.csv", "3,1,2\n8:1,0,1:2\n");

	pty_send(ann, "open influence duel --challenge bob\r");
	pty_expect(bob, "a challenge at ann-1");
	pty_send(bob, "t\r");
	pty_expect(ann, "your move");
	pty_send(ann, "0,0/2 end end\r");
	pty_expect(bob, "your move");

	/* Cut off in the middle of the game, and back in the same seat. */
	pty_stop(bob);
	bob = connect_to(host, "two", "");
	pty_expect(bob, "t your move at ann-1");
	pty_send(bob, "t\r");
	pty_expect(bob, "B attacks");
	pty_send(bob, "gg");
	pty_expect(ann, "Round 2: you attack");
	pty_send(ann, "1,0/2\r");
	pty_expect(ann, "you won");
	pty_expect(bob, "ann won");
	assert_contains(run_shell("parlor host players --json --board " HOST_BOARD).out,
			"\"keys\":1,\"games\":1,\"rating\":1516");
	pty_stop(ann);
	pty_stop(bob);
	pty_stop(host.server);
}

TEST(ssh_key_gets_the_kiosk_whatever_it_asks_for)
{
	Host host = start_host("play", "/bin/sh");
	pty_stop(sign_up(host, "one", "ann"));
	Pty *pty = connect_to(host, "one", "-T \"touch $HOME/hit\"");
	assert_int_equal(pty_finish(pty), 1);
	assert_contains(pty->output, "playing needs a terminal");
	assert_false(path_exists("hit"));
	pty_stop(pty);
	pty_stop(host.server);
}

/* The key's line is as version 1.0's manual had it. */
TEST(ssh_player_added_by_hand_is_cut_off_and_comes_back_to_the_same_position)
{
	Host host = start_host("play", "/bin/sh");
	must("echo \"restrict,pty,command=\\\"exec $PARLOR --kiosk --player one --board "
	     "$HOME/" HOST_BOARD "\\\" $(cat one.pub)\" >root/etc/ssh/parlor_keys");

	Pty *pty = connect_to(host, "two", "");
	pty_expect(pty, "Name: ");
	pty_send(pty, "one\r");
	pty_expect(pty, "is taken");
	pty_stop(pty);

	pty = connect_to(host, "one", "");
	open_first_level(pty);
	sample_change(samples, pty);
	kill(pty->pid, SIGKILL);
	pty_stop(pty);

	pty = connect_to(host, "one", "");
	pty_expect(pty, "c continues");
	pty_send(pty, "c");
	pty_expect(pty, samples->shown);
	pty_resize(pty, (Point){30, 10});
	pty_expect(pty, "Too small");
	pty_send(pty, "\3");
	assert_int_equal(pty_finish(pty), 0);
	assert_true(pty_is_restored(pty));
	pty_stop(pty);
	pty_stop(host.server);
}

TEST(ssh_stranger_with_no_key_gets_the_games_and_nothing_else)
{
	Host host = start_host("guest", keep(path_resolve(GUEST_SHELL)));
	Pty *pty = connect_to(host, "one", "-o PubkeyAuthentication=no -t \"touch $HOME/hit\"");
	pty_expect(pty, "? help");
	pty_send(pty, "t");
	pty_expect(pty, "*guest-1");
	pty_send(pty, "qq");
	assert_int_equal(pty_finish(pty), 0);
	pty_stop(pty);
	assert_false(path_exists("hit"));
	pty_stop(host.server);
}

/* As su(1) runs it: with the caller's environment, and their command after -c. */
TEST(ssh_guest_shell_starts_the_kiosk_whatever_it_is_asked)
{
	set_up();
	Pty *pty =
		pty_start("env XDG_STATE_HOME=$HOME/elsewhere sh " GUEST_SHELL " -c 'touch hit'");
	open_first_level(pty);
	pty_send(pty, "\32");
	pty_expect(pty, "no shell");
	pty_stop(pty);
	assert_false(path_exists("hit") || path_exists("elsewhere"));
}
