//! Makes a frame out of blocks, on every core. The work can stop at any moment and go on later.

use std::sync::atomic::{AtomicBool, AtomicU64, AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, PoisonError};

use fearless_simd::Level;

use super::inputs::{CHANNELS, Inputs};
use super::machine::{Machine, instructions};
use super::program::{CHUNKS, Program, Register};
use super::texture::Texture;
use crate::host::Jobs;
use crate::raster::{SimdLevel, Surface};

/// A block's width and height in pixels.
const BLOCK: [usize; 2] = [16, CHUNKS];
/// The steps between two looks at the clock: a tenth of a millisecond or so.
const STRIDE: u64 = 10_000;
/// A block that takes more steps than this is taken never to end.
const MOST_STEPS: u64 = 20_000_000;
/// And so is a frame that takes more than this: several seconds' work for a core.
const MOST_STEPS_IN_A_FRAME: u64 = 400_000_000;
/// What the user is told of [`Progress::Endless`].
pub const ENDLESS: &str = "the shader was stopped: a loop never ends, or takes far too long";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    Unfinished,
    Finished,
    /// It has been given up, after too many steps.
    Endless,
}

pub struct Renderer {
    program: Program,
    level: Level,
    /// What each channel holds, or `None` for the frame before.
    pub channels: [Option<Texture>; CHANNELS],
    previous: Texture,
    inputs: Inputs,
    workers: Vec<Mutex<Worker>>,
    output: Mutex<Output>,
    /// Of the rows of blocks, the first that nobody has taken.
    next_strip: AtomicUsize,
    blocks_done: AtomicUsize,
    work: AtomicU64,
    is_endless: AtomicBool,
}

#[derive(Default)]
struct Output {
    /// RGBA, from the top row down.
    pixels: Vec<[u8; 4]>,
    /// The same unrounded, if the next frame reads it.
    colors: Texture,
}

/// One core's share.
struct Worker {
    machine: Machine,
    has_inputs: bool,
    /// The lower left pixel of the block that is under way.
    block: Option<[usize; 2]>,
    /// Each of the program's results, for a strip.
    strips: Vec<Vec<u32>>,
}

impl Renderer {
    pub fn new(program: Program, channels: [Option<Texture>; CHANNELS], level: SimdLevel) -> Self {
        Self {
            program,
            level: instructions(level),
            channels,
            previous: Texture::default(),
            inputs: Inputs::default(),
            workers: Vec::new(),
            output: Mutex::default(),
            next_strip: AtomicUsize::new(0),
            blocks_done: AtomicUsize::new(0),
            work: AtomicU64::new(0),
            is_endless: AtomicBool::new(false),
        }
    }

    /// Whether a frame reads the one before.
    pub fn has_feedback(&self) -> bool {
        self.program.results.len() > 1
    }

    /// Starts a frame, in place of any that is unfinished. Before frame 0 there is only black.
    pub fn begin(&mut self, inputs: Inputs) {
        if self.has_feedback() {
            let is_finished = self.share_done() == 1.0;
            let colors = &mut lock(&self.output).colors;
            if inputs.frame == 0 || inputs.size != self.inputs.size {
                colors.clear(inputs.size);
                self.previous.clear(inputs.size);
            } else if is_finished {
                std::mem::swap(colors, &mut self.previous);
            }
        }
        self.inputs = inputs;
        lock(&self.output).pixels.resize(inputs.size[0] * inputs.size[1], [0; 4]);
        for mut worker in self.workers.iter().map(lock) {
            (worker.has_inputs, worker.block) = (false, None);
        }
        (self.next_strip, self.blocks_done, self.work, self.is_endless) = Default::default();
    }

    /// Works until the frame is done or `goes_on` says no.
    pub fn work(
        &mut self,
        jobs: Option<&dyn Jobs>,
        goes_on: &(dyn Fn() -> bool + Sync),
    ) -> Progress {
        while self.workers.len() < jobs.map_or(1, |jobs| jobs.cores()) {
            let strips = vec![Vec::new(); self.program.results.len()];
            let machine = Machine::new(&self.program);
            self.workers.push(Mutex::new(Worker {
                machine,
                has_inputs: false,
                block: None,
                strips,
            }));
        }
        let share = |core: usize| self.work_as(&mut lock(&self.workers[core]), goes_on);
        match jobs {
            Some(jobs) => jobs.on_each_core(&share),
            None => share(0),
        }
        match self.is_endless.load(Relaxed) {
            true => Progress::Endless,
            false if self.share_done() == 1.0 => Progress::Finished,
            false => Progress::Unfinished,
        }
    }

    pub fn inputs(&self) -> &Inputs {
        &self.inputs
    }

    /// How much of the frame is done, from 0 to 1.
    pub fn share_done(&self) -> f64 {
        let [across, up] = [0, 1].map(|axis| self.inputs.size[axis].div_ceil(BLOCK[axis]));
        self.blocks_done.load(Relaxed) as f64 / (across * up) as f64
    }

    /// The finished frame as RGBA bytes, from the top row down. It is opaque.
    pub fn bytes(&mut self) -> &[u8] {
        self.output.get_mut().unwrap_or_else(PoisonError::into_inner).pixels.as_flattened()
    }

