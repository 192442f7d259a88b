//! Aseprite's own files, which these tests write byte by byte.

use emberdeep::sheet::Sheet;
use miniz_oxide::deflate::compress_to_vec_zlib;

use crate::command::written;
use crate::{Folder, clips_of, names};

const RED: [u8; 4] = [255, 0, 0, 255];
const BLUE: [u8; 4] = [0, 0, 255, 255];
const CLEAR: [u8; 4] = [0; 4];
/// A layer's flags, and its kinds.
const VISIBLE: u16 = 1;
const GROUP: u16 = 1;
const TILEMAP: u16 = 2;

fn words(numbers: &[u16]) -> Vec<u8> {
    numbers.iter().flat_map(|number| number.to_le_bytes()).collect()
}

fn longs(numbers: &[u32]) -> Vec<u8> {
    numbers.iter().flat_map(|number| number.to_le_bytes()).collect()
}

fn string(text: &str) -> Vec<u8> {
    [words(&[text.len() as u16]), text.into()].concat()
}

/// A chunk, a frame or a whole file.
fn block(kind: u16, parts: &[Vec<u8>]) -> Vec<u8> {
    let body = parts.concat();
    [longs(&[body.len() as u32 + 6]), words(&[kind]), body].concat()
}

/// Its groups have their own opacity, and its transparent index is 0. Frames last 70 ms.
fn file([w, h]: [u16; 2], bits: u16, frames: &[Vec<Vec<u8>>]) -> Vec<u8> {
    let header = [words(&[frames.len() as u16, w, h, bits, 3]), vec![0; 112]].concat();
    let frames = frames
        .iter()
        .map(|it| block(0xf1fa, &[words(&[it.len() as u16, 70, 0, 0, 0]), it.concat()]));
    block(0xa5e0, &[header, frames.flatten().collect()])
}

fn layer(flags: u16, kind: u16, level: u16, mode: u16, opacity: u16) -> Vec<u8> {
    block(
        0x2004,
        &[words(&[flags, kind, level, 0, 0, mode, opacity, 0]), string("ink"), longs(&[0])],
    )
}

fn plain_layer() -> Vec<u8> {
    layer(VISIBLE, 0, 0, 0, 255)
}

fn cel(layer: u16, x: i16, kind: u16, lift: i16, rest: &[Vec<u8>]) -> Vec<u8> {
    let place = [words(&[layer, x as u16, 0]), vec![255], words(&[kind, lift as u16]), vec![0; 5]];
    block(0x2005, &[place.concat(), rest.concat()])
}

fn packed(layer: u16, size: [u16; 2], pixels: &[u8]) -> Vec<u8> {
    cel(layer, 0, 2, 0, &[words(&size), compress_to_vec_zlib(pixels, 1)])
}

fn dot(layer: u16, colour: [u8; 4]) -> Vec<u8> {
    packed(layer, [1, 1], &colour)
}

fn tileset(count: u32, pixels: &[u8]) -> Vec<u8> {
    let data = compress_to_vec_zlib(pixels, 1);
    let head = [longs(&[0, 6, count]), words(&[2, 2]), vec![0; 16], string("tiles")];
    block(0x2023, &[head.concat(), longs(&[data.len() as u32]), data])
}

fn tiles(layer: u16, entries: &[u32]) -> Vec<u8> {
    let masks = longs(&[0x1fff_ffff, 1 << 31, 1 << 30, 1 << 29]);
    let data = compress_to_vec_zlib(&longs(entries), 1);
    cel(layer, 0, 3, 0, &[words(&[entries.len() as u16, 1, 32]), masks, vec![0; 10], data])
}

/// Three frames with a little of everything. `samples/imp.aseprite` is a copy, to start the fuzzer from.
pub fn imp() -> Vec<u8> {
    let tag = |name, from, to, direction: u8, repeat| {
        [words(&[from, to]), vec![direction], words(&[repeat]), vec![0; 10], string(name)].concat()
    };
    let first = vec![
        block(
            0x2019,
            &[longs(&[2, 0, 1, 0, 0]), words(&[0]), BLUE.into(), words(&[0]), RED.into()],
        ),
        tileset(2, &[0, 0, 0, 0, 1, 1, 1, 1]),
        layer(VISIBLE, GROUP, 0, 0, 255),
        layer(VISIBLE, 0, 1, 0, 255),
        layer(VISIBLE, TILEMAP, 0, 12, 255),
        block(0x2018, &[words(&[2, 0, 0, 0, 0]), tag("idle", 0, 1, 0, 0), tag("run", 0, 2, 2, 2)]),
        block(0x2020, &[longs(&[1]), string("loop-from=1")]),
        block(0x2020, &[longs(&[0])]),
        block(
            0x2022,
            &[longs(&[1, 3, 0]), string("feet"), longs(&[0, 1, 1, 2, 2, 0, 0, 1, 1, 0, 2])],
        ),
        block(0x2022, &[longs(&[1, 0, 0]), string("neck"), longs(&[1, 2, 0, 1, 1])]),
        packed(1, [2, 2], &[1, 0, 1, 1]),
    ];
    file([4, 4], 8, &[first, vec![cel(1, 0, 1, 0, &[words(&[0])])], vec![tiles(2, &[0, 1])]])
}

