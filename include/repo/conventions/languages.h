/* Tells a file's language, by data/repo/languages.yaml. Any thread may ask. */
#ifndef REPO_CONVENTIONS_LANGUAGES_H
#define REPO_CONVENTIONS_LANGUAGES_H

#include "repo/source/language.h"

/* The language that the name of `path` tells, its extension in any letter case; or NULL. */
const struct language *language_of(const char *path);

/* The language of the interpreter that the #! line of `text` names, or NULL. */
const struct language *language_of_script(const char *text);

#endif
