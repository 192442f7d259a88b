// Truchet: a maze of pipes from one tile.
//
// Cut the plane into hexagons, and draw three arcs in each, round every other corner. The arcs end
// in the middle of each side, so they join up however a tile lies. Flip each tile by the toss of a
// coin, and the pipes wander for ever. Three such sheets, each farther off, give it depth.
const float ZOOM = 1.0; // knob 0.4 to 2
const float GIRTH = 0.085; // knob 0.03 to 0.14
const float CHAOS = 0.5; // knob 0 to 1

const vec2 GRID = vec2(1.7320508, 1.0);
const float RADIUS = 0.2886751;

// A number from 0 to 1 that is always the same for a tile, and unlike its neighbours'.
float coin(vec2 tile) {
    uvec2 bits = uvec2(ivec2(round(tile * 8.0)));
    uint mixed = bits.x * 1597334677u ^ bits.y * 3812015801u;
    return float((mixed ^ mixed >> 15) * 2246822519u >> 8) / 16777216.0;
}

// Gives the way from the nearest pipe's middle to p, and how far along the pipe that is.
vec2 pipe(vec2 p, out float along) {
    vec2 a = mod(p, GRID) - 0.5 * GRID, b = mod(p - 0.5 * GRID, GRID) - 0.5 * GRID;
    vec2 inside = dot(a, a) < dot(b, b) ? a : b;
    float flip = coin((p - inside) / GRID) < CHAOS ? -1.0 : 1.0;
    vec2 q = inside * flip;
    vec2 corner = q.x > 0.57735 * abs(q.y) ? vec2(2.0 * RADIUS, 0.0) : vec2(-RADIUS, q.y > 0.0 ? 0.5 : -0.5);
    q -= corner;
    along = flip * atan(q.y, q.x) * 3.0;
    return flip * (q - RADIUS * normalize(q));
}

void mainImage(out vec4 fragColor, in vec2 fragCoord) {
    vec2 screen = (2.0 * fragCoord - iResolution.xy) / iResolution.y;
    float turn = 0.3 * sin(0.11 * iTime);
    vec2 view = mat2(cos(turn), sin(turn), -sin(turn), cos(turn)) * screen / ZOOM;
    vec3 color = vec3(0.01, 0.035, 0.07);

    for (float sheet = 2.0; sheet >= 0.0; sheet--) {
        float scale = 1.25 * pow(1.75, sheet), along;
        vec2 p = view * scale + vec2(0.22, 0.09) * iTime + 7.3 * sheet;
        vec2 across = pipe(p, along) / GIRTH;
        float r = length(across);
        vec3 normal = vec3(across, sqrt(max(1.0 - r * r, 0.0)));

        // Brass, with a collar at each joint and a slit through which the fire shows.
        float lit = max(dot(normal, vec3(-0.42, 0.57, 0.7)), 0.0);
        vec3 metal = vec3(0.34, 0.15, 0.05) * lit * lit + vec3(1.0, 0.75, 0.45) * pow(lit, 30.0);
        metal += vec3(0.02, 0.16, 0.26) * pow(max(dot(normal, vec3(0.6, -0.7, 0.38)), 0.0), 5.0);
        float collar = smoothstep(0.9, 0.94, abs(cos(along)));
        metal *= 1.0 + 0.9 * collar - 3.4 * collar * (1.0 - collar);
        float slit = smoothstep(0.42, 0.26, r) * smoothstep(0.85, 0.75, abs(cos(along)));
        float heat = (0.55 + 0.45 * sin(along + 4.0 * iTime)) * smoothstep(-0.9, 0.9, sin(0.9 * p.x + sin(p.y) - iTime));
        vec3 fire = vec3(4.0, 0.9 * heat + 0.2, 0.25 * heat * heat) * (heat + 0.03);
        metal = mix(metal, fire, slit);

        float edge = 1.0 + 0.16 * collar, pixel = 2.0 * scale / (ZOOM * iResolution.y * GIRTH);
        color *= 0.25 + 0.75 * smoothstep(0.6, 2.6, r); // the pipe shades what lies behind it
        color = mix(color, metal, smoothstep(edge, edge - 1.5 * pixel, r)) + 0.07 * fire * exp(-1.3 * r);
        color = mix(color, vec3(0.002, 0.012, 0.03), 0.7 * min(sheet, 1.0)); // haze
    }
    fragColor = vec4(sqrt(tanh(color * (1.25 - 0.22 * dot(screen, screen)))), 1.0);
}
