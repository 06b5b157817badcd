//! The options that overrule what the reader would tell from the content.

use clap::Args;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use ninefold::format::{Encoding, Family, Options};
use ninefold::{Rule, Shape};

/// A spreadsheet holds either a data set or the rows of a grid, so its content must still decide.
const SHEET: (&str, &[&str]) = ("csv", &["tsv", "xlsx", "sheet"]);

const HEADING: &str = "Reading the input";

#[derive(Args)]
pub(super) struct Reading {
    /// Read the input as FORMAT [default: told from the content]
    #[arg(long, value_name = "FORMAT", value_parser = family(), ignore_case = true)]
    #[arg(help_heading = HEADING)]
    from: Option<NamedFamily>,

    /// Take the puzzles from this column of a table (its name or number), or this key in JSON
    #[arg(long, value_name = "NAME", help_heading = HEADING)]
    column: Option<String>,

    /// The rows and columns of a box, such as 2x3 [default: the squarest that fits]
    #[arg(long = "box", value_name = "ROWSxCOLUMNS", help_heading = HEADING)]
    shape: Option<Shape>,

    /// Add these rules to each puzzle, such as diagonal,anti-knight
    ///
    /// The rules of the whole grid are diagonal, falling-diagonal, rising-diagonal, windoku,
    /// disjoint-groups, anti-knight, anti-king, non-consecutive and no-boxes.
    /// A rule on some cells is written as in 'cage 17 r1c1 r1c2'.
    #[arg(long, value_name = "RULES", value_parser = Rule::parse_list, verbatim_doc_comment)]
    #[arg(help_heading = HEADING)]
    rules: Vec<RuleList>,

    /// The encoding of text, such as windows-1252 [default: by its byte order mark, else UTF-8]
    #[arg(long, value_name = "NAME", value_parser = encoding, help_heading = HEADING)]
    encoding: Option<Encoding>,
}

/// By a name of its own, because clap would take a `Vec` in a `Vec` for groups of values.
type RuleList = Vec<Rule>;

/// The family that `--from` names, if it names only one.
#[derive(Clone, Copy)]
struct NamedFamily(Option<Family>);

impl Reading {
    pub(super) fn options(&self) -> Options {
        let family = self.from.and_then(|NamedFamily(family)| family);
        let options = family.into_iter().fold(Options::new(), Options::family);
        let options = self.column.iter().fold(options, Options::column);
        let options = self.encoding.into_iter().fold(options, Options::encoding);
        self.shape.into_iter().fold(options, Options::shape).rules(self.rules.concat())
    }
}

fn encoding(name: &str) -> Result<Encoding, String> {
    name.parse().map_err(|error: ninefold::format::ParseError| error.reason().to_string())
}

fn family() -> impl TypedValueParser<Value = NamedFamily> {
    let sheet = PossibleValue::new(SHEET.0)
        .aliases(SHEET.1)
        .help("A sheet: its content tells a table from a grid");
    let values = Family::ALL.iter().copied().map(possible_value).chain([sheet]);
    PossibleValuesParser::new(values).map(|name| {
        NamedFamily(Family::ALL.iter().copied().find(|&it| possible_value(it).matches(&name, true)))
    })
}

fn possible_value(family: Family) -> PossibleValue {
    let (help, aliases): (_, &[_]) = match family {
        Family::Line => ("A puzzle on each line", &["lines", "sdm", "hodoku", "url", "solo"]),
        Family::Grid => ("A row on each line (also: sdk, ss)", &["sdk", "ss", "rows", "euler"]),
        Family::PencilMarks => (
            "Each cell's candidates (also: sdx, sukaku)",
            &["sdx", "sukaku", "pencilmarks", "candidates"],
        ),
        Family::Table => ("A data set with a puzzle in each row", &["dataset"]),
        Family::Json => (
            "JSON, or an array in code (also: leetcode, python)",
            &["jsonl", "ndjson", "leetcode", "python", "numpy", "array", "code"],
        ),
        Family::OpenSudoku => ("OpenSudoku's XML (also: xml)", &["xml"]),
        _ => return PossibleValue::new(family.name()),
    };
    PossibleValue::new(family.name()).help(help).aliases(aliases)
}
