//! Counting how often each pixel is written.

use emberdeep_raster::{Blend, Color, Draw, Overdraw, Sprite};

#[test]
fn a_draw_counts_where_it_writes_under_every_blend() {
    let dots = Sprite::from_fn(4, 1, |x, _| Color::WHITE.faded([255, 0, 1, 0][x as usize]));
    for &blend in Blend::ALL {
        let mut overdraw = Overdraw::new(5, 1);
        let draw = Draw::image(&dots).blend(blend).opacity(9);
        let written = [draw, draw.at(2, 0), draw.opacity(0), draw.at(-9, 0)];
        let written = written.map(|draw| overdraw.add(&draw));
        let expected = match blend {
            Blend::Copy => ([4, 3, 0, 0], [1, 1, 2, 2, 1]),
            _ => ([2, 2, 0, 0], [1, 0, 2, 0, 1]),
        };
        assert_eq!((written, overdraw.counts()), (expected.0, &expected.1[..]), "{blend:?}");
    }
}
