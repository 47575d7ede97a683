// The shadow straight below a thing, drawn by drawing again whatever it falls on. It multiplies.

uniform vec4 footprint; // its centre, and half of its size
uniform vec3 shape;     // the radius of its corners, the width of its edge, and how dark it is

BETWEEN vec3 within; // from the centre; z is how level the surface is

#ifdef VERTEX
void main() {
    within = vec3(place_vertex().xy - footprint.xy, smoothstep(0.1, 0.6, place_normal().z));
}
#else
void main() {
    vec2 past = abs(within.xy) - footprint.zw + shape.x;
    float outside = length(max(past, 0.0)) + min(max(past.x, past.y), 0.0) - shape.x;
    float left = 1.0 - shape.z * clamp(within.z, 0.0, 1.0) * fading(-shape.y, shape.y, outside);
#ifdef HIGH
    left = pow(left, 2.2);
#endif
    pixel = vec4(left, left, left, 1.0);
}
#endif
