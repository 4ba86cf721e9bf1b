/* What sshd must do for one of parlor's accounts: as a Match block, and checked with sshd -T. */
#ifndef HOST_ADMIN_SSHD_H
#define HOST_ADMIN_SSHD_H

#include "base/params.h"

/* The rules for the account that takes any key, and runs `login` with its fingerprint. */
Params sshd_rules_for_players(const char *login, const char *keys_file);
/* For the account that asks for nothing; or, unless `welcome`, lets nobody in. */
Params sshd_rules_for_guests(bool welcome);

void sshd_write_block(const char *account, const Params *rules, FILE *out);

typedef enum { SSHD_AGREES, SSHD_UNASKED, SSHD_DISAGREES } SshdVerdict;

/*
 * Asks the server under `root` which rules it would apply to the account. Each that differs is an
 * error. If the server can't be asked, a warning says why.
 */
SshdVerdict sshd_check(const char *root, const char *account, const Params *rules, bool needs_pam,
		       Diags *diags);

#endif
