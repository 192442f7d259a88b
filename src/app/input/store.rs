//! Bindings and key labels as a map of readable names, for the settings. It holds only what differs
//! from the defaults: `keys.jump` and `pad.dash` list controls, and `label.w` is what is printed on
//! the key in the US place of W.

use std::collections::BTreeMap;

use super::action::Action;
use super::bindings::{Bindings, Control, DeviceKind};
use super::event::Key;
use super::layout::Layout;
use super::names::folded;

const LABEL_PREFIX: &str = "label.";

/// All that [`restore`] needs to bring these bindings and labels back.
pub fn stored(bindings: &Bindings, layout: &Layout) -> BTreeMap<String, Vec<String>> {
    let defaults = Bindings::default();
    let changed = rows().filter_map(|(action, kind)| {
        let controls = bindings.get(action, kind);
        let names = controls.iter().map(Control::to_string).collect();
        (controls != defaults.get(action, kind)).then(|| (entry_name(action, kind), names))
    });
    let labels = layout
        .labels()
        .map(|(key, label)| (folded(&format!("{LABEL_PREFIX}{key}")), vec![label.to_string()]));
    changed.chain(labels).collect()
}

/// The bindings and labels, and a notice for each fault, which costs only itself.
pub fn restore(stored: &BTreeMap<String, Vec<String>>) -> (Bindings, Layout, Vec<String>) {
    let (mut bindings, mut layout) = (Bindings::default(), Layout::default());
    let mut notices = Vec::new();
    for (entry, values) in stored {
        let name = folded(entry);
        let row = rows().find(|&(action, kind)| entry_name(action, kind) == name);
        let faults = match (row, name.strip_prefix(LABEL_PREFIX)) {
            (Some((action, kind)), _) => restore_row(&mut bindings, action, kind, values),
            (_, Some(key)) => Vec::from_iter(restore_label(&mut layout, key, values).err()),
            _ => vec!["there is no such action".into()],
        };
        notices.extend(faults.iter().map(|fault| format!("{entry}: {fault}")));
    }
    (bindings, layout, notices)
}

fn restore_row(
    bindings: &mut Bindings,
    action: Action,
    kind: DeviceKind,
    names: &[String],
) -> Vec<String> {
    let noun = if kind == DeviceKind::Keyboard { "key" } else { "pad control" };
    let (mut controls, mut faults) = (Vec::new(), Vec::new());
    for name in names {
        match Control::named(name, kind) {
            Some(control) if controls.contains(&control) => {}
            Some(control) => controls.push(control),
            None => faults.push(format!("no {noun} is called {name:?}")),
        }
    }
    if names.is_empty() && action == Action::Pause {
        faults.push(format!("Pause needs a {noun}, so it keeps its usual one"));
    }
    // A row of nothing but slips keeps its defaults; one left empty on purpose does not.
    if faults.is_empty() || !controls.is_empty() {
        bindings.set(action, kind, controls);
    }
    faults
}

fn restore_label(layout: &mut Layout, name: &str, values: &[String]) -> Result<(), String> {
    let key = Key::named(name).ok_or_else(|| format!("no key is called {name:?}"))?;
    let label = values.concat().trim().parse().map_err(|_| "a label is one character")?;
    if layout.set(key, label) { Ok(()) } else { Err(format!("{key} takes no label")) }
}

fn rows() -> impl Iterator<Item = (Action, DeviceKind)> {
    DeviceKind::ALL.into_iter().flat_map(|kind| Action::ALL.map(|action| (action, kind)))
}

fn entry_name(action: Action, kind: DeviceKind) -> String {
    let table = if kind == DeviceKind::Keyboard { "keys" } else { "pad" };
    format!("{table}.{}", folded(action.name()))
}
