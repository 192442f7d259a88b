//! What the solver is asked for. It can gain a field, which the public [`Options`] cannot.

use std::ops::Deref;

use super::Options;

pub(crate) struct Request {
    options: Options,
}

impl From<&Options> for Request {
    fn from(options: &Options) -> Self {
        Self { options: options.clone() }
    }
}

impl Deref for Request {
    type Target = Options;

    fn deref(&self) -> &Options {
        &self.options
    }
}
