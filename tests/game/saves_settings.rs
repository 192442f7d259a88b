//! `settings.toml`, as the game writes it and as people edit it.

use emberdeep::app::Shader;
use emberdeep::app::saves::Settings;

use crate::saves::{Home, changed, notices, unusual_settings};

const SAMPLE: &str = include_str!("fixtures/v1/settings.toml");

fn read(bytes: impl AsRef<[u8]>) -> (Settings, Vec<String>) {
    let home = Home::new();
    home.write("settings.toml", bytes);
    let mut saves = home.open();
    (saves.settings().clone(), notices(&mut saves))
}

#[test]
fn every_setting_is_written_when_it_changes_and_not_before() {
    let home = Home::new();
    home.open().change_settings(|settings| settings.music_volume = 70);
    assert!(!home.path("settings.toml").exists());
    for wanted in [unusual_settings(), Settings::default(), unusual_settings()] {
        home.open().change_settings(|settings| *settings = wanted.clone());
        assert_eq!(read(home.read("settings.toml")), (wanted, vec![]));
    }
    assert!(home.read("settings.toml").contains("[bindings.keys]\njump = [\"Space\", \"K\"]\n"));
}

#[test]
fn numbers_are_brought_into_range() {
    let home = Home::new();
    home.open().change_settings(|it| (it.shake, it.dead_zone, it.assists.speed) = (200, 0, 1));
    let (it, notices) = read(home.read("settings.toml"));
    assert_eq!((it.shake, it.dead_zone, it.assists.speed, notices), (100, 10, 50, vec![]));
}

#[test]
fn a_file_as_people_type_it_means_the_same() {
    let utf_16 = format!("\u{feff}{SAMPLE}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let texts = [
        format!("\u{feff}{}", SAMPLE.replace('\n', "\r\n")),
        SAMPLE.replace('\n', "\r"),
        SAMPLE.to_uppercase().replace("SPACE", "Space"),
        SAMPLE.replace("= true", "= Yes").replace("= false", "= off"),
        SAMPLE.replace("\"fit\"", "fit").replace("\"sharp-bilinear\"", "“Sharp_Bilinear”"),
        SAMPLE.replace("= 10", "= 10%").replace("= 20", "= \"20\"").replace("= 30", "= 30.0"),
        SAMPLE.replace('_', "-").replace("version = 1\n", ""),
        SAMPLE.replace("[display]", "[display").replace(", \"K\"]", ",\n  \"K\",\n]"),
    ];
    for bytes in texts.into_iter().map(String::into_bytes).chain([utf_16]) {
        let shown = String::from_utf8_lossy(&bytes);
        assert_eq!(read(&bytes), (unusual_settings(), vec![]), "{shown}");
    }
}

#[test]
fn one_bad_setting_costs_only_itself() {
    let range = "shake must be a whole number from 0 to 100";
    let syntax = "expected name = value, with quotes and brackets in pairs";
    let expected = changed(unusual_settings(), |it| it.shake = 100);
    for (line, cause) in [
        ("shake = 101", range),
        ("shake = -1", range),
        ("shake = 0.5", range),
        ("shake = lots", range),
        ("shake =", range),
        ("shake = [30]", range),
        ("shake = 99999999999999999999", range),
        ("shake = [30", syntax),
        ("shake: 30", syntax),
        ("shaek = 30", "there is no setting shaek"),
        ("music_volume = 5", "this repeats a name above"),
        ("Music-Volume = 5", "music_volume is set twice"),
    ] {
        let told = vec![format!("settings.toml:4: {cause}")];
        assert_eq!(read(SAMPLE.replace("shake = 30", line)), (expected.clone(), told), "{line}");
    }
}

#[test]
fn many_unknown_keys_do_not_flood_the_screen() {
    let unknown: String = (0..40).map(|number| format!("new_{number} = 1\n")).collect();
    let (settings, told) = read(format!("{unknown}{SAMPLE}"));
    assert_eq!(settings, unusual_settings());
    assert_eq!(told[5..], ["In all, 40 lines of settings.toml are ignored."]);
}

#[test]
fn rewriting_keeps_comments_spellings_and_unknown_keys() {
    let home = Home::new();
    let text = "# Mine\nversion = 1\nShake = 5 # gentle\nbloom = 3\n\n[Display]\nShader = \"lcd\"\n\n[future]\nx = [1]\n";
    home.write("settings.toml", format!("{text}what?\n"));
    home.open().change_settings(|it| (it.shake, it.display.shader) = (6, Shader::Crt));
    let changed = text.replace('5', "6").replace("lcd", "crt");
    assert_eq!(home.read("settings.toml"), format!("{changed}# what?\n"));
}

#[test]
fn two_games_keep_each_other_s_changes() {
    let home = Home::new();
    let (mut first, mut second) = (home.open(), home.open());
    first.change_settings(|settings| settings.shake = 1);
    second.change_settings(|settings| settings.rumble = 2);
    drop((first, second));
    let both = changed(Settings::default(), |it| (it.shake, it.rumble) = (1, 2));
    assert_eq!(home.open().settings(), &both);
}

#[test]
fn a_damaged_or_newer_file_is_kept_and_the_last_good_one_used() {
    let noise: Vec<u8> = (0..4000).map(|seed| fastrand::Rng::with_seed(seed).u8(..)).collect();
    let newer = b"version = 2\nshake = 1\n".to_vec();
    for (bytes, label) in
        [(vec![], "damaged"), (vec![0; 99], "damaged"), (noise, "damaged"), (newer, "newer")]
    {
        let home = Home::new();
        home.open().change_settings(|settings| *settings = unusual_settings());
        home.write("settings.toml", &bytes);
        let mut saves = home.open();
        assert_eq!(saves.settings(), &unusual_settings());
        assert!(notices(&mut saves)[0].contains(label));
        assert_eq!(std::fs::read(home.path(&format!("settings.toml.{label}-1"))).unwrap(), bytes);
        assert_eq!(notices(&mut home.open()), [""; 0]);
    }
}

#[test]
fn the_game_s_changes_hold_whatever_was_typed() {
    let mut random = fastrand::Rng::with_seed(6);
    for _ in 0..300 {
        let mut bytes = SAMPLE.as_bytes().to_vec();
        for _ in 0..random.usize(1..6) {
            let place = random.usize(..bytes.len());
            bytes[place] = *random.choice(b"[]{}\"'=.,#\n \\0aZ\xff").unwrap();
        }
        let home = Home::new();
        home.write("settings.toml", &bytes);
        let mut saves = home.open();
        saves.change_settings(|it| (it.shake, it.assists.speed) = (77, 77));
        let wanted = saves.settings().clone();
        drop(saves);
        assert_eq!(home.open().settings(), &wanted, "{}", String::from_utf8_lossy(&bytes));
    }
}
