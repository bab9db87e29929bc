// ESPHome listens on every address, at a port that is fixed when it is built. The
// linker sends its bind() here, so that it listens on loopback, at $API_PORT.
#include <netinet/in.h>
#include <sys/socket.h>

#include <cstdlib>

extern "C" int __real_bind(int socket, const sockaddr *address, socklen_t length);

extern "C" int __wrap_bind(int socket, const sockaddr *address, socklen_t) {
  sockaddr_in local = *reinterpret_cast<const sockaddr_in *>(address);
  local.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
  // Port 0 asks for any, as the main loop does for the socket that wakes it.
  if (const char *port = getenv("API_PORT"); port && local.sin_port != 0)
    local.sin_port = htons(atoi(port));
  return __real_bind(socket, reinterpret_cast<sockaddr *>(&local), sizeof local);
}
