/* `parlor host setup` on a scratch root. terminal/ssh.c tries its rules on a real server. */
#include "unit/host/fixture.h"

#define RULES "root/etc/ssh/sshd_config.d/parlor.conf"
#define GUEST_SHELL "root/usr/local/bin/parlor-guest"
#define PAM_FILE "root/etc/pam.d/sshd"

static Ran set_up(const char *options)
{
	write_text("mocked", "");
	return run_shell("parlor host setup --root root --yes %s", options);
}

TEST(host_setup_asks_first_spares_other_accounts_and_can_be_undone)
{
	host_mock_accounts("root");
	Ran ran = run_shell("echo n | parlor host setup --root root");
	assert_contains(ran.out, "run useradd --prefix");
	assert_contains(ran.err, "nothing was changed");
	assert_string_equal(run_shell("find root -type f -size +0").out, "");

	write_text("root/etc/passwd", "guest:x:1001:1001:A lodger:/home/guest:/bin/sh\n");
	assert_contains(set_up("--guests").err, "not parlor's");
	write_text("root/etc/passwd", "");
	assert_contains(set_up("--board root/etc").err, "other things than parlor's");

	write_text(RULES, "# by hand\n");
	for (int i = 0; i < 2; i++)
		assert_int_equal(set_up("--guests").status, 0);
	assert_string_equal(run_shell("cut -d: -f1 root/etc/passwd").out, "play\nguest\n");
	assert_contains(read_text(RULES), "AuthorizedKeysCommand");

	write_text("root/home/play/save", "");
	ran = set_up("--undo");
	assert_int_equal(ran.status, 0);
	assert_contains(ran.out, "/root/etc/passwd /tmp");
	assert_string_equal(
		run_shell("stat -c %%A root/var/games/parlor root/home/play | cut -c5,6,8-").out,
		"-----\n-----\n");
	assert_string_equal(read_text(RULES), "# by hand\n");
	assert_string_equal(read_text("root/etc/passwd"), "");
	assert_false(path_exists(GUEST_SHELL));
}

TEST(host_setup_leaves_no_empty_password_and_lets_guests_in_only_when_asked)
{
	host_mock_accounts("root");
	write_text(PAM_FILE, "@include common-auth\n");
	set_up("");
	assert_string_equal(run_shell("cut -d: -f1 root/etc/passwd").out, "play\n");
	assert_lacks(read_text(RULES), "guest");

	for (int i = 0; i < 2; i++)
		set_up("--guests");
	assert_contains(read_text("mocked"), "--password * --expiredate  --shell /tmp");
	assert_string_equal(read_text(PAM_FILE),
			    "auth sufficient pam_succeed_if.so quiet user = guest # made by parlor "
			    "host setup\n@include common-auth\n");
	assert_contains(read_text(RULES), "PermitEmptyPasswords yes");

	set_up("");
	assert_string_equal(run_shell("grep -c 'usermod.*--password \\* .* guest$' mocked").out,
			    "1\n");
	assert_string_equal(read_text(PAM_FILE), "@include common-auth\n");
	assert_lacks(read_text(RULES), "PermitEmptyPasswords yes");
}

TEST(host_setup_keeps_its_folder_and_limits_and_stays_within_its_root)
{
	host_mock_accounts("root");
	assert_int_equal(set_up("--guests --board elsewhere --quota 99").status, 0);
	assert_false(path_exists("elsewhere"));
	const char *folder =
		keep(mem_format("--board %s/root%s/elsewhere ", getenv("HOME"), getenv("HOME")));
	set_up("--guests");
	assert_contains(read_text(RULES), folder);
	assert_contains(read_text(RULES), "--quota 99 %f");
	assert_contains(read_text(GUEST_SHELL), "--quota 99 --idle 300\n");
	set_up("--guests --idle 7");
	set_up("--guests");
	assert_contains(read_text(RULES), "--quota 99 --idle 7 %f");
	assert_contains(read_text(GUEST_SHELL), "--quota 99 --idle 7\n");

	run_shell("mkdir outside; ln -s $HOME/outside root/srv");
	assert_contains(set_up("--board /srv").err, "outside --root");
}

TEST(host_guest_keeps_their_locale_and_wish_for_no_colour)
{
	host_mock_accounts("root");
	set_up("--guests");
	run_shell("sed -i 's,^    /.* host login .*,    env,' " GUEST_SHELL);
	const char *out =
		run_shell("LC_CTYPE='a b' NO_COLOR=1 XDG_DATA_HOME=/x sh " GUEST_SHELL).out;
	assert_contains(out, "LC_CTYPE=a b\nNO_COLOR=1\n");
	assert_lacks(out, "XDG");
	assert_lacks(out, "COLORTERM");
}

TEST(host_tasks_find_the_folder_that_setup_made)
{
	host_mock_accounts("root");
	run_shell("parlor host setup --yes --root root");
	assert_string_equal(run_shell("parlor host notice hello --root root").err, "");
	assert_true(path_exists("root/var/games/parlor/board.db"));
}

TEST(host_setup_gives_an_empty_root_its_files_of_accounts)
{
	host_mock_accounts("root");
	run_shell("rm -r root/etc");
	assert_int_equal(set_up("").status, 0);
	assert_string_equal(run_shell("ls root/etc").out, "group\npasswd\nshadow\nssh\n");
}

TEST(host_setup_refuses_a_machine_without_shadow_passwords_but_can_be_undone_there)
{
	host_mock_accounts("root");
	set_up("");
	remove("root/etc/shadow");
	Ran ran = set_up("");
	assert_int_equal(ran.status, 1);
	assert_contains(ran.err, "root/etc/shadow: error: this is missing");
	assert_contains(ran.err, "pwconv");
	assert_string_equal(read_text("mocked"), "");
	assert_int_equal(set_up("--undo").status, 0);
}
