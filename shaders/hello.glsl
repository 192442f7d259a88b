// Hello: a shader is one function. It is told where a pixel is, and answers with a colour.
const float RINGS = 9.0; // knob 2 to 30
const int PETALS = 6; // knob 0 to 12

void mainImage(out vec4 fragColor, in vec2 fragCoord) {
    vec2 p = (2.0 * fragCoord - iResolution.xy) / iResolution.y; // 0 in the middle, 1 at the top
    float d = log(length(p) + 0.03) + 0.13 * sin(float(PETALS) * atan(p.y, p.x)) * sin(3.0 * length(p) - iTime);
    vec3 hue = 0.55 + 0.45 * cos(1.3 * d - 0.4 * iTime + vec3(0.0, 1.0, 2.0)); // three waves, out of step
    fragColor = vec4(tanh(hue * hue * 0.3 / abs(sin(RINGS * d * 0.5 - iTime)) / (0.2 + length(p))), 1.0); // 1/x glows
}
