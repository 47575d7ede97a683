// Depth alone, as the sun sees it.

#ifdef VERTEX
void main() {
    gl_Position = to_shadow * (placement * vec4(position, 1.0));
}
#else
void main() {
    pixel = vec4(0.0);
}
#endif
