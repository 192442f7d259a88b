//! What can be done to a layer that is a whole frame: a new palette, mirrors, a place, or a cube.

use std::sync::LazyLock;

use super::timeline::{Pose, Setting};
use crate::lab::kit::*;

/// From dark to light.
pub const PALETTES: [(&str, &[u32]); 7] = [
    ("fire", &[0x0a0410, 0x4a1030, 0xb8222c, 0xfb8231, 0xffc247, 0xfff3b0, 0xffffff]),
    ("ice", &[0x04061a, 0x16245c, 0x2c5ca8, 0x58a8e0, 0xa8e8ff, 0xf0ffff, 0xffffff]),
    ("moss", &[0x040c14, 0x0c3438, 0x1c6c50, 0x58b068, 0xb8e878, 0xf4ffc0, 0xffffff]),
    ("crystal", &[0x08061c, 0x28186c, 0x6c38b8, 0xd058c8, 0xffa0d0, 0xffe8f8, 0xffffff]),
    ("dawn", &[0x140c30, 0x58286c, 0xc04c78, 0xf88860, 0xffc878, 0xfff3c0, 0xffffff]),
    ("sea", &[0x02061a, 0x08204c, 0x0c4878, 0x1c8098, 0x58c8c0, 0xc0f8e8, 0xffffff]),
    ("ash", &[0x060610, 0x20203a, 0x484868, 0x80849c, 0xb8c0d0, 0xe6f0ff, 0xffffff]),
];

/// A bloom is made so many times smaller than the frame.
pub const BLOOM_SHRINK: i32 = 4;

static RAMPS: LazyLock<[Ramp; PALETTES.len()]> =
    LazyLock::new(|| PALETTES.map(|(_, stops)| Ramp::new(stops, 37)));

/// Gives the picture the layer's palette by its brightness, and folds it in the layer's mirrors.
pub fn recolor(pose: Pose, picture: &mut Surface) {
    let (grade, mirrors) = (byte(pose.get(Setting::Grade)), pose.whole(Setting::Mirror));
    let ramp = pose.layer.palette.filter(|_| grade > 0).map(|palette| &RAMPS[palette]);
    let (width, height) = (WIDTH as usize, HEIGHT as usize);
    let [columns, rows] =
        [(width, 1), (height, 2)].map(|(side, at)| side >> u8::from(mirrors >= at));
    let pixels = picture.pixels_mut();
    for (y, row) in (0..).zip(pixels.chunks_mut(width).take(rows)) {
        let (own, mirrored) = row.split_at_mut(columns);
        if let Some(ramp) = ramp {
            for (x, pixel) in (0..).zip(&mut *own) {
                let level =
                    (u16::from(pixel.r) * 5 + u16::from(pixel.g) * 8 + u16::from(pixel.b) * 3) / 16;
                let graded = ramp.at(level as u8, x, y);
                *pixel = if grade == u8::MAX { graded } else { pixel.mix(graded, grade) };
            }
        }
        mirrored.iter_mut().zip(own.iter().rev()).for_each(|(to, from)| *to = *from);
    }
    for y in rows..height {
        pixels.copy_within((height - 1 - y) * width..(height - y) * width, y * width);
    }
}

/// Spreads the light of the brightest parts of the scene over their surroundings.
pub fn bloom(pose: Pose, scene: &mut Surface, lights: &mut Surface) {
    let (mut small, shrink) = (lights.canvas(), BLOOM_SHRINK as f32);
    small.draw(Draw::image(scene).scale(1.0 / shrink).smooth().blend(Blend::Copy));
    small.draw(Draw::rect(FRAME, Color::hex(0x585858)).blend(Blend::Subtract));
    let radius = (2.0 * pose.get(Setting::Scale)).clamp(1.0, 60.0) as i32;
    small.blur(radius);
    small.blur(2 * radius);
    let glow = styled(Draw::image(lights).scale(shrink).smooth(), pose);
    let blend = if pose.layer.blend == Blend::Alpha { Blend::Screen } else { pose.layer.blend };
    scene.canvas().draw(glow.blend(blend));
}

/// The layer's colour, light, opacity and blend.
pub fn styled<'a>(draw: Draw<'a>, pose: Pose) -> Draw<'a> {
    let light = Color::WHITE.faded(byte(pose.get(Setting::Light)));
    let draw = draw.flash(light).tint(pose.layer.color).blend(pose.layer.blend);
    draw.opacity(byte(pose.get(Setting::Opacity)))
}

