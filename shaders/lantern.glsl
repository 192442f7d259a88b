// Lantern: a flooded crypt, by raymarching.
//
// There are no triangles. One function tells how far a point is from the nearest stone, so a ray can
// safely step that far, and again, until it arrives. The function knows of a single pillar, and
// `mod` makes it a thousand. A second march, towards the lantern, finds the shadows: the closer it
// shaves a pillar, the darker it is.
const float FLAME = 1.0; // knob 0.2 to 3
const float FOG = 1.0; // knob 0 to 3
const float RIPPLE = 1.0; // knob 0 to 4

const vec3 FIRE = vec3(1.0, 0.42, 0.12);

float stone(vec3 p) {
    vec2 q = abs(mod(p.xz + 2.0, 4.0) - 2.0); // 0 in the middle of a bay, and 2 at its pillars
    float up = max(p.y - 2.0, 0.0);
    // Two tunnels cross in each bay. An arch is pointed, since its halves have different centres.
    vec2 arch = 2.4 - sqrt((q + 0.7) * (q + 0.7) + up * up);
    float vault = max(arch.x, arch.y);
    float ribs = length(vec2(vault, min(abs(q.x - q.y) * 0.7, 2.0 - max(q.x, q.y)))) - 0.11;
    float collars = max(vault - 0.17, abs(abs(p.y - 1.02) - 0.98) - 0.07);
    return min(min(vault, ribs), collars - 0.02);
}

float shadow(vec3 p, vec3 way, float reach) {
    float light = 1.0, t = 0.08;
    for (int i = 0; i < 14 && t < reach && light > 0.01; i++) {
        float d = stone(p + way * t);
        light = min(light, 12.0 * d / t);
        t += max(d, 0.1);
    }
    return max(light, 0.0);
}

// All the light that the air along a ray scatters from the lantern. The sum has a closed form.
float halo(vec3 toLamp, vec3 way, float reach) {
    float along = dot(toLamp, way), miss = length(toLamp - along * way) + 0.001;
    float core = along > 0.0 && along < reach ? 900.0 * exp(-420.0 * miss * miss) : 0.0;
    return (atan((reach - along) / miss) + atan(along / miss)) / miss + core;
}

void mainImage(out vec4 fragColor, in vec2 fragCoord) {
    vec2 screen = (2.0 * fragCoord - iResolution.xy) / iResolution.y;
    float walked = mod(0.7 * iTime, 400.0);
    vec3 eye = vec3(0.7 * sin(0.17 * iTime), 0.85, walked);
    vec3 lamp = vec3(1.1 * sin(0.43 * iTime + 1.0), 1.25 + 0.25 * sin(0.9 * iTime), walked + 5.0 + sin(0.3 * iTime));
    vec3 ahead = normalize(vec3(0.45 * sin(0.13 * iTime + 0.3), 0.1, 1.0));
    vec3 right = normalize(cross(vec3(0.0, 1.0, 0.0), ahead));
    vec3 way = normalize(screen.x * right + screen.y * cross(ahead, right) + 1.45 * ahead);

    // A ray that gets as far as the water goes on from there, bounced off a ripple.
    float dry = way.y < -0.001 ? -eye.y / way.y : 1000.0;
    vec3 splash = eye + way * dry;
    vec2 ripple = sin(5.0 * splash.xz + 1.5 * sin(3.1 * splash.zx + iTime) + 1.3 * iTime);
    ripple += 0.6 * sin(13.0 * splash.xz + 2.0 * ripple.yx - 2.0 * iTime);
    vec3 bounced = reflect(way, normalize(vec3(RIPPLE * 0.09 * ripple / (2.0 + dry), 1.0).xzy));

    float t = 0.0;
    vec3 p = eye;
    for (int i = 0; i < 60; i++) {
        float d = stone(p);
        t += d;
        p = t < dry ? eye + way * t : splash + bounced * (t - dry);
        if (d < 0.002 * t || t > 30.0) break;
    }

    // The distance grows fastest straight out from the stone.
    vec2 e = vec2(0.01, 0.0);
    vec3 normal = normalize(vec3(stone(p + e.xyy), stone(p + e.yxy), stone(p + e.yyx)) - stone(p));
    float open = clamp(0.25 + stone(p + 0.25 * normal) * 3.0, 0.0, 1.0);
    vec2 brick = vec2(2.2 * (p.x + p.z) + 0.5 * floor(p.y * 4.5), p.y * 4.5);
    vec2 joint = abs(fract(brick) - 0.5);
    float mortar = smoothstep(0.4, 0.5, max(joint.x * 1.5 - 0.25, joint.y)) * exp(-0.12 * t);
    float paint = (0.75 + 0.25 * sin(dot(floor(brick), vec2(2.4, 4.1)))) * (1.0 - 0.75 * mortar);

    float reach = distance(lamp, p), flame = FLAME * (1.0 + 0.04 * sin(9.0 * iTime) * sin(3.7 * iTime));
    vec3 toLamp = (lamp - p) / reach;
    float lit = max(dot(normal, toLamp), 0.0) * 9.0 / (1.0 + reach * reach);
    if (lit > 0.004) lit *= shadow(p + 0.02 * normal, toLamp, reach);
    vec3 color = paint * open * (FIRE * flame * (lit + 0.15 / (1.0 + reach * reach)) + vec3(0.006, 0.02, 0.035) * (1.0 + 0.8 * normal.x));
    color = mix(vec3(0.012, 0.06, 0.1), color, exp(-0.003 * FOG * t * t));

    vec3 air = FIRE * flame * 0.012;
    if (t > dry) {
        color += air * halo(lamp - splash, bounced, t - dry);
        color *= vec3(0.72, 0.76, 0.9) * (0.25 + 0.6 * pow(1.0 + way.y, 4.0)); // water mirrors best at a slant
    }
    color += air * halo(lamp - eye, way, min(t, dry));
    fragColor = vec4(sqrt(tanh(color * (1.15 - 0.2 * dot(screen, screen)))), 1.0);
}
