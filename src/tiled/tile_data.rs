//! The tile numbers of a layer, in each of Tiled's encodings and compressions.

use std::fmt;
use std::io::Read;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use flate2::read::{GzDecoder, ZlibDecoder};
use ruzstd::decoding::StreamingDecoder;
use serde::de::{Deserialize, Deserializer, SeqAccess, Visitor};

/// The bits of a tile's number that tell which tile it is. The others flip and turn it.
pub(super) const TILE_BITS: u32 = 0x0fff_ffff;

pub(super) enum TileData {
    Numbers(Vec<u32>),
    Text(String),
}

impl TileData {
    /// Just `count` numbers. No more is unpacked than those take.
    pub fn decode(
        &self,
        encoding: &str,
        compression: &str,
        count: usize,
    ) -> Result<Vec<u32>, String> {
        let numbers = match (self, encoding) {
            (Self::Numbers(numbers), _) => numbers.clone(),
            (Self::Text(text), "base64") => unpack(text, compression, count)?,
            (Self::Text(text), "csv" | "") => {
                let words = text.split(|it: char| it == ',' || it.is_whitespace());
                let number = |word: &str| {
                    word.parse().map_err(|_| format!("`{word:.20}` is no tile's number"))
                };
                words.filter(|word| !word.is_empty()).map(number).collect::<Result<_, _>>()?
            }
            (_, other) => return Err(format!("unknown encoding `{other:.20}`")),
        };
        match numbers.len() {
            found if found < count => Err(format!("it has only {found} of its {count} tiles")),
            found if found > count => Err(format!("it has more than its {count} tiles")),
            _ => Ok(numbers),
        }
    }
}

fn unpack(text: &str, compression: &str, count: usize) -> Result<Vec<u32>, String> {
    let text: String = text.split_whitespace().collect();
    let packed =
        BASE64_STANDARD.decode(text).map_err(|error| format!("its base64 is damaged: {error}"))?;
    let damaged = |error: &dyn fmt::Display| format!("its {compression} data is damaged: {error}");
    let reader: Box<dyn Read> = match compression {
        "" => Box::new(&packed[..]),
        "zlib" => Box::new(ZlibDecoder::new(&packed[..])),
        "gzip" => Box::new(GzDecoder::new(&packed[..])),
        "zstd" => Box::new(StreamingDecoder::new(&packed[..]).map_err(|it| damaged(&it))?),
        other => return Err(format!("unknown compression `{other:.20}`")),
    };
    let mut bytes = Vec::new();
    reader.take(4 * (count as u64 + 1)).read_to_end(&mut bytes).map_err(|it| damaged(&it))?;
    Ok(bytes.as_chunks().0.iter().map(|&number| u32::from_le_bytes(number)).collect())
}

// An untagged enum would first copy each number at eight times its size.
impl<'de> Deserialize<'de> for TileData {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(EitherForm)
    }
}

struct EitherForm;

impl<'de> Visitor<'de> for EitherForm {
    type Value = TileData;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a list of tiles' numbers, or base64")
    }

    fn visit_str<E>(self, text: &str) -> Result<TileData, E> {
        Ok(TileData::Text(text.to_owned()))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<TileData, A::Error> {
        let numbers = std::iter::from_fn(|| list.next_element::<u32>().transpose());
        numbers.collect::<Result<_, _>>().map(TileData::Numbers)
    }
}
