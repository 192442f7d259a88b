// Preloaded into the game. Once a file named `lost` exists, Mesa cannot learn the window's size,
// and tells wgpu that the surface is lost. winit does not come this way.
#define _GNU_SOURCE
#include <dlfcn.h>
#include <stdlib.h>
#include <unistd.h>

void *xcb_get_geometry_reply(void *connection, unsigned cookie, void **error) {
    void *(*real)(void *, unsigned, void **) =
        dlsym(dlopen("libxcb.so.1", RTLD_LAZY), "xcb_get_geometry_reply");
    void *reply = real(connection, cookie, error);
    if (access("lost", F_OK) != 0) {
        return reply;
    }
    free(reply);
    return NULL;
}
