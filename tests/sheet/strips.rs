//! Plain PNGs: strips, grids and folders.

use emberdeep::sheet::Sheet;
use image::{Rgba, RgbaImage};

use crate::command::{run, written};
use crate::{Folder, clips_of, names, warnings};

/// Writes a grid with a figure in each cell that `rows` marks, and a clear `margin` round each.
/// A figure's red is the number of its cell.
pub fn paint(folder: &Folder, name: &str, [w, h]: [u32; 2], margin: u32, rows: &[&str]) {
    let columns = rows[0].len() as u32;
    let image = RgbaImage::from_fn(columns * w, rows.len() as u32 * h, |x, y| {
        let is_inside = (margin..w - margin).contains(&(x % w)) && (margin..h).contains(&(y % h));
        let shows = is_inside && rows[(y / h) as usize].as_bytes()[(x / w) as usize] == b'#';
        Rgba([(y / h * columns + x / w) as u8, 200, 0, if shows { 255 } else { 0 }])
    });
    std::fs::create_dir_all(folder.path(name).parent().unwrap()).unwrap();
    image.save_with_format(folder.path(name), image::ImageFormat::Png).unwrap();
}

fn alone(name: &str, cell: [u32; 2], margin: u32, rows: &[&str]) -> Sheet {
    let folder = Folder::with_images(&[]);
    paint(&folder, name, cell, margin, rows);
    folder.open_as(name).unwrap()
}

#[test]
fn the_name_gives_the_cell_and_the_clip() {
    for name in
        ["Run (16x12).png", "run_16X12.PNG", "16 × 12px-run.png", "run_strip4.png", "run 4x1.png"]
    {
        let sheet = alone(name, [16, 12], 0, &["####"]);
        assert_eq!(clips_of(&sheet), ["run: 0 1 2 3"], "{name}");
        assert_eq!((sheet.frames()[3].size(), names(&sheet)[3]), ([16, 12], "run 3"));
        assert_eq!(sheet.warnings(), []);
    }
}

#[test]
fn else_the_shape_gives_the_cell_with_a_warning() {
    for (cell, margin, rows, count) in [
        ([16, 16], 0, &["####"][..], 4),
        ([16, 16], 0, &["#", "#", "#"], 3),
        ([48, 32], 9, &["######"], 6),
        ([20, 30], 2, &["###", "##."], 5),
        ([16, 32], 2, &["#"], 1),
        ([64, 32], 2, &["#"], 1),
    ] {
        let sheet = alone("imp.png", cell, margin, rows);
        let size = sheet.frames()[0].size().map(|side| side as u32);
        assert_eq!((size, sheet.frames().len(), sheet.warnings().len()), (cell, count, 1));
    }
}

#[test]
fn each_row_of_a_grid_is_a_clip_unless_its_name_says_what_it_shows() {
    let grid = |name| clips_of(&alone(name, [8, 8], 1, &["##.", "...", "###"]));
    assert_eq!(grid("imp 8x8.png"), ["imp row 1: 0 1", "imp row 2: 2 3 4"]);
    assert_eq!(grid("imp walk 8x8.png"), ["imp walk: 0 1 2 3 4"]);
}

#[test]
fn a_flag_overrules_the_name_and_a_description() {
    let folder = Folder::with_images(&[]);
    paint(&folder, "a 16x16.png", [8, 16], 0, &["####"]);
    folder.write(
        "a 16x16.xml",
        "<TextureAtlas><SubTexture name='b' x='0' y='0' width='1' height='2'/></TextureAtlas>",
    );
    assert_eq!(names(&folder.open_as("a 16x16.png").unwrap()), ["b"]);
    let third = written(&folder, "a 16x16.png", &["2", "--cell", "8x16"]);
    assert_eq!((third.dimensions(), third[(0, 0)][0]), ((8, 16), 2));
    for (options, status, told) in [
        (["--cell", "10"], 0, "the rest is left out"),
        (["--cell", "17"], 1, "the image is 32x16, too small for a cell of 17x17"),
        (["--cell", "0x8"], 2, "such as 32x24"),
        (["--frame=1", "--out=b.png"], 1, "the frames are numbered 0 to 0"),
    ] {
        let (code, _, errors) = run(&folder, &[&["a 16x16.png"], &options[..]].concat());
        assert!(code == status && errors.contains(told), "{errors}");
    }
}

#[test]
fn a_folder_holds_strips_or_single_frames() {
    let folder = Folder::with_images(&[]);
    for (name, row) in [
        ("strips/Imp_Idle (16x16).png", "##"),
        ("strips/Imp_Attack1.png", "###"),
        ("strips/Imp_Attack2.png", "###"),
        ("strips/._Imp_Attack2.png", "#"),
        ("frames/run/10.png", "#"),
        ("frames/run/9.png", "#"),
        ("frames/Jump (1).png", "#"),
        ("hop/1.png", "#"),
        ("hop/2.png", "#"),
    ] {
        paint(&folder, name, [16, 16], 2, &[row]);
    }
    folder.write("strips/notes.txt", "");
    let open = |name| folder.open_as(name).unwrap();
    assert_eq!(clips_of(&open("strips")), ["attack1: 0 1 2", "attack2: 3 4 5", "idle: 6 7"]);
    assert_eq!(names(&open("frames")), ["jump (1)", "run/9", "run/10"]);
    assert_eq!(clips_of(&open("frames")), ["jump: 0", "run: 1 2"]);
    assert_eq!((clips_of(&open("hop")), warnings(&open("hop"))), (vec!["hop: 0 1".into()], vec![]));
}

#[test]
fn too_much_or_nothing_is_refused() {
    let folder = Folder::with_images(&["packed/a.png"]);
    folder.write("packed/a.json", "{}");
    let refusal = |name| folder.open_as(name).unwrap_err();
    assert_eq!(
        refusal("packed"),
        "packed: the folder has no plain PNG pictures; did you mean `a.json` in it?"
    );
    paint(&folder, "a 5x5.png", [1285, 1280], 0, &["#"]);
    assert_eq!(
        refusal("a 5x5.png"),
        "a 5x5.png: the sheet has more than the limit of 65536 frames"
    );
    for number in 0..1024 {
        std::fs::copy(folder.path("packed/a.png"), folder.path(&format!("packed/{number}.png")))
            .unwrap();
    }
    assert!(refusal("packed").ends_with("the limit of 1024 pictures and folders"));
}
