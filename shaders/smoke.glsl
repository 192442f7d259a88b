// Smoke: a shader with a memory.
//
// Each pixel asks the frame before what was a little way upwind, and so the whole picture drifts.
// The wind is a sum of waves that each blow along their own crests. Such a wind never piles anything
// up, and can only swirl. Red fades slowest at first and blue in the end, so that flame cools into
// smoke. Drag with the mouse to add a torch.
// iChannel0: previous
const float SWIRL = 1.0; // knob 0 to 2
const float RISE = 0.5; // knob -1 to 1.5
const float LINGER = 1.0; // knob 0.2 to 3

vec2 wind(vec2 p) {
    vec2 sum = vec2(0.0, RISE), way = vec2(0.8, 0.6);
    float pitch = 2.6, force = 0.3 * SWIRL;
    p.y -= 0.6 * RISE * iTime;
    for (float i = 0.0; i < 9.0; i++) {
        sum += force * vec2(way.y, -way.x) * sin(pitch * dot(p, way) + iTime * (0.5 + 0.2 * i) + 5.0 * i);
        way *= mat2(-0.7374, 0.6755, -0.6755, -0.7374);
        pitch *= 1.38;
        force *= 0.87;
    }
    return sum;
}

vec3 torch(vec2 from, vec3 color) {
    return color * exp(-500.0 * dot(from, from));
}

void mainImage(out vec4 fragColor, in vec2 fragCoord) {
    vec2 p = (2.0 * fragCoord - iResolution.xy) / iResolution.y;
    vec2 upwind = fragCoord - wind(p) * 0.5 * iResolution.y * iTimeDelta;
    vec3 color = texture(iChannel0, upwind / iResolution.xy).rgb;

    float heat = smoothstep(0.1, 0.7, color.r);
    color *= 1.0 - mix(vec3(0.6, 0.05, 0.12), vec3(0.75, 1.7, 2.2), heat) * iTimeDelta / LINGER;
    color += vec3(0.0, 0.22, 0.75) * color.r * (1.0 - heat) * iTimeDelta;

    for (float i = 0.0; i < 7.0; i++) {
        float along = 0.35 * iTime + 0.8976 * i;
        color += torch(p - vec2(1.35 * sin(along), 0.25 * sin(2.0 * along) - 0.6), vec3(0.6, 0.42, 0.2));
    }
    if (iMouse.z > 0.0) color += torch(2.0 * (fragCoord - iMouse.xy) / iResolution.y, vec3(0.2, 0.6, 0.7));
    fragColor = vec4(clamp(color, vec3(0.02, 0.02, 0.05), vec3(1.7)), 1.0);
}
