//! The map that the settings hold.

use super::*;

fn map(entries: &[(&str, &[&str])]) -> BTreeMap<String, Vec<String>> {
    let owned = |names: &[&str]| names.iter().map(|&name| name.to_owned()).collect();
    entries.iter().map(|&(entry, names)| (entry.to_owned(), owned(names))).collect()
}

#[test]
fn only_changes_are_stored_and_they_come_back_however_they_are_typed() {
    let mut controls = Controls::default();
    controls.handle(Input::KeyLabel(key("Semicolon"), 'm'));
    controls.give_key(Action::Jump, "Semicolon", Rebind::Add);
    controls.give_button(Action::Dash, PadButton::Raw(307));
    let clean = map(&[
        ("keys.jump", &["Space", "K", "Z", "Semicolon"]),
        ("label.semicolon", &["M"]),
        ("pad.dash", &["Button 307"]),
    ]);
    assert_eq!(controls.stored(), clean);

    let typed = map(&[
        ("Keys.JUMP", &["space", " k", "KeyZ", "SEMICOLON", "K"]),
        ("Label.Semicolon", &["m"]),
        ("PAD.dash", &["button307"]),
    ]);
    for stored in [&clean, &typed] {
        let mut restored = Controls::default();
        restored.give_key(Action::Attack, "Tab", Rebind::Replace);
        assert_eq!(restored.restore(stored), [""; 0]);
        assert_eq!(restored.stored(), clean);
        assert_eq!(restored.describe(Action::Jump, Keyboard), "Space, K, Z, M");
    }
}

#[test]
fn a_bad_entry_costs_only_itself() {
    let mut controls = Controls::default();
    let notices = controls.restore(&map(&[
        ("keys.attack", &["South"]),
        ("keys.dash", &["Shfit", "Tab"]),
        ("keys.fly", &["F"]),
        ("keys.rewind", &[]),
        ("label.tab", &["T"]),
        ("label.w", &["ZZ"]),
        ("pad.jump", &["Button 99999"]),
        ("pad.pause", &[]),
    ]));
    let expected = [
        "keys.attack: no key is called \"South\"",
        "keys.dash: no key is called \"Shfit\"",
        "keys.fly: there is no such action",
        "label.tab: Tab takes no label",
        "label.w: a label is one character",
        "pad.jump: no pad control is called \"Button 99999\"",
        "pad.pause: Pause needs a pad control, so it keeps its usual one",
    ];
    assert_eq!(notices, expected);
    assert_eq!(controls.stored(), map(&[("keys.dash", &["Tab"]), ("keys.rewind", &[])]));
}

#[test]
fn every_control_is_found_again_by_its_name() {
    let keys = names::named_keys().chain([Key::Raw(5)]).map(Control::Key);
    for control in keys.chain(names::pad_controls(Some(5))) {
        let name = control.to_string().to_uppercase();
        assert_eq!(Control::named(&name, control.kind()), Some(control));
    }
}
