/* An RLG327 dungeon is refused, or else can be written back and played. */
#include <string.h>

#include "base/hash.h"
#include "base/text.h"
#include "harness.h"
#include "store/rlg327/rlg327.h"
#include "support/game/runs.h"

enum { WIDTH = 80, HEIGHT = 21 };

/* Two rooms and a corridor, on the small map of most terms. `margin` cells are not stored. */
static void seed_small(const char *marker, int margin, const char *player, const char *lists,
                       size_t lists_size)
{
    struct rect cells = rect_grow((struct rect){0, 0, WIDTH, HEIGHT}, -margin);
    struct buffer file = {0};

    buffer_add_text(&file, marker);
    buffer_add_u32(&file, 0);
    buffer_add_u32(&file, (uint32_t)(file.size + 4 + strlen(player) + lists_size +
                                     (size_t)cells.width * cells.height));
    buffer_add_text(&file, player);
    EACH_POINT (at, cells) {
        bool is_open = rect_contains((struct rect){10, 3, 6, 4}, at) ||
                       rect_contains((struct rect){30, 5, 4, 9}, at) ||
                       rect_contains((struct rect){10, 5, 21, 1}, at);
        bool is_inside = rect_contains((struct rect){1, 1, WIDTH - 2, HEIGHT - 2}, at);

        buffer_add_u8(&file, is_open ? 0 : is_inside ? 100 : HARDNESS_IMMUTABLE);
    }
    buffer_add(&file, lists, lists_size);
    fuzz_seed(file.bytes, file.size);
    buffer_free(&file);
}

void fuzz_make_seeds(void)
{
    struct session *session = runs_start("classic", 1, (struct session_options){0});
    struct rlg327 *dungeon = rlg327_from_map(&session_game(session)->stage.world.map);
    struct buffer file = {0};

    rlg327_write(dungeon, &file);
    fuzz_seed(file.bytes, file.size);
    buffer_free(&file);
    rlg327_free(dungeon);
    session_free(session);

    seed_small("RLG327", 1, "", "\12\3\6\4\36\5\4\11", 8);
    seed_small("RLG327", 0, "", "\12\6\3\4\36\4\5\11", 8);
    seed_small("RLG327-S2018", 0, "", "\3\12\4\6\5\36\11\4", 8);
    seed_small("RLG327-F2018", 0, "\13\4", "\12\3\6\4\36\5\4\11", 8);
    seed_small("RLG327-S2019", 0, "\13\4", "\0\2\12\3\6\4\36\5\4\11\0\1\14\4\0\1\24\5", 18);
}

static void play(struct source_file start_map, uint64_t seed)
{
    struct session_start start = {"classic", .setup = setup_plain(0, seed), .start_map = start_map};
    struct error error;
    struct session *session = session_start(&start, &(struct session_options){0}, &error);

    if (!session)
        fail_msg("a dungeon that was read cannot be played: %s", error.message);
    fuzz_play(session, seed);
    session_free(session);
}

void fuzz_one(const char *bytes, size_t size, const char *text)
{
    struct error error = {""};
    struct buffer written = {0};
    struct rlg327 *dungeon = rlg327_read(bytes, size, &error);

    (void)text;
    if (!dungeon) {
        assert_true(error.message[0] && text_is_clean(error.message));
        return;
    }
    rlg327_write(dungeon, &written);
    if (!dungeon->repairs.message[0]) {
        assert_int_equal(written.size, size);
        assert_memory_equal(written.bytes, bytes, size);
    }

    /* Playing costs a hundred readings, so only a fixed share of the inputs is played. */
    uint64_t hash = hash_bytes(0, bytes, size);
    if (hash % 8 == 0)
        play((struct source_file){"dungeon", bytes, size}, hash);
    buffer_free(&written);
    rlg327_free(dungeon);
}
