// The player, where something hides him: a veil of one colour, lighter at its edges.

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
    vec3 light = mix(vec3(0.01, 0.025, 0.13), vec3(0.08, 0.2, 0.6), smoothstep(0.2, 1.0, edge));
#ifdef HIGH
    pixel = vec4(light, 0.0);
#else
    pixel = vec4(for_screen(light), 1.0);
#endif
}
#endif
