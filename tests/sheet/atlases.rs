//! Starling's XML and libGDX's atlas. The two samples describe the same four frames.

use emberdeep::sheet::Sheet;

use crate::{Folder, clips_of, names, warnings};

const XML: &str = include_str!("samples/imp.xml");
const GDX: &str = include_str!("samples/imp.atlas");

fn open(name: &str, text: &str) -> Result<Sheet, String> {
    let folder = Folder::with_images(&["imp.png", "more.png"]);
    folder.write(name, text);
    folder.open_as(name)
}

/// For each pixel of a frame, the column and row of the image that it came from.
fn origins(sheet: &Sheet, frame: usize) -> Vec<String> {
    let rows = sheet.frames()[frame].sprite().rows();
    rows.map(|row| Vec::from_iter(row.iter().map(|it| format!("{}{}", it.r, it.g))).join(" "))
        .collect()
}

#[test]
fn both_give_frames_and_the_clips_that_their_names_spell() {
    for (name, text) in [("imp.xml", XML), ("imp.atlas", GDX), ("imp.atlas.txt", GDX)] {
        for text in [text, &format!("\u{feff}{}\r\n", text.replace('\n', " \r\n"))] {
            let sheet = open(name, text).unwrap();
            assert_eq!(names(&sheet), ["imp_idle_0", "imp_idle_1", "imp_run_0", "imp_run_1"]);
            assert_eq!(clips_of(&sheet), ["idle: 0 1", "run: 2 3"]);
            assert_eq!(sheet.warnings(), []);
            assert_eq!(origins(&sheet, 3), ["70 71 72", "60 61 62"]);
        }
        let folder = Folder::with_images(&["imp.png"]);
        folder.write(name, text);
        let trimmed = crate::command::written(&folder, name, &["1"]);
        assert_eq!((trimmed.dimensions(), trimmed[(1, 2)].0), ((4, 6), [2, 0, 9, 255]));
    }
}

#[test]
fn a_wrong_image_name_is_mended_with_a_warning() {
    for (name, named, used) in
        [("imp.xml", "sheet", "imp"), ("a.xml", "more", "more"), ("a.xml", "more.webp", "more")]
    {
        let sheet = open(name, &XML.replace("imp.png", named)).unwrap();
        assert_eq!(
            warnings(&sheet),
            [format!("there is no image `{named}`, so `{used}.png` is used")]
        );
    }
}

#[test]
fn an_xml_pivot_holds_for_the_rest_of_its_clip() {
    let sheet = open("imp.xml", XML).unwrap();
    assert_eq!([0, 2, 3].map(|frame| sheet.frames()[frame].pivot()), [[1, 3], [1, 2], [1, 2]]);
}

#[test]
fn libgdx_turns_against_the_clock_and_may_have_pages() {
    let turned = |how| {
        origins(&open("a.atlas", &format!("imp.png\na\nbounds:0,0,2,1\nrotate:{how}")).unwrap(), 0)
    };
    assert_eq!(["true", "90", "180"].map(turned), [["01 00"], ["01 00"], ["10 00"]]);
    let sheet =
        open("a.atlas", &format!("{GDX}\nmore.png\nsize:8,4\nimp_hop\nbounds:0,0,1,1")).unwrap();
    assert_eq!((sheet.files().len(), &clips_of(&sheet)[2][..]), (3, "hop: 4"));
}

#[test]
fn names_spell_clips_in_many_ways() {
    for (frames, clips) in [
        ("walk10.png,walk9.png,R&amp;B", &["walk: 1 0", "R&B: 2"][..]),
        ("walk-1-left,walk-1-right,walk-2-left", &["walk-left: 0 2", "walk-right: 1"]),
        ("Run (2),Run (1)", &["Run: 1 0"]),
        ("p1_stand,p2_stand", &["p1_stand: 0", "p2_stand: 1"]),
        ("imp/run/0,imp/hop/0", &["run: 0", "hop: 1"]),
    ] {
        let entry = |name| format!("<SubTexture name='{name}' x='0' y='0' width='1' height='1'/>");
        let text = format!(
            "<TextureAtlas>{}</TextureAtlas>",
            String::from_iter(frames.split(',').map(entry))
        );
        assert_eq!(clips_of(&open("imp.xml", &text).unwrap()), clips);
    }
}

#[test]
fn a_bad_atlas_is_refused_with_its_place_and_cause() {
    let xml = |from, to| ("a.xml", XML.replace(from, to));
    let gdx = |from, to| ("a.atlas", GDX.replace(from, to));
    let many = "<SubTexture name='a' x='0' y='0' width='1' height='1'/>".repeat(65_537);
    for ((name, text), refusal) in [
        (xml("x=\"4\"", "x=\"far\""), ":6:3: frame `imp_run_0`: in `x`, `far` is no number"),
        (xml("x=\"4\"", ""), ":6:3: frame `imp_run_0`: it has no `x`"),
        (xml("x=\"4\"", "x=\"7\""), ": frame 2 (`imp_run_0`) is 2x3 at 7,0, which reaches outside"),
        (xml("</TextureAtlas>\n", ""), ":8:1: the file ends before `</TextureAtlas>`"),
        (xml("TextureAtlas", "map"), ":3:1: this is no sprite sheet: it has `map`"),
        (xml("imp_run_0", "&laughs;"), ":6:3: "),
        (xml("</TextureAtlas>", &many), ":8:3604261: the sheet has more than the limit of 65536"),
        (gdx("xy: 2, 0", "xy: 2"), ":13: in `xy` of `imp_idle`, there should be 2 numbers"),
        (gdx("bounds:4,0,2,3\n", ""), ":18: the frame `imp_run` has no `bounds`"),
        (gdx("270", "45"), ":23: `rotate` is `45`, not true, false, 0, 90, 180 or 270"),
        (("a.atlas", "imp.png\n\n".repeat(257)), ":513: the sheet has more than the limit of 256"),
    ] {
        let error = open(name, &text).unwrap_err();
        assert!(error.starts_with(&format!("{name}{refusal}")), "{error}");
    }
}

#[test]
fn any_number_may_be_extreme() {
    let (folder, mut opened) = (Folder::with_images(&["imp.png"]), 0);
    for (name, text) in [("imp.xml", XML), ("imp.atlas", GDX)] {
        for (at, _) in text.match_indices(|letter: char| letter.is_ascii_digit()) {
            for number in ["0", "-1", "2147483647", "-2147483647", "1e99", "NaN", "é"] {
                folder.write(name, format!("{}{number}{}", &text[..at], &text[at + 1..]));
                opened += usize::from(folder.open_as(name).is_ok());
            }
        }
    }
    assert!(opened > 100, "{opened}");
}
