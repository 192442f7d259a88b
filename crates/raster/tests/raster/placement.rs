//! Where images, tiles and text land, against pictures written out by hand.

use emberdeep_raster::{
    Affine, Canvas, Color, Draw, Font, Rect, Sprite, Surface, TileLayer, TileSet,
};

use crate::dice::Dice;
use crate::painted;

/// A picture whose pixels each hold a letter. Spaces part its rows, and dots are transparent.
fn letters(rows: &str) -> Sprite {
    let rows: Vec<_> = rows.split(' ').map(str::as_bytes).collect();
    Sprite::from_fn(rows[0].len() as i32, rows.len() as i32, |x, y| {
        match rows[y as usize][x as usize] {
            b'.' => Color::TRANSPARENT,
            letter => Color::rgb(letter, 0, 0),
        }
    })
}

#[track_caller]
fn assert_paints(paint: impl Fn(&mut Canvas), expected: &str) {
    let size = letters(expected).area();
    let letter = |pixel: &Color| if pixel.a == 0 { '.' } else { char::from(pixel.r) };
    let surface = painted([size.w, size.h], paint);
    let rows: Vec<String> = surface.rows().map(|row| row.iter().map(letter).collect()).collect();
    assert_eq!(rows.join(" "), expected);
}

#[track_caller]
pub fn assert_draws(draw: Draw, expected: &str) {
    assert_paints(|canvas| canvas.draw(draw), expected);
}

#[test]
fn flips_and_turns_stay_within_their_box() {
    let sprite = letters("abc def");
    let draw = Draw::image(&sprite);
    assert_draws(draw.at(1, 1), ".... .abc .def");
    assert_draws(draw.at(-1, -1), "ef. ...");
    assert_draws(draw.flip_x(true), "cba. fed.");
    assert_draws(draw.flip_y(true), "def abc ...");
    assert_draws(draw.quarter_turns(1), "da. eb. fc.");
    assert_draws(draw.quarter_turns(2), "fed cba ...");
    assert_draws(draw.quarter_turns(-1), "cf. be. ad.");
    assert_draws(draw.flip_x(true).quarter_turns(1), "fc. eb. da.");
    assert_draws(Draw::part(&sprite, Rect::new(1, 0, 9, 9)).flip_x(true), "cb. fe.");
}

#[test]
fn a_pivot_stays_where_it_is_put() {
    let sprite = letters("abc def");
    let draw = Draw::image(&sprite).at(2, 2);
    assert_draws(draw.centered(), ".... .abc .def ....");
    assert_draws(draw.anchor(0.0, 1.0), "..abc ..def .....");
    let held = draw.pivot(1.0, 0.0);
    assert_draws(held, ".... .... .abc .def");
    assert_draws(held.flip_x(true), ".... .... cba. fed.");
    assert_draws(held.flip_y(true), ".def .abc .... ....");
    assert_draws(held.quarter_turns(1), ".... da.. eb.. fc..");
    assert_draws(held.rotate(std::f32::consts::FRAC_PI_2), ".... da.. eb.. fc..");
    assert_draws(held.scale(2.0), "...... ...... aabbcc aabbcc ddeeff");
}

#[test]
fn scaling_shows_the_pixel_under_each_centre() {
    let sprite = letters("abcd efgh");
    let draw = Draw::image(&sprite);
    assert_draws(draw.scale(1.5), "abbcdd. effghh. effghh. .......");
    assert_draws(draw.scale(1.5).flip_x(true), "dccbaa. hggfee. hggfee. .......");
    assert_draws(draw.scale(0.5), "fh. ...");
    assert_draws(draw.transform(Affine { xy: 2.0, ..Affine::IDENTITY }), ".abcd... ...efgh.");
    for flat in [0.0, f32::NAN, f32::INFINITY] {
        assert_draws(draw.scale(flat), ".. ..");
    }
}