/// The layer's scale, angle and place.
pub fn placed<'a>(draw: Draw<'a>, pose: Pose) -> Draw<'a> {
    let (scale, turns) = (pose.get(Setting::Scale).max(0.0), pose.get(Setting::Angle));
    let draw = draw.at(pose.whole(Setting::X), pose.whole(Setting::Y));
    let draw = if scale == 1.0 { draw } else { draw.scale(scale) };
    if turns == 0.0 { draw } else { draw.rotate(turns * TAU) }
}

/// The layer's width and height about its place.
pub fn window(pose: Pose) -> Rect {
    let [x, y, w, h] =
        [Setting::X, Setting::Y, Setting::Width, Setting::Height].map(|it| pose.whole(it));
    Rect::new(x - w / 2, y - h / 2, w, h)
}

/// How far each row is pushed aside. With no ripple, the list is empty.
pub fn ripples<'a>(pose: Pose, room: &'a mut [i16; 90]) -> &'a [i16] {
    let (ripple, phase) = (pose.get(Setting::Ripple), pose.clock.seconds() as f32 * 4.0);
    if ripple.abs() < 0.5 {
        return &[];
    }
    *room = std::array::from_fn(|y| (ripple * sin(y as f32 * TAU / 90.0 + phase)).round() as i16);
    room
}

pub fn place(pose: Pose, picture: &Surface, canvas: &mut Canvas) {
    if let Some(turns) = pose.given(Setting::Cube) {
        return cube(pose, turns * TAU, picture, canvas);
    }
    let mut room = [0; 90];
    let ripples = ripples(pose, &mut room);
    let mut draw = Draw::image(picture).centered().flip_x(pose.whole(Setting::Flip) > 0);
    if pose.whole(Setting::Tile) > 0 {
        draw = draw.repeat();
    }
    if pose.given(Setting::Width).or(pose.given(Setting::Height)).is_some() {
        draw = draw.clip(window(pose));
    }
    canvas.draw(styled(placed(draw, pose), pose).row_offsets(ripples));
}

/// Shows the middle of the picture on each face of a cube, tumbled by `angle`.
fn cube(pose: Pose, angle: f32, picture: &Surface, canvas: &mut Canvas) {
    /// From the eye to the cube's middle, in half sides.
    const DISTANCE: f32 = 4.5;
    /// At a scale of 1, the picture on a face that is square to the eye has its own size.
    const LENS: f32 = MIDDLE[1] * (DISTANCE - 1.0);

    let turns = [angle, 2.0 * angle, pose.get(Setting::Angle) * TAU];
    let [pitch, yaw, roll] = turns.map(Affine::rotation);
    let tumble = |[x, y, z]: [f32; 3]| {
        let [x, z] = yaw.apply([x, z]);
        let [y, z] = pitch.apply([y, z]);
        let [x, y] = roll.apply([x, y]);
        [x, y, z]
    };
    let ([left, top], lens) =
        ([Setting::X, Setting::Y].map(|it| pose.get(it)), LENS * pose.get(Setting::Scale));
    for face in 0..6 {
        let on_face = |u: f32, v: f32| {
            tumble(
                [
                    [u, v, 1.0],
                    [-u, v, -1.0],
                    [1.0, v, -u],
                    [-1.0, v, u],
                    [u, 1.0, -v],
                    [u, -1.0, v],
                ][face],
            )
        };
        let [nx, ny, nz] = on_face(0.0, 0.0);
        if nz * DISTANCE <= 1.0 {
            continue;
        }
        let corners = [[-1.0, -1.0], [1.0, -1.0], [1.0, 1.0], [-1.0, 1.0]].map(|[u, v]| {
            let [x, y, z] = on_face(u, v);
            let (depth, lit) = (DISTANCE - z, 0.35 + 0.7 * nz - 0.2 * (nx + ny) + 0.1 * z);
            let at = [left + x * lens / depth, top + y * lens / depth];
            let corner = Vertex::new(at[0], at[1]).depth(depth);
            let corner = corner.texel(MIDDLE[0] + u * MIDDLE[1], MIDDLE[1] + v * (MIDDLE[1] - 1.0));
            (
                at.map(|it| it as i32),
                corner.color(Color::hex(0x303060).mix(Color::WHITE, byte(lit))),
            )
        });
        let halves = [[0, 1, 2], [0, 2, 3]].map(|half| half.map(|at| corners[at].1));
        canvas.draw(styled(Draw::mesh(&halves, Some(picture)), pose));
        for at in 0..4 {
            let edge = Draw::line(corners[at].0, corners[(at + 1) % 4].0, Color::hex(0xfff3d0));
            canvas.draw(styled(edge.smooth(), pose));
        }
    }
}
