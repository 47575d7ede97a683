// One colour with no light: for the shadow map and the hidden player's silhouette.

#ifdef VERTEX
layout(location = 0) in vec3 position;
uniform mat4 to_clip;
uniform mat4 placement;

void main() {
    gl_Position = to_clip * (placement * vec4(position, 1.0));
}
#endif

#ifdef FRAGMENT
out vec4 pixel;

void main() {
    pixel = vec4(0.62, 0.74, 0.92, 1.0);
}
#endif
