//! The instruction sets that the engines are compiled for.

use fearless_simd::Level;
#[cfg(target_arch = "aarch64")]
use fearless_simd::Neon;
#[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
use fearless_simd::{Avx2, Avx512};

/// What every CPU of the target can run: SSE2 on x86-64, 128-bit SIMD in WebAssembly that is built
/// for it, and plain arrays elsewhere.
#[cfg(target_arch = "x86_64")]
type Portable = fearless_simd::Sse2;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
type Portable = fearless_simd::WasmSimd128;
#[cfg(not(any(target_arch = "x86_64", all(target_arch = "wasm32", target_feature = "simd128"))))]
type Portable = fearless_simd::Fallback;

/// An instruction set, with the proof that this CPU has it.
#[derive(Clone, Copy, Debug)]
pub enum Backend {
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    Avx512(Avx512),
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    Avx2(Avx2),
    #[cfg(target_arch = "aarch64")]
    Neon(Neon),
    Portable(Portable),
}

/// Runs `$body`, compiled once for each back end, with `$simd` as the token of `$backend`.
///
/// Only what is inlined into `$body` gets the instruction set. Every function that touches a
/// vector must therefore be `#[inline(always)]`, or its intrinsics silently become calls. WebAssembly
/// has its instruction set everywhere, so there the large ones are not copied into each caller.
#[macro_export]
macro_rules! on_backend {
    ($backend:expr, |$simd:ident| $body:expr) => {
        match $backend {
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            $crate::Backend::Avx512($simd) => $simd.vectorize(
                #[inline(always)]
                || $body,
            ),
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            $crate::Backend::Avx2($simd) => $simd.vectorize(
                #[inline(always)]
                || $body,
            ),
            #[cfg(target_arch = "aarch64")]
            $crate::Backend::Neon($simd) => $simd.vectorize(
                #[inline(always)]
                || $body,
            ),
            $crate::Backend::Portable($simd) => $simd.vectorize(
                #[inline(always)]
                || $body,
            ),
        }
    };
}

impl Backend {
    /// The back ends that this CPU can run, fastest first.
    pub fn available() -> Vec<Self> {
        let level = Level::new();
        let found = [
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            level.as_avx512().map(Self::Avx512),
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            level.as_avx2().map(Self::Avx2),
            #[cfg(target_arch = "aarch64")]
            level.as_neon().map(Self::Neon),
            #[cfg(target_arch = "x86_64")]
            level.as_sse2().map(Self::Portable),
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            level.as_wasm_simd128().map(Self::Portable),
            #[cfg(not(any(
                target_arch = "x86_64",
                all(target_arch = "wasm32", target_feature = "simd128")
            )))]
            Some(Self::Portable(Portable::new())),
        ];
        let _ = level; // Other architectures have no use for it.
        found.into_iter().flatten().collect()
    }

    pub fn name(self) -> &'static str {
        match self {
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Self::Avx512(_) => "avx512",
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Self::Avx2(_) => "avx2",
            #[cfg(target_arch = "aarch64")]
            Self::Neon(_) => "neon",
            Self::Portable(_) => "portable",
        }
    }
}
