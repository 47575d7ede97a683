// A speck of light: a soft ball, or a four-pointed star. It adds.

BETWEEN vec3 speck; // from its middle, -1 to 1; z is 1 for a star
BETWEEN vec3 light;

#ifdef VERTEX
void main() {
    gl_Position = to_clip * vec4(position, 1.0);
    // `normal` brings its depth forward, so that a glow is not cut by the thing that it surrounds.
    vec4 nearer = to_clip * vec4(position + normal, 1.0);
    gl_Position.z = nearer.z / nearer.w * gl_Position.w;
    speck = vec3(uv, ink_shine_glow_metal.y);
#ifdef HIGH
    light = colour;
#else
    light = 0.8 * pow(for_screen(colour), vec3(1.5));
#endif
}
#else
void main() {
    float ball = max(1.0 - dot(speck.xy, speck.xy), 0.0);
    vec2 root = sqrt(abs(speck.xy));
    float star = clamp(5.0 * (1.0 - root.x - root.y), 0.0, 1.0);
    float amount = mix(1.0, 0.16, speck.z) * ball * ball * ball + speck.z * star;
    pixel = vec4(light * amount, 0.0);
}
#endif
