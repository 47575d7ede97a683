#include "render3d/gl/objects.h"

#include <string.h>

static const void *buffer_offset(size_t bytes) {
    return (const void *)bytes; // NOLINT(performance-no-int-to-ptr): OpenGL's convention
}

static void describe_vertices() {
    static const struct {
        GLint floats;
        size_t offset;
    } attributes[] = {
        {3, offsetof(Vertex, position)},     {3, offsetof(Vertex, normal)},
        {2, offsetof(Vertex, uv)},           {3, offsetof(Vertex, material.colour)},
        {4, offsetof(Vertex, material.ink)}, /* with shine, glow and metal */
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
    *gpu = (GpuMesh){};
}

TargetShape target_like_screen(int width, int height) {
    return (TargetShape){width, height, 0, GL_RGBA8, GL_DEPTH24_STENCIL8};
}

static GLuint attach(TargetShape shape, GLenum format, GLenum attachment) {
    GLuint storage = 0;
    if (format && shape.samples) {
        glGenRenderbuffers(1, &storage);
        glBindRenderbuffer(GL_RENDERBUFFER, storage);
        glRenderbufferStorageMultisample(GL_RENDERBUFFER, shape.samples, format, shape.width,
                                         shape.height);
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, storage);
    } else if (format) {
        storage = texture_new(format, shape.width, shape.height, nullptr, GL_CLAMP_TO_EDGE);
        glBindTexture(GL_TEXTURE_2D, 0);
        glFramebufferTexture2D(GL_FRAMEBUFFER, attachment, GL_TEXTURE_2D, storage, 0);
    }
    return storage;
}

bool target_bind(Target *target, TargetShape shape) {
    if (memcmp(&target->shape, &shape, sizeof shape) != 0) {
        target_clear(target);
        target->shape = shape;
        glGenFramebuffers(1, &target->framebuffer);
        glBindFramebuffer(GL_FRAMEBUFFER, target->framebuffer);
        target->colour = attach(shape, shape.colour, GL_COLOR_ATTACHMENT0);
        target->depth = attach(shape, shape.depth,
                               shape.depth == GL_DEPTH24_STENCIL8 ? GL_DEPTH_STENCIL_ATTACHMENT
                                                                  : GL_DEPTH_ATTACHMENT);
        glDrawBuffer(shape.colour ? GL_COLOR_ATTACHMENT0 : GL_NONE);
        glReadBuffer(shape.colour ? GL_COLOR_ATTACHMENT0 : GL_NONE);
    }
    glBindFramebuffer(GL_FRAMEBUFFER, target->framebuffer);
    glViewport(0, 0, shape.width, shape.height);
    return glCheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE;
}

void target_clear(Target *target) {
    const GLuint storage[2] = {target->colour, target->depth};
    glDeleteFramebuffers(1, &target->framebuffer);
    (target->shape.samples ? glDeleteRenderbuffers : glDeleteTextures)(2, storage);
    *target = (Target){};
}

GLuint texture_new(GLenum format, int width, int height, const void *texels, GLint wrap) {
    const GLenum layout = format == GL_R8                  ? GL_RED
                          : format == GL_DEPTH_COMPONENT16 ? GL_DEPTH_COMPONENT
                          : format == GL_DEPTH24_STENCIL8  ? GL_DEPTH_STENCIL
                                                           : GL_RGBA;
    const bool with_stencil = layout == GL_DEPTH_STENCIL;
    GLuint texture = 0;
    glGenTextures(1, &texture);
    glBindTexture(GL_TEXTURE_2D, texture);
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    glTexImage2D(GL_TEXTURE_2D, 0, (GLint)format, width, height, 0, layout,
                 with_stencil ? GL_UNSIGNED_INT_24_8 : GL_UNSIGNED_BYTE, texels);
    /* Depths are not to be blended. */
    const GLint filter = with_stencil || layout == GL_DEPTH_COMPONENT ? GL_NEAREST : GL_LINEAR;
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, filter);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, filter);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, wrap);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, wrap);
    return texture;
}

void texture_bind(int unit, GLuint texture) {
    glActiveTexture(GL_TEXTURE0 + (GLenum)unit);
    glBindTexture(GL_TEXTURE_2D, texture);
    glActiveTexture(GL_TEXTURE0);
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
