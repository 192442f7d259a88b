//! Runs naga's preprocessor over GLSL, and groups the tokens by their brackets.

use std::ops::Range;

use pp_rs::pp::Preprocessor;
use pp_rs::token::{Location, PreprocessorError, TokenValue};

use super::{OURS, macros};
use crate::files::Problem;
use crate::shader::marks::Marks;

const MOST_TOKENS: usize = 300_000;
/// naga follows the code by recursion. An operator or an `else` counts 1 towards this.
pub const MOST_DEPTH: usize = 250;
pub const BRACKET_DEPTH: usize = 4;
pub const TOO_DEEP: &str = "this is too long, or nested too deeply";
/// What joins two lines into one.
pub const JOINT: &str = "\\\n";

/// It goes through the preprocessor too, since some shaders make `mainImage` a macro.
const ENDING: &str = "\n;vec4 e__pixel(vec2 e__at) { vec4 e__color = vec4(0, 0, 0, 1); \
    gl_FragCoord = vec4(e__at, 0, 1); e__start(); mainImage(e__color, e__at); return e__color; }";

/// Words that are free in WebGL and not in naga, and functions that we declare in place of its own.
const RENAMED: &str = "buffer shared sample restrict sampler main dmat2 dmat3 dmat4 gl_FragCoord \
    modf matrixCompMult outerProduct packUnorm2x16 packSnorm2x16 texture textureLod textureGrad \
    textureProj textureOffset textureLodOffset texelFetch texelFetchOffset textureSize";

/// One token, or else a bracket and all that is in it.
#[derive(Clone)]
pub struct Node {
    pub text: String,
    /// Where it starts in the source, and where its closing bracket does.
    pub at: usize,
    pub end: usize,
    pub inside: Vec<Node>,
}

impl Node {
    pub fn is(&self, text: &str) -> bool {
        self.text == text
    }

    pub fn is_word(&self) -> bool {
        self.text.starts_with(|it: char| it.is_ascii_alphabetic() || it == '_')
    }

    pub fn is_number(&self) -> bool {
        self.text.starts_with(|it: char| it.is_ascii_digit())
    }

    pub fn closer(&self) -> Option<&'static str> {
        [("(", ")"), ("[", "]"), ("{", "}")].into_iter().find(|it| self.is(it.0)).map(|it| it.1)
    }
}

/// The preprocessor cannot say where a stray character is, and refuses one even after `#if 0`. So
/// each becomes a name of its length, or spaces if it is an odd kind of space.
fn plain(source: &str) -> String {
    let mut plain = String::with_capacity(source.len());
    for character in source.chars() {
        match character {
            '\n' => plain.push(character),
            _ if character.is_ascii_graphic() && !"\"$'@`".contains(character) => {
                plain.push(character)
            }
            _ if character.is_whitespace() => plain += &" ".repeat(character.len_utf8()),
            _ => plain += &"_".repeat(character.len_utf8()),
        }
    }
    plain
}

pub fn preprocessor(text: &str) -> Preprocessor<'_> {
    let mut preprocessor = Preprocessor::new(text);
    for (name, value) in [("GL_ES", "1"), ("__VERSION__", "300"), ("HW_PERFORMANCE", "0")] {
        preprocessor.add_define(name, value).expect("each is a plain number");
    }
    preprocessor
}

/// Where a token is in `text`. The preprocessor places a character that follows a [`JOINT`] at that.
pub fn span(text: &str, location: Location) -> Range<usize> {
    let past = |at: u32| text.len() - text[at as usize..].trim_start_matches(JOINT).len();
    past(location.start)..past(location.end - 1) + 1
}

