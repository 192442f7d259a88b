// Silk: a plasma that is lit like cloth.
//
// The trick is to bend space before you use it. Each turn of the loop pushes the point along a sine
// wave, smaller than the last, so plain stripes come out as folds. Asking for the height at two
// points close by gives the slope, and the slope tells how much light comes back.
const float ZOOM = 1.0; // knob 0.4 to 2.5
const float WARP = 0.6; // knob 0 to 1.2
const float SHEEN = 1.0; // knob 0 to 2

float height(vec2 p) {
    for (float i = 1.0; i < 5.0; i++) {
        p += WARP / i * sin(i * 1.1 * p.yx + iTime * vec2(0.31, -0.23) + i * vec2(1.7, 4.1));
    }
    float along = 1.9 * p.x + 1.3 * p.y;
    return 0.8 * sin(along) + 0.2 * sin(3.7 * along + p.y);
}

void mainImage(out vec4 fragColor, in vec2 fragCoord) {
    vec2 screen = (2.0 * fragCoord - iResolution.xy) / iResolution.y;
    vec2 p = screen * 1.9 / ZOOM;
    float h = height(p);
    vec2 slope = (vec2(height(p + vec2(0.01, 0.0)), height(p + vec2(0.0, 0.01))) - h) / 0.01;
    vec3 normal = normalize(vec3(-0.4 * slope, 1.0));

    // Shot silk has one colour where it faces you, and another where it turns away.
    vec3 dye = mix(vec3(0.06, 0.01, 0.2), vec3(0.8, 0.03, 0.07), normal.z * normal.z);
    float warm = max(dot(normal, normalize(vec3(-0.5, -0.25, 0.75))), 0.0);
    float cool = max(dot(normal, normalize(vec3(0.8, 0.5, 0.1))), 0.0);
    vec3 color = dye * (0.02 + 0.7 * warm * warm * warm);
    color += SHEEN * (vec3(1.1, 0.2, 0.04) * 0.8 * pow(warm, 12.0) + vec3(1.6, 1.0, 0.4) * pow(warm, 90.0));
    color += SHEEN * vec3(0.08, 0.2, 0.7) * pow(cool, 12.0);

    // Little light reaches the bottom of a fold, or the corners.
    color *= (0.54 + 0.5 * h) * (1.2 - 0.22 * dot(screen, screen));
    fragColor = vec4(sqrt(tanh(color)), 1.0);
}
