// Aurora: a curtain of light, cut into slices.
//
// Seen from above, the curtain is only a wavy line. A ray from the eye crosses a stack of level
// sheets, and picks up light at each one where it passes near that line: green low down, and violet
// high up. The lake costs nothing, since a ray that would go down is simply sent up instead.
const float GLOW = 1.0; // knob 0.2 to 3
const float FOLDS = 1.0; // knob 0 to 2
const float RIPPLE = 1.0; // knob 0 to 4

float hash(vec2 cell) {
    uvec2 bits = uvec2(ivec2(cell));
    uint mixed = bits.x * 1597334677u ^ bits.y * 3812015801u;
    return float((mixed ^ mixed >> 15) * 2246822519u >> 8) / 16777216.0;
}

// Straight lines between random heights, each time finer and lower.
float ridge(float x) {
    float sum = 0.0, size = 0.5;
    for (float i = 0.0; i < 5.0; i++) {
        sum += size * mix(hash(vec2(floor(x), i)), hash(vec2(floor(x) + 1.0, i)), fract(x));
        x *= 2.3;
        size *= 0.45;
    }
    return sum;
}

// How far a place on the map is from the curtain: below 0 on one side, and above on the other.
float curtain(vec2 p) {
    p += FOLDS * 0.5 * sin(0.9 * p.yx + iTime * vec2(0.21, -0.17));
    p += FOLDS * 0.2 * sin(2.3 * p.yx + iTime * vec2(-0.33, 0.41));
    return 0.8 * (p.y - 2.9 + 0.3 * p.x) + 0.8 * sin(2.1 * p.x + 1.9 * p.y + 0.15 * iTime);
}

void mainImage(out vec4 fragColor, in vec2 fragCoord) {
    vec2 screen = (2.0 * fragCoord - iResolution.xy) / iResolution.y;
    vec2 p = vec2(screen.x, screen.y + 0.48);
    float depth = max(-p.y, 0.0), row = 1.0 / (depth + 0.06);
    float wave = sin(16.0 * row + 1.3 * iTime + 2.0 * sin(2.0 * p.x * row + 0.5 * iTime + 3.0 * row));
    p = vec2(p.x, abs(p.y) * (depth > 0.0 ? 1.5 : 1.0)) + RIPPLE * depth * wave * vec2(0.02, 0.045);

    vec3 color = mix(vec3(0.008, 0.04, 0.06), vec3(0.002, 0.003, 0.016), sqrt(min(abs(p.y), 1.0)));
    vec2 cell = floor(p * 45.0);
    float star = hash(cell), near = length(fract(p * 45.0) - 0.3 - 0.4 * fract(star * vec2(91.0, 57.0)));
    color += vec3(0.7, 0.8, 1.0) * pow(star, 90.0) * smoothstep(0.25, 0.0, near) * (1.0 + 0.4 * sin(3.0 * iTime + 900.0 * star));

    // Slices alone would show as stripes. So each adds all the light since the one before, and takes
    // its colour from the height at which the ray went through.
    vec2 way = vec2(p.x, 2.0 - 0.3 * p.y) / (abs(p.y) + 0.16);
    float before = curtain(way);
    for (float i = 1.0; i <= 14.0; i++) {
        float now = curtain(way * (1.0 + i / 14.0)), change = now - before + 1e-6;
        float light = (now / sqrt(now * now + 0.008) - before / sqrt(before * before + 0.008)) / change;
        float up = (i - clamp(now / change, 0.0, 1.0)) / 14.0, x = way.x * (1.0 + up);
        float rays = 0.62 + 0.38 * sin(19.0 * x + 3.0 * sin(7.3 * x - iTime)) * min(0.3 + 2.0 * up, 1.0) / (1.0 + 0.004 * x * x * x * x);
        vec3 hue = mix(vec3(0.06, 1.0, 0.32), vec3(0.35, 0.05, 0.6), smoothstep(0.05, 0.6, up));
        color += GLOW * 0.075 * hue * rays * abs(light) * (1.0 - up) * smoothstep(-0.01, 0.05, up);
        before = now;
    }

    float pixel = 2.0 / iResolution.y;
    float far = ridge(1.9 * p.x + 11.0) * (0.36 + 0.2 * abs(p.x)) - p.y;
    float snow = smoothstep(0.35, 0.65, ridge(9.0 * p.x + 14.0 * far + 3.0 * ridge(12.0 * p.y))) * smoothstep(0.2, 0.0, far);
    color = mix(color, vec3(0.004, 0.012, 0.022) + vec3(0.025, 0.09, 0.1) * snow * p.y * 4.0, smoothstep(0.0, pixel, far));
    float tree = hash(vec2(floor(p.x * 38.0), 9.0)) * 0.5 + 0.5 - 1.2 * abs(fract(p.x * 38.0) - 0.5);
    float shore = 0.012 + (0.05 + 0.09 * tree) * smoothstep(0.2, 1.7, abs(p.x + 0.2)) - p.y;
    color = mix(color, vec3(0.0005, 0.002, 0.004), smoothstep(0.0, pixel, shore));

    // Somebody has lit a fire on the shore.
    vec2 camp = (p - vec2(0.62, 0.014)) * vec2(1.0, depth > 0.0 ? 0.2 : 1.0);
    color += vec3(1.0, 0.3, 0.05) * 0.00009 / (dot(camp, camp) + 0.00002);
    color *= depth > 0.0 ? vec3(0.4, 0.5, 0.6) : vec3(1.0);
    fragColor = vec4(sqrt(tanh(color)), 1.0);
}
