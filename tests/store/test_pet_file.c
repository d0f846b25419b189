#include "store/state/pet_file.h"

#include <string.h>

#include "base/rng.h"
#include "support/sandbox.h"
#include "support/test.h"

/* What version 1 wrote, which every later version must read. */
static const char FIRST_FORMAT[] =
    "{\"version\":1,\"name\":\"Zoë\",\"species\":\"crab\",\"stage\":\"adult\",\"born_at\":1000,"
    "\"checked_at\":9000,\"fed_at\":8000,\"good_days\":14,\"cared_at\":8500,\"trophies\":2,"
    "\"cheered_at\":7000,\"baseline\":{\"todo\":5,\"fixme\":0,\"hack\":1},"
    "\"vitals\":{\"hunger\":97,\"hygiene\":96,\"social\":72,\"health\":53},"
    "\"measured\":{\"hunger\":100,\"hygiene\":96,\"social\":75,\"health\":53},"
    "\"signals\":{\"todo\":7,\"fixme\":0,\"hack\":1,\"dirty\":null,\"branches\":3,"
    "\"stale_branches\":1,\"ahead\":2,\"behind\":0,\"committed_at\":8000,\"stale_1\":\"old\","
    "\"stale_2\":\"\",\"stale_3\":\"\",\"worst_path\":\"a.c\",\"worst_count\":4,\"lines\":8,"
    "\"lines_covered\":6,\"ci\":{\"fail_streak\":1,\"answered_at\":8900,\"limited_until\":0,"
    "\"branch_hash\":4000000000}},"
    "\"history\":[{\"at\":9000,\"hunger\":97,\"hygiene\":96,\"social\":72,\"health\":53}]}";

static struct pet pet;
static struct error error;

static enum pet_file_state decode(const char *text)
{
    return pet_decode(text, strlen(text), &pet, &error);
}

static const char *edited(const char *old, const char *new)
{
    const char *at = strstr(FIRST_FORMAT, old);

    assert_non_null(at);
    return sandbox_text("%.*s%s%s", (int)(at - FIRST_FORMAT), FIRST_FORMAT, new, at + strlen(old));
}

static void the_first_format_reads_and_writes_back_the_same(void **state)
{
    const char *state_dir = sandbox_text("%s/state", sandbox_folder());

    (void)state;
    assert_int_equal(pet_file_read(state_dir, &pet, &error), PET_FILE_MISSING);
    assert_int_equal(decode(sandbox_text("\xef\xbb\xbf%s\r\n", FIRST_FORMAT)), PET_FILE_LOADED);
    assert_string_equal(pet.name, "Zoë");
    assert_int_equal(pet.stage, GROWTH_ADULT);
    assert_int_equal(pet.signals.git.dirty, SIGNAL_UNKNOWN);
    assert_true(pet_file_write(state_dir, &pet, &error));

    json_t *wanted = json_loads(FIRST_FORMAT, 0, NULL);
    json_t *written = json_load_file(sandbox_text("%s/pet.json", state_dir), 0, NULL);
    json_object_set_new(wanted, "version", json_integer(PET_FILE_VERSION));
    assert_true(json_equal(wanted, written));
    json_decref(wanted);
    json_decref(written);
}

static void impossible_contents_are_damage(void **state)
{
    static const char *const CASES[][3] = {
        {"\"adult\"", "\"larva\"", "stage"},
        {"\"Zoë\"", "\"\"", "name"},
        {"\"crab\"", "7", "species"},
        {"\"hunger\":97", "\"hunger\":101", "hunger"},
        {"\"born_at\":1000", "\"born_at\":null", "born_at"},
        {"\"born_at\":1000", "\"born_at\":9223372036854775807", "born_at"},
        {"\"lines_covered\":6", "\"lines_covered\":9", "lines_covered"},
        {"\"ahead\":2", "\"ahead\":2.5", "ahead"},
        {"\"history\"", "\"story\"", "history"},
        {"\"version\":1", "\"version\":0", "not a pet's"},
    };

    (void)state;
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        assert_int_equal(decode(edited(CASES[i][0], CASES[i][1])), PET_FILE_DAMAGED);
        assert_contains(error.message, CASES[i][2]);
    }
    assert_int_equal(decode(edited("\"version\":1", "\"version\":3")), PET_FILE_OFF_LIMITS);
    for (size_t size = 0; size < strlen(FIRST_FORMAT); size += 7)
        assert_int_equal(pet_decode(FIRST_FORMAT, size, &pet, &error), PET_FILE_DAMAGED);
}

static void whatever_loads_can_check_in_and_load_again(void **state)
{
    struct rng rng = rng_stream(1, "damage", 0);
    struct signals signals = signals_unknown();
    int loaded = 0;

    (void)state;
    for (int i = 0; i < 2000; i++) {
        char text[sizeof FIRST_FORMAT];
        struct buffer again = {0};
        int at = rng_below(&rng, sizeof text - 1);

        memcpy(text, FIRST_FORMAT, sizeof text);
        text[at] = "-0199e\"x"[rng_below(&rng, 8)];
        if (decode(text) != PET_FILE_LOADED)
            continue;
        loaded++;
        pet_advance(&pet, &signals, 1700000000);
        pet_encode(&again, &pet);
        assert_int_equal(decode(buffer_text(&again)), PET_FILE_LOADED);
        buffer_free(&again);
    }
    assert_true(loaded > 50);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_first_format_reads_and_writes_back_the_same),
        cmocka_unit_test(impossible_contents_are_damage),
        cmocka_unit_test(whatever_loads_can_check_in_and_load_again),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
