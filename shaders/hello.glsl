// Hello: a shader is one function. It is told where a pixel is, and answers with a colour.
const float RINGS = 7.0; // knob 1 to 20
const int PETALS = 6; // knob 1 to 12
void mainImage(out vec4 fragColor, in vec2 fragCoord) {
    vec2 p = (2.0 * fragCoord - iResolution.xy) / iResolution.y;        // 0 in the middle, 1 at the top
    float depth = log(length(p)), around = atan(p.y, p.x) * float(PETALS);
    float wave = sin(RINGS * depth - iTime) + 1.1 * sin(around + 2.0 * sin(depth - 0.3 * iTime));
    vec3 hue = 0.55 + 0.45 * cos(1.4 * depth - 0.4 * iTime + vec3(0, 1, 2)); // three waves, out of step
    fragColor = vec4(hue * 0.17 / (abs(wave) + 0.05), 1.0);             // it glows where the wave is 0
}
