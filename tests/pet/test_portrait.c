#include "pet/portrait.h"

#include <expat.h>
#include <string.h>

#include "base/text.h"
#include "store/content/pet_content_file.h"
#include "support/sandbox.h"
#include "support/test.h"

#define NOW INT64_C(1700000000)

static struct pet_content pet_content;
static struct pet pet;

/* Returns the first problem, or "". */
static const char *load(const char *mod)
{
    struct source_file file = {"mod.yaml", mod, strlen(mod)};
    struct error error;

    arena_free(&pet_content.arena);
    return pet_content_load(&pet_content, &file, 1, &error) ? ""
                                                            : sandbox_text("%s", error.message);
}

static int lay(void **state)
{
    (void)state;
    assert_string_equal(load(""), "");
    pet_lay(&pet, "cat", "Byte", NOW);
    return 0;
}

static const char *render(void (*add)(struct buffer *, const struct portrait *))
{
    struct portrait portrait;
    struct buffer out = {0};

    portrait_take(&portrait, &pet_content, &pet, NOW, false);
    add(&out, &portrait);
    const char *text = sandbox_text("%s", buffer_text(&out));
    buffer_free(&out);
    return text;
}

static void every_sprite_fits_moves_and_is_unlike_any_other(void **state)
{
    static struct sprite sprites[8 * GROWTH_COUNT * MOOD_COUNT];
    int count = 0;

    (void)state;
    assert_in_range(pet_content.species.count, 4, 8);
    for (int i = 0; i < pet_content.species.count * GROWTH_COUNT; i++) {
        const text_list *body =
            &pet_content.species.items[i / GROWTH_COUNT].bodies[i % GROWTH_COUNT];

        for (enum mood mood = 0; mood < MOOD_COUNT; mood++) {
            struct sprite *sprite = &sprites[count++];

            assert_true(sprite_compose(sprite, body, pet_content_manner(&pet_content, mood)));
            assert_in_range(sprite->width, 7, 12);
            assert_in_range(sprite->height, 3, 6);
            assert_memory_not_equal(sprite->cells[0], sprite->cells[1], sizeof sprite->cells[0]);
            for (const struct sprite *other = sprites; other < sprite; other++)
                assert_memory_not_equal(other, sprite, sizeof *sprite);
        }
    }
}

static void a_repo_always_lays_the_same_egg(void **state)
{
    uint32_t seen = 0;

    (void)state;
    for (int i = 0; i < 60; i++) {
        struct pet twin;

        pet_content_lay(&pet_content, &pet, sandbox_text("host/repo%d", i), NOW);
        pet_content_lay(&pet_content, &twin, sandbox_text("host/repo%d", i), NOW + i);
        assert_string_equal(pet.name, twin.name);
        assert_string_equal(pet.species, twin.species);
        seen |= BIT(pet_content_species(&pet_content, &pet) - pet_content.species.items);
    }
    assert_int_equal(seen, BIT(pet_content.species.count) - 1);

    pet_lay(&pet, "basilisk", "Orphan", NOW);
    assert_string_equal(pet_content_species(&pet_content, &pet)->name, "cat");
}

static void mood_picks_the_talent_and_trophies_the_line(void **state)
{
    (void)state;
    assert_string_equal(load("pet_species: [{name: cat, cheers: [Hooray]}]\n"
                             "pet_moods: [{name: hungry, lines: [One, Two]}]"),
                        "");
    assert_string_equal(pet_content_talent(&pet_content, &pet, NOW), "Pounce");
    pet.vitals.of[VITAL_HUNGER] = 50;
    assert_string_equal(pet_content_talent(&pet_content, &pet, NOW), "Feral");
    assert_string_not_equal(pet_content_line(&pet_content, &pet, NOW, 0),
                            pet_content_line(&pet_content, &pet, NOW, 1));
    pet_count_trophies(&pet, 1, NOW);
    assert_string_equal(pet_content_line(&pet_content, &pet, NOW, 0), "Hooray");
    assert_contains("One Two", pet_content_line(&pet_content, &pet, NOW, 1));
}

static void plain_text_tells_everything(void **state)
{
    struct signals signals = {
        .git = {NOW - 2 * PET_DAY, .stale_branches = 1, .stale_names = {"old"}},
        .markers = {{9, 0, 0}, {"a.c", 9, 4, MARKER_TODO, "free it"}},
        .coverage = {1, 2, "lcov.info", ""},
    };

    (void)state;
    assert_string_equal(load("pet_moods: [{name: critical, lines: [Oh.]}]"), "");
    pet_advance(&pet, &signals, NOW);
    signals.markers.counts[MARKER_TODO] = 45;
    pet_advance(&pet, &signals, NOW);
    pet.stage = GROWTH_HATCHLING;
    assert_string_equal(
        render(portrait_add_text),
        "  !  /\\_/\\\n"
        "    ( >o< )\n"
        "     (u u)~\n"
        "\n"
        "Byte the cat hatchling is critical (new today, grows in 7 days).\n"
        "\"Oh.\"\n"
        "\n"
        "hunger   [#######---]  72    =  last commit 2 days ago\n"
        "hygiene  [#---------]  10  -72  45 TODO\n"
        "social   [#########-]  85    =  1 stale branch\n"
        "health   [#########-]  85    =  50% covered in lcov.info, CI green\n"
        "\n"
        "Next: Clear the TODO at a.c:4 (1 of 9 markers there): free it\n" PORTRAIT_EDIT_HINT
        "\n" PORTRAIT_BASELINE_HINT "\n");
    assert_string_equal(render(portrait_add_prompt), "(>o<) Byte: critical\n");
}

