#include "repo/health/marker_count.h"
#include "repo/source/ascii.h"

#include <stdbool.h>
#include <string.h>

#if defined(__x86_64__) && defined(__GNUC__)
#define HAS_AVX2_PATH
#include <immintrin.h>
#endif

static bool is_marker_at(const struct marker_window *window, size_t at, int kind)
{
    size_t end = at + strlen(MARKER_WORDS[kind]);

    return end <= window->size && memcmp(window->bytes + at, MARKER_WORDS[kind], end - at) == 0 &&
           (at == 0 || !is_word(window->bytes[at - 1])) &&
           (end == window->size || !is_word(window->bytes[end]));
}

void marker_count_portable(struct marker_window window, int64_t counts[MARKER_KIND_COUNT])
{
    for (int kind = 0; kind < MARKER_KIND_COUNT; kind++) {
        for (size_t at = window.from; at < window.to; at++) {
            const char *first = memchr(window.bytes + at, MARKER_WORDS[kind][0], window.to - at);

            if (!first)
                break;
            at = (size_t)(first - window.bytes);
            counts[kind] += is_marker_at(&window, at, kind);
        }
    }
}

#ifdef HAS_AVX2_PATH
#define AVX2 __attribute__((target("avx2")))

enum { LANES = 32 };

/* Which of the 32 bytes at `at` are `letter`. */
AVX2 static inline __m256i lanes_equal(const char *at, char letter)
{
    return _mm256_cmpeq_epi8(_mm256_loadu_si256((const void *)at), _mm256_set1_epi8(letter));
}

/* Where `word` may start. Two letters would match too often in headers full of capitals. */
AVX2 static inline __m256i lanes_like(const char *at, const char *word)
{
    return lanes_equal(at, word[0]) & lanes_equal(at + 2, word[2]) & lanes_equal(at + 3, word[3]);
}

/* Counts in whole vectors, and returns where it stopped. */
AVX2 static size_t count_avx2(const struct marker_window *window, int64_t *counts)
{
    size_t at = window->from;

    for (size_t to = window->to; at + LANES + MARKER_LOOKAHEAD <= to; at += LANES) {
        const char *block = window->bytes + at;
        uint32_t likely = (uint32_t)_mm256_movemask_epi8(
            lanes_like(block, "TODO") | lanes_like(block, "FIXME") | lanes_like(block, "HACK"));

        for (; __builtin_expect(likely != 0, 0); likely &= likely - 1)
            for (int kind = 0; kind < MARKER_KIND_COUNT; kind++)
                counts[kind] += is_marker_at(window, at + __builtin_ctz(likely), kind);
    }
    return at;
}
#endif

void marker_count(struct marker_window window, int64_t counts[MARKER_KIND_COUNT])
{
#ifdef HAS_AVX2_PATH
    if (__builtin_cpu_supports("avx2"))
        window.from = count_avx2(&window, counts);
#endif
    marker_count_portable(window, counts);
}
