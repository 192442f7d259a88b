//! Reads a timeline, with the score and the shaders that it names. All that can be wrong with them
//! is found here, so that a timeline which has been read can be drawn.

mod layer;
mod source;

use std::path::Path;
use std::sync::Arc;

use super::timeline::{Music, Scene, Timeline};
use super::wipe::WIPES;
use crate::files::{FileError, Problem, numbered_lines, offset_of, printable, suggestion};
use crate::sound::Score;

/// The version of the format. A change that gives old text a new meaning must raise it.
const VERSION: &str = "1";
/// A source can take megabytes, and a layer milliseconds.
const MOST_SOURCES: usize = 256;
const MOST_LAYERS_IN_A_SCENE: usize = 100;

/// Gives the text of a file.
type Open<'a> = &'a mut dyn FnMut(&Path) -> Result<String, FileError>;

enum Fault<'a> {
    /// A word of the line being read, and what is wrong with it.
    Word(&'a str, String),
    /// What is wrong inside a file that the line names.
    File(FileError),
}

struct Reader<'a> {
    path: &'a Path,
    open: Open<'a>,
    timeline: Timeline,
    /// The first word of the last layer, and the knobs of its effect.
    kind: &'static str,
    knobs: Vec<String>,
}

pub fn read(path: &Path, open: Open) -> Result<Timeline, FileError> {
    let text = open(path)?;
    let music = music_of(String::new()).map_err(|problem| FileError::new(path, problem))?;
    let timeline = Timeline { beat_seconds: 0.5, music, scenes: Vec::new(), sources: Vec::new() };
    let mut reader = Reader { path, open, timeline, kind: "", knobs: Vec::new() };
    let mut has_version = false;
    for (line, number) in numbered_lines(&text) {
        let read = words(line).and_then(|words| match words.split_first() {
            None => Ok(()),
            Some(_) if !std::mem::replace(&mut has_version, true) => check_version(&words),
            Some((head, rest)) => reader.read_line(head, rest),
        });
        read.map_err(|fault| match fault {
            Fault::File(error) => error,
            Fault::Word(word, cause) => {
                let column = line[..offset_of(word, line)].chars().count() + 1;
                FileError::new(path, Problem::at(number, column, cause))
            }
        })?;
    }
    if reader.timeline.scenes.is_empty() {
        let cause = "a timeline needs a scene, such as `scene opening beats=8`";
        return Err(FileError::new(path, Problem::new(cause)));
    }
    Ok(reader.timeline)
}

/// The words of a line before any comment. Words in quotes count as one, with the quotes.
fn words(line: &str) -> Result<Vec<&str>, Fault<'_>> {
    let (mut words, mut rest) = (Vec::new(), line.trim_start());
    while !rest.is_empty() && !rest.starts_with('#') {
        let length = match rest.strip_prefix('"').map(|inside| inside.find('"')) {
            Some(Some(inside)) => inside + 2,
            Some(None) => return Err(Fault::Word(rest, "this `\"` is never closed".to_owned())),
            None => rest.find(char::is_whitespace).unwrap_or(rest.len()),
        };
        words.push(&rest[..length]);
        rest = rest[length..].trim_start();
    }
    Ok(words)
}

fn unquoted(word: &str) -> &str {
    word.trim_matches('"')
}

fn check_version<'a>(words: &[&'a str]) -> Result<(), Fault<'a>> {
    match *words {
        ["demo:", VERSION] => Ok(()),
        ["demo:", other] => {
            let cause = format!("this Emberdeep reads timelines of version {VERSION}, not {other}");
            Err(Fault::Word(other, cause))
        }
        _ => Err(Fault::Word(words[0], format!("a timeline begins with `demo: {VERSION}`"))),
    }
}

fn music_of(text: String) -> Result<Music, Problem> {
    let score = Score::parse(&text)?;
    let voices: Vec<_> = score.voice_names().map(str::to_owned).collect();
    let (tune, mut hits) = (Arc::new(score.piece()), vec![Vec::new(); voices.len()]);
    tune.notes().iter().for_each(|note| hits[note.voice].push((note.start, note.force)));
    // A chord strikes once.
    hits.iter_mut().for_each(|hits| hits.dedup_by_key(|hit| hit.0));
    Ok(Music { text, tune, voices, hits })
}

fn number(what: &str, text: &str, least: f64, most: f64) -> Result<f64, String> {
    let value = text.parse().ok().filter(|value| (least..=most).contains(value));
    value.ok_or_else(|| format!("`{what}` takes a number from {least} to {most}, not `{text}`"))
}

/// The place of `word` among `names`.
fn choose<'a>(
    what: &str,
    word: &str,
    names: impl Iterator<Item = &'a str> + Clone,
) -> Result<usize, String> {
    const MOST_LISTED: usize = 40;
    names.clone().position(|name| name == word).ok_or_else(|| {
        let (mut hint, all) = (suggestion(word, names.clone()), names.collect::<Vec<_>>());
        if hint.is_empty() && (1..=MOST_LISTED).contains(&all.len()) {
            hint = format!("; choose from {}", all.join(", "));
        }
        format!("there is no {what} `{word}`{hint}")
    })
}

