#include "likeness.h"

#include "base/text.h"
#include "repo/source/ascii.h"

enum { MIN_WORD_SIZE = 3, MIN_STEM_SIZE = 4, MAX_WORD_SIZE = 40 };

static const char *const ENDINGS[] = {"ing", "ed", "es", "e", "s"};

static void cut_ending(char *word)
{
    for (int i = 0; i < COUNT_OF(ENDINGS); i++) {
        if (text_ends_with(word, ENDINGS[i]) &&
            strlen(word) >= MIN_STEM_SIZE + strlen(ENDINGS[i])) {
            word[strlen(word) - strlen(ENDINGS[i])] = '\0';
            return;
        }
    }
}

enum likeness likeness_of(const char *remark, const char *other, size_t size)
{
    int words = 0, shared = 0;

    while (*remark && size > 0) {
        size_t length = word_length(remark);
        char word[MAX_WORD_SIZE + 1] = "";

        for (size_t i = 0; i < length && i < MAX_WORD_SIZE; i++)
            word[i] = to_lower(remark[i]);
        if (length >= MIN_WORD_SIZE && !is_listed("the this that and for", word, strlen(word))) {
            cut_ending(word);
            words++;
            shared += has_phrase(other, size, word);
        }
        remark += length > 0 ? length : 1;
    }
    if (shared * 2 <= words)
        return LIKENESS_LITTLE;
    return shared == words ? LIKENESS_ALL : LIKENESS_MOST;
}
