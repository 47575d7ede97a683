// The benchmarks' baseline: a picture, lit at each pixel.

BETWEEN vec2 texel;
BETWEEN vec3 facing;

#ifdef VERTEX
void main() {
    texel = uv;
    facing = position + vec3(0.0, 0.0, 2.0);
    gl_Position = vec4(position, 1.0);
}
#else
uniform sampler2D picture;

void main() {
    pixel = texture(picture, texel) * (0.2 + max(normalize(facing).z, 0.0));
}
#endif
