// Even pixels at any size: only a screen pixel that straddles an edge is a mixture. At a whole
// multiple none does, and the picture is the crisp one.

@fragment
fn fragment(corner: Corner) -> @location(0) vec4<f32> {
    let spot = spot_at(corner);
    return vec4(average(spot.middle, spot.size), 1.0);
}
