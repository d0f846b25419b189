#include "support/visit.h"

#include <inttypes.h>

#include "support/sandbox.h"
#include "support/test.h"

static struct repo current;
static struct arena floors;

static const char *keep(struct buffer *text)
{
    const char *copy = sandbox_text("%s", buffer_text(text));

    buffer_free(text);
    return copy;
}

const struct repo *visit_with(struct repo_request request)
{
    struct error error;

    repo_close(&current);
    if (!repo_open(&current, &request, &error))
        fail_msg("%s", error.message);

    struct atlas drawn = survey_draw(&current.survey, &current.atlas, FILES_LONGEST, 0);
    arena_free(&floors);
    floors = drawn.arena;
    drawn.arena = current.atlas.arena;
    current.atlas = drawn;
    return &current;
}

const struct repo *visit(const char *directory)
{
    return visit_with(
        (struct repo_request){directory, .with_markers = true, .with_conflicts = true});
}

const char *visit_refusal(struct repo_request request)
{
    struct error error = {""};

    repo_close(&current);
    assert_false(repo_open(&current, &request, &error));
    return sandbox_text("%s", error.message);
}

const char *visit_files(const struct repo *repo)
{
    struct buffer text = {0};

    for (int i = 0; i < repo->survey.file_count; i++)
        buffer_printf(&text, "%s%s:%d", i > 0 ? " " : "", repo->survey.files[i].path,
                      repo->survey.files[i].lines);
    return keep(&text);
}

const char *visit_passages(const struct atlas_floor *floor)
{
    struct buffer text = {0};

    for (int p = 0; p < floor->passage_count; p++) {
        const struct passage *passage = &floor->passages[p];

        buffer_printf(&text, "[%s]\n", passage->name);
        for (int i = 0; i < passage->line_count; i++)
            buffer_printf(&text, "%d %s\n", passage->lines[i].number, passage->lines[i].text);
    }
    return keep(&text);
}

const char *visit_markers(const struct marker *markers, int count)
{
    struct buffer text = {0};

    for (int i = 0; i < count; i++)
        buffer_printf(&text, "%s:%d %s %s\n", markers[i].path, markers[i].line,
                      marker_label(&markers[i]), markers[i].text);
    return keep(&text);
}

const char *visit_everything(const struct repo *repo)
{
    const struct survey *survey = &repo->survey;
    const struct atlas *atlas = &repo->atlas;
    struct buffer text = {0};

    buffer_printf(&text, "%" PRIu64 " %s %s %s\n%s\n%s", survey->seed, survey->identity,
                  atlas->head ? atlas->head : "-", atlas->hot_file ? atlas->hot_file : "-",
                  visit_files(repo), visit_markers(survey->markers, survey->marker_count));
    for (int i = 0; i < atlas->floor_count; i++)
        buffer_printf(&text, "%s\n%s%s", atlas->floors[i].path, visit_passages(&atlas->floors[i]),
                      visit_markers(atlas->floors[i].markers, atlas->floors[i].marker_count));
    if (atlas->conflict.path)
        buffer_printf(&text, "%s:%d %s|%s\n", atlas->conflict.path, atlas->conflict.line,
                      atlas->conflict.ours, atlas->conflict.theirs);
    return keep(&text);
}
