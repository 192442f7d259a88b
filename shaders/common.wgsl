// What every display shader starts with: the frame, the vertex stage and a few helpers.
//
// The viewport is set to where the frame belongs in the window, so a shader needs no sizes of its
// own. The texture is sRGB, so colours here are linear light, and an average of them is what the
// eye sees from a distance.

@group(0) @binding(0) var frame: texture_2d<f32>;

const TAU = 6.2831853;

struct Corner {
    @builtin(position) position: vec4<f32>,
    // From (0, 0) at the frame's top left to (1, 1) at its bottom right.
    @location(0) place: vec2<f32>,
}

// One triangle that covers the viewport; two would leave a seam along the diagonal.
@vertex
fn vertex(@builtin(vertex_index) index: u32) -> Corner {
    let place = vec2(f32(index & 1u), f32(index >> 1u)) * 2.0;
    return Corner(vec4(place.x * 2.0 - 1.0, 1.0 - place.y * 2.0, 0.0, 1.0), place);
}

// One pixel of the screen, measured in pixels of the frame.
struct Spot {
    middle: vec2<f32>,
    size: vec2<f32>,
}

fn spot_at(corner: Corner) -> Spot {
    let size = vec2<f32>(textureDimensions(frame));
    return Spot(corner.place * size, fwidth(corner.place) * size);
}

// The frame's pixel under a point, or the nearest one on its edge.
fn pixel(point: vec2<f32>) -> vec3<f32> {
    let last = vec2<i32>(textureDimensions(frame)) - 1;
    return textureLoad(frame, clamp(vec2<i32>(floor(point)), vec2(0), last), 0).rgb;
}

// The mean colour of a box of the frame, which counts as one pixel wide at most.
fn average(middle: vec2<f32>, box: vec2<f32>) -> vec3<f32> {
    let size = min(box, vec2(1.0));
    let first = floor(middle - size / 2.0);
    let share = (middle + size / 2.0 - first - 1.0) / size;
    // Slivers are rounding errors, and would tint the dark side of an edge at whole multiples.
    let next = saturate(share * 1.02 - 0.01);
    let above = mix(pixel(first), pixel(first + vec2(1.0, 0.0)), next.x);
    let below = mix(pixel(first + vec2(0.0, 1.0)), pixel(first + 1.0), next.x);
    return mix(above, below, next.y);
}

// How much of a wave with `cycles` to a frame pixel the screen can show along each axis, from 0 to
// 1. A wave of barely two screen pixels beats against them, unless the scale is a whole number.
fn clarity(spot: Spot, cycles: f32) -> vec2<f32> {
    let scale = 1.0 / spot.size;
    let period = scale / cycles;
    let is_whole = abs(scale - round(scale)) < vec2(0.001) * scale;
    return select(smoothstep(vec2(2.2), vec2(3.2), period), step(vec2(1.99), period), is_whole);
}

// That wave, with a crest on the last screen pixel of each frame pixel, moved on by `turns`.
// Patterns are built from such waves alone: a hard edge has overtones, and those make moire.
fn wave(spot: Spot, cycles: f32, turns: f32) -> vec2<f32> {
    return cos(TAU * (cycles * fract(spot.middle + spot.size / 2.0) - turns)) * clarity(spot, cycles);
}

// Red, green and blue stripes across each frame pixel, from -1 to 1.
fn stripes(spot: Spot) -> vec3<f32> {
    return vec3(wave(spot, 1.0, 1.0 / 3.0).x, wave(spot, 1.0, 2.0 / 3.0).x, wave(spot, 1.0, 0.0).x);
}

// Moves light about by `pattern`, whose mean is 0 and whose highest value is `peak`. A bright colour
// has no room to get brighter, so it takes less of the pattern, and the picture does not darken.
fn modulate(color: vec3<f32>, pattern: vec3<f32>, peak: f32) -> vec3<f32> {
    // What even white keeps of the pattern.
    const LEAST = 0.15;
    let room = (1.0 - color) / max(color * peak, vec3(0.0001));
    return color * (1.0 + pattern * clamp(room, vec3(LEAST), vec3(1.0)));
}
