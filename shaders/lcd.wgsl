// A backlit handheld's screen: square cells with fine gaps between them, and a hint of the red,
// green and blue stripes in each.

// The shares of the light that the gaps and the stripes move.
const GAPS = 0.3;
const STRIPES = 0.08;

// High in the gap along each axis, and below 0 in the cell. Each overtone that the screen can
// show makes the gap finer.
fn gap(spot: Spot) -> vec2<f32> {
    let waves = wave(spot, 1.0, 0.0) + 0.6 * wave(spot, 2.0, 0.0) + 0.3 * wave(spot, 3.0, 0.0);
    return waves / (1.0 + 0.3 * clarity(spot, 2.0) + 0.15 * clarity(spot, 3.0));
}

@fragment
fn fragment(corner: Corner) -> @location(0) vec4<f32> {
    let spot = spot_at(corner);
    let cell = 1.0 - GAPS * gap(spot);
    let pattern = cell.x * cell.y * (1.0 + STRIPES * stripes(spot)) - 1.0;
    let peak = (1.0 + GAPS) * (1.0 + GAPS) - 1.0;
    return vec4(modulate(average(spot.middle, spot.size), pattern, peak), 1.0);
}
