//! `settings.toml` as people edit it. Each setting is read by itself, and a change is made in
//! place, so that comments, unknown keys and another game's changes all stay.

use std::collections::{BTreeMap, BTreeSet};

use toml_edit::{Document, DocumentMut, Item, Table, TableLike, Value};

use super::mend::mend;
use super::settings::Settings;
use super::version::{SETTINGS, Unusable, line_of};
use crate::files::Problem;

/// What the names of bindings begin with.
const BINDINGS: &str = "bindings.";

pub(super) struct SettingsFile {
    /// What the file says, with the default for each setting that is bad or absent.
    pub settings: Settings,
    /// The lines that were ignored, in order.
    pub problems: Vec<Problem>,
    document: DocumentMut,
}

impl SettingsFile {
    /// A file that lists every setting, with what it may be.
    pub fn new(settings: &Settings) -> Self {
        let mut document = DocumentMut::new();
        put(document.as_table_mut(), "version", Some(SETTINGS.version().into()));
        for (name, field) in settings.clone().fields() {
            let value = field.value().decorated(" ", format!(" # {}", field.choices()));
            put(document.as_table_mut(), name, Some(value));
        }
        let mut file = Self { settings: settings.clone(), problems: Vec::new(), document };
        file.change(&Settings::default(), settings);
        file
    }

    pub fn parse(text: &str) -> Result<Self, Unusable> {
        let (text, mut problems) = mend(text).map_err(Unusable::Damaged)?;
        let as_found = parse_toml(&text)?;
        let version = as_found.iter().find(|(key, _)| plain(key) == "version");
        let text =
            SETTINGS.upgrade(&text, version.and_then(|(_, item)| number(item)).unwrap_or(1))?;
        let document = parse_toml(&text)?;
        let mut entries = Vec::new();
        list(document.as_table(), "", &text, &mut entries);

        let (mut settings, mut seen, mut holds_any) = (Settings::default(), BTreeSet::new(), false);
        for (name, item, line) in entries {
            let outcome = if !seen.insert(name.clone()) {
                Err(format!("{name} is set twice"))
            } else if name == "version" {
                number(item).map(drop).ok_or("version must be a number".to_owned())
            } else {
                read(&mut settings, &name, item)
            };
            holds_any |= outcome.is_ok() || settings.fields().iter().any(|field| field.0 == name);
            problems.extend(outcome.err().map(|cause| Problem::on_line(line, cause)));
        }
        problems.sort_by_key(|problem| problem.line);
        if !holds_any {
            return Err(Unusable::Damaged(Problem::new("it holds no settings")));
        }
        Ok(Self { settings, problems, document: document.into_mut() })
    }

    /// Puts into the text just what differs between `before` and `after`.
    pub fn change(&mut self, before: &Settings, after: &Settings) {
        let (before, after) = (values(before), values(after));
        let table = self.document.as_table_mut();
        if !table.iter().any(|(key, _)| plain(key) == "version") {
            put(table, "version", Some(SETTINGS.version().into()));
        }
        for name in before.keys().filter(|&name| !after.contains_key(name)) {
            put(table, name, None);
        }
        for (name, value) in after {
            if before.get(&name).map(Value::to_string) != Some(value.to_string()) {
                put(table, &name, Some(value));
            }
        }
    }

    pub fn to_text(&self) -> String {
        self.document.to_string()
    }
}

fn parse_toml(text: &str) -> Result<Document<&str>, Unusable> {
    Document::parse(text).map_err(|error| Unusable::Damaged(Problem::new(error.message())))
}

fn number(item: &Item) -> Option<i64> {
    spelling(item.as_value())?.parse().ok()
}

/// A key as it is compared: letter case and the kind of dash do not matter.
fn plain(key: &str) -> String {
    key.to_lowercase().replace('-', "_")
}

/// Lists all values below `table`, each with its full name and its line.
fn list<'a>(
    table: &'a dyn TableLike,
    prefix: &str,
    text: &str,
    entries: &mut Vec<(String, &'a Item, usize)>,
) {
    for (key, item) in table.iter() {
        // Bindings' names are another module's, which may use either dash.
        let spelled = if prefix.starts_with(BINDINGS) { key.to_lowercase() } else { plain(key) };
        let name = format!("{prefix}{spelled}");
        match item.as_table_like() {
            Some(inner) => list(inner, &format!("{name}."), text, entries),
            None => entries.push((name, item, line_of(text, item.span()))),
        }
    }
}

fn read(settings: &mut Settings, name: &str, item: &Item) -> Result<(), String> {
    if let Some(action) = name.strip_prefix(BINDINGS) {
        let inputs = match item.as_array() {
            Some(array) => array.iter().map(|value| spelling(Some(value))).collect(),
            None => spelling(item.as_value()).map(|input| vec![input]),
        };
        let inputs = inputs.ok_or_else(|| format!("{action} must be a list of names"))?;
        settings.bindings.insert(action.to_owned(), inputs);
        return Ok(());
    }
    let (_, mut field) = (settings.fields().into_iter().find(|field| field.0 == name))
        .ok_or_else(|| format!("there is no setting {name}"))?;
    spelling(item.as_value())
        .and_then(|text| field.set(&text))
        .ok_or_else(|| format!("{name} must be {}", field.choices()))
}

/// A single value as text, so that quotes around it make no difference.
fn spelling(value: Option<&Value>) -> Option<String> {
    match value? {
        Value::String(text) => Some(text.value().clone()),
        Value::Integer(number) => Some(number.value().to_string()),
        Value::Float(number) => Some(number.value().to_string()),
        Value::Boolean(switch) => Some(switch.value().to_string()),
        Value::Datetime(_) | Value::Array(_) | Value::InlineTable(_) => None,
    }
}

fn values(settings: &Settings) -> BTreeMap<String, Value> {
    let mut values: BTreeMap<_, _> = (settings.bindings.iter())
        .map(|(action, inputs)| (format!("{BINDINGS}{action}"), inputs.iter().collect()))
        .collect();
    values.extend(settings.clone().fields().map(|(name, field)| (name.to_owned(), field.value())));
    values
}

/// Sets or removes the value with this dotted name, under whatever spelling it already has.
fn put(table: &mut dyn TableLike, name: &str, value: Option<Value>) {
    let (first, rest) = name.split_once('.').map_or((name, None), |(a, b)| (a, Some(b)));
    let spellings: Vec<_> = (table.iter().map(|(key, _)| key.to_owned()))
        .filter(|key| plain(key) == plain(first))
        .collect();
    if value.is_some() && spellings.is_empty() {
        return put_at(table.entry(first).or_insert(Item::None), rest, value);
    }
    for key in spellings {
        if rest.is_none() && value.is_none() {
            table.remove(&key);
        } else if let Some(item) = table.get_mut(&key) {
            put_at(item, rest, value.clone());
        }
    }
}

fn put_at(item: &mut Item, rest: Option<&str>, value: Option<Value>) {
    match (rest, item.as_table_like_mut(), value) {
        (Some(rest), Some(inner), value) => put(inner, rest, value),
        (Some(rest), None, Some(value)) => {
            let mut inner = Table::new();
            inner.set_implicit(true);
            put(&mut inner, rest, Some(value));
            *item = Item::Table(inner);
        }
        (None, _, Some(mut value)) => {
            if let Some(old) = item.as_value() {
                *value.decor_mut() = old.decor().clone();
            }
            *item = Item::Value(value);
        }
        (_, _, None) => {}
    }
}
