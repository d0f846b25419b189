#include "app/frontend/editor.h"

#include <stdlib.h>
#include <string.h>

#include "base/field.h"
#include "base/text.h"
#include "sys/paths.h"
#include "sys/process.h"

#define BLANKS " \t\n"

enum line_syntax {
    LINE_PLUS,   /* +12 path: vi, Emacs, nano, and whatever is not listed below */
    LINE_SUFFIX, /* path:12 */
    LINE_GOTO,   /* --goto path:12 */
    LINE_OPTION, /* --line 12 path */
    LINE_NONE,
    LINE_SYNTAX_COUNT
};

static const char *const *const EDITORS[LINE_SYNTAX_COUNT] = {
    [LINE_PLUS] = WORDS("vi", "vim", "nvim", "emacs", "emacsclient", "nano"),
    [LINE_SUFFIX] =
        WORDS("hx", "helix", "subl", "subl3", "sublime", "sublime_text", "zed", "zeditor", "zedit"),
    [LINE_GOTO] = WORDS("code", "code-insiders", "code-oss", "codium", "vscodium", "cursor",
                        "windsurf", "positron"),
    [LINE_OPTION] =
        WORDS("kate", "mate", "idea", "clion", "pycharm", "goland", "webstorm", "rider", "rubymine",
              "phpstorm", "rustrover", "datagrip", "dataspell", "appcode", "studio",
              "android-studio", "intellij-idea", "charm", "mine", "xed", "kwrite"),
    [LINE_NONE] = WORDS("ed", "open", "xdg-open", "notepad"),
};

const char *editor_setting(void)
{
    for (const char *const *name = WORDS("VISUAL", "EDITOR"); *name; name++) {
        const char *value = getenv(*name);

        if (value && value[strspn(value, BLANKS)])
            return value;
    }
    return NULL;
}

/* Appends the word at `*cursor` without its quoting. False if it ends inside quotes. */
static bool read_word(const char **cursor, struct buffer *word)
{
    const char *at = *cursor;
    char quote = 0;

    for (; *at && (quote || !strchr(BLANKS, *at)); at++) {
        if (quote ? *at == quote : *at == '\'' || *at == '"') {
            quote = quote ? 0 : *at;
            continue;
        }
        if (*at == '\\' && at[1] && (!quote || (quote == '"' && strchr("\"\\$`", at[1]))))
            at++;
        buffer_add(word, at, 1);
    }
    *cursor = at;
    return !quote;
}

/* Returns the number of words, or 0 if a quote is left open. */
static int split_words(struct arena *arena, const char *text, const char **words)
{
    const char *home = path_home(arena);
    struct buffer word = {0};
    bool is_closed = true;
    int count = 0;

    while (*(text += strspn(text, BLANKS))) {
        buffer_truncate(&word, 0);
        if (home && text_starts_with(text, "~/")) {
            buffer_add_text(&word, home);
            text++;
        }
        is_closed = read_word(&text, &word);
        words[count++] = arena_text(arena, buffer_text(&word));
    }
    buffer_free(&word);
    return is_closed ? count : 0;
}

/* JetBrains' launchers come in editions, such as idea64.exe and pycharm-community. */
static const char *plain_name(struct arena *arena, const char *word)
{
    const char *file = path_name(word);
    char *name = arena_copy(arena, file, strcspn(file, "."));

    for (const char *const *end = WORDS("64", "-community", "-professional", "-ultimate", "-eap");
         *end; end++)
        if (text_ends_with(name, *end))
            name[strlen(name) - strlen(*end)] = '\0';
    return name;
}

/* The editor need not come first: `env LANG=C code -w`. */
static enum line_syntax syntax_of(struct arena *arena, const char *const *words)
{
    for (; *words; words++) {
        const char *name = plain_name(arena, *words);

        for (enum line_syntax syntax = 0; syntax < LINE_SYNTAX_COUNT; syntax++)
            if (words_find(EDITORS[syntax], name) >= 0)
                return syntax;
    }
    return LINE_PLUS;
}

/* VS Code takes the first number between colons for the line, even in the middle of a path. */
static bool has_number_after_colon(const char *path)
{
    for (const char *colon = strchr(path, ':'); colon; colon = strchr(colon + 1, ':')) {
        char after = colon[1 + strspn(colon + 1, "0123456789")];

        if (!after || after == ':')
            return true;
    }
    return false;
}

const char *const *editor_command(struct arena *arena, const char *editor, const char *path,
                                  int line, struct error *error)
{
    editor = editor ? editor : "vi";

    const char **words = arena_new(arena, strlen(editor) + 4, sizeof *words);
    int count = split_words(arena, editor, words);

    if (count == 0) {
        error_set(error, "the editor, %.100s, has a quote that is not closed", editor);
        return NULL;
    }

    enum line_syntax syntax = syntax_of(arena, words);
    bool is_ambiguous = has_number_after_colon(path);
    if (line < 1 || (syntax == LINE_GOTO && is_ambiguous))
        syntax = LINE_NONE;
    if (syntax == LINE_GOTO || syntax == LINE_OPTION)
        words[count++] = syntax == LINE_GOTO ? "--goto" : "--line";
    if (syntax == LINE_PLUS || syntax == LINE_OPTION)
        words[count++] = arena_printf(arena, "%s%d", syntax == LINE_PLUS ? "+" : "", line);
    if (syntax == LINE_GOTO || syntax == LINE_SUFFIX) /* a column settles which number is which */
        path = arena_printf(arena, "%s:%d%s", path, line, is_ambiguous ? ":1" : "");
    words[count] = path;
    return words;
}