/// Hands over each `NAME=VALUE`.
fn each_setting<'a>(
    words: &[&'a str],
    mut take: impl FnMut(&str, &str) -> Result<(), String>,
) -> Result<(), Fault<'a>> {
    words.iter().try_for_each(|&word| {
        let stray = || format!("`{word}` is no setting; write `NAME=VALUE`, with no spaces");
        let taken = word.split_once('=').ok_or_else(stray).and_then(|it| take(it.0, it.1));
        taken.map_err(|cause| Fault::Word(word, cause))
    })
}

impl Reader<'_> {
    fn read_line<'a>(&mut self, head: &'a str, rest: &[&'a str]) -> Result<(), Fault<'a>> {
        let fail = |cause: &str| Err(Fault::Word(head, cause.to_owned()));
        match (head, rest) {
            ("tempo:" | "music:", _) if !self.timeline.scenes.is_empty() => {
                return fail("this line belongs above the first scene");
            }
            ("tempo:", &[value]) => {
                let tempo = number("tempo", value, 20.0, 1000.0);
                self.timeline.beat_seconds = 60.0 / tempo.map_err(|it| Fault::Word(value, it))?;
            }
            ("music:", &[name]) => {
                let (path, text) = source::open_beside(self.path, name, &mut self.open)?;
                let music = music_of(text).map_err(|it| Fault::File(FileError::new(path, it)))?;
                self.timeline.music = music;
            }
            ("tempo:" | "music:", _) => return fail("this line takes one value"),
            ("scene", [name, settings @ ..]) if !name.contains('=') => {
                self.add_scene(name, settings)?
            }
            ("scene", _) => return fail("a scene needs a name, as in `scene opening beats=8`"),
            _ if head.contains('=') => self.set(&[&[head], rest].concat())?,
            _ => self.add_layer(head, rest)?,
        }
        Ok(())
    }

    fn add_scene<'a>(&mut self, name: &'a str, settings: &[&'a str]) -> Result<(), Fault<'a>> {
        let (mut beats, mut wipe, mut over) = (None, None, 1.0);
        each_setting(settings, |setting, value| {
            choose("setting of a scene", setting, ["beats", "wipe", "over"].into_iter())?;
            match setting {
                "beats" => beats = Some(number(setting, value, 0.25, 1000.0)?),
                "over" => over = number(setting, value, 0.25, 1000.0)?,
                _ => wipe = Some(WIPES[choose("wipe", value, WIPES.iter().map(|it| it.0))?].1),
            }
            Ok(())
        })?;
        let lacks = || Fault::Word(name, "a scene needs a length, such as `beats=8`".to_owned());
        let start = self.timeline.scenes.last().map_or(0.0, |scene| scene.beats.end);
        let beats = start..start + beats.ok_or_else(lacks)?;
        let (name, wipe) = (printable(unquoted(name)), wipe.map(|it| (it, over)));
        self.timeline.scenes.push(Scene { name, beats, wipe, layers: Vec::new() });
        Ok(())
    }

    fn add_layer<'a>(&mut self, head: &'a str, rest: &[&'a str]) -> Result<(), Fault<'a>> {
        let is_setting = |word: &&str| word.contains('=') && !word.starts_with('"');
        let (names, settings) =
            rest.split_at(rest.iter().position(is_setting).unwrap_or(rest.len()));
        let source;
        (self.kind, source, self.knobs) = source::read(head, names, self.path, &mut self.open)?;
        let Timeline { scenes, sources, .. } = &mut self.timeline;
        let known = sources.iter().position(|it| *it == source).unwrap_or(sources.len());
        let cause = match scenes.last_mut() {
            None => "a layer belongs under a `scene` line".to_owned(),
            Some(scene) if scene.layers.len() == MOST_LAYERS_IN_A_SCENE => {
                format!("a scene can have only {MOST_LAYERS_IN_A_SCENE} layers")
            }
            Some(_) if known == MOST_SOURCES => {
                format!("a timeline can show only {MOST_SOURCES} different things")
            }
            Some(scene) => {
                if known == sources.len() {
                    sources.push(source);
                }
                scene.layers.push(layer::new(known));
                return self.set(settings);
            }
        };
        Err(Fault::Word(head, cause))
    }

    /// Gives settings to the last layer.
    fn set<'a>(&mut self, settings: &[&'a str]) -> Result<(), Fault<'a>> {
        let Timeline { scenes, music, .. } = &mut self.timeline;
        let mut last = scenes.last_mut().and_then(|scene| scene.layers.last_mut());
        each_setting(settings, |name, value| {
            let layer = last.as_mut().ok_or("a line of settings belongs under a layer")?;
            layer::set(layer, self.kind, &self.knobs, [name, value], &music.voices)
        })
    }
}
