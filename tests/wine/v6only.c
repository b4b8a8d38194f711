// WebRTC's sockets ask for IPV6_V6ONLY even when they are IPv4. Windows answers, but Wine 8 passes
// the question to Linux, which refuses. Preloaded into Wine, this gives Windows's answer.

#define _GNU_SOURCE
#include <errno.h>
#include <netinet/in.h>
#include <string.h>
#include <sys/syscall.h>
#include <unistd.h>

int getsockopt(int socket, int level, int name, void *value, socklen_t *length) {
    int result = syscall(SYS_getsockopt, socket, level, name, value, length), on = 1;
    if (result == 0 || errno != EOPNOTSUPP || level != IPPROTO_IPV6 || name != IPV6_V6ONLY) {
        return result;
    }
    if (*length > sizeof on) {
        *length = sizeof on;
    }
    memcpy(value, &on, *length);
    return 0;
}
