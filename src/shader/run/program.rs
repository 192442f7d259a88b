//! Our own form of a shader: steps that each do one thing to one number of many pixels.
//!
//! A block of pixels is [`CHUNKS`] chunks of 4 by 4. A register holds a number for each pixel of a
//! block, or only one chunk if the number is the same for them all. All numbers have 32 bits, and
//! a truth is all ones or all zeros.

/// The pixels in a chunk.
pub const LANES: usize = 16;
/// The chunks in a block.
pub const CHUNKS: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Op {
    Add,
    Sub,
    Mul,
    Div,
    /// `a * b + c`, rounded twice as the next two are, so that every processor agrees.
    MulAdd,
    /// `a * b - c`.
    MulSub,
    /// `c - a * b`.
    SubMul,
    Min,
    Max,
    Clamp,
    Mix,
    /// Hermite's curve from 0 to 1.
    Smooth,
    Sqrt,
    Floor,
    Fract,
    Trunc,
    Round,
    Sin,
    Cos,
    Exp2,
    Log2,
    Atan2,
    Less,
    LessOrEqual,
    Equal,
    /// `b` where `a` is true, or else `c`.
    Select,
    And,
    Or,
    Xor,
    IntAdd,
    IntSub,
    IntMul,
    IntDiv,
    UintDiv,
    IntLess,
    UintLess,
    IntEqual,
    ShiftLeft,
    IntShiftRight,
    UintShiftRight,
    CountOnes,
    LeadingZeros,
    ReverseBits,
    ToInt,
    ToUint,
    FromInt,
    FromUint,
    ToHalf,
    FromHalf,
    SlopeX,
    SlopeY,
    /// Red, green and blue as the bytes of an opaque pixel.
    Pack,
    /// One byte of a word, as a number from 0 to 1.
    Unpack {
        part: u8,
    },
    /// One of a channel's words, by its number.
    Fetch {
        channel: u8,
    },
    /// The register that `a` chooses from a table.
    Pick,
    /// Free to write to the pixels that wait.
    Copy,
    /// Writes only to the pixels that run.
    Move,
    /// The pixels for which `a` is false go to wait at a label further on.
    Branch,
    /// All pixels go to wait at a label further on.
    Jump,
    /// The pixels that wait here run again.
    Label,
    /// Back to the start of a loop.
    Repeat,
    End,
}

/// Where a register starts, in chunks, and a mask for a chunk's number: 0 if it has only one.
#[derive(Clone, Copy, Debug, Default)]
pub struct Register {
    pub at: u32,
    pub spread: u8,
}

#[derive(Clone, Copy, Debug)]
pub struct Step {
    pub op: Op,
    /// Of the result, and then of each operand.
    pub at: [u32; 4],
    pub spread: [u8; 4],
}

impl Step {
    /// Where in `at` a step that steers has the step to go on from, if no pixel is left running.
    pub const ONWARD: usize = 0;
    /// Where it has its label's depth among the labels at which pixels may be waiting.
    pub const LABEL: usize = 2;
    /// Where [`Op::Pick`] has the start of its table, and after it the length.
    pub const TABLE: usize = 2;

    pub fn new(op: Op, registers: impl IntoIterator<Item = Register>) -> Self {
        let mut step = Self { op, at: [0; 4], spread: [0; 4] };
        for (place, register) in registers.into_iter().take(4).enumerate() {
            (step.at[place], step.spread[place]) = (register.at, register.spread);
        }
        step
    }
}

#[derive(Default)]
pub struct Program {
    /// First what is worked out once a frame, and from `start` what is for each block.
    pub steps: Vec<Step>,
    pub start: usize,
    pub tables: Vec<Register>,
    /// The room that all registers take, in chunks. The first hold the frame's inputs, in order.
    pub chunks: usize,
    pub labels: usize,
    /// Each constant's chunk and bits.
    pub constants: Vec<(u32, u32)>,
    /// Takes `fragCoord`.
    pub position: [Register; 2],
    /// The packed pixel and then, if the next frame reads this one, the four parts of its colour.
    pub results: Vec<Register>,
}