pub fn read(source: &str, marks: &Marks) -> Result<Vec<Node>, Problem> {
    let whole = format!("{}\n{ENDING}", plain(source));
    if let Some(at) = macros::too_large(&whole) {
        return Err(Problem::at_offset(source, at, macros::TOO_LARGE));
    }
    let leaf = |text: String, at| Node { text, at, end: at, inside: Vec::new() };
    let mut open = vec![leaf(String::new(), 0)];
    let mut at = 0;
    for (count, token) in preprocessor(&whole).enumerate() {
        // Some errors have no place, and get that of the token before.
        let place = |start| if start == 0 { at } else { start as usize };
        let token = token
            .map_err(|(error, it)| Problem::at_offset(source, place(it.start), explain(&error)))?;
        let span = span(&whole, token.location);
        at = span.start;
        let written = source.as_bytes().get(span.clone()).unwrap_or_default();
        let mut bytes = written.iter().copied().zip(whole.as_bytes()[at..].iter().copied());
        if let Some(stray) = bytes.position(|(written, read)| read == b'_' && written != read) {
            return Err(Problem::at_offset(
                source,
                at + stray,
                explain(&PreprocessorError::UnexpectedCharacter),
            ));
        }
        let fail = |cause: String| Err(Problem::at_offset(source, at, cause));
        let text = match token.value {
            _ if count > MOST_TOKENS => {
                return fail("the shader is too long, once its macros are written out".into());
            }
            TokenValue::Ident(word) => match word.as_str() {
                "highp" | "mediump" | "lowp" => continue,
                "samplerCube" | "sampler3D" => {
                    return fail(format!("`{word}` is not supported: a channel is a flat picture"));
                }
                "sampler2D" => "texture2D".into(),
                "texture2D" => format!("{OURS}texture"),
                _ if RENAMED.split(' ').any(|it| it == word) => format!("{OURS}{word}"),
                _ => word,
            },
            TokenValue::Integer(it) => format!("{}{}", it.value, if it.signed { "" } else { "u" }),
            TokenValue::Float(it) => format!("{:?}", it.value.min(f32::MAX)),
            TokenValue::Punct(_) => whole[span].replace(JOINT, ""),
            TokenValue::Version(_) | TokenValue::Extension(_) | TokenValue::Pragma(_) => continue,
        };
        let mut node = leaf(text, at);
        if let Some(knob) = marks.knobs.iter().position(|knob| knob.value.contains(&at)) {
            if !node.is_number() {
                continue;
            }
            let kind = match node.text.as_str() {
                text if text.contains(['.', 'e']) => "float",
                text if text.ends_with('u') => "uint",
                _ if source[marks.knobs[knob].line..at].contains("float ") => "float",
                _ => "int",
            };
            node.text = format!("{kind}({OURS}knobs[{knob}])");
        }
        if node.closer().is_some() {
            if open.len() * BRACKET_DEPTH > MOST_DEPTH {
                return fail(TOO_DEEP.into());
            }
            open.push(node);
            continue;
        }
        if [")", "]", "}"].contains(&node.text.as_str()) {
            match open.pop() {
                Some(group) if group.closer() == Some(&node.text) => {
                    node = Node { end: at, ..group }
                }
                Some(group) if !open.is_empty() && node.is("}") => {
                    return Err(never_closed(&group, source));
                }
                _ => return fail(format!("this `{}` closes nothing", node.text)),
            }
        }
        open.last_mut().expect("the file is never closed").inside.push(node);
    }
    match open.pop() {
        Some(file) if open.is_empty() => match too_deep(&file.inside, 0) {
            Some(at) => Err(Problem::at_offset(source, at, TOO_DEEP)),
            None => Ok(file.inside),
        },
        group => Err(never_closed(&group.expect("the file is never closed"), source)),
    }
}

fn never_closed(group: &Node, source: &str) -> Problem {
    Problem::at_offset(source, group.at, format!("this `{}` is never closed", group.text))
}

/// Where the code gets deeper than [`MOST_DEPTH`], if it does.
fn too_deep(nodes: &[Node], outer: usize) -> Option<usize> {
    let (mut operators, mut statements) = (0, 0);
    for (place, node) in nodes.iter().enumerate() {
        let goes_on = nodes.get(place + 1).is_some_and(|next| next.is("else"));
        match node.text.as_str() {
            "," => operators = 0,
            "if" | "for" | "while" | "do" => (operators, statements) = (0, statements + 1),
            _ => operators += usize::from(!node.is_word() && !node.is_number() && !node.is("(")),
        }
        let depth = outer + operators + statements;
        if let Some(at) = (depth > MOST_DEPTH)
            .then_some(node.at)
            .or_else(|| too_deep(&node.inside, depth + BRACKET_DEPTH))
        {
            return Some(at);
        }
        if node.is(";") || node.is("{") {
            (operators, statements) = (0, if goes_on { statements } else { 0 });
        }
    }
    None
}

fn explain(error: &PreprocessorError) -> String {
    match error {
        PreprocessorError::UnexpectedCharacter => "this character is not part of GLSL".into(),
        PreprocessorError::UnexpectedToken(_) => "the preprocessor did not expect this".into(),
        PreprocessorError::UnexpectedHash => {
            "a `#` must begin its line; `##` is not supported".into()
        }
        PreprocessorError::UnknownDirective => "this directive is not supported".into(),
        PreprocessorError::NotSupported16BitLiteral
        | PreprocessorError::NotSupported64BitLiteral => {
            "the next number has a stray letter".into()
        }
        PreprocessorError::UnfinishedBlock => "this has no `#endif`".into(),
        PreprocessorError::DefineRedefined => "this macro is already defined".into(),
        // The others' names say it well enough, once they are taken apart.
        _ => {
            let spaced =
                |it: char| it.is_uppercase().then_some(' ').into_iter().chain(it.to_lowercase());
            format!("{error:?}").chars().flat_map(spaced).skip(1).collect()
        }
    }
}
