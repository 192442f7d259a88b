//! Tiled's maps, in and out.

use std::io::Write;
use std::path::Path;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use emberdeep::catalog;
use flate2::Compression;
use flate2::write::{GzEncoder, ZlibEncoder};
use ruzstd::encoding::{CompressionLevel, compress_to_vec};
use serde_json::json;

use crate::{DOTTED, Desk, SPACED};

/// A floor under three rows of air. One tile is flipped, and one turned.
const FLOOR: [u32; 16] = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0x8000_0001, 0x6000_0001, 1];
const HERO_AND_COIN: &str = r#"<objectgroup name="things">
    <object name="mainPlayer" x="0" y="16" width="16" height="32"/>
    <object type="Coin" x="56" y="40"><point/></object></objectgroup>"#;
const PLAIN: &str = "....\n....\n@..o\n####\n";

fn tmx(inside: &str) -> String {
    format!(r#"<map width="4" height="4" tilewidth="16" tileheight="16">{inside}</map>"#)
}

fn layer(name: &str, numbers: &[u32]) -> String {
    let csv = numbers.iter().map(u32::to_string).collect::<Vec<_>>().join(",\n");
    format!(
        r#"<layer name="{name}" width="4" height="4"><data encoding="csv">{csv}</data></layer>"#
    )
}

fn read(desk: &Desk, name: &str) -> String {
    std::fs::read_to_string(desk.0.path().join(name)).unwrap()
}

/// The grid that a map becomes.
#[track_caller]
fn grid_on(desk: &Desk, arguments: &str) -> String {
    desk.done(&format!("convert {arguments} --out out.txt"));
    read(desk, "out.txt").strip_prefix("rules: ember\n").unwrap().to_owned()
}

#[track_caller]
fn grid(inside: &str) -> String {
    grid_on(&Desk::with(&[("a.tmx", &tmx(inside))]), "a.tmx")
}

#[test]
fn every_encoding_and_compression_gives_the_same_level() {
    let bytes: Vec<u8> = FLOOR.into_iter().flat_map(u32::to_le_bytes).collect();
    let mut zlib = ZlibEncoder::new(Vec::new(), Compression::default());
    let mut gzip = GzEncoder::new(Vec::new(), Compression::default());
    zlib.write_all(&bytes).and(gzip.write_all(&bytes)).unwrap();
    let zstd = compress_to_vec(&bytes[..], CompressionLevel::Fastest);
    let packed = [
        ("", bytes),
        ("zlib", zlib.finish().unwrap()),
        ("gzip", gzip.finish().unwrap()),
        ("zstd", zstd),
    ];

    let tiles: String =
        FLOOR.map(|number| format!("<tile gid=\"{number}\"/>")).concat().replace(" gid=\"0\"", "");
    let mut in_xml = vec![format!("<data>{tiles}</data>")];
    let mut in_json = vec![json!({"data": FLOOR})];
    for (compression, bytes) in packed {
        let text = BASE64_STANDARD.encode(bytes);
        in_xml.push(format!(
            "<data encoding=\"base64\" compression=\"{compression}\">\n  {text}\n</data>"
        ));
        in_json.push(json!({"encoding": "base64", "compression": compression, "data": text}));
    }
    assert_eq!(grid(&(layer("a", &FLOOR) + HERO_AND_COIN)), PLAIN);
    for data in in_xml {
        assert_eq!(
            grid(&format!(r#"<layer width="4" height="4">{data}</layer>{HERO_AND_COIN}"#)),
            PLAIN
        );
    }
    for mut layer in in_json {
        (layer["width"], layer["height"]) = (4.into(), 4.into());
        let objects =
            json!([{"class": "hero", "x": 8, "y": 48}, {"name": "gem", "x": 56, "y": 40}]);
        let map = json!({"width": 4, "height": 4, "tilewidth": 16, "tileheight": 16, "layers": [layer, {"objects": objects}]});
        let desk =
            Desk::with(&[("a.json", &map.to_string()), ("a.TMJ", &format!("\u{feff}{map:#}"))]);
        assert_eq!([grid_on(&desk, "a.json"), grid_on(&desk, "a.TMJ")], [PLAIN; 2]);
        assert_eq!(desk.done("check a.json"), "a: ember rules, 4 x 4, 1 ember\n");
    }
}

#[test]
fn an_infinite_map_is_as_large_as_its_chunks_and_a_group_moves_its_layers() {
    let map = r#"<map width="9" height="9" tilewidth="16" tileheight="16" infinite="1">
        <group name="Walls"><layer name="a"><data encoding="csv">
          <chunk x="-2" y="-2" width="2" height="2">0,0,0,0</chunk>
          <chunk x="0" y="0" width="2" height="2">0,0,1,1</chunk></data></layer></group>
        <group offsetx="16"><objectgroup name="Coins" offsety="-16"><object x="8" y="8"/></objectgroup></group>
        <objectgroup><object name="spawn" x="8" y="16"/></objectgroup></map>"#;
    assert_eq!(grid_on(&Desk::with(&[("a.tmx", map)]), "a.tmx"), "....\n...o\n..@.\n..##\n");
}

#[test]
fn tilesets_and_templates_in_other_files_say_what_things_are() {
    let tileset = r#"<tileset><image source="missing.png"/>
        <tile id="0"><objectgroup><object width="16" height="16"/></objectgroup></tile>
        <tile id="1" class="Spikes"/>
        <tile id="2"><properties><property name="solid" value="true"/><property name="isOneWay" value="true"/></properties></tile>
        <tile id="4"><image source="art/coinGold.png"/></tile></tileset>"#;
    let template = r#"<template><tileset firstgid="9" source="../t.tsx"/><object gid="13" width="16" height="16"/></template>"#;
    let map = tmx(&format!(
        r#"<tileset firstgid="1" source="sub\..\t.tsx"/>{}<objectgroup><object template="sub/c.tx" x="48" y="16"/></objectgroup>"#,
        layer("main", &[0, 0, 0, 0, 0, 3, 0, 0, 4, 0, 2, 0, 1, 1, 1, 1])
    ));
    let desk = Desk::with(&[("a.tmx", &map), ("t.tsx", tileset)]);
    std::fs::create_dir(desk.0.path().join("sub")).unwrap();
    desk.write("sub/c.tx", template);
    assert_eq!(grid_on(&desk, "a.tmx"), "...o\n.-..\n..^.\n####\n");

    std::fs::remove_file(desk.0.path().join("t.tsx")).unwrap();
    assert!(desk.run("convert a.tmx --out b.txt").2.contains("t.tsx is missing"));
}

#[test]
fn where_shapes_are_the_ground_tiles_are_only_its_picture() {
    let shapes = r#"<objectgroup name="Collision" visible="0">
        <object x="64" y="48" width="16" height="64" rotation="90"/>
        <object x="32" y="48"><polygon points="0,0 32,0 32,-30"/></object>
        <object type="platform" x="0" y="16"><polyline points="0,0 32,0"/></object>
        <object name="lava" x="-99" y="32" width="115" height="16"/></objectgroup>"#;
    assert_eq!(grid(&(layer("Tile Layer 1", &[7; 16]) + shapes)), "....\n--..\n+..#\n####\n");
}

#[test]
fn a_choice_comes_before_a_guess_and_each_is_reported() {
    let map =
        tmx(&format!("{}{}{HERO_AND_COIN}", layer("Background", &[2; 16]), layer("Sol", &FLOOR)));
    let desk = Desk::with(&[("a.tmx", &map)]);
    assert_eq!(
        desk.done("convert a.tmx --out a.txt"),
        "# Rock: 4 from layer `Sol`\n@ Hero: 1 from objects `mainPlayer`\no Ember: 1 from objects `Coin`\n\
         Left out: 16 from other tiles in layer `Background`\na.txt: ember rules, 4 x 4\n"
    );
    assert_eq!(grid_on(&desk, "a.tmx --map sol=% --map COIN=="), "....\n....\n@..=\n%%%%\n");
    assert_eq!(grid_on(&desk, "a.tmx --map 1=B --map coin=."), "....\n....\n@...\nBBBB\n");
    assert!(
        desk.run("convert a.tmx --out a.txt --map sole=#").2.contains("--map sole is not used")
    );
    for usage in ["a.tmx --out a.png", "a.tmx --out b.txt --map sol", "1-01 --out b.txt --map a=b"]
    {
        assert_eq!(desk.run(&format!("convert {usage}")).0, 2, "{usage}");
    }
}

#[test]
fn a_map_with_no_hero_is_written_with_a_warning() {
    let desk = Desk::with(&[("a.tmx", &tmx(&layer("background", &FLOOR)))]);
    let (status, _, warning) = desk.run("convert a.tmx --out a.txt");
    assert!(
        status == 0 && warning.starts_with("warning: a.tmx: the level has no hero"),
        "{warning}"
    );
    assert_eq!(read(&desk, "a.txt"), "rules: ember\n....\n....\n....\n####\n");
    assert!(desk.refusal("check a.tmx").contains("no hero"));
}

#[test]
fn convert_has_every_warning_that_check_has() {
    let level = "rules: modern\nname: 洞\n#######\n#..D..#\n#@.D.o#\n#######\n";
    let desk = Desk::with(&[("a.txt", level)]);
    for command in ["check a.txt", "convert a.txt --out a.tmx"] {
        let warnings = desk.run(command).2;
        assert!(warnings.contains("font lacks") && warnings.contains("no key"), "{warnings}");
    }
}

#[test]
fn our_levels_come_back_the_same() {
    let odd = "Ann's <cave> & \"more\" caves\nrules: ember\nsign: a: b\n.é...\n.@?<o\n#####\n";
    let desk = Desk::with(&[("odd.txt", odd), ("old.txt", SPACED)]);
    for ending in ["tmx", "tmj"] {
        for name in ["odd.txt", "old.txt", "0-01", "3-10", "4-05", "classic-1"] {
            desk.done(&format!("convert {name} --out map.{ending}"));
            desk.done(&format!("convert map.{ending} --out back.txt"));
            desk.done(&format!("convert {name} --out direct.txt"));
            assert_eq!(read(&desk, "back.txt"), read(&desk, "direct.txt"), "{name}");
            let hash = |name: &str| {
                let path = desk.0.path().join(name);
                catalog::open(path.to_str().filter(|_| path.exists()).unwrap_or(name))
                    .unwrap()
                    .hash()
            };
            assert_eq!(hash(&format!("map.{ending}")), hash(name), "{name}");
        }
    }
    desk.done("convert odd.txt --out direct.txt");
    assert_eq!(read(&desk, "direct.txt"), odd);
    assert!(desk.0.path().join("emberdeep-ember.png").exists());
}

#[test]
fn maps_of_version_1_keep_opening() {
    let level = catalog::open("tests/samples/gate.code").unwrap();
    for sample in ["tests/samples/gate.tmx", "tests/samples/gate.tmj"] {
        assert_eq!(catalog::open(sample).unwrap().hash(), level.hash());
    }
    let newer = std::fs::read_to_string("tests/samples/gate.tmx")
        .unwrap()
        .replace("int\" value=\"1", "int\" value=\"2");
    assert!(Desk::with(&[("a.tmx", &newer)]).refusal("check a.tmx").contains("a newer Emberdeep"));
}

#[test]
fn nobody_s_own_map_or_letter_is_replaced() {
    let map = tmx(&layer("a", &FLOOR));
    let desk = Desk::with(&[
        ("a.tmx", &map),
        ("b.txt", DOTTED),
        ("letter.txt", "Dear Ann,\nthank you for the caves.\nYours,\nBob"),
    ]);
    assert!(desk.refusal("convert b.txt --out a.tmx").contains("not replaced"));
    assert!(desk.refusal("convert a.tmx --out letter.txt").contains("not replaced"));
    assert!(desk.refusal("convert b.txt --out b.txt").contains("being read"));
    assert_eq!(read(&desk, "a.tmx"), map);
}

#[test]
fn a_bad_map_is_refused_with_the_place_and_the_cause() {
    let mut bomb = ZlibEncoder::new(Vec::new(), Compression::fast());
    bomb.write_all(&vec![0; 1 << 22]).unwrap();
    let bomb = BASE64_STANDARD.encode(bomb.finish().unwrap());
    let data =
        |data: &str| tmx(&format!("\n<layer name=\"a\" width=\"4\" height=\"4\">{data}</layer>"));
    let large = r#"<object width="32768" height="32768"/>"#.repeat(9);
    for (map, error) in [
        (tmx("\n <layer width=\"four\"/>"), "a.tmx:2:2: in `width`, `four` is no number"),
        (tmx("<layer></map>"), "a.tmx:1:"),
        ("<tileset/>".to_owned(), "this is no map of Tiled's: it has `tileset`"),
        ("{\"width\": 4,\n\"height\": true}".to_owned(), "a.tmx:2:14: this is no map of Tiled's"),
        (
            data("<data encoding=\"csv\">1,2</data>"),
            "a.tmx:2: layer `a`: it has only 2 of its 16 tiles",
        ),
        (data("<data encoding=\"base64\">!</data>"), "its base64 is damaged"),
        (
            data(&format!("<data encoding=\"base64\" compression=\"zlib\">{bomb}</data>")),
            "more than its 16 tiles",
        ),
        (tmx("").replace("<map", "<map orientation=\"isometric\""), "the map is isometric"),
        (tmx("").replace("\"4\"", "\"2049\""), "the limit is 2048 a side"),
        (
            tmx(&format!("<objectgroup>{large}</objectgroup>")).replace("\"4\"", "\"2048\""),
            "more cells than the limit",
        ),
        (tmx(&"<group>".repeat(101)), "nested deeper than the limit"),
        (tmx(&"<a/>".repeat(100_001)), "than the limit of 100000"),
    ] {
        let refusal = Desk::with(&[("a.tmx", &map)]).refusal("convert a.tmx --out a.txt");
        assert!(refusal.contains(error), "{error}: {refusal}");
    }
}

#[test]
#[ignore = "needs a folder of other people's maps in EMBERDEEP_CORPUS"]
fn corpus_maps_convert_with_their_size_and_some_ground() {
    let folder = Path::new(&std::env::var("EMBERDEEP_CORPUS").unwrap()).join("tiled");
    let (desk, mut count) = (Desk::with(&[]), 0);
    for line in std::fs::read_to_string(folder.join("FACTS.tsv")).unwrap().lines().skip(1) {
        let (name, facts) = line.split_once('\t').unwrap();
        let facts: serde_json::Value = serde_json::from_str(facts).unwrap();
        let grid = grid_on(&desk, folder.join(name).to_str().unwrap());
        let size = json!([grid.find('\n').unwrap(), grid.lines().count()]);
        assert!(
            facts["infinite"] == true || size == json!([facts["width"], facts["height"]]),
            "{name}"
        );
        let objects = facts["objects"].to_string().to_lowercase();
        let has_hero = ["player", "spawn", "hero"].iter().any(|word| objects.contains(word));
        assert_eq!((grid.contains('#'), grid.contains('@')), (true, has_hero), "{name}");
        count += 1;
    }
    assert!(count > 10);
}
