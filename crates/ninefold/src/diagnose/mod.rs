//! Why a puzzle is not proper, and how to mend it.
