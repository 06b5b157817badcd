//! Chooses the instruction set at run time.

use std::sync::LazyLock;

use fearless_simd::Level;
#[cfg(target_arch = "aarch64")]
use fearless_simd::Neon;
#[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
use fearless_simd::{Avx2, Avx512};

const VARIABLE: &str = "NINEFOLD_SIMD";
const NAMES: [&str; 4] = ["avx512", "avx2", "neon", "portable"];

/// What every CPU of the target can run: SSE2 on x86-64, and plain arrays elsewhere.
#[cfg(target_arch = "x86_64")]
type Portable = fearless_simd::Sse2;
#[cfg(not(target_arch = "x86_64"))]
type Portable = fearless_simd::Fallback;

/// An instruction set, with the proof that this CPU has it.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Backend {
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
/// vector must therefore be `#[inline(always)]`, or its intrinsics silently become calls.
macro_rules! on_backend {
    ($backend:expr, |$simd:ident| $body:expr) => {
        match $backend {
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Backend::Avx512($simd) => $simd.vectorize(
                #[inline(always)]
                || $body,
            ),
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Backend::Avx2($simd) => $simd.vectorize(
                #[inline(always)]
                || $body,
            ),
            #[cfg(target_arch = "aarch64")]
            Backend::Neon($simd) => $simd.vectorize(
                #[inline(always)]
                || $body,
            ),
            Backend::Portable($simd) => $simd.vectorize(
                #[inline(always)]
                || $body,
            ),
        }
    };
}
pub(crate) use on_backend;

impl Backend {
    /// The back ends that this CPU can run, fastest first.
    pub(crate) fn available() -> Vec<Self> {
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
            #[cfg(not(target_arch = "x86_64"))]
            Some(Self::Portable(Portable::new())),
        ];
        let _ = level; // Other architectures have no use for it.
        found.into_iter().flatten().collect()
    }

    /// The one that `NINEFOLD_SIMD` names if it can be used, else the fastest.
    #[inline]
    pub(crate) fn chosen() -> Self {
        CHOICE.0
    }

    pub(crate) fn name(self) -> &'static str {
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

    fn named(name: &str) -> Result<Self, SimdError> {
        let available = Self::available();
        let wanted = name.trim().to_ascii_lowercase();
        let found = available.iter().find(|backend| wanted.is_empty() || backend.name() == wanted);
        found.copied().ok_or_else(|| SimdError {
            wanted: name.to_owned(),
            cause: if NAMES.contains(&&*wanted) { "this CPU lacks" } else { "is not a back end" },
            available: available.iter().map(|backend| backend.name()).collect(),
        })
    }
}

static CHOICE: LazyLock<(Backend, Option<SimdError>)> = LazyLock::new(|| {
    match Backend::named(&std::env::var_os(VARIABLE).unwrap_or_default().to_string_lossy()) {
        Ok(backend) => (backend, None),
        Err(error) => (Backend::available()[0], Some(error)),
    }
});

/// The environment variable `NINEFOLD_SIMD` names a back end that cannot be used.
///
/// ```
/// match ninefold::simd_name() {
///     Ok(name) => assert!(!name.is_empty()),
///     Err(error) => assert!(error.to_string().starts_with("NINEFOLD_SIMD is")),
/// }
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{VARIABLE} is {wanted:?}, which {cause}; unset it or choose from: {}", available.join(", "))]
pub struct SimdError {
    wanted: String,
    cause: &'static str,
    available: Vec<&'static str>,
}

/// The name of the SIMD back end in use: `avx512`, `avx2`, `neon` or `portable`.
///
/// It is the fastest that the CPU has, unless the environment variable `NINEFOLD_SIMD` names
/// another. The variable is read once. Results are the same on all of them.
///
/// # Errors
/// If the variable names one that is unknown or that the CPU lacks. Solving still works, on the
/// fastest.
///
/// ```
/// assert!(["avx512", "avx2", "neon", "portable"].contains(&ninefold::simd_name()?));
/// # Ok::<(), ninefold::SimdError>(())
/// ```
pub fn simd_name() -> Result<&'static str, SimdError> {
    let (backend, error) = &*CHOICE;
    error.clone().map_or(Ok(backend.name()), Err)
}
