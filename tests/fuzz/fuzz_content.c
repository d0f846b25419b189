/* YAML, as settings, as pets and as a mod. What loads is played, with all that it names at hand. */
#include <string.h>

#include "app/options/config.h"
#include "base/hash.h"
#include "base/text.h"
#include "harness.h"
#include "pet/portrait.h"
#include "store/content/pet_content_file.h"
#include "store/yaml/node.h"
#include "support/game/odd_mod.h"

enum { ENTRY_STRIDE = 4 };

/* Some of a data file's entries, each as a small mod. All of them would take minutes to try. */
static void seed_entries(const char *text)
{
    const char *section = text;
    int count = 0;

    for (const char *line = text; (line = strchr(line, '\n')) && *++line;) {
        if (*line >= 'a' && *line <= 'z')
            section = line;
        if (!text_starts_with(line, "  - ") || count++ % ENTRY_STRIDE)
            continue;

        const char *end = strstr(line, "\n  - ");
        fuzz_seed_text(sandbox_text("%.*s\n%.*s\n", (int)strcspn(section, "\n"), section,
                                    (int)(end ? (size_t)(end - line) : strlen(line)), line));
    }
}

void fuzz_make_seeds(void)
{
    for (const struct source_file *file = EMBEDDED_FILES; file->path; file++)
        seed_entries(sandbox_text("\n%s", sandbox_read(file->path)));
    fuzz_seed_folder("data/mods", 4096);
    fuzz_seed_text("theme: dark\nquality: low\nmouse: false\nkeys: {wait: [x, <F2>], quit: C-q}\n");
    fuzz_seed_text("monsters:\n- &a {name: A, like: Bug, hp: 9}\n- {<<: *a, name: B}\n---\n");
}

static void check_problems(struct problems *problems)
{
    for (int i = 0; i < problems->count; i++)
        assert_true(text_is_clean(problems->items[i].text));
    problems_free(problems);
}

static void draw_pets(const struct pet_content *pet_content)
{
    struct buffer shown = {0};
    struct portrait portrait;
    struct pet pet;

    for (int i = 0; i < pet_content->species.count * GROWTH_COUNT; i++) {
        pet_lay(&pet, pet_content->species.items[i / GROWTH_COUNT].name, "Byte", 1);
        pet.stage = i % GROWTH_COUNT;
        portrait_take(&portrait, pet_content, &pet, 1 + i * 20000, false);
        portrait_add_text(&shown, &portrait);
    }
    screen_check_text(buffer_text(&shown));
    buffer_free(&shown);
}

static void load_pets(const struct source_file *file)
{
    struct problems problems = {0};
    struct pet_content pet_content;
    struct error error;

    if (pet_content_load(&pet_content, file, 1, &error)) {
        draw_pets(&pet_content);
        arena_free(&pet_content.arena);
    } else {
        pet_content_find_mistakes(NULL, file, 1, &problems);
    }
    check_problems(&problems);
}

static void play_mod(const char *text, size_t size)
{
    uint64_t seed = hash_text(0, text);
    struct error error = {""};
    struct session *session = odd_mod_start(text, size, seed % 4, &error);

    if (!session) {
        assert_true(error.message[0] && text_is_clean(error.message));
        return;
    }
    odd_mod_try(session, text);
    fuzz_play(session, seed);
    session_free(session);
}

/* Nearly all that a change of bytes makes is refused, so some inputs are written to load. */
size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t size, size_t capacity, unsigned seed)
{
    struct buffer mod = {0};

    if (seed % 4 != 0)
        return LLVMFuzzerMutate(bytes, size, capacity);
    odd_mod_write(&mod, seed);
    if (mod.size <= capacity) {
        size = mod.size;
        memcpy(bytes, mod.bytes, size);
    }
    buffer_free(&mod);
    return size;
}

void fuzz_one(const char *bytes, size_t size, const char *text)
{
    struct source_file file = {"fuzz.yaml", bytes, size};
    struct problems problems = {0};
    struct node_pool pool = {0};
    bool is_yaml = node_parse(&pool, &file, &problems) != NULL;

    arena_free(&pool.arena);
    config_read(&file, &problems);
    check_problems(&problems);
    if (is_yaml && strstr(text, PET_SECTION_PREFIX))
        load_pets(&file);
    else if (is_yaml)
        play_mod(text, size);
}
