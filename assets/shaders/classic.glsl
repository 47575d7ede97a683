// A solid that wears the game's pixels. A surface that the sprite shows takes the pixel that it
// lies under. Any other takes the pixel of its mirror image, or of the sprite from behind.

uniform vec3 base;
uniform vec4 corners;   // where the first pixel of `front` is from the base, and that of `back`
uniform vec3 ink;
uniform vec3 middle;    // what it is mirrored about
uniform float swell;    // not 0 for the outline, which is the inside of a larger copy
uniform float back_bonus; // how far `back` is preferred: it is a picture of its own, or it is `front`

BETWEEN vec3 within; // game units from the base
BETWEEN vec3 facing;

#ifdef VERTEX
void main() {
    facing = place_normal();
    vec3 at = place_vertex() + swell * facing;
    gl_Position = to_clip * vec4(at, 1.0);
    within = (at - base) / vec3(1.0, 1.0, HEIGHT_SCALE);
}
#else
uniform sampler2D front, back;

const vec3 TO_VIEWER = vec3(0.612372, -0.612372, 0.5);
const float GRAZING = 0.15; // a surface that the sprite shows more thinly than this would be streaked

int pixel_at(sampler2D sprite, vec2 corner, vec3 at) {
    ivec2 place = ivec2(floor(vec2(at.x + at.y, (at.y - at.x) / 2.0 + at.z) - corner));
    bool inside = all(greaterThanEqual(place, ivec2(0))) && all(lessThan(place, textureSize(sprite, 0)));
    return inside ? int(texelFetch(sprite, place, 0).r * 255.0 + 0.5) : 0;
}

// Of the views that have a pixel for this surface, the one that sees it most squarely.
int mirrored_pixel(int otherwise) {
    vec3 at = within - middle, normal = unit(facing);
    if (normal.z < -0.7) {
        at.z = -at.z;
        normal.z = -normal.z;
    }
    float best = -2.0;
    for (int view = 0; view < 4; view++) {
        vec3 mirror = vec3(view % 2 == 1 ? -1.0 : 1.0, view >= 2 ? -1.0 : 1.0, 1.0);
        int seen = view == 3 ? pixel_at(back, corners.zw, middle + at * mirror)
                             : pixel_at(front, corners.xy, middle + at * mirror);
        float squareness = dot(normal * mirror, TO_VIEWER) + back_bonus * float(view == 3);
        if (seen != 0 && squareness > best) {
            best = squareness;
            otherwise = seen;
        }
    }
    return otherwise;
}

void main() {
    vec3 flat_normal = unit(cross(dFdx(within * vec3(1.0, 1.0, HEIGHT_SCALE)),
                                       dFdy(within * vec3(1.0, 1.0, HEIGHT_SCALE))));
    float shown = dot(flat_normal, TO_VIEWER); // the normal is of the side that is being looked at
    int found = pixel_at(front, corners.xy, within);
    if (found == 0 && shown > -0.01) {
        discard; // the solid is trimmed to its sprite
    }
    if (swell > 0.0) {
        found = shown > -0.01 ? found : PIXEL_OPAQUE;
    } else if (shown < GRAZING) {
        found = mirrored_pixel(found);
    }
    pixel = vec4((found & PIXEL_INK) != 0 ? ink : vec3(0.0), 1.0);
}
#endif
