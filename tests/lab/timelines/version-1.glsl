// iChannel0: game nearest
const float LIFT = 0.0; // knob 0 to 1

void mainImage(out vec4 color, in vec2 pixel) {
    color = texture(iChannel0, pixel / iResolution.xy).bgra + LIFT;
}
