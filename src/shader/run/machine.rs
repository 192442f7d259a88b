//! Runs a [`Program`] on one block of pixels.
//!
//! All pixels take each step together, so the cost of choosing the step is shared among them. Those
//! that branch away wait at a label further on, and a chunk in which all are waiting is passed over.

use std::cell::Cell;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, f32x16, i32x16, mask32x16, u32x16};
use half::f16;

use super::curves;
use super::program::{CHUNKS, LANES, Op, Program, Register, Step};
use super::registers::{Chunk, Same, Window, chunk_of};
use super::texture::Texture;
use crate::raster::SimdLevel;

/// A bit for each pixel of a block.
type Pixels = u128;
/// With this many busy chunks, a cheap step is quicker on them all than picking them out.
const CROWD: u32 = 4;

/// The instructions for a level of the rasterizer's. No machine has fewer than its baseline.
pub fn instructions(level: SimdLevel) -> Level {
    let best = Level::new();
    match level.name() {
        "scalar" | "sse2" => Level::baseline(),
        #[cfg(target_arch = "x86_64")]
        "avx2" => best.as_avx2().map_or(best, Level::Avx2),
        _ => best,
    }
}

#[derive(Default)]
pub struct Machine {
    chunks: Vec<Chunk>,
    running: Pixels,
    /// At each label that is still to come.
    waiting: Vec<Pixels>,
    next: usize,
    /// The steps taken since [`Machine::begin`].
    pub work: u64,
}

impl Machine {
    pub fn new(program: &Program) -> Self {
        // Each register is reached through a window as long as the longest.
        let mut chunks = vec![Chunk::default(); program.chunks + CHUNKS];
        for &(at, bits) in &program.constants {
            chunks[at as usize] = Chunk([bits; LANES]);
        }
        Self { chunks, waiting: vec![0; program.labels], ..Self::default() }
    }

    pub fn chunk(&mut self, register: Register, number: usize) -> &mut [u32; LANES] {
        &mut self.chunks[register.at as usize + (number & usize::from(register.spread))].0
    }

    pub fn begin(&mut self, step: usize) {
        self.waiting.fill(0);
        (self.running, self.next, self.work) = (Pixels::MAX, step, 0);
    }

    /// Tells whether it came to the end. If not, it has paused in a loop with `work` past `until`.
    pub fn run(
        &mut self,
        level: Level,
        program: &Program,
        channels: &[&Texture],
        until: u64,
    ) -> bool {
        dispatch!(level, simd => self.run_with(simd, program, channels, until))
    }

