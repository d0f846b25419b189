#include "support/loopback.h"

#include <arpa/inet.h>
#include <fcntl.h>
#include <netinet/in.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

#include "base/memory.h"
#include "support/sandbox.h"
#include "support/test.h"
#include "sys/task.h"

enum { MAX_RESPONSES = 64 };

struct loopback {
    int listener, stop[2];
    const char *url;
    struct task task;
    pthread_mutex_t lock; /* guards the rest */
    int queued, served;
    const char *responses[MAX_RESPONSES];
    struct buffer requests;
};

/* False once the server is to close. */
static bool await(const struct loopback *server, int fd)
{
    struct pollfd ready[] = {{server->stop[0], POLLIN, 0}, {fd, POLLIN, 0}};

    return poll(ready, COUNT_OF(ready), -1) > 0 && !ready[0].revents;
}

static void answer(struct loopback *server, int client)
{
    char request[8192] = "";
    size_t size = 0;

    while (!strstr(request, "\r\n\r\n") && await(server, client)) {
        ssize_t more = read(client, request + size, sizeof request - 1 - size);

        if (more <= 0)
            return;
        size += more;
    }
    pthread_mutex_lock(&server->lock);
    buffer_add_text(&server->requests, request);
    const char *response =
        server->served < server->queued ? server->responses[server->served++] : NULL;
    pthread_mutex_unlock(&server->lock);

    if (response && *response)
        send(client, response, strlen(response), 0);
    else if (response)
        await(server, client);
}

static void serve(void *context)
{
    struct loopback *server = context;

    while (await(server, server->listener)) {
        int client = accept(server->listener, NULL, NULL);

        if (client >= 0) {
            answer(server, client);
            close(client);
        }
    }
}

struct loopback *loopback_open(void)
{
    struct loopback *server = memory_new(1, sizeof *server);
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t size = sizeof address;

    server->listener = socket(AF_INET, SOCK_STREAM, 0);
    assert_int_equal(fcntl(server->listener, F_SETFD, FD_CLOEXEC), 0);
    assert_int_equal(bind(server->listener, (struct sockaddr *)&address, size), 0);
    assert_int_equal(listen(server->listener, 8), 0);
    assert_int_equal(getsockname(server->listener, (struct sockaddr *)&address, &size), 0);
    assert_int_equal(pipe(server->stop), 0);
    server->url = sandbox_text("http://127.0.0.1:%d", ntohs(address.sin_port));
    pthread_mutex_init(&server->lock, NULL);
    task_start(&server->task, serve, server);
    return server;
}

void loopback_close(struct loopback *server)
{
    assert_int_equal(write(server->stop[1], "", 1), 1);
    task_finish(&server->task);
    close(server->listener);
    close(server->stop[0]);
    close(server->stop[1]);
    pthread_mutex_destroy(&server->lock);
    buffer_free(&server->requests);
    free(server);
}

const char *loopback_url(const struct loopback *server)
{
    return server->url;
}

void loopback_queue(struct loopback *server, const char *response)
{
    assert_true(server->queued < MAX_RESPONSES);
    pthread_mutex_lock(&server->lock);
    server->responses[server->queued++] = response;
    pthread_mutex_unlock(&server->lock);
}

void loopback_answer(struct loopback *server, int status, const char *headers, const char *body)
{
    loopback_queue(server, sandbox_text("HTTP/1.1 %d Whatever\r\nContent-Length: %zu\r\n%s\r\n%s",
                                        status, strlen(body), headers, body));
}

const char *loopback_requests(struct loopback *server)
{
    pthread_mutex_lock(&server->lock);
    const char *requests = sandbox_text("%s", buffer_text(&server->requests));
    buffer_free(&server->requests);
    pthread_mutex_unlock(&server->lock);
    return requests;
}
