/* The allocator's hoard. */
#ifndef SYS_HEAP_H
#define SYS_HEAP_H

/*
 * Has each large block go back to the system when freed. Left alone, glibc learns from a survey to
 * keep them, even in the heaps of its threads, which heap_trim cannot shrink.
 */
void heap_keep_lean(void);

/* Gives freed memory back to the system, where the C library would otherwise keep it. */
void heap_trim(void);

#endif
