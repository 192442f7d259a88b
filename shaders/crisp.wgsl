// Hard pixel edges. At a size that is no whole multiple, some pixels come out wider than others.

@fragment
fn fragment(corner: Corner) -> @location(0) vec4<f32> {
    return vec4(pixel(spot_at(corner).middle), 1.0);
}
