//! The ways in which exporters' JSON needs more patience than `derive(Deserialize)` has: keys that
//! come twice, numbers in quotes, and objects whose order matters.

use std::fmt;
use std::marker::PhantomData;
use std::str::FromStr;

use serde::Deserialize;
use serde::de::{Deserializer, Error, MapAccess, SeqAccess, Visitor};

use super::limits::MAX_ENTRIES;

/// Declares a struct that is read from a JSON object as browsers read it: of a repeated key the
/// last counts. A field with `= default` may be missing or `null`, and unknown keys are passed over.
macro_rules! object {
    ($(#[$about:meta])* $name:ident is $what:literal {
        $($(#[$doc:meta])* $key:literal => $field:ident: $type:ty $(= $default:expr)?,)*
    }) => {
        $(#[$about])*
        pub(super) struct $name {
            $($(#[$doc])* pub $field: $type,)*
        }

        impl<'de> serde::Deserialize<'de> for $name {
            fn deserialize<D: serde::Deserializer<'de>>(json: D) -> Result<Self, D::Error> {
                use serde::de::{Error, IgnoredAny, MapAccess, Visitor};
                struct Fields;

                impl<'de> Visitor<'de> for Fields {
                    type Value = $name;

                    fn expecting(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
                        formatter.write_str($what)
                    }

                    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<$name, A::Error> {
                        $(let mut $field: Option<$type> = None;)*
                        while let Some(key) = map.next_key::<String>()? {
                            match key.as_str() {
                                $($key => $field = map.next_value()?,)*
                                _ => _ = map.next_value::<IgnoredAny>()?,
                            }
                        }
                        Ok($name {$(
                            $field: $field$(.or(Some($default)))?
                                .ok_or_else(|| A::Error::missing_field($key))?,
                        )*})
                    }
                }

                json.deserialize_map(Fields)
            }
        }
    };
}

pub(super) use object;

/// A number, bare or in quotes, that an `i32` can hold.
#[derive(Clone, Copy)]
pub(super) struct Number(pub f64);

impl Number {
    pub fn rounded(self) -> i32 {
        self.0.round() as i32
    }

    fn new(number: f64) -> Result<Self, String> {
        match number.abs() <= f64::from(i32::MAX) {
            true => Ok(Self(number)),
            false => Err(format!("the number {number:e} is out of range")),
        }
    }
}

impl FromStr for Number {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        Self::new(text.trim().parse().map_err(|_| format!("`{}` is no number", text.trim()))?)
    }
}

impl<'de> Deserialize<'de> for Number {
    fn deserialize<D: Deserializer<'de>>(json: D) -> Result<Self, D::Error> {
        struct AnyForm;

        impl Visitor<'_> for AnyForm {
            type Value = Number;

            fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
                formatter.write_str("a number")
            }

            fn visit_f64<E: Error>(self, number: f64) -> Result<Number, E> {
                Number::new(number).map_err(E::custom)
            }

            fn visit_i64<E: Error>(self, number: i64) -> Result<Number, E> {
                self.visit_f64(number as f64)
            }

            fn visit_u64<E: Error>(self, number: u64) -> Result<Number, E> {
                self.visit_f64(number as f64)
            }

            fn visit_str<E: Error>(self, text: &str) -> Result<Number, E> {
                text.parse().map_err(E::custom)
            }
        }

        json.deserialize_any(AnyForm)
    }
}

/// Something that a file lists.
pub(super) trait Entry {
    /// What a message calls it.
    const KIND: &str;
}

/// The items of an array, or those of an object with their keys. Tags count frames by their place
/// in the file, so a map that sorts or merges keys would not do.
pub(super) struct Entries<T>(pub Vec<(Option<String>, T)>);

impl<T> Default for Entries<T> {
    fn default() -> Self {
        Self::NONE
    }
}

impl<T> Entries<T> {
    pub const NONE: Self = Self(Vec::new());

    pub fn values(&self) -> impl Iterator<Item = &T> {
        self.0.iter().map(|(_, value)| value)
    }
}

impl<T: Entry> Entries<T> {
    fn push<E: Error>(&mut self, key: Option<String>, value: Result<T, E>) -> Result<(), E> {
        if self.0.len() == MAX_ENTRIES {
            let cause = format!("there are more than the limit of {MAX_ENTRIES} {}s", T::KIND);
            return Err(E::custom(cause));
        }
        let value = value.map_err(|error| match &key {
            Some(key) => E::custom(format!("{} `{key}`: {error}", T::KIND)),
            None => E::custom(format!("{} {}: {error}", T::KIND, self.0.len())),
        })?;
        self.0.push((key, value));
        Ok(())
    }
}

impl<'de, T: Entry + Deserialize<'de>> Deserialize<'de> for Entries<T> {
    fn deserialize<D: Deserializer<'de>>(json: D) -> Result<Self, D::Error> {
        struct InOrder<T>(PhantomData<T>);

        impl<'de, T: Entry + Deserialize<'de>> Visitor<'de> for InOrder<T> {
            type Value = Entries<T>;

            fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
                write!(formatter, "an array or an object of {}s", T::KIND)
            }

            fn visit_seq<A: SeqAccess<'de>>(self, mut array: A) -> Result<Entries<T>, A::Error> {
                let mut entries = Entries::NONE;
                while let Some(value) = array.next_element().transpose() {
                    entries.push(None, value)?;
                }
                Ok(entries)
            }

            fn visit_map<A: MapAccess<'de>>(self, mut object: A) -> Result<Entries<T>, A::Error> {
                let mut entries = Entries::NONE;
                while let Some(key) = object.next_key()? {
                    entries.push(Some(key), object.next_value())?;
                }
                Ok(entries)
            }
        }

        json.deserialize_any(InOrder(PhantomData))
    }
}
