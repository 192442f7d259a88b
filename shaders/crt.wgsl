// A good, flat picture tube: a beam that is soft along its line, scanlines that swell where they
// are bright, an aperture grille, and a little glow in the glass. It has no curve, which would bend
// the scanlines across the screen's rows and make moire.

// How far the beam smears along its line, in pixels of the frame.
const BEAM_WIDTH = 0.8;
// The shares of the light that the scanlines and the grille move, and that the glass scatters.
const SCANLINES = 0.5;
const GRILLE = 0.12;
const GLOW = 0.06;

// The light around a point. The offsets mix odd and even pixels, so that dither averages out.
fn surroundings(point: vec2<f32>) -> vec3<f32> {
    let near = pixel(point + vec2(1.0, 0.0)) + pixel(point - vec2(1.0, 0.0))
        + pixel(point + vec2(0.0, 1.0)) + pixel(point - vec2(0.0, 1.0));
    let far = pixel(point + vec2(2.0, 0.0)) + pixel(point - vec2(2.0, 0.0))
        + pixel(point + vec2(1.0, 1.0)) + pixel(point - vec2(1.0, 1.0))
        + pixel(point + vec2(1.0, -1.0)) + pixel(point - vec2(1.0, -1.0));
    return near / 8.0 + far / 12.0;
}

@fragment
fn fragment(corner: Corner) -> @location(0) vec4<f32> {
    let spot = spot_at(corner);
    let beam = average(spot.middle, max(spot.size, vec2(BEAM_WIDTH, 0.0)));
    let pattern = (1.0 - SCANLINES * wave(spot, 1.0, 0.0).y) * (1.0 + GRILLE * stripes(spot)) - 1.0;
    let lit = modulate(beam, pattern, (1.0 + SCANLINES) * (1.0 + GRILLE) - 1.0);
    return vec4(mix(lit, surroundings(spot.middle), GLOW), 1.0);
}
