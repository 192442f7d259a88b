//! The numbers and strings of an Aseprite file, read in order. Running out of bytes is an error.

use std::ops::Range;

use crate::files::Problem;

/// A part of a file that is still to be read.
pub(super) struct Bytes<'a> {
    file: &'a [u8],
    pub left: Range<usize>,
}

impl<'a> Bytes<'a> {
    pub fn new(file: &'a [u8]) -> Self {
        Self { file, left: 0..file.len() }
    }

    /// Splits off the next `count` bytes.
    pub fn take(&mut self, count: usize) -> Result<Self, Problem> {
        if count > self.left.len() {
            return Err(Problem::new("it is cut short"));
        }
        self.left.start += count;
        Ok(Self { file: self.file, left: self.left.start - count..self.left.start })
    }

    /// Splits off a frame or a chunk, which starts with a length that counts its own four bytes.
    pub fn block(&mut self) -> Result<Self, Problem> {
        let length = self.u32()? as usize;
        self.take(length.saturating_sub(4))
    }

    pub fn array<const N: usize>(&mut self) -> Result<[u8; N], Problem> {
        let start = self.take(N)?.left.start;
        Ok(std::array::from_fn(|at| self.file[start + at]))
    }

    pub fn u8(&mut self) -> Result<u8, Problem> {
        self.array().map(u8::from_le_bytes)
    }

    pub fn u16(&mut self) -> Result<u16, Problem> {
        self.array().map(u16::from_le_bytes)
    }

    pub fn i16(&mut self) -> Result<i16, Problem> {
        self.array().map(i16::from_le_bytes)
    }

    pub fn u32(&mut self) -> Result<u32, Problem> {
        self.array().map(u32::from_le_bytes)
    }

    pub fn i32(&mut self) -> Result<i32, Problem> {
        self.array().map(i32::from_le_bytes)
    }

    /// A width and a height.
    pub fn size(&mut self) -> Result<[i32; 2], Problem> {
        Ok([self.u16()?.into(), self.u16()?.into()])
    }

    pub fn string(&mut self) -> Result<String, Problem> {
        let length = self.u16()?;
        Ok(String::from_utf8_lossy(&self.file[self.take(length.into())?.left]).into_owned())
    }
}
