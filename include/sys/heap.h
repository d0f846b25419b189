/* The allocator's hoard. */
#ifndef SYS_HEAP_H
#define SYS_HEAP_H

/* Gives freed memory back to the system, where the C library would otherwise keep it. */
void heap_trim(void);

#endif