#[test]
fn the_pattern_of_a_scale_holds_across_a_wide_image() {
    let strip = Sprite::from_fn(1920, 2, |x, _| Color::rgb(x as u8, (x >> 8) as u8, 0));
    for halves in [1, 3, 4, 5, 6, 14] {
        let draw = Draw::image(&strip).scale(halves as f32 / 2.0);
        let scaled = painted([960 * halves + 1, 1], |canvas| canvas.draw(draw));
        for (x, &pixel) in (0..).zip(scaled.pixels()) {
            let expected = strip.pixel((2 * x + 1) / halves, 0).unwrap_or_default();
            assert_eq!(pixel, expected, "column {x} at {halves} halves");
        }
    }
}

#[test]
fn a_rotated_image_shows_the_pixel_under_each_centre() {
    let sprite = Sprite::from_fn(21, 13, |x, y| Color::rgb(x as u8, y as u8, 0));
    for radians in (1..40).map(|step| step as f32 * 0.17) {
        let draw = Draw::image(&sprite).pivot(6.0, 4.5).at(30, 30).scale(1.5).rotate(radians);
        let (sin, cos) = f64::from(radians).sin_cos();
        for (i, &pixel) in (0..).zip(painted([60, 60], |canvas| canvas.draw(draw)).pixels()) {
            let [x, y] = [i % 60, i / 60].map(|at| (f64::from(at) - 29.5) / 1.5);
            let [u, v] = [6.0 + x * cos + y * sin, 4.5 - x * sin + y * cos];
            if [u, v].iter().all(|at| (at - at.round()).abs() > 1e-4) {
                let expected = sprite.pixel(u.floor() as i32, v.floor() as i32);
                assert_eq!(pixel, expected.unwrap_or_default(), "pixel {i} at {radians}");
            }
        }
    }
}

#[test]
fn a_transformed_sprite_keeps_its_pixels_as_it_moves() {
    for seed in 0..200 {
        let mut dice = Dice::new(seed);
        let sprite = Sprite::new(&dice.picture());
        let draw = Draw::image(&sprite).centered().transform(dice.affine()).rotate(dice.angle());
        let [x, y] = [(); 2].map(|()| dice.rng.i32(0..24));
        let whole = painted([48, 48], |canvas| canvas.draw(draw.at(24, 24)));
        let moved = painted([24, 24], |canvas| canvas.draw(draw.at(24 - x, 24 - y)));
        let expected = Surface::from_fn(24, 24, |dx, dy| whole.pixel(x + dx, y + dy).unwrap());
        assert_eq!(moved, expected, "seed {seed}");
    }
}

#[test]
fn images_repeat_and_rows_shift() {
    let sprite = letters("abc def");
    let draw = Draw::image(&sprite);
    assert_draws(draw.at(1, 1).repeat(), "fdefd cabca fdefd");
    assert_draws(draw.at(i32::MIN, i32::MAX).repeat(), "fdefd cabca");
    assert_draws(draw.scale(2.0).at(-1, -1).repeat(), "abbcca deeffd");
    assert_draws(draw.at(0, 1).row_offsets(&[2, -1]), "..... ..abc ef...");
    assert_draws(draw.repeat().row_offsets(&[0, 1, 2]), "abca fdef bcab defd");
}

#[test]
fn tile_layers_scroll_and_wrap() {
    let cells = [[Some(1), None], [Some(9), Some(0)]];
    let tiles = TileSet::new(&letters("abefx cdghx"), 2, 2);
    let mut layer = TileLayer::new(tiles, 2, 2, |column, row| cells[row][column]);
    assert_draws(Draw::tiles(&layer), "ef... gh... ..ab. ..cd. .....");
    assert_draws(Draw::tiles(&layer).at(-1, -1), "h... .ab. .cd. ....");
    for [x, y] in [[-1, 1], [i32::MAX, i32::MIN + 1]] {
        assert_draws(Draw::tiles(&layer).at(x, y).repeat(), ".cd..c f..ef. h..gh. .ab..a");
    }
    layer.set(1, 0, Some(0));
    assert_draws(Draw::tiles(&layer), "efab ghcd");
}

