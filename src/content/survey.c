/* Lays out an atlas's floors from a survey: which files, which passages of them, which markers. */
#include "content/survey.h"

#include <string.h>

#include "base/rng.h"

enum {
    FINALISTS = 3,  /* the last floor is one of this many best files */
    RANK_EASE = 4,  /* the larger, the less the best files are favoured */
    FULL_FLOOR = 6, /* passages: a file with fewer than this for each floor has few to spare */
};

/*
 * The order in which the places of a drawn atlas get files: first ways before second. The last
 * floor chooses first, unless there are so few good files that the first floor would be left a poor
 * one.
 */
static const int LAST_FIRST[ATLAS_MAX_FLOORS] = {7, 0, 1, 3, 5, 2, 4, 6};
static const int TOP_DOWN[ATLAS_MAX_FLOORS] = {0, 7, 1, 3, 5, 2, 4, 6};
static const int DRAWN_DEPTHS[ATLAS_MAX_FLOORS] = {1, 2, 2, 3, 3, 4, 4, 5};

struct file_draw {
    const struct survey *survey;
    struct atlas *atlas;
    int file_count;
    struct survey_file distinct[ATLAS_MAX_FLOORS];
    const struct survey_file *files[ATLAS_MAX_FLOORS]; /* of each floor: one of those */
};

/* Keeps the calls to what is on the floor. `places` gives each passage's index there, or -1. */
static void keep_calls(struct passage *passage, const int *places, struct arena *arena)
{
    const struct call *calls = passage->calls;
    int count = passage->call_count;

    passage->calls = arena_new(arena, count, sizeof *calls);
    passage->call_count = 0;
    for (int i = 0; i < count; i++) {
        struct call call = calls[i];

        call.passage = places[call.passage];
        if (call.passage >= 0)
            passage->calls[passage->call_count++] = call;
    }
}

/*
 * Gives the floor hand `hand` of the `hands` into which its file's passages are dealt. With too few
 * to go round, each has them all, so that no floor is bare.
 */
static void deal_passages(struct atlas_floor *floor, const struct survey_file *file, int hand,
                          int hands, struct arena *arena)
{
    int total = file->passage_count;
    int places[SURVEY_MAX_PASSAGES];

    floor->passages = arena_new(arena, ATLAS_MAX_PASSAGES, sizeof *floor->passages);
    for (int i = 0; i < total; i++) {
        bool is_dealt = total < hands || i % hands == hand;

        places[i] =
            is_dealt && floor->passage_count < ATLAS_MAX_PASSAGES ? floor->passage_count : -1;
        if (places[i] >= 0)
            floor->passages[floor->passage_count++] = file->passages[i];
    }
    for (int i = 0; i < floor->passage_count; i++)
        keep_calls(&floor->passages[i], places, arena);
}

static bool is_second_way(const struct atlas *atlas, int index)
{
    return index > 0 && atlas->floors[index].depth == atlas->floors[index - 1].depth;
}

/* Floors of one file share out its passages. Where it has few, second ways repeat a first way's. */
static void lay_passages(const struct file_draw *draw, int index)
{
    const struct survey_file *file = draw->files[index];
    int uses[2] = {0, 0}, earlier[2] = {0, 0}; /* by first ways, and by second */
    bool is_second = is_second_way(draw->atlas, index);

    for (int i = 0; i < draw->atlas->floor_count; i++) {
        uses[is_second_way(draw->atlas, i)] += draw->files[i] == file;
        earlier[is_second_way(draw->atlas, i)] += draw->files[i] == file && i < index;
    }

    int hands = max_int(uses[0] + uses[1], 1);
    int hand = is_second ? uses[0] + earlier[1] : earlier[0];
    if (file->passage_count < hands * FULL_FLOOR && uses[0] > 0)
        hands = uses[0];
    draw->atlas->floors[index].path = file->path;
    deal_passages(&draw->atlas->floors[index], file, hand % hands, hands, &draw->atlas->arena);
}

/* How near a marker is to a floor. Nearer ones are dealt first. */
enum nearness { NEAR_PASSAGE, NEAR_FILE, NEAR_DIRECTORY, NEAR_ANYWHERE, NEARNESS_COUNT };

static size_t directory_size(const char *path)
{
    const char *slash = strrchr(path, '/');

    return slash ? (size_t)(slash - path) : 0;
}

static enum nearness nearness_of(const struct atlas_floor *floor, const struct marker *marker)
{
    size_t size = directory_size(floor->path);

    if (strncmp(marker->path, floor->path, size) != 0 || directory_size(marker->path) != size)
        return NEAR_ANYWHERE;
    if (strcmp(marker->path, floor->path) != 0)
        return NEAR_DIRECTORY;
    for (int i = 0; i < floor->passage_count; i++)
        if (passage_find_line(&floor->passages[i], marker->line) >= 0)
            return NEAR_PASSAGE;
    return NEAR_FILE;
}

/* Gives the floor the first marker that is free and near enough. With no `is_dealt`, all are. */
static void deal_marker(const struct survey *survey, struct atlas_floor *floor,
                        enum nearness nearness, bool *is_dealt)
{
    for (int i = 0; i < survey->nearby_count; i++) {
        if ((is_dealt && is_dealt[i]) || nearness_of(floor, &survey->nearby[i]) > nearness)
            continue;
        if (is_dealt)
            is_dealt[i] = true;
        floor->markers[floor->marker_count++] = survey->nearby[i];
        return;
    }
}

/*
 * Like cards, one to each floor in turn, so that a few markers are spread over the whole run. The
 * second ways have a pack of their own: a player who keeps to the first ways misses nothing.
 */
