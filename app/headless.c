#include "app/headless.h"

#include "render3d/gl/objects.h"

#include <epoxy/egl.h>

struct Headless {
    EGLDisplay display;
    EGLContext context;
    Target target;
};

static bool open_context(Headless *headless) {
    static const EGLint wanted[] = {EGL_CONTEXT_MAJOR_VERSION,
                                    3,
                                    EGL_CONTEXT_MINOR_VERSION,
                                    3,
                                    EGL_CONTEXT_OPENGL_PROFILE_MASK,
                                    EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT,
                                    EGL_NONE};
    if (!epoxy_has_egl() ||
        !epoxy_has_egl_extension(EGL_NO_DISPLAY, "EGL_MESA_platform_surfaceless")) {
        return false;
    }
    headless->display =
        eglGetPlatformDisplayEXT(EGL_PLATFORM_SURFACELESS_MESA, EGL_DEFAULT_DISPLAY, nullptr);
    if (!eglInitialize(headless->display, nullptr, nullptr) || !eglBindAPI(EGL_OPENGL_API)) {
        return false;
    }
    headless->context =
        eglCreateContext(headless->display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, wanted);
    return headless->context &&
           eglMakeCurrent(headless->display, EGL_NO_SURFACE, EGL_NO_SURFACE, headless->context);
}

Headless *headless_new(int width, int height, GError **error) {
    g_autoptr(Headless) headless = g_new0(Headless, 1);
    if (!open_context(headless)) {
        fail(error, "OpenGL 3.3 is not available through EGL. Install Mesa, which needs no GPU "
                    "(Debian's libegl1, libegl-mesa0 and libgl1-mesa-dri)");
        return nullptr;
    }
    if (!target_bind(&headless->target, target_like_screen(width, height))) {
        fail(error, "OpenGL cannot make a picture of %dx%d here. Try a smaller --size", width,
             height);
        return nullptr;
    }
    return g_steal_pointer(&headless);
}

void headless_free(Headless *headless) {
    if (headless->context) {
        eglMakeCurrent(headless->display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
        eglDestroyContext(headless->display, headless->context);
    }
    /* The display is left for the exit to close: unloading Mesa is slow, and leaks. */
    g_free(headless);
}
