/* What a game that is played alone leaves on a host for others to meet: a record, or a grave. */
#ifndef HOST_STORE_LEGACY_H
#define HOST_STORE_LEGACY_H

#include "engine/store/journal.h"
#include "engine/store/records.h"
#include "host/store/db.h"

typedef enum { RECORD_MISSED, RECORD_SET, RECORD_TAKEN /* from somebody else */ } RecordClaim;

/* Makes an unassisted win the record if its score is the lowest yet. `work` may be NULL. */
RecordClaim legacy_claim_record(Db *db, const char *player, const char *work,
				const Journal *journal, int score);
/* A new string. */
char *legacy_record_path(const Db *db, int id);
/* Removes the records of a player, or of a work. */
void legacy_drop_records(Db *db, const char *player, const char *work);

/* Returns its number; or 0 for a guest, who has none. */
int legacy_dig_grave(Db *db, const char *player, const char *game, int place);
void legacy_set_last_words(Db *db, int grave, const char *words);
/* Those of other players, which that one may see. */
Graves legacy_graves(Db *db, const char *reader, const char *game, int place);

#endif
