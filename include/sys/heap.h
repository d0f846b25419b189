/* The allocator's hoard. */
#ifndef SYS_HEAP_H
#define SYS_HEAP_H

/* Has all threads allocate from one heap, since heap_trim cannot shrink those of their own. */
void heap_share(void);

/* Gives freed memory back to the system, where the C library would otherwise keep it. */
void heap_trim(void);

#endif
