#include "app/play/text_loop.h"
#include "app/options/config.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "app/play/records.h"
#include "app/play/sitting_edit.h"
#include "app/play/sitting_mods.h"
#include "app/play/sitting_open.h"
#include "base/text.h"
#include "term/signals.h"
#include "ui/text/text_mode.h"

enum { MAX_LINE_SIZE = 1024 };

struct dialogue {
    struct sitting sitting;
    struct text_mode *mode;
    struct buffer out, line;
    bool end_is_told;
};

/* Prints what there is to say. False if nobody is there to read it. */
static bool speak(struct dialogue *dialogue)
{
    for (const char *notice; (notice = sitting_notice(&dialogue->sitting));) {
        text_clean(&dialogue->out, notice, strlen(notice));
        buffer_add_text(&dialogue->out, "\n");
    }
    fputs(buffer_text(&dialogue->out), stdout);
    buffer_truncate(&dialogue->out, 0);
    return fflush(stdout) == 0;
}

/*
 * Reads a byte at a time, so as to leave an editor its own input. False when it is time to leave.
 */
static bool hear_line(struct buffer *line)
{
    char byte = 0;

    buffer_truncate(line, 0);
    while (byte != '\n') {
        enum wake wake = signals_wait(-1);

        if (wake == WAKE_LEAVE)
            return false;
        if (wake != WAKE_INPUT)
            continue;

        ssize_t size = read(STDIN_FILENO, &byte, 1);
        if (size == 0 || (size < 0 && errno != EINTR && errno != EAGAIN))
            return line->size > 0;
        if (size > 0 && !strchr("\r\n", byte) && line->size < MAX_LINE_SIZE)
            buffer_add(line, &byte, 1);
    }
    return true;
}

static void tell_start(struct dialogue *dialogue)
{
    text_mode_start(dialogue->mode, session_view(dialogue->sitting.session), &dialogue->out);
    dialogue->end_is_told = false;
}

static void tell_places(struct buffer *out, const char *kind, const struct ui_place *places,
                        int count)
{
    for (int i = 0; i < count; i++)
        buffer_printf(out, "%s: %s line %d, %s\n", kind, places[i].path, places[i].line,
                      places[i].text);
}

static void tell_of_pet(struct dialogue *dialogue)
{
    struct portrait pet;

    sitting_tend_pet(&dialogue->sitting);
    sitting_portray_pet(&dialogue->sitting, &pet);
    portrait_add_speech(&dialogue->out, &pet);
}

static void hear_pet(struct dialogue *dialogue)
{
    struct portrait pet;

    sitting_tend_pet(&dialogue->sitting);

    const char *remark = sitting_pet_remark(&dialogue->sitting);
    if (!remark)
        return;
    sitting_portray_pet(&dialogue->sitting, &pet);
    buffer_printf(&dialogue->out, "%s says: %s\n", pet.name, remark);
}

static void settle(struct dialogue *dialogue)
{
    struct records records = {0};
    const struct ui_records *lists = &records.lists;

    session_settle(dialogue->sitting.session);
    hear_pet(dialogue);
    if (dialogue->end_is_told ||
        session_view(dialogue->sitting.session)->outcome == OUTCOME_PLAYING)
        return;
    records_gather(&records, &dialogue->sitting);
    tell_places(&dialogue->out, "Bookmark", lists->bookmarks.items, lists->bookmarks.count);
    tell_places(&dialogue->out, "Marker met", lists->markers.items, lists->markers.count);
    buffer_add_text(&dialogue->out, lists->share);
    records_free(&records);
    dialogue->end_is_told = true;
}

static void play_command(struct dialogue *dialogue, struct command command)
{
    enum refusal refusal = session_play(dialogue->sitting.session, command);

    if (refusal == REFUSAL_NONE)
        text_mode_show(dialogue->mode, session_view(dialogue->sitting.session), &dialogue->out);
    else
        text_mode_refuse(dialogue->mode, refusal, &dialogue->out);
}

static void edit(struct dialogue *dialogue, struct request request)
{
    struct fixes fixes = sitting_edit(&dialogue->sitting, request.path, request.number);

    for (int i = 0; i < fixes.count; i++)
        play_command(dialogue, fixes.commands[i]);
}

