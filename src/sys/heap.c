#include "sys/heap.h"

#include <stdlib.h>

#ifdef __GLIBC__
#include <malloc.h>
#endif

enum { OWN_MAPPING_SIZE = 128 << 10 };

void heap_keep_lean(void)
{
#ifdef __GLIBC__
    mallopt(M_MMAP_THRESHOLD, OWN_MAPPING_SIZE);
    mallopt(M_ARENA_MAX, 1); /* each thread would otherwise keep a heap of its own after it ends */
#endif
}

void heap_trim(void)
{
#ifdef __GLIBC__
    malloc_trim(0);
#endif
}
