#include "repo/source/address.h"

#include "repo/source/ascii.h"

enum { MAX_HOST_SIZE = 255, IP_DOTS = 3 };

static size_t host_length(const char *text)
{
    size_t size = 0;

    while (size < MAX_HOST_SIZE && (is_alnum(text[size]) || is_one_of(text[size], ".-")))
        size++;
    return size;
}

/* A version, as in package@1.2.3, is none. */
bool address_is_host(const char *text)
{
    size_t size = host_length(text), last_label = 0;
    int dots = 0;

    for (size_t at = 1; at + 1 < size; at++) {
        if (text[at] == '.') {
            dots++;
            last_label = at + 1;
        }
    }
    if (dots == 0)
        return is_listed("localhost", text, size);
    return is_letter(text[last_label]) || dots == IP_DOTS;
}

/* The size up to and with the last '@', or 0. */
static size_t through_last_at(const char *text, size_t size)
{
    while (size > 0 && text[size - 1] != '@')
        size--;
    return size;
}

/* Whether a colon in the host is followed by neither a port nor a placeholder for one. */
static bool has_false_port(const char *host, size_t size)
{
    const char *colon = memchr(host, ':', size);

    if (!colon || *host == '[' || is_one_of(colon[1], "$%{<"))
        return false;

    size_t digits = strspn(colon + 1, "0123456789");
    return digits == 0 || colon + 1 + digits < host + size;
}

/* A careless password may hold '/' or '@', so the first '/' need not be the end of the host. */
size_t address_credentials_size(const char *authority, size_t size)
{
    const char *slash = memchr(authority, '/', size);
    size_t first_part = slash ? (size_t)(slash - authority) : size;
    size_t plain = through_last_at(authority, first_part);

    if (has_false_port(authority + plain, first_part - plain))
        return through_last_at(authority, size);
    if (!memchr(authority, ':', first_part))
        return plain;
    for (size_t end = size; (end = through_last_at(authority, end)) > plain; end--) {
        const char *host = authority + end;

        if (address_is_host(host) && is_one_of(host[host_length(host)], "/:?"))
            return end;
    }
    return plain;
}
