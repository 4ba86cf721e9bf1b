/* The machine, or a folder that stands for it, which `host setup` and `host check` look at. */
#ifndef HOST_ADMIN_MACHINE_H
#define HOST_ADMIN_MACHINE_H

#include "host/admin/admin.h"

#define CONFIGURATION "/etc/ssh/sshd_config.d/parlor.conf"
#define GUEST_SHELL "/usr/local/bin/parlor-guest"
#define PAM_FILE "/etc/pam.d/sshd"
/* In the comment of each account and the first lines of each file that setup makes. */
#define MARK "made by parlor host setup"
/* The guest's password stays locked, so no other service can let them in. */
#define PAM_RULE "auth sufficient pam_succeed_if.so quiet user = guest # " MARK

/* `strings` holds every string that these functions return. The caller frees it at the end. */
typedef struct {
	const Params *options;
	const char *root; /* "" for the machine itself */
	const char *folder, *program;
	bool guests; /* they are let in */
	Strings strings;
} Machine;

bool machine_open(Machine *machine, const Params *options, Diags *diags);
char *machine_format(Machine *machine, const char *format, ...) PRINTF_LIKE(2, 3);
/* `file` is a path such as /etc/passwd, taken within the root. A missing one reads as NULL. */
char *machine_path(Machine *machine, const char *file);
char *machine_read(Machine *machine, const char *file);
bool machine_file_has(Machine *machine, const char *file, const char *text);

enum { ACCOUNT_ID = 2, ACCOUNT_COMMENT = 4, ACCOUNT_SHELL = 6 };

/* That field of the account's line in /etc/passwd; or NULL if there is no such account. */
const char *machine_account(Machine *machine, const char *name, int field);
/* Whether there is such an account, and setup made it or the host gave it to parlor by hand. */
bool machine_has_our_account(Machine *machine, const char *name);
/* The command that lets a player in. It has the limits given to setup, or else those in `file`. */
const char *machine_login(Machine *machine, const char *file, const char *usual_idle);

/* The Match block that confines the account "play" or "guest". */
const char *sshd_block(Machine *machine, const char *account);

typedef enum { SSHD_AGREES, SSHD_UNASKED, SSHD_DISAGREES } SshdVerdict;

/*
 * Asks the server which rules it would apply to the account. Each that differs from the block's is
 * an error. If the server can't be asked, a warning says why.
 */
SshdVerdict sshd_check(Machine *machine, const char *account, Diags *diags);

#endif
