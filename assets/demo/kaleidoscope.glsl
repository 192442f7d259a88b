// A kaleidoscope: fold the angle round the middle into one thin wedge, and look the picture up there.
// The logarithm of the distance repeats as well, so the pattern pours out of the middle for ever.
// iChannel0: game nearest

const float WEDGES = 6.0; // knob 2 to 12 by 1
const float TURN = 0.0; // knob -8 to 8

void mainImage(out vec4 color, in vec2 pixel) {
    vec2 p = (pixel - 0.5 * iResolution.xy) / iResolution.y;
    float radius = length(p);
    float wedge = abs(fract((atan(p.x, p.y) / 6.2832 + TURN) * WEDGES) - 0.5);
    float along = abs(fract(0.36 * log(radius + 0.06) - 0.12 * iTime) - 0.5);
    vec3 seen = texture(iChannel0, vec2(0.5 + wedge * 3.4 / WEDGES, 0.02 + 1.9 * along)).rgb;
    color = vec4(seen * (1.35 - radius), 1.0);
}
