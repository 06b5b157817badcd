//! Chooses the instruction set at run time.

use std::sync::LazyLock;

use ninefold_simd::Backend;

const VARIABLE: &str = "NINEFOLD_SIMD";
const NAMES: [&str; 4] = ["avx512", "avx2", "neon", "portable"];

/// The one that `NINEFOLD_SIMD` names if it can be used, else the fastest.
#[inline]
pub(super) fn chosen() -> Backend {
    CHOICE.0
}

fn named(name: &str) -> Result<Backend, SimdError> {
    let available = Backend::available();
    let wanted = name.trim().to_ascii_lowercase();
    let found = available.iter().find(|backend| wanted.is_empty() || backend.name() == wanted);
    found.copied().ok_or_else(|| SimdError {
        wanted: name.to_owned(),
        cause: if NAMES.contains(&&*wanted) { "this CPU lacks" } else { "is not a back end" },
        available: available.iter().map(|backend| backend.name()).collect(),
    })
}

static CHOICE: LazyLock<(Backend, Option<SimdError>)> = LazyLock::new(|| {
    match named(&std::env::var_os(VARIABLE).unwrap_or_default().to_string_lossy()) {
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
