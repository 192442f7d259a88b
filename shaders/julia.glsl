// Julia: square a complex number and add c, again and again. Does it fly away?
//
// Counting the turns gives bands. This keeps the derivative too, which tells how far the pixel is
// from the set, so that threads thinner than a pixel still shine. The colour comes from a trap: how
// near the number came to a bait on its way. Drag with the mouse to choose c yourself.
const float ZOOM = 1.0; // knob 0.5 to 4
const float GLOW = 1.0; // knob 0.2 to 3
const int TURNS = 120; // knob 10 to 300 by 10

vec2 times(vec2 a, vec2 b) {
    return vec2(a.x * b.x - a.y * b.y, a.x * b.y + a.y * b.x);
}

void mainImage(out vec4 fragColor, in vec2 fragCoord) {
    // The finest sets have their c just outside the heart of the Mandelbrot set.
    float angle = 1.9 + 0.75 * sin(0.045 * iTime + 0.5);
    vec2 rim = 1.045 * vec2(cos(angle), sin(angle));
    vec2 c = 0.5 * rim - 0.25 * times(rim, rim);
    if (iMouse.z > 0.0) c = (2.0 * iMouse.xy - iResolution.xy) / iResolution.y;

    float pixel = (1.25 + 0.45 * cos(0.2 * iTime)) / (ZOOM * iResolution.y), turn = 0.45 + 0.3 * sin(0.1 * iTime);
    vec2 z = times((fragCoord - 0.5 * iResolution.xy) * pixel, vec2(cos(turn), -sin(turn)));
    vec2 bait = vec2(0.18, 0.1) + 0.12 * sin(0.5 * iTime + vec2(0.0, 1.6));
    float square = dot(z, z), stretch = 1.0, trap = 9.0, turns = 0.0;
    for (int i = 0; i < TURNS && square < 200.0; i++) {
        stretch *= 4.0 * square;
        z = times(z, z) + c;
        square = dot(z, z);
        trap = min(trap, dot(z - bait, z - bait));
        turns++;
    }
    float away = square < 200.0 ? 0.0 : 0.5 * sqrt(square / stretch) * log(square) / pixel;
    turns -= log2(max(log2(square), 1.0)); // takes the steps out of the count

    vec3 mist = 0.5 + 0.5 * cos(0.55 * sqrt(max(turns, 0.0)) + vec3(0.9, 3.9, 3.3));
    vec3 sea = mist * mist * vec3(0.2, 0.25, 0.5) * smoothstep(0.0, 3.0, away) / (1.0 + 0.25 * away) + vec3(0.0, 0.002, 0.012);
    vec3 gold = vec3(2.2, 1.0, 0.25) / (1.0 + 22.0 * away + 9.0 * away * away);
    float rings = 0.6 + 0.4 * cos(70.0 * sqrt(trap) - 2.0 * iTime);
    vec3 embers = vec3(1.0, 0.16, 0.04) * rings * 0.006 / (trap + 0.0005);
    vec3 color = GLOW * (square < 200.0 ? embers + vec3(0.02, 0.0, 0.02) : sea + gold + 0.06 * embers);
    fragColor = vec4(sqrt(tanh(color)), 1.0);
}
