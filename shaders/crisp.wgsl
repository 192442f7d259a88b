// Shows the frame with hard pixel edges. The viewport is set to where the frame belongs in the
// window, so the shader needs no sizes of its own.

@group(0) @binding(0) var frame: texture_2d<f32>;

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

@fragment
fn fragment(corner: Corner) -> @location(0) vec4<f32> {
    let size = textureDimensions(frame);
    let pixel = min(vec2<u32>(corner.place * vec2<f32>(size)), size - 1u);
    return vec4(textureLoad(frame, pixel, 0).rgb, 1.0);
}
