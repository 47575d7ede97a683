// The player, where something hides him: a veil that is dark by day and pale by night.

BETWEEN float edge;

#ifdef VERTEX
void main() {
    vec3 at = place_vertex();
    vec3 to_eye = normalize(eye.xyz - at);
    edge = 1.0 - max(dot(place_normal(), to_eye), 0.0);
    // Only his depth is brought forward, so that an elbow in a block does not count as hidden.
    vec4 nearer = to_clip * vec4(at + 5.0 * to_eye, 1.0);
    gl_Position.z = nearer.z / nearer.w * gl_Position.w;
}
#else
void main() {
    float rim = smoothstep(0.2, 1.0, edge);
    vec3 by_day = mix(vec3(0.01, 0.025, 0.13), vec3(0.08, 0.2, 0.6), rim);
    vec3 by_night = mix(vec3(0.95, 0.8, 0.45), vec3(0.7, 0.3, 0.08), rim);
    vec3 light = mix(by_night, by_day, smoothstep(0.55, 0.7, key_light.r));
#ifdef HIGH
    pixel = vec4(light, 0.0);
#else
    pixel = vec4(for_screen(light), 1.0);
#endif
}
#endif
