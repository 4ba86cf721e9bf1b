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
static Ran set_up(const char *options)
{
	return run_shell("parlor host setup --root root --yes %s", options);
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

/* From OpenSSH 9.8 on, sshd runs other programs, which lie beside it where it was unpacked. */
static const char *helper_paths(void)
{
	static const char *const helpers[][2] = {{"SshdSessionPath", "sshd-session"},
						 {"SshdAuthPath", "sshd-auth"}};
	const char *lines = "";
	for (int i = 0; i < COUNT(helpers); i++) {
		char *path = project_path(
			keep(path_join(".build/tools/usr/lib/openssh", helpers[i][1])));
		if (path_exists(path))
			lines = keep(mem_format("%s%s %s\n", lines, helpers[i][0], path));
	}
	return lines;
}

/*
 * The server's one account is in files of the test's own, by way of nss_wrapper. Under root it is
 * also told that it is that user, so it needs nothing of the system's: no account and no /run/sshd.
 * `site` is the rest of its configuration.
 */
static Host prepare_host(const char *user, const char *shell, const char *site)
{
	Host host = {.port = free_port(), .user = user};
	const char *home = getenv("HOME");
	const char *server = str_trim(run_shell("command -v sshd").out);
	host_mock_accounts("root");
	must("for key in host one two; do ssh-keygen -q -t ed25519 -N '' -f $key; done");
	must(keep(mem_format("echo \"[127.0.0.1]:%d $(cat host.pub)\" >known_hosts", host.port)));
	unsigned id = getuid() ? getuid() : PRETENDED_USER;
	write_text("passwd",
		   keep(mem_format("%s::%u:%u::%s:%s\n", user, id, getgid(), home, shell)));
	write_text("group", keep(mem_format("play:x:%u:\n", getgid())));
	write_text("root/etc/ssh/sshd_config",
		   keep(mem_format("Include %s/root/etc/ssh/sshd_config.d/*.conf\n%s%s"
				   "ListenAddress 127.0.0.1:%d\nHostKey %s/host\nPidFile none\n"
				   "StrictModes no\nUsePAM no\nPasswordAuthentication no\n"
				   "SetEnv PARLOR_DATA=%s\n",
				   home, site, helper_paths(), host.port, home,
				   getenv("PARLOR_DATA"))));
	write_text("mocks/sshd",
		   keep(mem_format(
			   "#!/bin/sh\nexec env LD_PRELOAD='libuid_wrapper.so libnss_wrapper.so' "
			   "UID_WRAPPER=%d UID_WRAPPER_INITIAL_RUID=%u UID_WRAPPER_INITIAL_EUID=%u "
			   "UID_WRAPPER_INITIAL_SUID=%u NSS_WRAPPER_PASSWD=$HOME/passwd "
			   "NSS_WRAPPER_GROUP=$HOME/group '%s' \"$@\"\n",
			   !getuid(), id, id, id, server)));
	must("chmod +x mocks/sshd");
	return host;
}

/* On a pty, it is hung up on when the test ends, however that is. */
static Host start_server(Host host)
{
	host.server = pty_start("sshd -D -e -f $HOME/root/etc/ssh/sshd_config");
	pty_expect(host.server, "Server listening");
	return host;
}

static Host start_host(const char *site)
{
	Host host = prepare_host("play", "/bin/sh", site);
	Ran ran = set_up("");
	assert_string_equal(ran.err, "");
	assert_contains(ran.out, "sshd has checked the rules");
	return start_server(host);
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
	Host host = start_host("");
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
	/* The map favours ann, so the game is not rated. */
	assert_contains(run_shell("parlor host players --json --board " HOST_BOARD).out,
			"\"keys\":1,\"games\":0,\"rating\":1500");
	pty_stop(ann);
	pty_stop(bob);
	pty_stop(host.server);
}

TEST(ssh_key_gets_the_kiosk_whatever_it_asks_for)
{
	Host host = start_host("");
	pty_stop(sign_up(host, "one", "ann"));
	Pty *pty = connect_to(host, "one", "-T \"touch $HOME/hit\"");
	assert_int_equal(pty_finish(pty), 2);
	assert_contains(pty->output, "this host takes: status");
	assert_false(path_exists("hit"));
	pty_stop(pty);
	pty_stop(host.server);
}

/* The key's line is as version 1.0's manual had it. */
TEST(ssh_player_added_by_hand_is_cut_off_and_comes_back_to_the_same_position)
{
	Host host = start_host("");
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
	/*
	 * This server has no PAM, so the test's own file of accounts stands in for the rule there.
	 */
	Host host = prepare_host("guest", keep(path_resolve(GUEST_SHELL)), "");
	assert_contains(set_up("--guests").err, "only with \"UsePAM yes\"");
	host = start_server(host);
	Pty *pty = connect_to(host, "one", "-o PubkeyAuthentication=no -t \"touch $HOME/hit\"");
	pty_expect(pty, "? help");
	pty_send(pty, "t");
	pty_expect(pty, "Things to do");
	pty_send(pty, "qq");
	assert_int_equal(pty_finish(pty), 0);
	pty_stop(pty);
	assert_false(path_exists("hit"));
	pty_stop(host.server);
}

/* As su(1) runs it: with the caller's environment, and their command after -c. */
TEST(ssh_guest_shell_starts_the_kiosk_whatever_it_is_asked)
{
	host_mock_accounts("root");
	set_up("--guests");
	Pty *pty =
		pty_start("env XDG_STATE_HOME=$HOME/elsewhere sh " GUEST_SHELL " -c 'touch hit'");
	open_first_level(pty);
	pty_send(pty, "\32");
	pty_expect(pty, "no shell");
	pty_stop(pty);
	assert_false(path_exists("hit") || path_exists("elsewhere"));
}

TEST(ssh_kiosk_holds_whatever_else_the_server_allows)
{
	Host host = start_host(
		keep(mem_format("TrustedUserCAKeys %s/two.pub\nAcceptEnv *\n"
				"ForceCommand touch hit\nAllowUsers nobody\n"
				"AllowGroups nobody\nAuthenticationMethods publickey,publickey\n",
				getenv("HOME"))));
	must("ssh-keygen -q -s two -I site -n play one.pub");
	Pty *pty = connect_to(host, "one", "-o SetEnv=XDG_STATE_HOME=$HOME/hit -t 'touch hit'");
	pty_expect(pty, "Name: ");
	assert_contains(pty->output,
			str_trim(run_shell("ssh-keygen -lf one.pub | cut -d' ' -f2").out));
	pty_send(pty, "ann\r");
	open_first_level(pty);
	sample_change(samples, pty);
	assert_false(path_exists("hit"));
	pty_stop(pty);
	pty_stop(host.server);
}

TEST(ssh_setup_shuts_an_account_that_the_server_would_not_confine)
{
	prepare_host("play", "/bin/sh", "DenyUsers p*\n");
	write_text("root/etc/ssh/sshd_config.d/00-site.conf", "Match User *\nX11Forwarding yes\n");
	Ran ran = set_up("");
	assert_int_equal(ran.status, 1);
	assert_contains(ran.err,
			"for play, sshd has \"X11Forwarding yes\", where parlor needs \"no\"");
	assert_contains(ran.err, "DenyUsers or DenyGroups shuts play out");
	assert_lacks(ran.out, "anyone with a key");
	assert_contains(read_text("mocked"), "--expiredate 1 play");
}

TEST(ssh_client_can_ask_for_the_news_and_its_status)
{
	Host host = start_host("");
	Pty *ann = sign_up(host, "one", "ann");
	pty_stop(sign_up(host, "two", "bob"));
	static const char *const answers[][2] = {
		{"-T news", "ann joined"}, {"-T status", "1 on"}, {"-T who", "between games"}};
	for (int i = 0; i < COUNT(answers); i++) {
		Pty *pty = connect_to(host, "two", answers[i][0]);
		assert_int_equal(pty_finish(pty), 0);
		assert_contains(pty->output, answers[i][1]);
		pty_stop(pty);
	}
	pty_stop(ann);
	pty_stop(host.server);
}

TEST(ssh_check_says_what_is_wrong_with_a_host)
{
	prepare_host("play", "/bin/sh", "");
	assert_contains(run_shell("parlor host check --root root").err,
			"parlor.conf: error: this is missing");
	set_up("");
	assert_contains(run_shell("parlor host check --root root").out,
			"is set up as it should be");
	must("chmod o+r " HOST_BOARD "; echo rubbish >" HOST_BOARD "/board.db; "
	     "sed -i '/PermitTunnel/s/no/yes/' root/etc/ssh/sshd_config.d/parlor.conf");
	Ran ran = run_shell("parlor host check --root root");
	assert_int_equal(ran.status, 1);
	assert_contains(ran.err, "mode is 2774");
	assert_contains(ran.err, "the database is damaged");
	assert_contains(ran.err, "PermitTunnel yes");
}

TEST(ssh_one_key_publishes_a_level_and_another_sets_its_record)
{
	Host host = start_host("");
	const char *level = project_path("levels/levels/night-shift.txt");
	const char *moves = str_trim(run_shell("parlor solve %s", level).out);
	pty_stop(sign_up(host, "one", "ann"));
	Pty *pty = connect_to(host, "one", keep(mem_format("-T publish hall.txt <%s", level)));
	assert_int_equal(pty_finish(pty), 0);
	assert_contains(pty->output, "Published as ann/hall.");
	pty_stop(pty);

	pty = connect_to(host, "two", "-t plain");
	pty_expect(pty, "Name: ");
	pty_send(pty, "bob\r");
	pty_expect(pty, "lobby>");
	pty_send(pty, keep(mem_format("shelf ann/hall\rshow 1\r%s\rquit\rquit\r", moves)));
	assert_int_equal(pty_finish(pty), 0);
	pty_stop(pty);

	pty = connect_to(host, "one", "-T shelf");
	assert_int_equal(pty_finish(pty), 0);
	assert_contains(pty->output, keep(mem_format("1 played, 1 won, 0 likes; record: bob, %d",
						     (int)strlen(moves))));
	pty_stop(pty);
	pty_stop(host.server);
}
