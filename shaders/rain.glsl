// Rain: the game, seen through a wet window.
//
// A channel is a picture that a shader can read wherever it likes, and reading it in the wrong place
// is the trick. Misted glass reads from a few places round about. A drop is a lens, which reads
// from the opposite side. No drop is stored: each lives in a cell of a grid, where a hash places it.
// iChannel0: game
const float RAIN = 0.7; // knob 0 to 1
const float MIST = 1.0; // knob 0 to 2
const float LENS = 1.0; // knob 0 to 3

vec3 hash(vec2 cell) {
    uvec2 bits = uvec2(ivec2(cell));
    uint mixed = bits.x * 1597334677u ^ bits.y * 3812015801u;
    mixed = (mixed ^ mixed >> 15) * 2246822519u + 374761393u;
    return vec3(uvec3(mixed >> 22, mixed >> 12, mixed >> 2) & 1023u) / 1023.0;
}

// Each kind of drop gives the way from its middle to the pixel, 1 long at its rim.
vec2 bead(vec2 p) {
    vec3 luck = hash(floor(p));
    float life = fract(0.06 * iTime + 9.0 * luck.z);
    float size = (0.1 + 0.2 * luck.z * luck.z) * smoothstep(0.0, 0.02, life) * smoothstep(RAIN, 0.5 * RAIN, life);
    return (fract(p) - 0.3 - 0.4 * luck.xy) / (size + 0.001);
}

// It slides down its column by fits and starts, and wipes the glass behind it.
vec2 runner(vec2 p, inout float wiped) {
    vec3 luck = hash(vec2(floor(p.x), 7.0));
    float clock = iTime * (0.6 + 0.8 * luck.x) + 40.0 * luck.y;
    float above = mod(p.y + 1.6 * clock + 0.65 * sin(2.3 * clock), 14.0) - 1.0;
    float aside = fract(p.x) - 0.5 - 0.11 * sin(1.1 * p.y + 30.0 * luck.z + sin(2.3 * p.y));
    float size = luck.z < RAIN ? 0.2 + 0.12 * luck.y : 0.001;
    float trail = size * smoothstep(11.0, 0.0, above) * step(0.0, above);
    wiped = max(wiped, smoothstep(0.0, 0.09, 0.9 * trail - abs(aside)));
    return vec2(aside * (1.0 + 0.7 * clamp(above, 0.0, 1.0)), above * (above > 0.0 ? 0.6 : 1.0)) / size;
}

vec2 nearer(vec2 a, vec2 b) {
    return dot(a, a) < dot(b, b) ? a : b;
}

void mainImage(out vec4 fragColor, in vec2 fragCoord) {
    vec2 uv = fragCoord / iResolution.xy, p = fragCoord / iResolution.y;
    float wiped = 0.0;
    vec2 drop = nearer(runner(p * 4.5, wiped), runner(p * 7.0 + 31.4, wiped));
    drop = nearer(drop, runner(p * 11.0 + 77.7, wiped));
    drop = nearer(drop, nearer(bead(p * 11.0), bead(p * 26.0 + 5.5)) * (1.0 + 9.0 * wiped));
    float r = length(drop), wet = smoothstep(1.0, 0.85, r);
    drop *= wet;

    // Nine looks on a spiral, each turned by the golden angle, cover a disc evenly.
    float blur = MIST * (1.0 - max(wet, wiped));
    vec2 spoke = vec2(blur * 0.0085, 0.0), middle = uv - drop * LENS * 0.07 * (0.6 + r * r);
    vec3 color = vec3(0.0);
    for (float i = 0.5; i < 9.0; i++) {
        vec3 seen = texture(iChannel0, middle + spoke * vec2(0.5625, 1.0) * sqrt(i / 9.0)).rgb;
        color += seen * seen / 9.0;
        spoke *= mat2(-0.7374, 0.6755, -0.6755, -0.7374);
    }

    color = mix(color, vec3(0.05, 0.08, 0.13), 0.3 * min(blur, 1.0));
    color *= 1.0 + wet * (0.5 - 1.1 * r * r * smoothstep(-0.7, 0.6, drop.y)); // a drop's top is dark
    color += wet * vec3(0.9, 0.95, 1.0) * smoothstep(0.3, 0.05, distance(drop, vec2(-0.3, 0.42)));
    color += wet * vec3(0.2, 0.3, 0.4) * smoothstep(0.45, 0.9, dot(drop, vec2(0.4, -0.9)));
    fragColor = vec4(sqrt(max(color, 0.0) * (1.5 - 2.0 * dot(uv - 0.5, uv - 0.5))), 1.0);
}
