/*
 * Which functions a floor shows. The atlas ranks them by how much there is to read; here they also
 * gain by fitting a room whole, by holding a marker, and by calling one that has been chosen. Each
 * follows the one that it is linked to, and so ends up beside it on the map.
 */
#include <string.h>

#include "draft.h"

enum {
    SCORE_PER_RANK = 4,
    SCORE_OF_CHANCE = 30,
    SCORE_IF_ALL_CUT = -300,
    SCORE_OF_MARKER = 120,
    SCORE_OF_LINK = 25,
    SCORE_OF_LINK_TO_LAST = 25,
    SCORE_OF_SETTING = 400,
    MOST_CHAMBERS = 3,
    USUAL_ROWS = 15,    /* taller rooms are kept for set pieces */
    SET_PIECE_ROWS = 3, /* of code, at the least */
};

struct candidate {
    int score;
    int parts;
    int marked_part; /* the chamber with a marker in it, or 0 */
    bool is_marked, is_taken;
};

struct chooser {
    struct builder *builder;
    const struct atlas_floor *file;
    int count;
    struct candidate candidates[ATLAS_MAX_PASSAGES];
};

static bool calls(const struct passage *caller, int callee)
{
    for (int i = 0; i < caller->call_count; i++)
        if (caller->calls[i].passage == callee)
            return true;
    return false;
}

bool passages_are_linked(const struct atlas_floor *file, int a, int b)
{
    return a >= 0 && b >= 0 && (calls(&file->passages[a], b) || calls(&file->passages[b], a));
}

static bool shows_marker(const struct atlas_floor *file, const struct chamber *chamber)
{
    const struct passage *passage = &file->passages[chamber->passage];

    for (const struct marker *marker = file->markers;
         marker && marker < file->markers + file->marker_count; marker++)
        for (int y = 0; y < chamber->row_count && strcmp(marker->path, file->path) == 0; y++)
            if (chamber->rows[y].line >= 0 &&
                passage->lines[chamber->rows[y].line].number == marker->line)
                return true;
    return false;
}

static struct candidate judge(struct chooser *chooser, int passage, struct bounds bounds)
{
    struct candidate candidate = {
        rng_below(chooser->builder->rng, SCORE_OF_CHANCE) - passage * SCORE_PER_RANK, .parts = 1};
    int lines = 0, cut = 0;

    for (int part = 0; part < candidate.parts; part++) {
        struct chamber chamber;

        candidate.parts = chamber_cut(&chamber, chooser->file, passage, part, bounds);
        for (int y = 0; y < chamber.row_count && part < 2; y++) {
            lines += chamber.rows[y].width > 0;
            cut += chamber.rows[y].is_cut;
        }
        if (!candidate.is_marked && (candidate.is_marked = shows_marker(chooser->file, &chamber)))
            candidate.marked_part = part;
    }
    candidate.score +=
        candidate.is_marked * SCORE_OF_MARKER + SCORE_IF_ALL_CUT * cut / max_int(1, lines);
    return candidate;
}

static bool suits(const struct atlas_floor *file, int passage, enum setting setting)
{
    bool is_called = false;

    for (int i = 0; i < file->passage_count; i++)
        is_called |= calls(&file->passages[i], passage);
    return setting == SETTING_PRIVATE ? file->passages[passage].is_private
                                      : setting == SETTING_UNCALLED && !is_called;
}

/* Takes the best passage that is left, or returns -1. */
static int take_best(struct chooser *chooser, const struct set_piece_def *piece)
{
    const struct draft *draft = chooser->builder->draft;
    int best = -1, most = 0;

    for (int i = 0; i < chooser->count; i++) {
        int score = chooser->candidates[i].score;

        for (int room = 0; room < draft->count && !piece; room++)
            if (passages_are_linked(chooser->file, i, draft->chambers[room].passage))
                score += SCORE_OF_LINK + (room == draft->count - 1) * SCORE_OF_LINK_TO_LAST;
        /* A set piece hides the most of its function, so it takes a short one, with no marker. */
        if (piece)
            score += suits(chooser->file, i, piece->setting) * SCORE_OF_SETTING -
                     chooser->candidates[i].is_marked * 2 * SCORE_OF_SETTING -
                     chooser->file->passages[i].line_count * SCORE_PER_RANK;
        if (!chooser->candidates[i].is_taken && (best < 0 || score > most)) {
            best = i;
            most = score;
        }
    }
    if (best >= 0)
        chooser->candidates[best].is_taken = true;
    return best;
}

