/* Coverage reports that are held in memory. */
#ifndef SUPPORT_REPORTS_H
#define SUPPORT_REPORTS_H

#include "repo/coverage/coverage.h"

struct coverage report_parse(const void *bytes, size_t size);

#endif
