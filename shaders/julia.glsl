// Julia: square a complex number and add c, again and again. Does it fly away?
//
// Counting the turns gives bands. This keeps the derivative too, which tells how far the pixel is
// from the set, so that threads thinner than a pixel still shine. The colour comes from a trap: how
// near the number came to 0 on its way. Drag with the mouse to choose c yourself.
const float ZOOM = 1.0; // knob 0.5 to 4
const float GLOW = 1.0; // knob 0.2 to 3
const int TURNS = 120; // knob 10 to 300 by 10

vec2 times(vec2 a, vec2 b) {
    return vec2(a.x * b.x - a.y * b.y, a.x * b.y + a.y * b.x);
}

void mainImage(out vec4 fragColor, in vec2 fragCoord) {
    // The finest sets have their c just outside the heart of the Mandelbrot set.
    float angle = 1.9 + 0.75 * sin(0.045 * iTime + 0.5);
    vec2 rim = 1.075 * vec2(cos(angle), sin(angle));
    vec2 c = 0.5 * rim - 0.25 * times(rim, rim);
    if (iMouse.z > 0.0) c = (2.0 * iMouse.xy - iResolution.xy) / iResolution.y;

    float pixel = 1.7 / (ZOOM * iResolution.y), turn = 0.45 + 0.3 * sin(0.1 * iTime);
    vec2 z = times((fragCoord - 0.5 * iResolution.xy) * pixel, vec2(cos(turn), -sin(turn)));
    float square = dot(z, z), stretch = 1.0, trap = square, turns = 0.0;
    for (int i = 0; i < TURNS && square < 200.0; i++) {
        stretch *= 4.0 * square;
        z = times(z, z) + c;
        square = dot(z, z);
        trap = min(trap, square);
        turns++;
    }
    float away = square < 200.0 ? 0.0 : 0.5 * sqrt(square / stretch) * log(square) / pixel;
    turns -= log2(max(log2(square), 1.0)); // takes the steps out of the count

    vec3 mist = 0.5 + 0.5 * cos(0.75 * sqrt(max(turns, 0.0)) + vec3(2.0, 1.0, 0.2));
    vec3 gold = mix(vec3(1.6, 0.85, 0.25), vec3(1.0, 0.13, 0.05), smoothstep(0.0, 0.45, sqrt(trap)));
    vec3 color = mist * mist * vec3(0.25, 0.3, 0.5) * (0.02 + 0.5 * GLOW / (1.0 + 0.06 * away));
    color *= smoothstep(0.0, 5.0, away);
    color += gold * GLOW * 0.9 / (1.0 + 9.0 * away);
    fragColor = vec4(sqrt(tanh(color)), 1.0);
}
