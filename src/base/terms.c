#include "base/terms.h"

const char *const MARKER_WORDS[MARKER_KIND_COUNT] = {"TODO", "FIXME", "HACK"};
