/* Tells a URL's credentials from its host, even where the password is not escaped. */
#ifndef REPO_SOURCE_ADDRESS_H
#define REPO_SOURCE_ADDRESS_H

#include <stdbool.h>
#include <stddef.h>

/* Whether `text` starts with a name such as db.example.org, an IP address or localhost. */
bool address_is_host(const char *text);

/* The size of "user:password@" in the `size` bytes that follow a URL's "://", or 0. */
size_t address_credentials_size(const char *authority, size_t size);

#endif
