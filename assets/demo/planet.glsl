// A little planet: the picture's foot is drawn together into a point, and its sky spreads all round.
// iChannel0: game

const float SIZE = 1.0; // knob 0.1 to 20
const float TURN = 0.0; // knob -4 to 4
// How far below the middle of the frame the planet's own middle lies.
const float SINK = 0.0; // knob -10 to 10

void mainImage(out vec4 color, in vec2 pixel) {
    vec2 p = ((pixel - 0.5 * iResolution.xy) / iResolution.y + vec2(0.0, SINK)) / SIZE;
    // The picture goes half the way round, and then comes back in a mirror, so it has no seam.
    float across = 2.0 * abs(fract(atan(p.x, p.y) / 6.2832 + TURN) - 0.5);
    float up = 0.56 * log(1.0 + 6.0 * length(p)) - 0.16;
    color = texture(iChannel0, vec2(across, up));
}
