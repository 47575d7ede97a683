#include "render3d/gl/objects.h"

#include <string.h>

static const void *buffer_offset(size_t bytes) {
    return (const void *)bytes; // NOLINT(performance-no-int-to-ptr): OpenGL's convention
}

static void describe_vertices(void) {
    static const struct {
        GLint floats;
        size_t offset;
    } attributes[] = {
        {3, offsetof(Vertex, position)},     {3, offsetof(Vertex, normal)},
        {2, offsetof(Vertex, uv)},           {3, offsetof(Vertex, material.colour)},
        {3, offsetof(Vertex, material.ink)}, /* with shine and glow */
    };
    for (GLuint i = 0; i < G_N_ELEMENTS(attributes); i++) {
        glEnableVertexAttribArray(i);
        glVertexAttribPointer(i, attributes[i].floats, GL_FLOAT, GL_FALSE, sizeof(Vertex),
                              buffer_offset(attributes[i].offset));
    }
}

void gpu_mesh_upload(GpuMesh *gpu, const Mesh *mesh) {
    if (!gpu->array) {
        glGenVertexArrays(1, &gpu->array);
        glGenBuffers(2, gpu->buffers);
    }
    glBindVertexArray(gpu->array);
    glBindBuffer(GL_ARRAY_BUFFER, gpu->buffers[0]);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(mesh->vertices->len * sizeof(Vertex)),
                 mesh->vertices->data, GL_STATIC_DRAW);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, gpu->buffers[1]);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, (GLsizeiptr)(mesh->indices->len * sizeof(uint32_t)),
                 mesh->indices->data, GL_STATIC_DRAW);
    describe_vertices();
    gpu->index_count = mesh->indices->len;
}

void gpu_mesh_draw(const GpuMesh *gpu, uint32_t first_index, uint32_t count) {
    if (count > 0) {
        glBindVertexArray(gpu->array);
        glDrawElements(GL_TRIANGLES, (GLsizei)count, GL_UNSIGNED_INT,
                       buffer_offset(first_index * sizeof(uint32_t)));
    }
}

void gpu_mesh_clear(GpuMesh *gpu) {
    glDeleteVertexArrays(1, &gpu->array);
    glDeleteBuffers(2, gpu->buffers);
    *gpu = (GpuMesh){0};
}

bool target_bind(Target *target, int width, int height, int samples) {
    static const GLenum formats[2] = {GL_RGBA8, GL_DEPTH_COMPONENT24};
    static const GLenum attachments[2] = {GL_COLOR_ATTACHMENT0, GL_DEPTH_ATTACHMENT};
    if (target->width != width || target->height != height || target->samples != samples) {
        target_clear(target);
        *target = (Target){.width = width, .height = height, .samples = samples};
        glGenFramebuffers(1, &target->framebuffer);
        glGenRenderbuffers(2, target->storage);
        glBindFramebuffer(GL_FRAMEBUFFER, target->framebuffer);
        for (int i = 0; i < 2; i++) {
            glBindRenderbuffer(GL_RENDERBUFFER, target->storage[i]);
            glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples, formats[i], width, height);
            glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachments[i], GL_RENDERBUFFER,
                                      target->storage[i]);
        }
    }
    glBindFramebuffer(GL_FRAMEBUFFER, target->framebuffer);
    return glCheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE;
}

void target_clear(Target *target) {
    glDeleteFramebuffers(1, &target->framebuffer);
    glDeleteRenderbuffers(2, target->storage);
    *target = (Target){0};
}

GLuint texture_new(GLenum format, int width, int height, const void *texels, GLint wrap) {
    GLuint texture = 0;
    glGenTextures(1, &texture);
    glBindTexture(GL_TEXTURE_2D, texture);
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    glTexImage2D(GL_TEXTURE_2D, 0, format == GL_RED ? GL_R8 : GL_RGBA8, width, height, 0, format,
                 GL_UNSIGNED_BYTE, texels);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, wrap);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, wrap);
    return texture;
}

uint8_t *read_pixels(int width, int height) {
    const size_t stride = (size_t)width * 3;
    g_autofree uint8_t *upwards = g_malloc(stride * (size_t)height);
    glPixelStorei(GL_PACK_ALIGNMENT, 1);
    glReadPixels(0, 0, width, height, GL_RGB, GL_UNSIGNED_BYTE, upwards);
    uint8_t *pixels = g_malloc(stride * (size_t)height);
    for (size_t y = 0; y < (size_t)height; y++) {
        memcpy(pixels + y * stride, upwards + ((size_t)height - 1 - y) * stride, stride);
    }
    return pixels;
}
