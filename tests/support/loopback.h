/* An HTTP server on 127.0.0.1 that gives prepared responses, and remembers what it was asked. */
#ifndef SUPPORT_LOOPBACK_H
#define SUPPORT_LOOPBACK_H

/* In place of a response: keeps the connection open, and says nothing. */
#define LOOPBACK_STALL ""

/* It listens on a free port until loopback_close. */
struct loopback *loopback_open(void);
void loopback_close(struct loopback *server);

/* "http://127.0.0.1:PORT", which lasts until exit. */
const char *loopback_url(const struct loopback *server);

/* Queues bytes for the next request, and borrows them. With none queued, it hangs up. */
void loopback_queue(struct loopback *server, const char *response);

/* Queues a response with a status, headers that each end in "\r\n", and a body. */
void loopback_answer(struct loopback *server, int status, const char *headers, const char *body);

/* The requests since the last call, end to end. They last until exit. */
const char *loopback_requests(struct loopback *server);

#endif
