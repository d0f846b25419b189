#include "app/options/config.h"

#include <errno.h>
#include <string.h>

#include "app/options/output.h"
#include "base/text.h"
#include "store/yaml/shape_reader.h"
#include "store/yaml/suggestion.h"
#include "sys/files.h"
#include "sys/paths.h"

/* Stands in for an action, to take keys away. */
#define NO_ACTION "none"

/* Ctrl-C leaves and Ctrl-Z suspends; Ctrl-H and Ctrl-M arrive as Backspace and Enter. */
#define TERMINAL_KEYS "\003\032\b\r"

static const char *const THEME_WORDS[THEME_COUNT + 1] = {"auto", "dark", "light", "high-contrast"};
static const char *const QUALITY_WORDS[] = {"high", "low", NULL};

#define AT(member) offsetof(struct config, member)
static const struct field CONFIG_FIELDS[] = {
    {"theme", AT(theme), FIELD_ENUM, .words = THEME_WORDS},
    {"quality", AT(quality), FIELD_ENUM, .words = QUALITY_WORDS},
    {"mouse", AT(mouse), FIELD_BOOL, .initial = true},
    {"low_health", AT(low_health), FIELD_INT, .min = 0, .max = 100, .initial = UI_LOW_HEALTH},
};
static const struct shape CONFIG_SHAPE = SHAPE("config", struct config, CONFIG_FIELDS);

struct binder {
    const struct shape_reader *reader;
    struct keymap *keymap;
    struct keymap written; /* only what the file has bound so far */
};

/* The action that `name` stands for, ACTION_NONE for NO_ACTION, or -1 after a report. */
static int find_action(const struct shape_reader *reader, const struct node *name)
{
    struct suggestion suggestion = suggestion_for(name);

    if (text_same_word(name->text, NO_ACTION))
        return ACTION_NONE;
    for (int action = ACTION_NONE + 1; action < ACTION_COUNT; action++) {
        if (text_same_word(name->text, action_info(action)->name))
            return action;
        suggestion_offer(&suggestion, action_info(action)->name);
    }
    if (name[1].kind == NODE_SCALAR && action_named(name[1].text) != ACTION_NONE)
        READER_FAIL(reader, name, "the action comes first, then its key: %s: %s", name[1].text,
                    node_phrase(name).text);
    else
        suggestion_report(&suggestion, "action", reader->path, reader->problems);
    return -1;
}

static enum ui_action holder_of(const struct keymap *keymap, uint32_t key)
{
    for (int action = 0; action < ACTION_COUNT; action++)
        for (int i = 0; i < ACTION_MAX_KEYS; i++)
            if (keymap->keys[action][i] == key)
                return action;
    return ACTION_NONE;
}

static void bind_key(struct binder *binder, enum ui_action action, const struct node *name)
{
    uint32_t key = node_has_text(name) ? key_named(name->text) : 0;
    enum ui_action holder = key ? holder_of(&binder->written, key) : ACTION_NONE;

    if (!key) {
        READER_FAIL(binder->reader, name,
                    "a key must be one character (in quotes, if it is a symbol) or a name such as "
                    "<F2>, not %s",
                    node_phrase(name).text);
    } else if (key < ' ' && strchr(TERMINAL_KEYS, (int)key)) {
        READER_FAIL(binder->reader, name, "the terminal keeps %s for itself; choose another key",
                    node_phrase(name).text);
    } else if (holder != ACTION_NONE && holder != action) {
        READER_FAIL(binder->reader, name, "%s is already bound to %s", node_phrase(name).text,
                    action_info(holder)->name);
    } else if (action == ACTION_NONE) {
        keymap_unbind(binder->keymap, key);
    } else {
        struct error cannot_happen;

        keymap_bind(binder->keymap, action_info(action)->name, name->text, &cannot_happen);
        keymap_bind(&binder->written, action_info(action)->name, name->text, &cannot_happen);
    }
}

static void bind_action(struct binder *binder, const struct node *name)
{
    int action = find_action(binder->reader, name);
    const struct node *value = name + 1;
    struct node_list keys =
        value->kind == NODE_LIST ? node_items(value) : (struct node_list){1, value};

    if (action > ACTION_NONE && keys.count > ACTION_MAX_KEYS) {
        READER_FAIL(binder->reader, value, "an action can have at most %d keys", ACTION_MAX_KEYS);
        return;
    }

    /* Backwards, because each goes to the front, and the first is the one that help shows. */
    for (int i = keys.count - 1; i >= 0 && action >= 0; i--)
        bind_key(binder, action, &keys.items[i]);
}

static void read_document(struct binder *binder, struct config *config, const struct node *document)
{
    const struct node *keys = node_get(document, "keys");

    if (document->kind != NODE_NULL)
        shape_read(binder->reader, &CONFIG_SHAPE, config, document, "keys");
    if (!keys || keys->kind == NODE_NULL)
        return;
    if (keys->kind != NODE_MAP) {
        READER_FAIL(binder->reader, keys, "keys must be a mapping such as {explore: O}, not %s",
                    node_phrase(keys).text);
        return;
    }
    EACH_KEY (name, keys)
        bind_action(binder, name);
}

static struct config default_config(void)
{
    struct config config;

    shape_reset(&CONFIG_SHAPE, &config);
    keymap_reset(&config.keymap);
    return config;
}

struct config config_read(const struct source_file *file, struct problems *problems)
{
    struct config config = default_config();
    struct node_pool pool = {0};
    struct shape_reader reader = {
        .path = file->path, .arena = &pool.arena, .problems = problems, .reads_top = true};
    struct binder binder = {.reader = &reader, .keymap = &config.keymap};
    const struct node *documents = node_parse(&pool, file, problems);

    for (int i = 0; documents && i < documents->count; i++)
        read_document(&binder, &config, &documents->children[i]);
    arena_free(&pool.arena);
    return config;
}

static struct config read_own(struct problems *problems)
{
    struct config config = default_config();
    struct arena arena = {0};
    struct buffer bytes = {0};
    struct error error;
    const char *folder = path_config_dir(&arena);
    const char *path = folder ? arena_printf(&arena, "%s/" CONFIG_FILE_NAME, folder) : NULL;

    if (path && file_read(path, NODE_MAX_FILE_SIZE, &bytes, &error))
        config =
            config_read(&(struct source_file){path, buffer_text(&bytes), bytes.size}, problems);
    else if (path && errno != ENOENT && errno != ENOTDIR)
        problems_add(problems, (struct file_place){path, 1, 1}, "%s", error.message);
    buffer_free(&bytes);
    arena_free(&arena);
    return config;
}

struct config config_load(struct error *mistake)
{
    struct problems problems = {0};
    struct config config = read_own(&problems);

    for (int i = 0; i < problems.count; i++)
        output_notice("%s", problems.items[i].text);
    problems_summarize(&problems, mistake);
    problems_free(&problems);
    return config;
}
