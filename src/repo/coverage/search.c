/*
 * Finds the coverage report. Any folder near the top may be a package of a monorepo, so they are
 * visited level by level, and each is searched where tools write.
 */
#include <fcntl.h>
#include <fnmatch.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/text.h"
#include "repo/conventions/provenance.h"
#include "repo/coverage/coverage.h"
#include "repo/source/secret.h"
#include "sys/debug.h"
#include "sys/folder.h"
#include "sys/process.h"

enum { DEEPEST_PACKAGE = 4, MOST_ENTRIES = 50000, MOST_TRIED = 16 };

/* Within a package, besides its top. */
static const char *const FOLDERS[] = {
    "coverage",      "coverage/*",          "reports",         "reports/coverage",  "build",
    "build/logs",    "build/coverage",      "build/reports/*", "build/reports/*/*", "target",
    "target/site/*", "target/coverage",     "target/llvm-cov", "target/tarpaulin",  "TestResults",
    "TestResults/*", "bin/*/*/TestResults",
};

static const char *const *const NAMES =
    WORDS("coverage-summary.json", "lcov.info", "*.lcov", "coverage.info", "coverage.xml",
          "*cobertura*.xml", "*clover.xml", "jacoco*.xml", "*CodeCoverageReport.xml",
          "coverage.out", "cover.out", "*.coverprofile", ".last_run.json");

/* Other things go by these names too, so one that gives no figure is not called broken. */
static const char *const *const SHARED_NAMES = WORDS("coverage.json", "coverage.txt", "cover.txt",
                                                     "c.out", "profile.out", "*.cov", "report.xml");

struct candidate {
    const char *path; /* from the root */
    int64_t modified_ns;
    bool has_shared_name;
};

struct package {
    const char *path;
    int depth;
};

struct search {
    struct arena arena;
    size_t root_size; /* with its slash */
    int entries_left;
    size_t package_count, count;
    struct package *packages;
    struct candidate *candidates;
};

/* Each glob ends in a plain letter, which rules out most names far sooner than fnmatch does. */
static bool matches_any(const char *const *globs, const char *name)
{
    char last = name[strlen(name) - 1];

    while (*globs && ((*globs)[strlen(*globs) - 1] != last || fnmatch(*globs, name, 0) != 0))
        globs++;
    return *globs != NULL;
}

static void list(struct search *search, const char *path, struct folder *folder)
{
    struct error error;

    folder_skim(path, search->entries_left, folder, &error);
    search->entries_left -= folder->count;
}

static void consider(struct search *search, const struct folder_entry *file)
{
    bool is_named = matches_any(NAMES, file->name);

    if (!is_named && !matches_any(SHARED_NAMES, file->name))
        return;

    struct file_info info = file_inspect_link(file->path);
    if (info.size > COVERAGE_FILE_LIMIT) {
        debug_log("%s is past the limit for a coverage report", file->path);
        return;
    }
    search->candidates = memory_grow(search->candidates, search->count, sizeof *search->candidates);
    search->candidates[search->count++] = (struct candidate){
        arena_text(&search->arena, file->path + search->root_size), info.modified_ns, !is_named};
}

enum lead { LEADS_NOWHERE, LEADS_ON, HOLDS_REPORTS };

/* Whether `path`, from the top of a package, is one of FOLDERS or on the way to one. */
static enum lead lead_of(const char *path)
{
    enum lead lead = LEADS_NOWHERE;

    for (int i = 0; i < COUNT_OF(FOLDERS); i++) {
        char glob[32];

        if (*FOLDERS[i] != *path)
            continue;
        if (fnmatch(FOLDERS[i], path, FNM_PATHNAME) == 0)
            return HOLDS_REPORTS;
        snprintf(glob, sizeof glob, "%s", FOLDERS[i]);
        for (char *slash; (slash = strrchr(glob, '/'));) {
            *slash = '\0';
            lead = fnmatch(glob, path, FNM_PATHNAME) == 0 ? LEADS_ON : lead;
        }
    }
    return lead;
}