static void XMLCALL collect_text(void *words, const XML_Char *text, int size)
{
    buffer_add(words, text, size);
}

static void the_card_is_xml_whatever_the_name(void **state)
{
    static const char *const NAMES[][2] = {
        {"<b>&\"", "<b>&\""}, {"]]>'&amp;", "]]>'&amp;"}, {"a\x01\xef\xbf\xbf猫", "a?猫"}};

    (void)state;
    pet.stage = GROWTH_ADULT;
    pet.vitals = (struct vitals){{70, 40, 16, 15}};
    pet.signals.markers = (struct marker_signals){{9, 0, 0}, {"secret.c", 9, 1, MARKER_TODO, ""}};
    pet.measured.of[VITAL_HYGIENE] = 82;
    pet.measured.of[VITAL_HEALTH] = 94;
    for (int i = 0; i < COUNT_OF(NAMES); i++) {
        XML_Parser parser = XML_ParserCreate(NULL);
        struct buffer words = {0};

        pet_rename(&pet, NAMES[i][0]);
        const char *card = render(portrait_add_card);
        XML_SetUserData(parser, &words);
        XML_SetCharacterDataHandler(parser, collect_text);
        assert_int_equal(XML_Parse(parser, card, (int)strlen(card), XML_TRUE), XML_STATUS_OK);
        assert_contains(buffer_text(&words), sandbox_text("%s\ncritical adult cat", NAMES[i][1]));
        assert_contains(buffer_text(&words), "social\n\n\n16\n");
        assert_lacks(card, "secret.c");
        buffer_free(&words);
        XML_ParserFree(parser);
    }
}

static void a_mod_can_add_a_species(void **state)
{
    (void)state;
    assert_string_equal(load("pet_species:\n"
                             "  - {name: worm, like: cat, egg: ['~(LMR)1;_(LMR)']}\n"),
                        "");
    pet_lay(&pet, "worm", "Wriggle", NOW);
    assert_true(text_starts_with(render(portrait_add_text), "  ~(^w^)*\n\nWriggle the worm egg"));
}

static void a_mod_that_cannot_be_drawn_is_refused(void **state)
{
    static const char *const CASES[][2] = {
        {"pet_species: [{name: cat, egg: ['1234567890123']}]",
         "mod.yaml:1:15: the thriving cat egg cannot"},
        {"pet_species: [{name: cat, adult: ['猫']}]", "cat adult cannot be drawn"},
        {"pet_species: [{name: cat, elder: [' ']}]", "cat elder cannot be drawn"},
        {"pet_moods: [{name: sick, faces: ['猫o']}]", "sick cat egg cannot be drawn"},
        {"pet_moods: [{name: smug, like: sick}]", "\"smug\" is not a pet's mood"},
        {"pet_moods: [{name: sick, lines: []}]", "lines cannot be empty"},
        {"pet_moods: [{name: sick, faces: ['o']}]", "mod.yaml:1:"},
    };

    (void)state;
    for (int i = 0; i < COUNT_OF(CASES); i++)
        assert_contains(load(CASES[i][0]), CASES[i][1]);
}

static void speech_tells_which_way_each_vital_went(void **state)
{
    struct portrait portrait = {
        .gauges = {{40, -7, .cause = "a"}, {90, 3, .cause = "b"}, {100, 0, .cause = "c"}}};
    struct buffer out = {0};

    (void)state;
    portrait_add_speech(&out, &portrait);
    assert_contains(buffer_text(&out),
                    "hunger 40, down 7: a.\nhygiene 90, up 3: b.\nsocial 100: c.\n");
    buffer_free(&out);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(every_sprite_fits_moves_and_is_unlike_any_other, lay),
        cmocka_unit_test_setup(a_repo_always_lays_the_same_egg, lay),
        cmocka_unit_test_setup(mood_picks_the_talent_and_trophies_the_line, lay),
        cmocka_unit_test_setup(plain_text_tells_everything, lay),
        cmocka_unit_test_setup(the_card_is_xml_whatever_the_name, lay),
        cmocka_unit_test_setup(a_mod_can_add_a_species, lay),
        cmocka_unit_test_setup(a_mod_that_cannot_be_drawn_is_refused, lay),
        cmocka_unit_test(speech_tells_which_way_each_vital_went),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
