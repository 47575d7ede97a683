// The player, where something hides him: a veil that is dark by day and pale by night.

#ifdef VERTEX
void main() {
    vec3 at = place_vertex();
    vec3 to_eye = unit(eye.xyz - at);
    // Only his depth is brought forward, so that an elbow in a block does not count as hidden.
    vec4 nearer = to_clip * vec4(at + 5.0 * to_eye, 1.0);
    gl_Position.z = nearer.z / nearer.w * gl_Position.w;
}
#else
void main() {
    vec3 light = mix(vec3(0.9, 0.68, 0.32), vec3(0.015, 0.03, 0.14), smoothstep(0.55, 0.7, key_light.r));
#ifdef HIGH
    pixel = vec4(light, 0.0);
#else
    pixel = vec4(for_screen(light), 1.0);
#endif
}
#endif