fn open(bytes: &[u8]) -> Result<Sheet, String> {
    let folder = Folder::with_images(&[]);
    std::fs::write(folder.path("imp.ASE"), bytes).unwrap();
    folder.open_as("imp.ASE")
}

/// The pixels of a file of one frame.
fn flat(size: [u16; 2], bits: u16, chunks: &[Vec<u8>]) -> Vec<[u8; 4]> {
    let folder = Folder::with_images(&[]);
    std::fs::write(folder.path("a.aseprite"), file(size, bits, &[chunks.to_vec()])).unwrap();
    written(&folder, "a.aseprite", &["0"]).as_chunks().0.to_vec()
}

#[test]
fn tags_slices_times_and_linked_cels_are_read() {
    assert!(imp() == std::fs::read("tests/sheet/samples/imp.aseprite").unwrap());
    let sheet = open(&imp()).unwrap();
    assert_eq!(names(&sheet), ["imp 0", "imp 1", "imp 2"]);
    assert_eq!(clips_of(&sheet), ["idle: 0 1", "run: 0 1 2 1 0"]);
    assert_eq!([0, 1].map(|clip| sheet.clips()[clip].loop_from()), [Some(1), None]);
    let [first, second, _] = sheet.frames() else { panic!() };
    assert_eq!((first.size(), first.pivot(), first.ms()), ([4, 4], [1, 3], 70));
    assert_eq!([first.mark("neck"), second.mark("neck")], [None, Some([1, -3])]);
    assert!(first.sprite() == second.sprite() && !first.sprite().visible().is_empty());
    assert_eq!(clips_of(&open(&file([1, 1], 32, &[vec![], vec![]])).unwrap()), ["imp: 0 1"]);
}

#[test]
fn each_depth_gives_its_colours() {
    let raw = cel(0, -1, 0, 0, &[words(&[2, 1]), [BLUE, RED].concat()]);
    assert_eq!(flat([2, 1], 32, &[plain_layer(), raw]), [RED, CLEAR]);
    assert_eq!(flat([1, 1], 16, &[plain_layer(), packed(0, [1, 1], &[9, 80])]), [[9, 9, 9, 80]]);
    for (kind, full) in [(0x0004, 255), (0x0011, 63)] {
        let palette = block(kind, &[words(&[1]), vec![0, 2, 0, 0, full, full, 0, 0]]);
        let on = |flags| [palette.clone(), layer(flags, 0, 0, 0, 255), packed(0, [2, 1], &[0, 1])];
        assert_eq!(flat([2, 1], 8, &on(VISIBLE)), [CLEAR, RED]);
        assert_eq!(flat([2, 1], 8, &on(VISIBLE | 8)), [BLUE, RED], "a background hides nothing");
    }
}

#[test]
fn layers_are_hidden_lifted_and_grouped() {
    let over_red =
        |rest: &[Vec<u8>]| flat([1, 1], 32, &[&[plain_layer(), dot(0, RED)][..], rest].concat())[0];
    assert_eq!(over_red(&[plain_layer(), dot(1, BLUE)]), BLUE);
    assert_eq!(over_red(&[layer(0, 0, 0, 0, 255), dot(1, BLUE)]), RED);
    assert_eq!(over_red(&[layer(VISIBLE | 64, 0, 0, 0, 255), dot(1, BLUE)]), RED, "a reference");
    assert_eq!(over_red(&[plain_layer(), cel(1, 0, 0, -1, &[words(&[1, 1]), BLUE.into()])]), RED);
    let inner = layer(VISIBLE, 0, 1, 0, 255);
    let grouped =
        |group| over_red(&[group, inner.clone(), inner.clone(), dot(2, BLUE), dot(3, BLUE)]);
    assert_eq!(grouped(layer(0, GROUP, 0, 0, 255)), RED);
    assert_eq!(grouped(layer(VISIBLE, GROUP, 0, 0, 128)), [127, 0, 128, 255]);
    assert_eq!(grouped(layer(VISIBLE, GROUP, 0, 16, 255)), [255, 0, 255, 255]);
}

