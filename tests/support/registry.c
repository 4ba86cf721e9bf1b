#include "support/registry.h"

static Case *first;
static Case **last = &first;

void registry_add(Case *entry)
{
	*last = entry;
	last = &entry->next;
}

const Case *registry_first(void)
{
	return first;
}
