/* Small helpers that C leaves out. */
#ifndef BASE_MACROS_H
#define BASE_MACROS_H

#include <stddef.h>

/* The number of elements in an array (not a pointer). */
#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

/* A list of strings ended by NULL, which lives as long as the enclosing block. */
#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})

/* The flag for the enumerator `n` in a 32-bit set. */
#define BIT(n) (1u << (n))

/* Fails the build once there are more things than a set of this type has bits. */
#define FITS_SET(count, type) _Static_assert((count) <= 8 * sizeof(type), #count " outgrew " #type)

#ifdef __GNUC__
#define ALWAYS_INLINE inline __attribute__((always_inline))
#define PRINTF_LIKE(format_at, args_at) __attribute__((format(printf, format_at, args_at)))
#else
#define ALWAYS_INLINE inline
#define PRINTF_LIKE(format_at, args_at)
#endif

static inline int min_int(int a, int b)
{
    return a < b ? a : b;
}

static inline int max_int(int a, int b)
{
    return a > b ? a : b;
}

static inline int clamp_int(int value, int low, int high)
{
    return max_int(low, min_int(value, high));
}

#endif
