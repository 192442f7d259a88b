// A flight between two crusts of cooling lava. Dividing by the height on the screen gives the point
// of a plane that a pixel sees. The crust is cut into cells round scattered points, and glows where
// the nearest two are equally far.

const float HEAT = 0.5; // knob 0 to 2
const float ROLL = 0.0; // knob -4 to 4

void mainImage(out vec4 color, in vec2 pixel) {
    vec2 p = (pixel - 0.5 * iResolution.xy) / iResolution.y;
    p = mat2(cos(ROLL), sin(ROLL), -sin(ROLL), cos(ROLL)) * p;
    float depth = 1.0 / (abs(p.y) + 0.015);
    vec2 ground = vec2(p.x * depth + 7.3 * sign(p.y), depth * 0.9 + 2.0 * iTime);

    vec2 cell = floor(ground - 0.5), toward = vec2(0.0);
    float nearest = 9.0, next = 9.0;
    for (int corner = 0; corner < 4; corner++) {
        vec2 id = cell + vec2(corner & 1, corner >> 1);
        vec2 luck = fract(id.yx * vec2(0.618, 0.377) + id * id.yx * vec2(0.271, 0.733));
        vec2 away = id + 0.22 + 0.56 * luck - ground;
        float far = length(away);
        next = min(next, max(far, nearest));
        toward = far < nearest ? away : toward;
        nearest = min(nearest, far);
    }
    float gap = next - nearest;
    float wave = 0.75 + 0.25 * sin(ground.y * 0.9 + 3.0 * iTime);
    float heat = (0.55 + HEAT) * wave / (1.0 + 15.0 * gap);
    float lit = smoothstep(0.05, 0.12, gap) * (0.55 + 0.9 * toward.y);
    heat = mix(heat, 0.55 + 0.3 * HEAT + 0.5 / (1.0 + 14.0 * p.x * p.x), smoothstep(3.0, 26.0, depth));
    vec3 rock = lit * vec3(0.1, 0.07, 0.17);
    color = vec4(rock + vec3(1.7 * heat, 0.95 * heat * heat, 0.1 * heat + 0.4 * heat * heat * heat), 1.0);
}