    /// Everything that it calls must be inlined, or would be compiled without the instructions.
    #[inline(always)]
    fn run_with<S: Simd>(
        &mut self,
        simd: S,
        program: &Program,
        channels: &[&Texture],
        until: u64,
    ) -> bool {
        type F<S> = f32x16<S>;
        type I<S> = i32x16<S>;
        type U<S> = u32x16<S>;
        let cells = Cell::from_mut(&mut self.chunks[..]).as_slice_of_cells();
        let (steps, mut next, mut busy) =
            (&program.steps[..], self.next, busy_chunks(self.running));
        // Work is counted only where the steps stop following one another.
        let mut counted = next;
        loop {
            let step = &steps[next];
            next += 1;
            // Sets each busy chunk of the result from the operands, which it takes as these types.
            macro_rules! each {
                ($($chunk:ident,)? |$($name:ident: $kind:ident),*| $result:expr) => {{
                    let (out, mut place) = (Window::new(cells, step, 0), 0);
                    $(place += 1; let $name = Window::new(cells, step, place);)*
                    let mut left = if out.spread == 0 { 1 } else { busy };
                    while left != 0 {
                        let chunk = left.trailing_zeros() as usize % CHUNKS;
                        left &= left - 1;
                        $(let $chunk = chunk;)?
                        $(let $name: $kind<S> = $name.load(simd, chunk).bitcast();)*
                        out.cells[chunk].set(Chunk($result.bitcast::<U<S>>().to_array()));
                    }
                }};
            }
            // The same for the commonest steps, which cost less than finding their operands does.
            // There is a straight run of code for each choice of operands that have only one chunk.
            macro_rules! cheap {
                (|$($name:ident: $kind:ident),*| $result:expr) => {{
                    if step.spread[0] == 0 || busy.count_ones() < CROWD {
                        each!(|$($name: $kind),*| $result);
                    } else {
                        let (out, mut place) = (Window::new(cells, step, 0), 0);
                        $(place += 1; let $name = Window::new(cells, step, place);)*
                        for_each_shape!($($name)* => for chunk in 0..CHUNKS {
                            $(let $name: $kind<S> = $name.get(simd, chunk).bitcast();)*
                            out.cells[chunk].set(Chunk($result.bitcast::<U<S>>().to_array()));
                        });
                    }
                }};
            }
            macro_rules! for_each_shape {
                (=> $code:expr) => { $code };
                ($name:ident $($rest:ident)* => $code:expr) => {
                    if $name.spread == 0 {
                        let $name = Same($name.load(simd, 0));
                        for_each_shape!($($rest)* => $code)
                    } else {
                        for_each_shape!($($rest)* => $code)
                    }
                };
            }
            macro_rules! by_lane {
                (|$lane:ident| $result:expr) => {{
                    let mut lanes = [0; LANES];
                    for ($lane, result) in lanes.iter_mut().enumerate() {
                        *result = $result;
                    }
                    U::load_array(simd, lanes)
                }};
            }
            match step.op {
                Op::Add => cheap!(|a: F, b: F| a + b),
                Op::Sub => cheap!(|a: F, b: F| a - b),
                Op::Mul => cheap!(|a: F, b: F| a * b),
                Op::Div => each!(|a: F, b: F| a / b),
                Op::MulAdd => cheap!(|a: F, b: F, c: F| a * b + c),
                Op::MulSub => cheap!(|a: F, b: F, c: F| a * b - c),
                Op::SubMul => cheap!(|a: F, b: F, c: F| c - a * b),
                Op::Min => cheap!(|a: F, b: F| a.min_precise(b)),
                Op::Max => cheap!(|a: F, b: F| a.max_precise(b)),
                Op::Clamp => each!(|a: F, b: F, c: F| a.max_precise(b).min_precise(c)),
                Op::Mix => each!(|a: F, b: F, c: F| a * (-c + 1.0) + b * c),
                Op::Smooth => each!(|a: F| {
                    let a = saturated(a);
                    a * a * (a * -2.0 + 3.0)
                }),
                Op::Sqrt => each!(|a: F| a.sqrt()),
                Op::Floor => each!(|a: F| a.floor()),
                Op::Fract => each!(|a: F| a - a.floor()),
                Op::Trunc => each!(|a: F| a.trunc()),
                Op::Round => each!(|a: F| a.round_ties_even()),
                Op::Sin => each!(|a: F| curves::sin(a)),
                Op::Cos => each!(|a: F| curves::cos(a)),
                Op::Exp2 => each!(|a: F| curves::exp2(a)),
                Op::Log2 => each!(|a: F| curves::log2(a)),
                Op::Atan2 => each!(|a: F, b: F| curves::atan2(a, b)),
                Op::Less => cheap!(|a: F, b: F| a.simd_lt(b).to_vector()),
                Op::LessOrEqual => each!(|a: F, b: F| a.simd_le(b).to_vector()),
                Op::Equal => each!(|a: F, b: F| a.simd_eq(b).to_vector()),
                Op::Select => each!(|a: U, b: U, c: U| (b & a) | (c & !a)),
                Op::And => cheap!(|a: U, b: U| a & b),
                Op::Or => each!(|a: U, b: U| a | b),
                Op::Xor => cheap!(|a: U, b: U| a ^ b),
                Op::IntAdd => each!(|a: U, b: U| a + b),
                Op::IntSub => each!(|a: U, b: U| a - b),
                Op::IntMul => each!(|a: U, b: U| a * b),
                // As in WGSL, a division that has no answer gives the dividend.
                Op::IntDiv => each!(|a: I, b: I| {
                    by_lane!(|lane| a[lane].checked_div(b[lane]).unwrap_or(a[lane]) as u32)
                }),
                Op::UintDiv => each!(|a: U, b: U| by_lane!(|lane| a[lane] / b[lane].max(1))),
                Op::IntLess => each!(|a: I, b: I| a.simd_lt(b).to_vector()),
                Op::UintLess => each!(|a: U, b: U| a.simd_lt(b).to_vector()),
                Op::IntEqual => each!(|a: U, b: U| a.simd_eq(b).to_vector()),
                Op::ShiftLeft => each!(|a: U, b: U| a << (b & 31)),
                Op::IntShiftRight => each!(|a: I, b: I| a >> (b & 31)),
                Op::UintShiftRight => each!(|a: U, b: U| a >> (b & 31)),
                Op::CountOnes => each!(|a: U| a.count_ones()),
                Op::LeadingZeros => each!(|a: U| by_lane!(|lane| a[lane].leading_zeros())),
                Op::ReverseBits => each!(|a: U| a.reverse_bits()),
                Op::ToInt => each!(|a: F| a.to_int_precise::<I<S>>()),
                Op::ToUint => each!(|a: F| a.to_int_precise::<U<S>>()),
                Op::FromInt => each!(|a: I| a.to_float::<F<S>>()),
                Op::FromUint => each!(|a: U| a.to_float::<F<S>>()),
                Op::ToHalf => each!(|a: F| by_lane!(|lane| to_half(a[lane]))),
                Op::FromHalf => each!(|a: U| by_lane!(|lane| from_half(a[lane]))),
                Op::SlopeX => each!(|a: F| by_lane!(|lane| (a[lane | 1] - a[lane & !1]).to_bits())),
                Op::SlopeY => each!(|a: F| by_lane!(|lane| (a[lane | 4] - a[lane & !4]).to_bits())),
                Op::Pack => {
                    each!(|a: F, b: F, c: F| byte(a) | byte(b) << 8 | byte(c) << 16 | !0 << 24)
                }
                Op::Fetch { channel } => {
                    let words = channels[usize::from(channel)].words();
                    let last = words.len() as u32 - 1;
                    each!(|a: U| {
                        let places = a.min(last).to_array();
                        by_lane!(|lane| words[places[lane] as usize])
                    });
                }
                Op::Unpack { part } => each!(|a: I| {
                    ((a >> (8 * u32::from(part))) & 255).to_float::<F<S>>() * (1.0 / 255.0)
                }),
                Op::Pick => {
                    let (start, length) = (step.at[Step::TABLE], step.at[Step::TABLE + 1]);
                    let table = &program.tables[start as usize..][..length as usize];
                    each!(chunk, |a: U| {
                        let a = a.min(length - 1);
                        if a.simd_eq(a[0]).all_true() {
                            U::load_array(simd, chunk_of(cells, table[a[0] as usize], chunk))
                        } else {
                            by_lane!(|lane| chunk_of(cells, table[a[lane] as usize], chunk)[lane])
                        }
                    });
                }
                Op::Copy => cheap!(|a: U| a),
                Op::Move => each!(chunk, |a: U, old: U| {
                    let lanes = (self.running >> (LANES * chunk)) as u16;
                    mask32x16::from_bitmask(simd, lanes.into()).select(a, old)
                }),
                Op::Branch | Op::Jump | Op::Label => {
                    let waiting = &mut self.waiting[step.at[Step::LABEL] as usize];
                    let staying = match step.op {
                        Op::Branch => self.running & where_true(simd, Window::new(cells, step, 1)),
                        Op::Jump => 0,
                        _ => self.running | std::mem::take(waiting),
                    };
                    if staying == self.running {
                        continue;
                    }
                    *waiting |= std::mem::replace(&mut self.running, staying) & !staying;
                    self.work += (next - counted) as u64;
                    let mut step = step;
                    while self.running == 0 {
                        next = step.at[Step::ONWARD] as usize + 1;
                        step = &steps[next - 1];
                        self.running =
                            std::mem::take(&mut self.waiting[step.at[Step::LABEL] as usize]);
                    }
                    (counted, busy) = (next, busy_chunks(self.running));
                }
                Op::Repeat | Op::End => {
                    self.work += (next - counted) as u64;
                    next = step.at[Step::ONWARD] as usize;
                    counted = next;
                    if step.op == Op::End || self.work > until {
                        self.next = next;
                        return step.op == Op::End;
                    }
                }
            }
        }
    }
}

