//! Share codes: a level, and perhaps a run that wins it, as one line of text.
//!
//! A code is `ember1:` and then, in base64url, the length of its body, the body's checksum, and the
//! body: three deflated texts. `docs/sharing.md` gives the format and its reasons.

use std::cmp::Reverse;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD as BASE64;
use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_with_limit};
use percent_encoding::percent_decode_str;

use crate::files::{MAX_TEXT_MIB, Problem};

const PREFIX: &str = "ember";
const VERSION: &str = "1";
const HEAD_BYTES: usize = 8;
const MAX_BYTES: usize = (MAX_TEXT_MIB as usize) << 20;
/// The strongest compression that the library has.
const EFFORT: u8 = 10;
const COPY_AGAIN: &str = "copy all of it and try again";

/// What a code holds.
#[derive(Debug, PartialEq, Eq)]
pub struct Parcel {
    /// What the level is called if its text gives no name.
    pub name: String,
    pub level: String,
    pub replay: Option<String>,
}

impl Parcel {
    /// Refuses to make a code that could not be opened.
    pub fn to_code(&self) -> Result<String, Problem> {
        let texts = [&self.name, &self.level, self.replay.as_deref().unwrap_or_default()];
        if texts.iter().any(|text| text.contains('\0')) {
            return Err(Problem::new("a level that holds a zero byte cannot be shared"));
        }
        let plain = texts.join("\0");
        if plain.len() > MAX_BYTES {
            return Err(too_large());
        }
        let mut body = compress_to_vec(plain.as_bytes(), EFFORT);
        // So that the code never ends in `-` or `_`, which chat programs leave out of a link.
        body.push(0);
        let head = [body.len() as u32, crc32fast::hash(&body)].map(u32::to_le_bytes);
        Ok(format!("{PREFIX}{VERSION}:{}", BASE64.encode([head.as_flattened(), &body].concat())))
    }

    /// Reads the code in `text`, which may be a link or a whole letter. Gives `None` if
    /// there is none.
    pub fn find_in(text: &str) -> Option<Result<Self, Problem>> {
        let text = unwrapped(text);
        let (version, digits) = split_code(&text)?;
        if version != VERSION {
            let cause =
                "the code is from a newer Emberdeep, or the number at its start is mistyped";
            return Some(Err(Problem::new(cause)));
        }
        Some(body(digits).and_then(|body| Self::unpack(&body)))
    }

    fn unpack(body: &[u8]) -> Result<Self, Problem> {
        let foreign = || Problem::new("the code does not hold a level");
        let plain = decompress_to_vec_with_limit(body, MAX_BYTES).map_err(|error| {
            if error.status == TINFLStatus::HasMoreOutput { too_large() } else { foreign() }
        })?;
        let plain = String::from_utf8(plain).map_err(|_| foreign())?;
        let [name, level, replay] = plain.splitn(4, '\0').collect::<Vec<_>>()[..] else {
            return Err(foreign());
        };
        let replay = (!replay.is_empty()).then(|| replay.to_owned());
        Ok(Self { name: name.to_owned(), level: level.to_owned(), replay })
    }
}

/// Whether `text` has anything that starts as a code does.
pub fn has_code(text: &str) -> bool {
    split_code(&unwrapped(text)).is_some()
}

/// The address at which the game's page, at `base`, opens `code`. A browser sends no server what
/// follows the `#`.
pub fn link(base: &str, code: &str) -> String {
    format!("{}#{code}", base.trim().split('#').next().unwrap_or_default())
}

/// `text` without what mail programs and browsers put into a long line: breaks, the marks of a
/// quotation, and escapes.
fn unwrapped(text: &str) -> String {
    let is_wrapping = |it: char| it.is_whitespace() || ">\u{ad}\u{200b}\u{feff}".contains(it);
    percent_decode_str(text).decode_utf8_lossy().replace(is_wrapping, "")
}

/// The version of a code in `text`, and all that follows its colon. With its spaces gone, a
/// letter's `December 1:` starts as a code does, so the one with the most digits counts.
fn split_code(text: &str) -> Option<(&str, &str)> {
    let lower = text.to_ascii_lowercase();
    let codes = lower.match_indices(PREFIX).filter_map(|(at, _)| {
        let rest = &text[at + PREFIX.len()..];
        let (version, rest) = rest.split_at(rest.find(|it: char| !it.is_ascii_digit())?);
        Some((version, rest.strip_prefix(':').filter(|_| !version.is_empty())?))
    });
    codes.min_by_key(|(_, rest)| Reverse(count_digits(rest)))
}

fn count_digits(text: &str) -> usize {
    text.bytes().take_while(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(byte)).count()
}

/// The body that `digits` spell, if they are whole and right.
fn body(digits: &str) -> Result<Vec<u8>, Problem> {
    let good = count_digits(digits);
    let mistyped = || Problem::new("the code is mistyped: its checksum does not match");
    let take = |bytes: usize| {
        let needed = (4 * bytes).div_ceil(3);
        if good >= needed {
            return BASE64.decode(&digits[..needed]).map_err(|_| mistyped());
        }
        Err(Problem::new(match digits[good..].chars().next().filter(|_| digits.len() >= needed) {
            Some(odd) => {
                format!("the code is cut or mistyped: `{odd}` is not one of its characters")
            }
            None if bytes <= HEAD_BYTES + 1 => format!("the code is cut short; {COPY_AGAIN}"),
            None => match needed - good {
                1 => format!("the code is cut short by one character; {COPY_AGAIN}"),
                lost => format!("the code is cut short by {lost} characters; {COPY_AGAIN}"),
            },
        }))
    };
    // Nine bytes are a whole number of digits.
    let head = take(HEAD_BYTES + 1)?;
    let [length, checksum] = [0, 1].map(|word| u32::from_le_bytes(head.as_chunks().0[word]));
    if length as usize > 2 * MAX_BYTES {
        return Err(mistyped());
    }
    let body = take(HEAD_BYTES + length as usize)?.split_off(HEAD_BYTES);
    if crc32fast::hash(&body) == checksum { Ok(body) } else { Err(mistyped()) }
}

fn too_large() -> Problem {
    Problem::new(format!("the code unpacks to more than the limit of {MAX_TEXT_MIB} MiB"))
}
