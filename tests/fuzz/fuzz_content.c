/* YAML, as settings, as pets and as a mod. What loads is played, with all that it names at hand. */
#include <string.h>

#include "app/config.h"
#include "base/hash.h"
#include "base/text.h"
#include "harness.h"
#include "pet/portrait.h"
#include "store/node.h"
#include "store/pet_file.h"
#include "support/runs.h"

enum { MAX_CONJURED = 4, ENTRY_STRIDE = 4 };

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

static void draw_pets(const struct menagerie *menagerie)
{
    struct buffer shown = {0};
    struct portrait portrait;
    struct pet pet;

    for (int i = 0; i < menagerie->species.count * GROWTH_COUNT; i++) {
        pet_lay(&pet, menagerie->species.items[i / GROWTH_COUNT].name, "Byte", 1);
        pet.stage = i % GROWTH_COUNT;
        portrait_take(&portrait, menagerie, &pet, 1 + i * 20000, false);
        portrait_add_text(&shown, &portrait);
    }
    screen_check_text(buffer_text(&shown));
    buffer_free(&shown);
}

static void load_pets(const struct source_file *file)
{
    struct problems problems = {0};
    struct menagerie menagerie;

    if (menagerie_load(&menagerie, file, 1, &problems)) {
        draw_pets(&menagerie);
        arena_free(&menagerie.arena);
    }
    check_problems(&problems);
}

static void conjure_and_use(struct session *session, const char *text)
{
    const struct stage *stage = &session_game(session)->stage;
    const struct world *world = &stage->world;
    int left = MAX_CONJURED;

    for (int id = stage->content->count - 1; id > 0 && left > 0; id--) {
        if (!strstr(text, content_def(stage->content, id)->name))
            continue;
        left--;
        session_play(session, (struct command){COMMAND_CONJURE, NOWHERE, .choice = id});
        session_play(session, (struct command){.kind = COMMAND_PICK_UP});

        struct command use = {COMMAND_USE, world_where(world, world->run.player),
                              .thing = world_find_held(world, world->run.player, id)};
        use.at.x += left % 2;
        if (session_play(session, use) != REFUSAL_NONE)
            session_play(session, (struct command){COMMAND_EQUIP, .thing = use.thing});
    }
}

static const char *rules_named_in(const char *text)
{
    static const char *const NAMES[] = {"sprint", "arcade", "classic"};

    for (int i = 0; i < COUNT_OF(NAMES); i++)
        if (strstr(text, NAMES[i]))
            return NAMES[i];
    return "quest";
}

static void play_mod(const struct source_file *file, const char *text)
{
    uint64_t seed = hash_text(0, text);
    struct session_start start = runs_plain(rules_named_in(text), seed % 4);
    struct error error = {""};

    start.setup.wizard = true;
    start.mods = file;
    start.mod_count = 1;

    struct session *session = session_start(&start, &(struct session_options){0}, &error);
    if (!session) {
        assert_true(error.message[0] && text_is_clean(error.message));
        return;
    }
    conjure_and_use(session, text);
    fuzz_play(session, seed);
    session_free(session);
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
        play_mod(&file, text);
}