/// The values are those of the W3C's compositing formulas, and of plain sums for the last three.
#[test]
fn each_blend_mode_mixes_as_its_formula_says() {
    let expected = [
        [60, 120, 220],
        [47, 47, 43],
        [213, 173, 227],
        [171, 94, 86],
        [60, 100, 50],
        [200, 120, 220],
        [255, 189, 255],
        [21, 0, 17],
        [94, 94, 199],
        [177, 96, 96],
        [140, 20, 170],
        [166, 126, 184],
        [75, 131, 225],
        [205, 98, 45],
        [72, 132, 232],
        [189, 89, 39],
        [255, 220, 255],
        [140, 0, 0],
        [255, 213, 58],
    ];
    for (mode, expected) in (0..).zip(expected) {
        let dots = [dot(0, [200, 100, 50, 255]), dot(1, [60, 120, 220, 255])];
        let chunks = [[plain_layer(), layer(VISIBLE, 0, 0, mode, 255)], dots].concat();
        let mixed = flat([1, 1], 32, &chunks)[0];
        assert!(
            mixed.iter().zip(expected).all(|(it, due)| it.abs_diff(due) <= 1),
            "{mode}: {mixed:?}"
        );
    }
}

#[test]
fn tiles_are_placed_and_flipped() {
    let set = tileset(2, [[CLEAR; 4], [RED, BLUE, CLEAR, CLEAR]].concat().as_flattened());
    let map = tiles(0, &[1, 1 | 1 << 31, 1 | 1 << 30, 1 | 1 << 29, 0, 77]);
    let pixels = flat([12, 2], 32, &[set, layer(VISIBLE, TILEMAP, 0, 0, 255), map]);
    let letters = pixels.iter().map(|&pixel| match pixel {
        RED => 'r',
        BLUE => 'b',
        _ => '.',
    });
    assert_eq!(String::from_iter(letters), ["rbbr..r.....", "....rbb....."].concat());
}

#[test]
fn a_bad_or_huge_file_is_refused_with_its_place_and_cause() {
    let one = |chunks: &[Vec<u8>]| file([1, 1], 32, &[chunks.to_vec()]);
    let vast = vec![plain_layer(), packed(0, [8192, 8192], &[])];
    let link = vec![cel(0, 0, 1, 0, &[words(&[0])])];
    for (bytes, refusal) in [
        (b"ASEF swatches".to_vec(), "this is no Aseprite file: it lacks the header of one"),
        (imp()[..200].to_vec(), "frame 0, at byte 128: it is cut short"),
        (file([1, 1], 32, &[]), "the sheet has no frames"),
        (one(&[dot(3, RED)]), "frame 0, at byte 144: a cel is on layer 3, which does not exist"),
        (one(&[layer(1, 0, 0, 19, 0)]), "the layer `ink` has the unknown blend mode 19"),
        (one(&[plain_layer(), link[0].clone()]), "is linked to one that does not exist"),
        (one(&[plain_layer(), tiles(0, &[1])]), "uses a tileset that is not in this file"),
        (one(&[plain_layer(), packed(0, [1, 1], &[0; 1 << 16])]), "`ink`: its pixels are damaged"),
        (file([8193, 1], 32, &[]), "the canvas is 8193x1, above the limit of 8192 pixels a side"),
        (
            file([8192; 2], 32, &vec![vec![]; 3]),
            "frames add up to more than the limit of 128 megapixels",
        ),
        (
            file([1, 1], 32, &[vast, link.clone(), link]),
            "layers add up to more than the limit of 128 megapixels",
        ),
        (one(&[tileset(u32::MAX, &[])]), "tilesets add up to more than the limit of 16 megapixels"),
    ] {
        let error = open(&bytes).unwrap_err();
        assert!(error.starts_with("imp.ASE: ") && error.ends_with(refusal), "{error}");
    }
}

#[test]
fn any_byte_may_be_damaged() {
    let (whole, mut opened) = (imp(), 0);
    for (at, value) in (0..whole.len()).flat_map(|at| [(at, 0), (at, 3), (at, 255)]) {
        let mut bytes = whole.clone();
        bytes[at] = value;
        opened += usize::from(open(&bytes).is_ok());
    }
    assert!((whole.len()..3 * whole.len()).contains(&opened), "{opened}");
}