    /// Puts the finished frame in the top left of `picture`.
    pub fn copy_into(&mut self, picture: &mut Surface) {
        let (width, stride) = (self.inputs.size[0], picture.width() as usize);
        let rows = bytemuck::cast_slice(self.bytes()).chunks(width);
        for (to, row) in picture.pixels_mut().chunks_mut(stride).zip(rows) {
            to[..row.len()].copy_from_slice(row);
        }
    }

    fn work_as(&self, worker: &mut Worker, goes_on: &dyn Fn() -> bool) {
        let channels = self.channels.each_ref().map(|it| it.as_ref().unwrap_or(&self.previous));
        let [width, height] = self.inputs.size;
        if !std::mem::replace(&mut worker.has_inputs, true) {
            for (at, bits) in (0..).zip(self.inputs.bits(channels.map(Texture::size))) {
                worker.machine.chunk(Register { at, spread: 0 }, 0).fill(bits);
            }
            worker.machine.begin(0);
            worker.machine.run(self.level, &self.program, &channels, u64::MAX);
            let length = width.next_multiple_of(BLOCK[0]) * BLOCK[1];
            worker.strips.iter_mut().for_each(|strip| strip.resize(length, 0));
        }
        let (mut work, mut blocks) = (0, 0);
        loop {
            if worker.block.is_none() {
                let y = self.next_strip.fetch_add(1, Relaxed) * BLOCK[1];
                if y >= height {
                    break;
                }
                worker.begin(&self.program, [0, y]);
            }
            let (Some([x, y]), before) = (worker.block, worker.machine.work) else { break };
            let has_ended =
                worker.machine.run(self.level, &self.program, &channels, before + STRIDE);
            work += worker.machine.work - before;
            if has_ended {
                blocks += 1;
                worker.collect(&self.program, x);
                if x + BLOCK[0] < width {
                    worker.begin(&self.program, [x + BLOCK[0], y]);
                } else {
                    worker.block = None;
                    self.hand_in(&worker.strips, y);
                }
            } else if worker.machine.work > MOST_STEPS {
                self.is_endless.store(true, Relaxed);
            }
            if work >= STRIDE {
                let total = self.work.fetch_add(work, Relaxed) + std::mem::take(&mut work);
                if self.is_endless.fetch_or(total > MOST_STEPS_IN_A_FRAME, Relaxed) || !goes_on() {
                    break;
                }
            }
        }
        self.blocks_done.fetch_add(blocks, Relaxed);
    }

    fn hand_in(&self, strips: &[Vec<u32>], bottom: usize) {
        let ([width, height], output) = (self.inputs.size, &mut *lock(&self.output));
        for (row, y) in (bottom..height).take(BLOCK[1]).enumerate() {
            let start = row * width.next_multiple_of(BLOCK[0]);
            let pixels = &mut output.pixels[(height - 1 - y) * width..][..width];
            pixels.copy_from_slice(bytemuck::cast_slice(&strips[0][start..][..width]));
            for (part, strip) in strips[1..].iter().enumerate() {
                let texels = &mut output.colors.floats_mut()[y * width..][..width];
                for (texel, bits) in texels.iter_mut().zip(&strip[start..]) {
                    texel[part] = *bits;
                }
            }
        }
    }
}

impl Worker {
    fn begin(&mut self, program: &Program, corner: [usize; 2]) {
        const MIDDLES: [[f32; 16]; 2] = [
            [0.5, 1.5, 2.5, 3.5, 0.5, 1.5, 2.5, 3.5, 0.5, 1.5, 2.5, 3.5, 0.5, 1.5, 2.5, 3.5],
            [0.5, 0.5, 0.5, 0.5, 1.5, 1.5, 1.5, 1.5, 2.5, 2.5, 2.5, 2.5, 3.5, 3.5, 3.5, 3.5],
        ];
        for chunk in 0..CHUNKS {
            for (axis, offset) in corner_of(chunk).into_iter().enumerate() {
                let (start, lanes) =
                    ((corner[axis] + offset) as i32 as f32, program.position[axis]);
                for (lane, middle) in self.machine.chunk(lanes, chunk).iter_mut().zip(MIDDLES[axis])
                {
                    *lane = (start + middle).to_bits();
                }
            }
        }
        self.machine.begin(program.start);
        self.block = Some(corner);
    }

    /// Copies the results of the block that starts at column `left` into the strips.
    fn collect(&mut self, program: &Program, left: usize) {
        for (strip, &register) in self.strips.iter_mut().zip(&program.results) {
            let stride = strip.len() / BLOCK[1];
            for chunk in 0..CHUNKS {
                let [x, y] = corner_of(chunk);
                for (row, lanes) in
                    self.machine.chunk(register, chunk).as_chunks::<4>().0.iter().enumerate()
                {
                    strip[(y + row) * stride + left + x..][..4].copy_from_slice(lanes);
                }
            }
        }
    }
}

fn corner_of(chunk: usize) -> [usize; 2] {
    [chunk % 4 * 4, chunk / 4 * 4]
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
