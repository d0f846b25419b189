#include "repo/git/seed.h"

#include <time.h>

#include "base/text.h"
#include "repo/repo.h"
#include "repo/source/address.h"
#include "repo/source/ascii.h"
#include "sys/clock.h"
#include "sys/sha256.h"

/* Past "scheme://" or, in the form user@host:path, the start; NULL for a path on this machine. */
static const char *find_authority(const char *url)
{
    const char *helper = strstr(url, "::");
    size_t scheme = strcspn(url, ":/");

    if (helper == url + scheme && !memchr(url, '[', scheme)) {
        url = helper + strlen("::");
        scheme = strcspn(url, ":/");
    }
    if (url[scheme] != ':' || (scheme == 1 && is_one_of(url[2], "/\\")))
        return NULL;
    if (!text_starts_with(url + scheme, "://"))
        return url;
    return has_phrase(url, scheme, "file") ? NULL : url + scheme + strlen("://");
}

/* In the form user@host:path, a colon after the '@' begins the path, and no port. */
static const char *skip_credentials(const char *authority, bool has_scheme)
{
    size_t size = has_scheme ? strlen(authority) : strcspn(authority, "/");

    return authority + address_credentials_size(authority, size);
}

static void trim_end(struct buffer *text, const char *suffix)
{
    while (text_ends_with(buffer_text(text), suffix))
        buffer_truncate(text, text->size - strlen(suffix));
}

/* ssh.github.com and www.github.com are github.com, and so is the SSH alias github.com-work. */
static void name_host_plainly(struct buffer *identity)
{
    static const char *const DOORS[] = {"www.", "ssh.", "altssh."};
    static const char *const ENDS[] = {".com", ".org", ".net", ".io", ".ht"};

    for (int i = 0; i < COUNT_OF(DOORS); i++) {
        size_t size = strlen(DOORS[i]);

        if (text_starts_with(buffer_text(identity), DOORS[i]) &&
            identity->bytes[size + strcspn(identity->bytes + size, "./")] == '.')
            buffer_drop_front(identity, size);
    }

    const char *host = buffer_text(identity), *path = host + strcspn(host, "/"), *dot = path;
    while (dot > host && *dot != '.')
        dot--;
    for (int i = 0; i < COUNT_OF(ENDS); i++) {
        size_t end = (size_t)(dot - host) + strlen(ENDS[i]);

        if (text_starts_with(dot, ENDS[i]) && is_one_of(host[end], "-_")) {
            memmove(identity->bytes + end, path, strlen(path));
            buffer_truncate(identity, identity->size - (size_t)(path - host) + end);
            return;
        }
    }
}

/* Azure DevOps has four forms of address. They all become dev.azure.com/owner/project/_git/repo. */
static const char *in_azure_form(struct arena *arena, const char *identity)
{
    const char *path = identity + strcspn(identity, "/");
    const char *host = arena_copy(arena, identity, (size_t)(path - identity));
    bool is_old_host = text_ends_with(host, ".visualstudio.com");

    if (!is_old_host && strcmp(host, "dev.azure.com") != 0)
        return identity;
    if (text_starts_with(path, "/v3/") && !strstr(path, "/_git/")) {
        const char *name = strrchr(path, '/');

        return arena_printf(arena, "dev.azure.com%.*s/_git%s", (int)(name - path) - 3, path + 3,
                            name);
    }
    path += text_starts_with(path, "/defaultcollection/") ? strlen("/defaultcollection") : 0;
    return is_old_host
               ? arena_printf(arena, "dev.azure.com/%.*s%s", (int)strcspn(host, "."), host, path)
               : identity;
}

const char *seed_identity(struct arena *arena, const char *url)
{
    const char *authority = find_authority(url);
    struct buffer identity = {0};

    if (!authority)
        return "";

    bool has_scheme = authority - url >= 3 && text_starts_with(authority - 3, "://");
    const char *host = skip_credentials(authority, has_scheme);
    size_t host_size = *host == '[' ? strcspn(host, "]") : 0;

    host_size += strcspn(host + host_size, ":/?#");
    const char *path = host + host_size;
    path += has_scheme ? strcspn(path, "/") : *path == ':';
    path += strspn(path, "/");

    text_clean(&identity, host, host_size);
    buffer_add_text(&identity, "/");
    text_clean(&identity, path, strcspn(path, "?#"));
    for (size_t i = 0; i < identity.size; i++)
        identity.bytes[i] = to_lower(identity.bytes[i]);
    trim_end(&identity, "/");
    trim_end(&identity, ".git");
    trim_end(&identity, "/");
    name_host_plainly(&identity);

    const char *copy = in_azure_form(arena, arena_text(arena, buffer_text(&identity)));
    buffer_free(&identity);
    return copy;
}

uint64_t seed_derive(const char *identity, const struct buffer *material)
{
    struct buffer whole = {0};

    if (material->size == 0)
        return SURVEY_DEFAULT_SEED;
    buffer_add_text(&whole, identity);
    buffer_add(&whole, material->bytes, material->size);

    struct digest digest = sha256_of(whole.bytes, whole.size);
    struct reader reader = reader_over(digest.bytes, sizeof digest.bytes);
    buffer_free(&whole);
    return reader_u64(&reader);
}

void repo_date_survey(struct survey *survey, int64_t day)
{
    time_t dawn = (time_t)(day * SECONDS_PER_DAY);
    struct tm date = {0};
    struct buffer text = {0};

    gmtime_r(&dawn, &date);
    buffer_printf(&text, "%04d-%02d-%02d", date.tm_year + 1900, date.tm_mon + 1, date.tm_mday);
    survey->daily = arena_text(&survey->arena, buffer_text(&text));
    survey->seed = seed_derive(survey->identity ? survey->identity : "", &text);
    buffer_free(&text);
}
