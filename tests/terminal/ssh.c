/* A real OpenSSH server on loopback, with keys made here and the configuration of the manual. */
#include <netinet/in.h>
#include <signal.h>
#include <unistd.h>

#include "base/path.h"
#include "support/sample.h"
#include "support/test.h"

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

/* Writes a file of the manual, with this user, program and folder in place of the manual's. */
static void write_from_manual(const char *name)
{
	must(keep(mem_format(
		"sed -n '/file: %s$/,/^\\.Ed/p' '%s' | sed -E -e '/^\\./d; s/\\\\e/\\\\/g' "

		"-e \"s,/usr/local/bin/parlor ,env HOME=$HOME PARLOR_DATA=$PARLOR_DATA $PARLOR ,\" "
		"-e \"s,/etc/ssh/|/var/games/,$HOME/,\" -e '/Password/d' >%s",
		name, project_path("man/parlor-hosting.7"), name)));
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
static Host start_host(const char *configuration, const char *user, const char *shell)
{
	Host host = {.port = free_port(), .user = user};
	write_from_manual(configuration);
	must("for key in host one two; do ssh-keygen -q -t ed25519 -N '' -f $key; done");
	must(keep(mem_format("echo \"[127.0.0.1]:%d $(cat host.pub)\" >known_hosts", host.port)));
	unsigned id = getuid() ? getuid() : PRETENDED_USER;
	write_text("passwd", keep(mem_format("%s:x:%u:%u::%s:%s\n", user, id, getgid(),
					     getenv("HOME"), shell)));
	write_text("group", keep(mem_format("%s:x:%u:\n", user, getgid())));
	write_text("sshd_config",
		   keep(mem_format(
			   "ListenAddress 127.0.0.1:%d\nHostKey %s/host\nAuthorizedKeysFile "
			   "%s/one.pub\n"
			   "PidFile none\nStrictModes no\nUsePAM no\nPasswordAuthentication no\n"
			   "KbdInteractiveAuthentication no\nAcceptEnv LANG LC_*\n%s",
			   host.port, getenv("HOME"), getenv("HOME"), read_text(configuration))));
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

TEST(ssh_player_is_cut_off_and_comes_back_to_the_same_position)
{
	Host host = start_host("parlor.conf", "play", "/bin/sh");
	write_from_manual("add-player");
	must("sh add-player one one.pub; sh add-player two two.pub");
	assert_int_not_equal(run_shell("sh add-player 'x\" y' two.pub").status, 0);

	Pty *pty = connect_to(host, "one", "");
	pty_expect(pty, "▸ Below Stairs");
	pty_send(pty, "j\r/night-shift\r");
	pty_expect(pty, "undo");
	sample_change(samples, pty);
	kill(pty->pid, SIGKILL);
	pty_stop(pty);

	pty = connect_to(host, "two", "");
	pty_expect(pty, "? help");
	assert_lacks(pty_text(pty), "continues");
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

TEST(ssh_stranger_gets_the_games_and_nothing_else)
{
	write_from_manual("parlor-guest");
	must("chmod +x parlor-guest");
	Host host = start_host("guest.conf", "guest", keep(path_resolve("parlor-guest")));
	Pty *pty = connect_to(host, "one", "-t \"touch $HOME/hit\"");
	pty_expect(pty, "? help");
	pty_send(pty, "q");
	assert_int_equal(pty_finish(pty), 0);
	pty_stop(pty);

	pty = connect_to(host, "one", "-T \"touch $HOME/hit\"");
	assert_int_equal(pty_finish(pty), 1);
	assert_contains(pty->output, "playing needs a terminal");
	pty_stop(pty);
	assert_int_not_equal(access("hit", F_OK), 0);
	pty_stop(host.server);
}

/* As su(1) runs it: with the caller's environment, and their command after -c. */
TEST(ssh_guest_shell_starts_the_kiosk_whatever_it_is_asked)
{
	write_from_manual("parlor-guest");
	assert_contains(read_text(project_path("man/parlor-hosting.7")),
			"--shell /usr/local/bin/parlor-guest");
	Pty *pty = pty_start("env XDG_STATE_HOME=$HOME/elsewhere sh parlor-guest -c 'touch hit'");
	pty_expect(pty, "▸ Below Stairs");
	pty_send(pty, "j\r/night-shift\r");
	pty_expect(pty, "undo");
	pty_send(pty, "\32");
	pty_expect(pty, "no shell");
	pty_stop(pty);
	assert_false(path_exists("hit") || path_exists("elsewhere"));
}
