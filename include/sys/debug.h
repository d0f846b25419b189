/* The log of what was skipped and why, which DUNGEON_DEBUG=1 turns on. */
#ifndef SYS_DEBUG_H
#define SYS_DEBUG_H

#include "base/macros.h"

/* Writes one line to stderr, made safe for a terminal, if the log is on. */
void debug_log(const char *format, ...) PRINTF_LIKE(1, 2);

#endif