#[inline(always)]
fn where_true<S: Simd>(simd: S, condition: Window) -> Pixels {
    if condition.spread == 0 {
        return (condition.cells[0].get().0[0] as i32) as Pixels;
    }
    let mut pixels = 0;
    for chunk in 0..CHUNKS {
        let lanes = u32x16::load_array(simd, condition.cells[chunk].get().0);
        pixels |=
            Pixels::from(lanes.cast_signed().simd_lt(0).to_bitmask() as u16) << (LANES * chunk);
    }
    pixels
}

/// A bit for each chunk that has any of these pixels.
#[inline(always)]
fn busy_chunks(pixels: Pixels) -> u32 {
    let mut busy = 0;
    for chunk in 0..CHUNKS {
        busy |= u32::from((pixels >> (LANES * chunk)) as u16 != 0) << chunk;
    }
    busy
}

/// Within 0 and 1, and 0 for what is not a number.
#[inline(always)]
fn saturated<S: Simd>(x: f32x16<S>) -> f32x16<S> {
    x.simd_gt(0.0).select(x, f32x16::splat(x.simd, 0.0)).min(1.0)
}

#[inline(always)]
fn byte<S: Simd>(x: f32x16<S>) -> u32x16<S> {
    (saturated(x) * 255.0 + 0.5).to_int::<i32x16<S>>().cast_unsigned()
}

#[inline(never)]
fn to_half(x: f32) -> u32 {
    f16::from_f32(x).to_bits().into()
}

#[inline(never)]
fn from_half(bits: u32) -> u32 {
    f16::from_bits(bits as u16).to_f32().to_bits()
}