#[test]
fn clips_keep_coordinates_and_sub_canvases_move_them() {
    let sprite = letters("abc def");
    let (draw, part) = (Draw::image(&sprite), Rect::new(1, 1, 2, 5));
    assert_draws(draw.clip(part), ".... .ef. ....");
    assert_paints(|canvas| canvas.clipped(part).draw(draw), ".... .ef. ....");
    assert_paints(|canvas| canvas.sub(part).draw(draw), ".... .ab. .de.");
    assert_paints(|canvas| canvas.sub(Rect::new(-1, 0, 9, 9)).draw(draw), "bc. ef.");
}

#[test]
fn bytes_of_the_wrong_length_are_refused() {
    for [width, height] in [[3, 3], [-2, -2], [i32::MAX, i32::MAX]] {
        let error = Canvas::from_bytes(&mut [0; 16], width, height).err().unwrap().to_string();
        assert!(error.starts_with(&format!("16 bytes are not {width}x{height}")), "{error}");
    }
}

#[test]
fn the_font_has_latin_greek_and_cyrillic_letters_and_a_box_for_the_rest() {
    let glyph = |character: char| {
        let text = character.to_string();
        painted(Font::builtin().size(&text), |canvas| canvas.draw(Draw::text(&text, Color::WHITE)))
    };
    let missing = glyph('\u{4e2d}');
    assert!(missing.pixels().contains(&Color::WHITE));
    assert_eq!(missing, glyph('\u{1f525}'));
    assert!(!Font::builtin().has('\u{4e2d}'));
    let greek = ('\u{386}'..='\u{3ce}').filter(|letter| letter.is_alphabetic());
    let latin = (' '..='~').chain('\u{a0}'..='\u{17f}');
    for character in latin.chain(greek).chain('\u{400}'..='\u{45f}') {
        assert!(Font::builtin().has(character), "{character:?}");
        assert_ne!(glyph(character), missing, "{character:?}");
        let inked = glyph(character).pixels().contains(&Color::WHITE);
        assert_eq!(inked, !character.is_whitespace(), "{character:?}");
    }
}

#[test]
fn text_is_placed_as_one_picture() {
    let text = Draw::text("Jump,\ndéjà!", Color::WHITE);
    let picture = painted(Font::builtin().size("Jump,\ndéjà!"), |canvas| canvas.draw(text));
    let placements: [fn(Draw) -> Draw; 4] = [
        |draw| draw.centered(),
        |draw| draw.flip_x(true),
        |draw| draw.flip_y(true).quarter_turns(1),
        |draw| draw.centered().scale(2.0),
    ];
    for (number, place) in placements.into_iter().enumerate() {
        let [actual, expected] = [text, Draw::image(&picture)]
            .map(|draw| painted([64, 64], |canvas| canvas.draw(place(draw).at(30, 30))));
        assert_eq!(actual, expected, "placement {number}");
    }
}

#[test]
fn a_letter_and_its_combining_accents_are_drawn_as_one_letter() {
    let drawn = |text: &str| {
        painted(Font::builtin().size(text), |canvas| canvas.draw(Draw::text(text, Color::WHITE)))
    };
    let apart = "De\u{301}ja\u{300} C\u{30c}ech и\u{306} ι\u{308}\u{301} s\u{326} a\u{328}";
    assert_eq!(drawn(apart), drawn("Déjà Čech й ΐ ș ą"));
    assert!(apart.chars().all(|character| Font::builtin().has(character)));
    // An accent that makes no letter of the font's is left out.
    assert_eq!(drawn("\u{301}x\u{301} e\u{323}\u{302}"), drawn("x ê"));
}
