//! The machine's memory. It is held in cells, since a step may write to a register that it reads.

use std::cell::Cell;

use fearless_simd::prelude::*;
use fearless_simd::u32x16;

use super::program::{CHUNKS, LANES, Register, Step};

#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub struct Chunk(pub [u32; LANES]);

/// The chunks of one of a step's registers.
#[derive(Clone, Copy)]
pub struct Window<'a> {
    pub cells: &'a [Cell<Chunk>; CHUNKS],
    pub spread: usize,
}

impl<'a> Window<'a> {
    #[inline(always)]
    pub fn new(cells: &'a [Cell<Chunk>], step: &Step, place: usize) -> Self {
        let at = step.at[place] as usize;
        let cells = cells[at..at + CHUNKS].try_into().expect("it has that length");
        Self { cells, spread: usize::from(step.spread[place]) }
    }

    #[inline(always)]
    pub fn load<S: Simd>(self, simd: S, chunk: usize) -> u32x16<S> {
        u32x16::load_array(simd, self.cells[chunk & self.spread].get().0)
    }

    /// For a register that is known to have all its chunks.
    #[inline(always)]
    pub fn get<S: Simd>(self, simd: S, chunk: usize) -> u32x16<S> {
        u32x16::load_array(simd, self.cells[chunk].get().0)
    }
}

/// Stands in for the [`Window`] of a register that has one chunk.
#[derive(Clone, Copy)]
pub struct Same<S: Simd>(pub u32x16<S>);

impl<S: Simd> Same<S> {
    #[inline(always)]
    pub fn get(self, _: S, _: usize) -> u32x16<S> {
        self.0
    }
}

#[inline(always)]
pub fn chunk_of(cells: &[Cell<Chunk>], register: Register, chunk: usize) -> [u32; LANES] {
    cells[register.at as usize + (chunk & usize::from(register.spread))].get().0
}
