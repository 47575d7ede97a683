// A solid that wears the game's pixels. A surface that the sprite shows takes the pixel that it
// lies under. Any other takes the pixel of its mirror image, or of the sprite from behind.

uniform vec3 base;
uniform vec4 corners;   // where the first pixel of `front` is from the base, and that of `back`
uniform vec3 ink;
uniform float middle;   // the height that undersides are mirrored about
uniform float back_bonus; // how far `back` is preferred: it is a picture of its own, or it is `front`

BETWEEN vec3 within; // game units from the base
BETWEEN vec3 facing;

const float HEIGHT_SCALE = 0.81649658;

#ifdef VERTEX
void main() {
    within = (place_vertex() - base) / vec3(1.0, 1.0, HEIGHT_SCALE);
    facing = place_normal();
}
#else
uniform sampler2D front, back;

const vec3 TO_VIEWER = vec3(0.612372, -0.612372, 0.5);
const int OPAQUE = 1, INK = 2;

int pixel_at(sampler2D sprite, vec2 corner, vec3 at) {
    ivec2 place = ivec2(floor(vec2(at.x + at.y, (at.y - at.x) / 2.0 + at.z) - corner));
    bool inside = all(greaterThanEqual(place, ivec2(0))) && all(lessThan(place, textureSize(sprite, 0)));
    return inside ? int(texelFetch(sprite, place, 0).r * 255.0 + 0.5) : 0;
}

void main() {
    vec3 flat_normal = normalize(cross(dFdx(within * vec3(1.0, 1.0, HEIGHT_SCALE)),
                                       dFdy(within * vec3(1.0, 1.0, HEIGHT_SCALE))));
    int found = pixel_at(front, corners.xy, within);
    if (dot(flat_normal, TO_VIEWER) < -0.01) {
        vec3 at = within, normal = normalize(facing);
        if (normal.z < -0.7) {
            at.z = 2.0 * middle - at.z;
            normal.z = -normal.z;
        }
        float best = -2.0;
        for (int view = 0; view < 4; view++) {
            vec3 mirror = vec3(view % 2 == 1 ? -1.0 : 1.0, view >= 2 ? -1.0 : 1.0, 1.0);
            int seen = view == 3 ? pixel_at(back, corners.zw, at * mirror)
                                 : pixel_at(front, corners.xy, at * mirror);
            float squareness = dot(normal * mirror, TO_VIEWER) + back_bonus * float(view == 3);
            if (seen != 0 && squareness > best) {
                best = squareness;
                found = seen;
            }
        }
    } else if (found == 0) {
        discard;
    }
    pixel = vec4((found & INK) != 0 ? ink : vec3(0.0), 1.0);
}
#endif
