// Smoke: an eclipse, from a shader with a memory.
//
// Each pixel asks the frame before what was a little way upwind, and so the whole picture drifts.
// Only a thin ring is ever drawn. The wind blows out from it, with a sum of waves that each blow
// along their own crests: such a wind piles nothing up, and can only swirl. Blue fades first and red
// next, so that white cools through flame into smoke. Drag with the mouse to add a torch.
// iChannel0: previous
const float SWIRL = 1.0; // knob 0 to 2
const float RISE = 0.0; // knob -1 to 1
const float LINGER = 1.0; // knob 0.2 to 3

const float RADIUS = 0.36;

vec2 wind(vec2 p) {
    vec2 sum = vec2(0.0), way = vec2(0.8, 0.6);
    float pitch = 3.0, force = 0.27 * SWIRL, r = length(p) + 0.01;
    for (float i = 0.0; i < 9.0; i++) {
        sum += force * vec2(way.y, -way.x) * sin(pitch * dot(p, way) + iTime * (0.45 + 0.12 * i) + 5.0 * i);
        way *= mat2(-0.7374, 0.6755, -0.6755, -0.7374);
        pitch *= 1.4;
        force *= 0.88;
    }
    return (sum + vec2(0.0, RISE)) * smoothstep(0.2, 0.75, r) + vec2(0.42, 0.26) * p / r;
}

void mainImage(out vec4 fragColor, in vec2 fragCoord) {
    vec2 p = (2.0 * fragCoord - iResolution.xy) / iResolution.y;
    vec2 upwind = fragCoord - wind(p) * 0.5 * iResolution.y * iTimeDelta;
    vec3 color = texture(iChannel0, upwind / iResolution.xy).rgb;

    float heat = smoothstep(0.15, 0.65, color.r), passed = iTimeDelta / LINGER;
    color *= 1.0 - passed * mix(vec3(1.1, 0.7, 0.6), vec3(0.75, 2.0, 4.0), heat);
    color += passed * vec3(0.0, 0.55, 1.7) * color.r * (1.0 - heat);

    // The ring burns unevenly, and each hot spot is drawn out into a streamer.
    float r = length(p), around = atan(p.y, p.x);
    float fuel = 0.5 + 0.5 * sin(17.0 * around + 3.0 * sin(5.0 * around - 0.7 * iTime) + 2.0 * sin(11.0 * around + iTime));
    color = mix(color, vec3(1.9, 1.4, 1.0) * (0.07 + fuel * fuel), smoothstep(RADIUS + 0.02, RADIUS + 0.008, r));
    color = max(color, vec3(1.3, 1.1, 0.8) * smoothstep(RADIUS + 0.03, RADIUS, r));
    color *= smoothstep(RADIUS - 0.012, RADIUS - 0.004, r);

    if (iMouse.z > 0.0) color += vec3(0.3, 0.5, 0.6) * smoothstep(0.025, 0.0, distance(fragCoord, iMouse.xy) / iResolution.y);
    fragColor = vec4(clamp(color, vec3(0.01, 0.01, 0.035), vec3(2.0)), 1.0);
}
