//! Which instructions draw. Every level gives exactly the same pixels.

use std::cell::Cell;

use fearless_simd::Level;

thread_local! {
    /// Set only during [`SimdLevel::for_new_canvases`].
    static IMPOSED: Cell<Option<SimdLevel>> = const { Cell::new(None) };
}

/// An instruction set that this machine can draw with. A canvas starts with the best.
///
/// ```
/// # use emberdeep_raster::SimdLevel;
/// let names: Vec<_> = SimdLevel::available().map(SimdLevel::name).collect();
/// assert_eq!(names[0], "scalar");
/// ```
#[derive(Clone, Copy, Debug)]
pub struct SimdLevel(pub(super) Instructions);

/// Each variant holds the token which proves that the processor has those instructions.
#[derive(Clone, Copy, Debug)]
pub(super) enum Instructions {
    Scalar,
    #[cfg(target_arch = "x86_64")]
    Sse2(fearless_simd::Sse2),
    #[cfg(target_arch = "x86_64")]
    Avx2(fearless_simd::Avx2),
    #[cfg(target_arch = "x86_64")]
    Avx512(fearless_simd::Avx512),
    #[cfg(target_arch = "aarch64")]
    Neon(fearless_simd::Neon),
    #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
    Simd128(fearless_simd::WasmSimd128),
}

impl SimdLevel {
    /// The plain reference, a pixel at a time, to which tests hold the other levels.
    pub const SCALAR: Self = Self(Instructions::Scalar);

    /// The fastest level that this machine has.
    pub fn best() -> Self {
        Self::available().last().unwrap_or(Self::SCALAR)
    }

    /// Every level that this machine has, slowest first.
    pub fn available() -> impl Iterator<Item = Self> {
        let detected = Level::new();
        let levels = [
            Some(Instructions::Scalar),
            #[cfg(target_arch = "x86_64")]
            detected.as_sse2().map(Instructions::Sse2),
            #[cfg(target_arch = "x86_64")]
            detected.as_avx2().map(Instructions::Avx2),
            #[cfg(target_arch = "x86_64")]
            detected.as_avx512().map(Instructions::Avx512),
            #[cfg(target_arch = "aarch64")]
            detected.as_neon().map(Instructions::Neon),
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            detected.as_wasm_simd128().map(Instructions::Simd128),
        ];
        levels.into_iter().flatten().map(Self)
    }

    /// `scalar`, `sse2`, `avx2`, `avx512`, `neon` or `simd128`.
    pub fn name(self) -> &'static str {
        match self.0 {
            Instructions::Scalar => "scalar",
            #[cfg(target_arch = "x86_64")]
            Instructions::Sse2(_) => "sse2",
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx2(_) => "avx2",
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx512(_) => "avx512",
            #[cfg(target_arch = "aarch64")]
            Instructions::Neon(_) => "neon",
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            Instructions::Simd128(_) => "simd128",
        }
    }

    /// Has every canvas that `work` makes start with this level, however deep inside it is made.
    // For Emberdeep's X-ray, as `inspect` is.
    #[doc(hidden)]
    pub fn for_new_canvases(self, work: impl FnOnce()) {
        let before = IMPOSED.replace(Some(self));
        work();
        IMPOSED.set(before);
    }

    pub(super) fn of_new_canvas() -> Self {
        IMPOSED.get().unwrap_or_else(Self::best)
    }

    #[inline]
    pub(super) fn is_scalar(self) -> bool {
        matches!(self.0, Instructions::Scalar)
    }
}