/* A long function gets a second chamber, and a third if there are too few to go round. */
static void add_function(struct chooser *chooser, int count, struct bounds bounds)
{
    struct draft *draft = chooser->builder->draft;
    int passage = take_best(chooser, NULL);

    if (passage < 0) {
        chamber_invent(&draft->chambers[draft->count++], chooser->builder->rng, bounds);
        return;
    }

    const struct candidate *candidate = &chooser->candidates[passage];
    int parts = min_int(candidate->parts, MOST_CHAMBERS - (chooser->count >= count));
    parts = min_int(parts, count - draft->count);
    for (int i = 0; i < parts; i++)
        chamber_cut(&draft->chambers[draft->count++], chooser->file, passage,
                    i == parts - 1 ? max_int(i, candidate->marked_part) : i, bounds);
}

static struct chamber make_set_piece_room(struct chooser *chooser, struct bounds bounds)
{
    struct draft *draft = chooser->builder->draft;
    struct point size = blueprint_size(&draft->set_piece->set_piece);
    /* Where passages are scarce, those that there are should be in plain sight. */
    int passage =
        chooser->count > MOST_CHAMBERS ? take_best(chooser, &draft->set_piece->set_piece) : -1;
    struct chamber chamber;

    bounds.height =
        clamp_int(ROOM_MAX_HEIGHT - size.y - 2, SET_PIECE_ROWS, min_int(bounds.height, 10));
    if (passage >= 0)
        chamber_cut(&chamber, chooser->file, passage, 0, bounds);
    else
        chamber_invent(&chamber, chooser->builder->rng, bounds);
    draft->set_piece_at = chamber_add_apron(&chamber, size);
    return chamber;
}

/* It is never the first, which the player starts in, and never parts one function's chambers. */
static void insert_set_piece_room(struct draft *draft, struct rng *rng,
                                  const struct chamber *chamber)
{
    int place = rng_between(rng, 1, draft->count);

    while (place < draft->count && draft->chambers[place].passage >= 0 &&
           !draft->chambers[place].is_first)
        place++;
    memmove(&draft->chambers[place + 1], &draft->chambers[place],
            (size_t)(draft->count++ - place) * sizeof *chamber);
    draft->chambers[place] = *chamber;
    draft->set_piece_room = place;
}

void draft_choose(struct builder *builder, int count, struct bounds bounds)
{
    const struct floor_plan *plan = builder->plan;
    struct draft *draft = builder->draft;
    struct chooser chooser = {builder, plan->file,
                              .count = plan->file ? plan->file->passage_count : 0};
    def_id piece = count > 2 && builder_has_pass(builder, pass_set_piece)
                       ? plan_set_piece(builder->content, plan)
                       : 0;
    struct chamber piece_room;

    bounds.height = min_int(bounds.height, USUAL_ROWS);
    draft->count = 0;
    draft->set_piece_room = -1;
    draft->set_piece = piece ? content_def(builder->content, piece) : NULL;
    for (int i = 0; i < chooser.count; i++)
        chooser.candidates[i] = judge(&chooser, i, bounds);
    draft->has_arena =
        plan->is_last && count > 2 + (piece != 0) && builder_has_pass(builder, pass_arena);
    count -= draft->has_arena;
    if (draft->has_arena && chooser.count > 0)
        chooser.candidates[arena_passage(plan->file)].is_taken = true;
    if (piece)
        piece_room = make_set_piece_room(&chooser, bounds);
    while (draft->count < count - (piece != 0))
        add_function(&chooser, count - (piece != 0), bounds);
    if (piece)
        insert_set_piece_room(draft, builder->rng, &piece_room);
    if (draft->has_arena)
        arena_make(&draft->chambers[draft->count++], builder, bounds);
}