static void search_output(struct search *search, const char *path, size_t package_size)
{
    enum lead lead = lead_of(path + package_size);
    struct folder folder;

    if (lead == LEADS_NOWHERE)
        return;
    list(search, path, &folder);
    for (int i = 0; i < folder.count; i++) {
        if (folder.entries[i].info.kind == FILE_FOLDER)
            search_output(search, folder.entries[i].path, package_size);
        else if (folder.entries[i].info.kind == FILE_REGULAR && lead == HOLDS_REPORTS)
            consider(search, &folder.entries[i]);
    }
    folder_free(&folder);
}

static enum provenance provenance_of_folder(struct search *search, const char *path)
{
    struct buffer file = {0};

    buffer_printf(&file, "%s/a", path + search->root_size);

    enum provenance provenance = provenance_of(file.bytes, (struct linguist){0});
    buffer_free(&file);
    return provenance;
}

static void add_package(struct search *search, const char *path, int depth)
{
    search->packages =
        memory_grow(search->packages, search->package_count, sizeof *search->packages);
    search->packages[search->package_count++] =
        (struct package){arena_text(&search->arena, path), depth};
}

static bool holds_any(const struct folder *folder, const char *const *globs)
{
    for (int i = 0; i < folder->count; i++)
        if (matches_any(globs, folder->entries[i].name))
            return true;
    return false;
}

/* A report among tests or examples is a fixture, except that .NET writes in its test projects. */
static void search_package(struct search *search, struct package package)
{
    struct folder folder;

    list(search, package.path, &folder);

    bool is_top = package.depth == 0;
    bool is_another_repo = !is_top && holds_any(&folder, WORDS(".git"));
    bool has_reports = is_top || provenance_of_folder(search, package.path) == PROVENANCE_OWN ||
                       holds_any(&folder, WORDS("*.??proj", "TestResults"));
    for (int i = 0; i < folder.count && !is_another_repo; i++) {
        const struct folder_entry *entry = &folder.entries[i];

        if (entry->info.kind == FILE_REGULAR && has_reports)
            consider(search, entry);
        if (entry->info.kind != FILE_FOLDER)
            continue;
        if (has_reports)
            search_output(search, entry->path, strlen(package.path) + 1);
        if (package.depth < DEEPEST_PACKAGE && strcmp(entry->name, "target") != 0 &&
            provenance_of_folder(search, entry->path) != PROVENANCE_FOREIGN)
            add_package(search, entry->path, package.depth + 1);
    }
    folder_free(&folder);
}

static int newest_first(const void *left, const void *right)
{
    const struct candidate *a = left, *b = right;

    if (a->modified_ns != b->modified_ns)
        return a->modified_ns > b->modified_ns ? -1 : 1;
    return strcmp(a->path, b->path);
}

static struct coverage read_beneath(const char *root, const char *path)
{
    struct coverage coverage = {0};
    int folder = open(root, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    int fd = folder < 0 ? -1 : file_open_beneath(folder, path);
    FILE *file = fd < 0 ? NULL : fdopen(fd, "rb");

    if (file) {
        coverage = coverage_read(file);
        fclose(file);
    } else if (fd >= 0) {
        close(fd);
    }
    if (folder >= 0)
        close(folder);
    return coverage;
}

static struct coverage read_newest(struct search *search, const char *root)
{
    struct coverage coverage = {0};
    const char *broken = "";

    if (search->count > 0)
        qsort(search->candidates, search->count, sizeof *search->candidates, newest_first);
    for (size_t i = 0; i < search->count && i < MOST_TRIED && coverage.total == 0; i++) {
        const struct candidate *candidate = &search->candidates[i];
        const char *shown = secret_shown_name(&search->arena, candidate->path);

        coverage = read_beneath(root, candidate->path);
        if (coverage.total > 0)
            text_clean_into(coverage.report, sizeof coverage.report, shown);
        else if (!*broken && !candidate->has_shared_name)
            broken = shown;
    }
    text_clean_into(coverage.bad_report, sizeof coverage.bad_report, broken);
    return coverage;
}

struct coverage coverage_find(const char *root)
{
    struct search search = {.root_size = strlen(root) + 1, .entries_left = MOST_ENTRIES};

    add_package(&search, root, 0);
    for (size_t i = 0; i < search.package_count && search.entries_left > 0; i++)
        search_package(&search, search.packages[i]);

    struct coverage coverage = read_newest(&search, root);
    free(search.packages);
    free(search.candidates);
    arena_free(&search.arena);
    return coverage;
}
