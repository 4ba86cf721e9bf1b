/* The database's tables. A released step never changes: a new version adds another. */
#ifndef HOST_STORE_SCHEMA_H
#define HOST_STORE_SCHEMA_H

extern const char *const schema_steps[];
extern const int schema_version;

#endif
