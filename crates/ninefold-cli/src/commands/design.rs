//! The options of `print` that say how the pages look.

use anyhow::{Result, anyhow};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use ninefold_print::{Design, Ink, Length, Paper, PerPage};

#[derive(clap::Args)]
pub(super) struct DesignOptions {
    /// Make a book: a title page, the rules, sections by difficulty, and the solutions
    #[arg(long)]
    book: bool,

    /// The heading of the puzzles' pages, or a book's title [default: Sudoku]
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,

    /// A size such as 6x9in or 148x210mm, or a name [possible values: a4, a5, letter, legal]
    #[arg(long, value_name = "SIZE", default_value = "a4")]
    paper: Paper,

    /// The blank edge all round, such as 0.5in or 12mm [default: 15mm, or less on small paper]
    #[arg(long, value_name = "LENGTH")]
    margin: Option<Length>,

    /// More margin for the binding: left on odd pages, right on even ones [default: 0.25in in a book]
    #[arg(long, value_name = "LENGTH")]
    gutter: Option<Length>,

    /// Puzzles on each page [default: 4, or fewer if they need the room]
    #[arg(long, value_name = "N", value_parser = per_page())]
    per_page: Option<PerPage>,

    /// Leave out each puzzle's difficulty and rating
    #[arg(long)]
    no_rating: bool,

    /// Add the solutions at the back
    #[arg(long)]
    solutions: bool,

    /// Solutions on each page [default: as many as can be read]
    #[arg(long, value_name = "N", value_parser = per_page())]
    solutions_per_page: Option<PerPage>,

    /// The ink of the solved digits [default: red, or black in a book]
    #[arg(long, alias = "solution-colour", value_name = "COLOR", ignore_case = true)]
    #[arg(value_parser = PossibleValuesParser::new(Ink::NAMES).try_map(|it| it.parse::<Ink>()))]
    solution_color: Option<Ink>,
}

impl DesignOptions {
    pub(super) fn design(&self) -> Result<Design> {
        let &Self { paper, margin, gutter, per_page, solutions, solutions_per_page, .. } = self;
        let design = Design {
            paper,
            margin,
            gutter,
            per_page,
            solutions,
            solutions_per_page,
            solution_ink: self.solution_color,
            hides_rating: self.no_rating,
            is_book: self.book,
            title: self.title.clone(),
        };
        design.validate().map_err(|cause| anyhow!(cause))?;
        Ok(design)
    }
}

fn per_page() -> impl TypedValueParser<Value = PerPage> {
    PossibleValuesParser::new(PerPage::NAMES).try_map(|count| count.parse::<PerPage>())
}
