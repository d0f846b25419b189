#ifndef TERM_PROBE_H
#define TERM_PROBE_H

/* The name of the terminfo entry that term_probe chose. */
const char *probe_entry(void);

#endif