static void deal_markers(const struct file_draw *draw, bool to_second_ways)
{
    struct atlas *atlas = draw->atlas;
    bool *is_dealt = arena_new(&atlas->arena, draw->survey->nearby_count, sizeof *is_dealt);

    for (enum nearness nearness = 0; nearness < NEARNESS_COUNT; nearness++)
        for (int held = 0; held < ATLAS_MAX_MARKERS; held++)
            for (int i = 0; i < atlas->floor_count; i++)
                if (is_second_way(atlas, i) == to_second_ways &&
                    atlas->floors[i].marker_count == held)
                    deal_marker(draw->survey, &atlas->floors[i], nearness, is_dealt);
}

static void lay_floors(struct file_draw *draw)
{
    struct atlas *atlas = draw->atlas;

    atlas->owns_passages = true;
    for (int i = 0; i < draw->file_count; i++)
        atlas->owns_passages &= draw->distinct[i].passage_count == 0;
    if (draw->survey->cutter.cut)
        draw->survey->cutter.cut(draw->survey, draw->distinct, draw->file_count, &atlas->arena);
    for (int i = 0; i < atlas->floor_count; i++) {
        lay_passages(draw, i);
        atlas->floors[i].markers =
            arena_new(&atlas->arena, ATLAS_MAX_MARKERS, sizeof(struct marker));
    }
    deal_markers(draw, false);
    deal_markers(draw, true);

    /* With all dealt, a floor that has none meets the nearest again. */
    for (int i = 0; i < atlas->floor_count; i++)
        for (enum nearness n = 0; n < NEARNESS_COUNT && atlas->floors[i].marker_count == 0; n++)
            deal_marker(draw->survey, &atlas->floors[i], n, NULL);
}

static void add_floor(struct file_draw *draw, int place, int depth, const struct survey_file *file)
{
    int index = 0;

    while (index < draw->file_count && draw->distinct[index].path != file->path)
        index++;
    draw->distinct[index] = *file;
    draw->file_count = max_int(draw->file_count, index + 1);
    draw->files[place] = &draw->distinct[index];
    draw->atlas->floors[place] = (struct atlas_floor){.depth = depth};
}

static void choose_longest(struct file_draw *draw)
{
    const struct survey *survey = draw->survey;

    draw->atlas->floor_count = draw->atlas->is_diff ? survey->file_count : ATLAS_DEPTHS;
    for (int i = 0; i < draw->atlas->floor_count; i++)
        add_floor(draw, i, i + 1, &survey->files[i % survey->file_count]);
}

/*
 * One of the files before `end` that have been used least. The chance of each falls
 * with its rank, as 1/4, 1/5, 1/6 and so on: the best come up most, and all come up.
 */
static int draw_file(struct rng *rng, const int *uses, int end)
{
    int weights[SURVEY_CENTRAL] = {0};
    int fewest = uses[0], total = 0, rank = 0;

    for (int i = 1; i < end; i++)
        fewest = min_int(fewest, uses[i]);
    for (int i = 0; i < end; i++)
        total += weights[i] = uses[i] == fewest ? 10000 / (i + RANK_EASE) : 0;
    for (int roll = rng_below(rng, total); roll >= weights[rank]; rank++)
        roll -= weights[rank];
    return rank;
}

/*
 * How many of the best files are in the draw: those of the best standing, or more if they run out.
 */
static int files_in_play(const struct survey *survey, int drawn)
{
    int end = min_int(drawn + 1, survey->central_count);

    while (end < survey->central_count &&
           survey->central[end].standing == survey->central[end - 1].standing)
        end++;
    return end;
}

static void choose_central(struct file_draw *draw, uint64_t seed)
{
    struct rng rng = rng_stream(seed, "files", 0);
    int uses[SURVEY_CENTRAL] = {0};
    bool has_few = files_in_play(draw->survey, 0) < ATLAS_DEPTHS;

    draw->atlas->floor_count = ATLAS_MAX_FLOORS;
    for (int drawn = 0; drawn < ATLAS_MAX_FLOORS; drawn++) {
        int place = (has_few ? TOP_DOWN : LAST_FIRST)[drawn];
        int end = drawn == 0 && has_few ? 1 : files_in_play(draw->survey, drawn);
        int rank =
            draw_file(&rng, uses, place == ATLAS_MAX_FLOORS - 1 ? min_int(end, FINALISTS) : end);

        uses[rank]++;
        add_floor(draw, place, DRAWN_DEPTHS[place], &draw->survey->central[rank]);
    }
}

struct atlas survey_draw(const struct survey *survey, const struct atlas *plain,
                         enum file_choice choice, uint64_t seed)
{
    struct atlas atlas = *plain;
    struct file_draw draw = {.survey = survey, .atlas = &atlas};

    atlas.arena = (struct arena){0};
    atlas.owns_passages = false;
    if (survey && survey->review_floor_count > 0 && choice == FILES_CENTRAL) {
        atlas.review = survey->review;
        atlas.floor_count = survey->review_floor_count;
        memcpy(atlas.floors, survey->review_floors, atlas.floor_count * sizeof *atlas.floors);
        return atlas;
    }
    if (!survey || survey->file_count == 0) {
        atlas.is_diff &= atlas.floor_count > 0;
        return atlas;
    }
    if (choice == FILES_CENTRAL && survey->central_count > 0)
        choose_central(&draw, seed);
    else
        choose_longest(&draw);
    lay_floors(&draw);
    return atlas;
}

const struct survey_file *survey_find_file(const struct survey *survey, const char *path)
{
    for (int i = 0; i < survey->central_count; i++)
        if (strcmp(survey->central[i].path, path) == 0)
            return &survey->central[i];
    for (int i = 0; i < survey->file_count; i++)
        if (strcmp(survey->files[i].path, path) == 0)
            return &survey->files[i];
    return NULL;
}
