// Flat things over the picture, with alpha multiplied in. One of:
//   PANEL   a box with round corners; uv is pixels from its middle
//   TEXT    coverage from a font's atlas
//   IMAGE   a picture
//   PIXELS  a picture scaled up with square pixels, blended only where two meet

BETWEEN vec2 texel;

#ifdef VERTEX
uniform vec2 screen; // positions are pixels from its top left

void main() {
    texel = uv;
    gl_Position = vec4(position.xy / screen * vec2(2.0, -2.0) + vec2(-1.0, 1.0), 0.0, 1.0);
}
#endif

#ifdef FRAGMENT
uniform sampler2D picture;
uniform vec4 tint;
uniform vec3 shape; // PANEL: half its size, and the radius. PIXELS: its size, and the scale

void main() {
#if defined(PANEL)
    float outside = length(max(abs(texel) - shape.xy + shape.z, 0.0)) - shape.z;
    pixel = tint * clamp(0.5 - outside, 0.0, 1.0);
#elif defined(TEXT)
    pixel = tint * texture(picture, texel).r;
#elif defined(IMAGE)
    pixel = texture(picture, texel);
#else
    vec2 seam = floor(texel + 0.5);
    pixel = texture(picture, (seam + clamp((texel - seam) * shape.z, -0.5, 0.5)) / shape.xy);
#endif
}
#endif
