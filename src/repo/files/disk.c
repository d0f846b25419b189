#include "repo/files/disk.h"

#include <string.h>

#include "repo/conventions/source.h"
#include "repo/git/git.h"
#include "sys/debug.h"
#include "sys/folder.h"
#include "sys/paths.h"

enum { MAX_ENTRIES = 10000, GIT_TIMEOUT_MS = 2000 };

static void offer(struct listing *listing, const char *path, struct file_info info)
{
    const char *name = path_name(path);
    bool is_wanted =
        name[0] != '.' || source_kind_of(name) == SOURCE_CODE || strcmp(name, ATTRIBUTES_FILE) == 0;

    if (is_wanted && info.kind == FILE_REGULAR && info.size <= NOTEBOOK_MAX_SIZE)
        listing_offer(listing, path, NULL, (int)info.size);
}

static bool is_worth_entering(const struct listing *listing, struct arena *arena,
                              const char *folder)
{
    struct judgement inside = listing_judge(listing, arena_printf(arena, "%s/_", folder));

    return selection_leads_into(&listing->selection, folder) ||
           (inside.is_selected && inside.provenance != PROVENANCE_FOREIGN);
}

/*
 * Breadth first, so that the bound cuts off the deepest folders and not the last in the alphabet.
 */
static void walk(const char *root, struct listing *listing)
{
    struct candidates queue = {0};
    size_t prefix = strlen(root) + 1;
    int left = MAX_ENTRIES;

    candidates_add(&queue, root, NULL, 0);
    for (int next = 0; next < queue.count && left > 0; next++) {
        struct folder folder;
        struct error error;

        if (!folder_list(queue.items[next].path, left, &folder, &error))
            debug_log("%s", error.message);
        for (int i = 0; i < folder.count; i++) {
            const struct folder_entry *entry = &folder.entries[i];

            if (entry->info.kind != FILE_FOLDER)
                offer(listing, entry->path + prefix, entry->info);
            else if (is_worth_entering(listing, &folder.arena, entry->path + prefix))
                candidates_add(&queue, entry->path, NULL, 0);
        }
        left -= folder.count;
        folder_free(&folder);
    }
    if (left == 0)
        debug_log("stopped looking after %d entries", MAX_ENTRIES);
    candidates_free(&queue);
}

static bool ask_git(const char *root, struct listing *listing)
{
    struct git_call call = {
        .directory = root,
        .args = WORDS("ls-files", "-z", "--cached", "--others", "--exclude-standard",
                      "--exclude=.*/", "--exclude=node_modules/"),
        .timeout_ms = GIT_TIMEOUT_MS,
    };
    struct buffer out = {0};
    struct arena arena = {0};
    struct error error;
    bool is_listed = git_run(&call, &out, &error);
    struct reader output = reader_over(out.bytes, is_listed ? out.size : 0);
    const char *path;
    size_t size;

    for (int i = 0; i < MAX_ENTRIES && (path = git_next_record(&output, '\0', &size)); i++)
        offer(listing, path, file_inspect_link(arena_printf(&arena, "%s/%s", root, path)));
    arena_free(&arena);
    buffer_free(&out);
    return is_listed;
}

void disk_list(const char *root, bool is_work_tree, struct listing *listing)
{
    if (!is_work_tree || !ask_git(root, listing))
        walk(root, listing);
}

bool files_read(const char *root, const struct candidates *files, file_visitor *visit,
                void *context)
{
    struct buffer bytes = {0};
    struct error error;

    if (files->count > 0 && files->items[0].id.hex[0])
        return objects_read(root, files, visit, context);
    for (int i = 0; i < files->count; i++) {
        buffer_truncate(&bytes, 0);
        if (file_read_beneath(root, files->items[i].path, NOTEBOOK_MAX_SIZE, &bytes, &error))
            visit(context, &files->items[i], buffer_text(&bytes), bytes.size);
        else
            debug_log("%s", error.message);
    }
    buffer_free(&bytes);
    return true;
}
