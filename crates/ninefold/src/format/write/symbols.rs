//! The symbols that a grid is written in.

use crate::Shape;
use crate::format::Alphabet;

impl Alphabet {
    /// This alphabet if it has a symbol for each digit of `shape`, and otherwise numbers.
    ///
    /// ```
    /// use ninefold::{Shape, format::Alphabet};
    ///
    /// assert_eq!(Alphabet::LowerCase.for_shape(Shape::new(6, 6).unwrap()), Alphabet::Numbers);
    /// ```
    #[must_use]
    pub fn for_shape(self, shape: Shape) -> Self {
        if self.symbols().len() < shape.side().into() { Self::Numbers } else { self }
    }
}
