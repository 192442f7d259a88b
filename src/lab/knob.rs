//! The numbers that an effect lets its viewer change.

/// A named number with a range.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Knob {
    /// One lower-case word.
    pub name: &'static str,
    /// The least value.
    pub least: f32,
    /// The greatest value.
    pub most: f32,
    /// The value until it is turned.
    pub default: f32,
    /// What one press changes. A knob whose step is 1 or more takes only whole numbers.
    pub step: f32,
}

/// A knob that is not there, or a value that it does not take.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct KnobError(String);

impl Knob {
    pub(super) const fn new(name: &'static str, range: [f32; 2], default: f32, step: f32) -> Self {
        Self { name, least: range[0], most: range[1], default, step }
    }

    pub(super) fn is_whole(&self) -> bool {
        self.step >= 1.0
    }

    /// Counts from the default, so that turning back always finds that again exactly.
    pub(super) fn turned(&self, value: f32, steps: i32) -> f32 {
        let notch = ((value - self.default) / self.step).round() + steps as f32;
        (self.default + notch * self.step).clamp(self.least, self.most)
    }

    pub(super) fn checked(&self, value: f32) -> Result<f32, KnobError> {
        let Self { name, least, most, .. } = *self;
        if (least..=most).contains(&value) && (!self.is_whole() || value.fract() == 0.0) {
            return Ok(value);
        }
        let kind = if self.is_whole() { "a whole number" } else { "a number" };
        Err(KnobError(format!("`{name}` takes {kind} from {least} to {most}, not {value}")))
    }
}

impl KnobError {
    pub(super) fn unknown(effect: &str, name: &str, knobs: &[Knob]) -> Self {
        let list = |knob: &Knob| format!("{} ({} to {})", knob.name, knob.least, knob.most);
        let known = knobs.iter().map(list).collect::<Vec<_>>().join(", ");
        let known = if knobs.is_empty() { "none" } else { &known };
        Self(format!("{effect} has no knob `{}`; it has {known}", name.escape_debug()))
    }
}
