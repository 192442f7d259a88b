//! A number that changes with time, such as `1+0.2*kick` or `0@0~1@4`.
//!
//! It is a sum of products. Each factor is a number, a path through several, a wave, a count, or
//! something that follows a voice of the score.

use std::f64::consts::TAU;

use super::SLACK;
use crate::files::suggestion;

/// An accent falls to 37% in this time.
const ACCENT_SECONDS: f64 = 0.13;
/// No value is larger, so that sums of pixels cannot overflow.
const LARGEST: f64 = 100_000.0;
const NAMES: [&str; 3] = ["beat", "second", "copy"];

/// A note's start in seconds, and its force.
pub type Hit = (f64, f32);

/// The moment, as one layer sees it.
#[derive(Clone, Copy)]
pub struct Clock<'a> {
    /// Beats since the layer began, and how many it lasts.
    pub beat: f64,
    pub beats: f64,
    /// When it began, in seconds.
    pub start: f64,
    pub beat_seconds: f64,
    pub copy: u32,
    pub hits: &'a [Vec<Hit>],
    /// The share of their strength that accents have.
    pub accents: f32,
}

impl Clock<'_> {
    /// Since the layer began.
    pub fn seconds(&self) -> f64 {
        self.beat * self.beat_seconds
    }

    /// How many times a voice has struck so far, and how much is left of the last accent.
    fn struck(&self, voice: usize) -> (usize, f64, f32) {
        let (hits, now) = (&self.hits[voice], self.start + self.seconds());
        let count = hits.partition_point(|hit| hit.0 <= now + SLACK);
        let left =
            |&(start, force): &Hit| (count, libm::exp((start - now) / ACCENT_SECONDS), force);
        hits[..count].last().map_or((0, 0.0, 0.0), left)
    }
}

pub struct Curve(Vec<Vec<Factor>>);

enum Factor {
    Number(f64),
    Path(Vec<Stop>),
    /// With its period in beats, and its phase in turns.
    Wave(f64, f64),
    Beat,
    Second,
    Copy,
    Accent(usize),
    Notes(usize),
}

struct Stop {
    value: f64,
    /// With none, the stops are spread evenly over the layer's life.
    beat: Option<f64>,
    /// The sign that leads to it.
    ease: char,
}

impl Curve {
    pub fn parse(text: &str, voices: &[String]) -> Result<Self, String> {
        let (mut terms, mut start, mut sign) = (Vec::new(), 0, 1.0);
        // After these, a minus belongs to a number.
        let divides = |&(at, it): &(usize, &str)| {
            it == "+" || (at > 0 && !text[..at].ends_with(['>', '~', '^', '@', '*', '+']))
        };
        for (end, next) in text.match_indices(['+', '-']).filter(divides).chain([(text.len(), "")])
        {
            let factors = text[start..end].split('*').map(|word| Factor::parse(word, voices));
            terms.push(factors.chain([Ok(Factor::Number(sign))]).collect::<Result<_, _>>()?);
            (start, sign) = (end + 1, if next == "-" { -1.0 } else { 1.0 });
        }
        Ok(Self(terms))
    }

    pub fn at(&self, clock: Clock) -> f32 {
        let times = |product: f64, it: &Factor| (product * it.at(clock)).clamp(-1e12, 1e12);
        let sum: f64 = self.0.iter().map(|term| term.iter().fold(1.0, times)).sum();
        sum.clamp(-LARGEST, LARGEST) as f32
    }
}

fn number(text: &str) -> Option<f64> {
    text.parse().ok().filter(|it: &f64| it.abs() <= LARGEST)
}

impl Factor {
    fn parse(word: &str, voices: &[String]) -> Result<Self, String> {
        let voice = |name: &str| voices.iter().position(|it| it == name);
        let period = |name| word.strip_prefix(name).and_then(number).filter(|&it| it >= 0.01);
        Ok(match word {
            "" => {
                return Err("a value is missing; write it with no spaces, as in `x=2+beat`".into());
            }
            _ if let Some(value) = number(word) => Self::Number(value),
            _ if word.contains(['>', '~', '^', '@']) => Self::Path(path(word)?),
            "beat" => Self::Beat,
            "second" => Self::Second,
            "copy" => Self::Copy,
            _ if let Some(beats) = period("sin") => Self::Wave(beats, 0.0),
            _ if let Some(beats) = period("cos") => Self::Wave(beats, 0.25),
            _ if let Some(voice) = voice(word) => Self::Accent(voice),
            _ if let Some(voice) = word.strip_suffix(".notes").and_then(voice) => {
                Self::Notes(voice)
            }
            _ => {
                let hint = suggestion(word, voices.iter().map(String::as_str).chain(NAMES));
                return Err(format!(
                    "`{word}` is no number up to {LARGEST}, path, wave or voice of the music{hint}"
                ));
            }
        })
    }

    fn at(&self, clock: Clock) -> f64 {
        match *self {
            Self::Number(value) => value,
            Self::Path(ref stops) => along(stops, clock),
            Self::Wave(beats, phase) => libm::sin((clock.beat / beats + phase) * TAU),
            Self::Beat => clock.beat,
            Self::Second => clock.seconds(),
            Self::Copy => clock.copy.into(),
            Self::Accent(voice) => {
                let (_, left, force) = clock.struck(voice);
                left * f64::from(force * clock.accents)
            }
            Self::Notes(voice) => {
                let before = clock.hits[voice].partition_point(|hit| hit.0 < clock.start - SLACK);
                let (count, left, _) = clock.struck(voice);
                if count > before { (count - before) as f64 - left } else { 0.0 }
            }
        }
    }
}

fn path(word: &str) -> Result<Vec<Stop>, String> {
    let eases = ['>'].into_iter().chain(word.chars().filter(|it| ">~^".contains(*it)));
    let stop = |(text, ease): (&str, char)| {
        let stop = match text.split_once('@') {
            Some((value, beat)) => number(value).zip(number(beat).map(Some)),
            None => number(text).zip(Some(None)),
        };
        let cause = || format!("`{text}` is no stop of a path; write one like `0>1` or `0@2>1@4`");
        stop.map(|(value, beat)| Stop { value, beat, ease }).ok_or_else(cause)
    };
    let stops: Vec<_> =
        word.split(['>', '~', '^']).zip(eases).map(stop).collect::<Result<_, _>>()?;
    if stops.iter().any(|it| it.beat.is_some() != stops[0].beat.is_some()) {
        return Err(format!("in `{word}`, either every stop has an `@` and a beat, or none has"));
    }
    if !stops.is_sorted_by_key(|it| it.beat) {
        return Err(format!("in `{word}`, the beats go backwards"));
    }
    Ok(stops)
}

fn along(stops: &[Stop], clock: Clock) -> f64 {
    let beat =
        |at: usize| stops[at].beat.unwrap_or(clock.beats * at as f64 / (stops.len() - 1) as f64);
    let next = (0..stops.len()).find(|&at| beat(at) > clock.beat + SLACK);
    let Some(next @ 1..) = next else { return stops[next.unwrap_or(stops.len() - 1)].value };
    let share = ((clock.beat - beat(next - 1)) / (beat(next) - beat(next - 1))).clamp(0.0, 1.0);
    let eased = match stops[next].ease {
        '~' => share * share * (3.0 - 2.0 * share),
        '^' => 1.0 - (1.0 - share) * (1.0 - share) * (1.0 - share),
        _ => share,
    };
    stops[next - 1].value + (stops[next].value - stops[next - 1].value) * eased
}
