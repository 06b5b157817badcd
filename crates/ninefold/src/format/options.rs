use super::Alphabet;
use crate::{Rule, Shape};

/// A family of formats, for when the reader should not be left to tell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Family {
    /// A puzzle on each line: plain, with an id or a rating, a link, a Solo id, a HoDoKu line or a
    /// variant's string.
    Line,
    /// A row on each line: plain, framed, `.sdk`, `.ss`, or the cells of a spreadsheet.
    Grid,
    /// Each cell's candidates: a pencil-mark grid, `.sdx` or Sukaku.
    PencilMarks,
    /// A data set with a puzzle in each row.
    Table,
    /// JSON, JSON Lines, or arrays as programs write them.
    Json,
    /// OpenSudoku's XML.
    OpenSudoku,
}

impl Family {
    /// Every family.
    pub const ALL: &[Self] =
        &[Self::Line, Self::Grid, Self::PencilMarks, Self::Table, Self::Json, Self::OpenSudoku];

    /// The word that the command line uses.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Line => "line",
            Self::Grid => "grid",
            Self::PencilMarks => "pencil-marks",
            Self::Table => "table",
            Self::Json => "json",
            Self::OpenSudoku => "opensudoku",
        }
    }
}

crate::support::names::written_as_name!(Family::ALL, "format");

/// A text encoding, by any of its names on the web, such as `windows-1252` or `shift_jis`. It
/// parses from one with the feature `encodings`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Encoding(pub(super) &'static encoding_rs::Encoding);

#[cfg(feature = "encodings")]
impl std::str::FromStr for Encoding {
    type Err = super::ParseError;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        let cause = "this is no known encoding; try windows-1252, utf-16le, shift_jis or gbk";
        let known = encoding_rs::Encoding::for_label_no_replacement(name.as_bytes());
        known.map(Self).ok_or_else(|| super::ParseError::new(super::Location::START, cause))
    }
}

/// Turns a JPEG, PNG or WebP file into our JSON, with a line for each puzzle; or says why it cannot.
pub type Scanner = fn(&[u8]) -> Result<String, String>;

/// What a [`Reader`](super::Reader) is told, and so need not work out.
///
/// ```
/// # use ninefold::format::{Batch, Family, Options, Reader};
/// let text = "monday,tuesday\n.2.4.4.221434321,.234..1..1..43..\n";
/// let options = Options::new().family(Family::Table).column("tuesday");
/// # let mut batch = Batch::new();
/// # Reader::with_options(text.as_bytes(), options).read_batch(&mut batch, 100)?;
/// assert_eq!(batch.puzzles()[0].to_string(), ".234..1..1..43..");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Options {
    pub(super) family: Option<Family>,
    pub(super) column: Option<String>,
    pub(super) shape: Option<Shape>,
    pub(super) alphabet: Option<Alphabet>,
    pub(super) encoding: Option<Encoding>,
    pub(super) rules: Vec<Rule>,
    pub(super) scanner: Option<Scanner>,
    pub(super) keeps_fields: bool,
    /// The text is an answer to a puzzle, so a solution is wanted and its headings say nothing.
    pub(super) is_answer: bool,
}

impl Options {
    /// Everything is worked out from the content.
    pub fn new() -> Self {
        Self::default()
    }

    /// The input is of this family.
    ///
    /// ```
    /// # use ninefold::format::{Batch, Family, Options, Reader};
    /// let (text, options) = (".234\n..1.\n.1..\n43..\n", Options::new().family(Family::Line));
    /// # let mut batch = Batch::new();
    /// # Reader::with_options(text.as_bytes(), options).read_batch(&mut batch, 100)?;
    /// assert!(batch.puzzles().is_empty(), "no line is a whole puzzle");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn family(mut self, family: Family) -> Self {
        self.family = Some(family);
        self
    }

    /// A table's puzzles are in the column with this name or, if none has it, this number from 1.
    /// In JSON they are under the key with this name.
    ///
    /// ```
    /// # use ninefold::format::{Batch, Options, Reader};
    /// let text = "monday,tuesday\n.2.4.4.221434321,.234..1..1..43..\n";
    /// let options = Options::new().column("2");
    /// # let mut batch = Batch::new();
    /// # Reader::with_options(text.as_bytes(), options).read_batch(&mut batch, 100)?;
    /// assert_eq!(batch.puzzles()[0].to_string(), ".234..1..1..43..");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn column(mut self, column: impl Into<String>) -> Self {
        self.column = Some(column.into());
        self
    }

    /// The puzzles have this shape.
    ///
    /// ```
    /// # use ninefold::format::{Batch, Options, Reader};
    /// let (text, options) = (".".repeat(36), Options::new().shape("3x2".parse()?));
    /// # let mut batch = Batch::new();
    /// # Reader::with_options(text.as_bytes(), options).read_batch(&mut batch, 100)?;
    /// assert_eq!(batch.puzzles()[0].shape().box_height(), 3);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn shape(mut self, shape: Shape) -> Self {
        self.shape = Some(shape);
        self
    }

    /// Digits that are one character each are in this alphabet, which a grid with few digits may
    /// not show by itself. It does not apply to tables or pencil marks.
    ///
    /// ```
    /// # use ninefold::format::{Alphabet, Batch, Options, Reader};
    /// let (text, options) = ("12..............", Options::new().alphabet(Alphabet::FromZero));
    /// # let mut batch = Batch::new();
    /// # Reader::with_options(text.as_bytes(), options).read_batch(&mut batch, 100)?;
    /// assert_eq!(batch.puzzles()[0].to_string(), "23..............");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn alphabet(mut self, alphabet: Alphabet) -> Self {
        self.alphabet = Some(alphabet);
        self
    }

    /// Every puzzle has these rules too.
    ///
    /// ```
    /// # use ninefold::{Rule, format::{Batch, Options, Reader}};
    /// let (text, options) = ("1...............", Options::new().rules(Rule::parse_list("diagonal")?));
    /// # let mut batch = Batch::new();
    /// # Reader::with_options(text.as_bytes(), options).read_batch(&mut batch, 100)?;
    /// assert!(batch.puzzles()[0].is_variant());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn rules(mut self, rules: impl IntoIterator<Item = Rule>) -> Self {
        self.rules.extend(rules);
        self
    }

    /// An object in JSON, and a line, keeps its [solution](super::Record::solution) and its other
    /// [fields](super::Record::fields), as the row of a table always does.
    #[must_use]
    pub fn keep_fields(mut self) -> Self {
        self.keeps_fields = true;
        self
    }

    /// Pictures are read by this, such as `ninefold_scan::to_json`. Without one they are refused.
    #[must_use]
    pub fn scanner(mut self, scanner: Scanner) -> Self {
        self.scanner = Some(scanner);
        self
    }

    /// Text with no byte order mark is in this encoding, and not in UTF-8.
    #[must_use]
    pub fn encoding(mut self, encoding: Encoding) -> Self {
        self.encoding = Some(encoding);
        self
    }
}