/* False if the request is to leave. */
static bool carry_out(struct dialogue *dialogue, struct request request)
{
    struct sitting *sitting = &dialogue->sitting;
    struct bookmark bookmark = {request.path, request.number, request.text, request.note};

    if (request.kind == REQUEST_PLAY)
        play_command(dialogue, request.command);
    else if (request.kind == REQUEST_NEW_GAME &&
             sitting_start(sitting, request.number, request.difficulty))
        tell_start(dialogue);
    else if (request.kind == REQUEST_EDIT)
        edit(dialogue, request);
    else if (request.kind == REQUEST_BOOKMARK)
        notices_say(&sitting->notices,
                    session_bookmark(sitting->session, bookmark) ? "Marked." : "No longer marked.");
    else if (request.kind == REQUEST_TELL_OF_PET)
        tell_of_pet(dialogue);
    else if (request.kind == REQUEST_RELOAD)
        sitting_reload(sitting);
    else if (request.kind == REQUEST_ABANDON)
        sitting_abandon(sitting);
    return request.kind != REQUEST_QUIT && request.kind != REQUEST_ABANDON;
}

static bool obey_line(struct dialogue *dialogue)
{
    struct request request = text_mode_read(dialogue->mode, session_view(dialogue->sitting.session),
                                            buffer_text(&dialogue->line), &dialogue->out);

    while (request.kind != REQUEST_NONE) {
        if (!carry_out(dialogue, request) || signals_say_leave())
            return false;
        settle(dialogue);
        request = text_mode_continue(dialogue->mode, session_view(dialogue->sitting.session),
                                     &dialogue->out);
    }
    return true;
}

/* The menu of unfinished runs. False if the player leaves instead. */
static bool choose_run(struct dialogue *dialogue)
{
    struct sitting *sitting = &dialogue->sitting;
    struct records records = {0};

    records_gather(&records, sitting);
    for (int i = 0; i < records.lists.runs.count; i++) {
        const struct ui_run *run = &records.lists.runs.items[i];

        buffer_printf(&dialogue->out, "Unfinished run %d: %s, floor %d, turn %d, saved %s.\n",
                      i + 1, run->rules, run->floor, run->turn, run->when);
    }
    while (!sitting->is_open) {
        buffer_add_text(&dialogue->out, "Type a run's number to continue it, or new, or quit.\n");
        if (!speak(dialogue) || !hear_line(&dialogue->line))
            break;

        const char *answer = buffer_text(&dialogue->line);
        long number = text_same_word(answer, "continue") ? 1 : strtol(answer, NULL, 10);
        if (text_same_word(answer, "quit") || text_same_word(answer, "q"))
            break;
        if (text_same_word(answer, "new"))
            sitting_start(sitting, NEW_GAME_COMMIT, sitting_difficulty(sitting));
        else if (number >= 1 && number <= records.lists.runs.count)
            sitting_resume(sitting, records.run_paths[number - 1]);
    }
    records_free(&records);
    return sitting->is_open;
}

static void converse(struct dialogue *dialogue)
{
    signals_catch();
    sitting_print_opening(&dialogue->sitting);
    if (*sitting_player_name(&dialogue->sitting))
        buffer_printf(&dialogue->out, "Welcome, @%s.\n", sitting_player_name(&dialogue->sitting));
    if (!dialogue->sitting.is_open && !choose_run(dialogue))
        return;
    tell_start(dialogue);
    settle(dialogue);
    while (speak(dialogue) && hear_line(&dialogue->line) && obey_line(dialogue))
        continue;
    speak(dialogue);
}

enum status play_text(const struct options *options)
{
    struct error printed;
    struct dialogue dialogue = {.mode = text_mode_new(config_load(&printed).low_health)};
    enum status status = sitting_open(&dialogue.sitting, options, true);

    if (status == STATUS_OK)
        converse(&dialogue);
    buffer_free(&dialogue.out);
    buffer_free(&dialogue.line);
    text_mode_free(dialogue.mode);
    return sitting_close(&dialogue.sitting, status);
}
