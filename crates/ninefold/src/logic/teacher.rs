//! The front door to logic: hints, explanations and ratings.

use std::time::Duration;

use super::{
    Difficulty, Grade, Lesson, Logic, Mistake, Rating, Step, TeachingOrder, Technique, path,
    rating_order, variants,
};
use crate::puzzle::rule::LONGEST_SIDE;
use crate::support::clock::Clock;
use crate::{Grid, Outcome, Position, Solver, Status};

/// Gives hints, explains whole paths and rates puzzles.
///
/// It teaches only a puzzle that has exactly one solution, and only from a position with no
/// mistake in it.
///
/// Where the givens alone have one solution, [forbidden](Grid::forbid) digits are taken as marks
/// that the player has struck out, rightly or not. Otherwise they are part of the puzzle.
///
/// ```
/// use ninefold::Position;
/// use ninefold::logic::Teacher;
///
/// let puzzle = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79".parse()?;
/// let lesson = Teacher::new().hint(&Position::new(&puzzle));
/// assert_eq!(lesson.steps()[0].to_string(), "In box 2, only r1c6 can hold 8.");
/// # Ok::<(), ninefold::format::ParseError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Teacher {
    logic: Logic,
    uniqueness: bool,
    technique: Option<Technique>,
    timeout: Option<Duration>,
}

impl Default for Teacher {
    fn default() -> Self {
        Self { logic: Logic::All, uniqueness: true, technique: None, timeout: None }
    }
}

impl Teacher {
    /// A teacher that knows every technique and takes as long as it needs.
    pub fn new() -> Self {
        Self::default()
    }

    /// Keeps hints and explanations to this level.
    ///
    /// ```
    /// # use ninefold::logic::{Logic, Teacher};
    /// let teacher = Teacher::new().logic(Logic::None);
    /// assert!(teacher.hint(&".234..1..1..43..".parse()?).steps().is_empty());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn logic(mut self, logic: Logic) -> Self {
        self.logic = logic;
        self
    }

    /// Whether hints and explanations may [assume](Technique::assumes_uniqueness) one solution.
    ///
    /// ```
    /// # use ninefold::logic::{Teacher, Technique};
    /// # let position = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79".parse()?;
    /// let teacher = Teacher::new().technique(Technique::HiddenRectangle);
    /// assert!(!teacher.hint(&position).steps().is_empty());
    /// assert!(teacher.uniqueness(false).hint(&position).steps().is_empty());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn uniqueness(mut self, uniqueness: bool) -> Self {
        self.uniqueness = uniqueness;
        self
    }

    /// Keeps hints to this technique, whether or not an easier step exists.
    ///
    /// ```
    /// # use ninefold::logic::{Teacher, Technique};
    /// let lesson = Teacher::new().technique(Technique::NakedSingle).hint(&".234..1..1..43..".parse()?);
    /// assert_eq!(lesson.steps()[0].technique(), Technique::NakedSingle);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn technique(mut self, technique: Technique) -> Self {
        self.technique = Some(technique);
        self
    }

    /// Gives up on a puzzle after this long, with [`Status::Unknown`] and the steps found so far.
    ///
    /// ```
    /// # use std::time::Duration;
    /// # use ninefold::{Status, logic::Teacher};
    /// # let hard = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..".parse()?;
    /// assert_eq!(Teacher::new().timeout(Duration::ZERO).explain(&hard).status(), Status::Unknown);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn timeout(mut self, timeout: Duration) -> Self {
        self.timeout = Some(timeout);
        self
    }

    /// The few steps that lead to the next digit, which the last of them writes. If the level of logic
    /// reaches no digit, or one technique is asked for, it is just the easiest step.
    ///
    /// ```
    /// # use ninefold::logic::Teacher;
    /// let lesson = Teacher::new().hint(&".234341221434321".parse()?);
    /// assert_eq!(lesson.steps()[0].placements()[0].to_string(), "r1c1=1");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn hint(&self, position: &Position) -> Lesson {
        self.teach(position, |position, teaching_order, clock| {
            let steps = match self.technique {
                Some(technique) => {
                    steps_of(technique, teaching_order, position, clock).take(1).collect()
                }
                None => {
                    let blanks = position.blank_count() - 1;
                    let mut steps =
                        short_path(position, blanks, teaching_order, clock, path::to_next_digit);
                    if steps.last().is_some_and(|last| last.placements().is_empty())
                        && !clock.has_run_out()
                    {
                        steps.truncate(1);
                    }
                    steps
                }
            };
            let is_complete = steps.last().is_some_and(|last: &Step| {
                self.technique.is_some() || !last.placements().is_empty()
            });
            (steps, is_complete)
        })
    }

    /// Every step that can be made now, easiest first. The techniques from `als-chain` on nearly
    /// always have hundreds, so they are listed only if asked for by name or if there is nothing else.
    ///
    /// ```
    /// # use ninefold::logic::{Teacher, Technique};
    /// let lesson = Teacher::new().all_hints(&".234..1..1..43..".parse()?);
    /// assert!(lesson.steps().len() > 1 && lesson.steps()[0].technique() == Technique::FullHouse);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn all_hints(&self, position: &Position) -> Lesson {
        self.teach(position, |position, teaching_order, clock| match self.technique {
            Some(technique) => {
                (steps_of(technique, teaching_order, position, clock).collect(), false)
            }
            None => (teaching_order.every_step(position, clock), false),
        })
    }

    /// A short path to the solution. No step can be left out, and none is harder than taking the
    /// easiest step each time would need. It ends early if the level of logic is too low for the
    /// puzzle; [`Position::apply`] the steps to see where.
    ///
    /// ```
    /// # use ninefold::logic::Teacher;
    /// let lesson = Teacher::new().explain(&".234..1..1..43..".parse()?);
    /// assert_eq!(lesson.steps().len(), 9, "one for each blank");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn explain(&self, position: &Position) -> Lesson {
        self.teach(position, |position, teaching_order, clock| {
            let steps = short_path(position, 0, teaching_order, clock, path::to_solution);
            let placed: usize = steps.iter().map(|step| step.placements().len()).sum();
            (steps, placed == position.blank_count())
        })
    }

    /// The rating. The scale has its own techniques and order, so of the options only the timeout
    /// counts.
    ///
    /// # Errors
    /// The status of a puzzle that has no rating: it does not have exactly one solution, or the
    /// time ran out. The scale is for classic puzzles only, and any other is [`Status::Unknown`]: see
    /// [`grade`](Self::grade).
    ///
    /// ```
    /// # use ninefold::{Grid, Shape, Status, logic::Teacher};
    /// # let puzzle = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79".parse()?;
    /// assert_eq!(Teacher::new().rate(&puzzle).unwrap().to_string(), "1.2");
    /// assert_eq!(Teacher::new().rate(&Grid::empty(Shape::CLASSIC)), Err(Status::Multiple));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn rate(&self, puzzle: &Grid) -> Result<Rating, Status> {
        if !puzzle.is_classic() {
            return Err(puzzle.conflict().map_or(Status::Unknown, |_| Status::Invalid));
        }
        let clock = Clock::start(self.timeout);
        match Solver::until(clock).solve(puzzle).status() {
            Status::Unique => rating_order::rate(puzzle, clock).ok_or(Status::Unknown),
            status => Err(status),
        }
    }

    /// How hard a puzzle of any size and any rules is. Of the options only the timeout counts.
    ///
    /// # Errors
    /// The status of a puzzle that does not have exactly one solution, or for which the time ran out.
    pub fn grade(&self, puzzle: &Grid) -> Result<Grade, Status> {
        if puzzle.is_classic() {
            return self.rate(puzzle).map(Grade::from);
        }
        let clock = Clock::start(self.timeout);
        let status = Solver::until(clock).solve(puzzle).status();
        if status != Status::Unique {
            return Err(status);
        }
        let (mut position, is_large) =
            (Position::new(puzzle), puzzle.shape().side() > LONGEST_SIDE);
        let grade = variants::grade::advance(
            &mut position,
            if is_large { Difficulty::Expert } else { Difficulty::Extreme },
            clock,
        );
        match position.is_full() {
            true => Ok(grade),
            false if clock.has_run_out() => Err(Status::Unknown),
            false => Ok(Grade {
                difficulty: Difficulty::Extreme,
                technique: Some(Technique::TrialAndError),
                rating: None,
            }),
        }
    }

    /// `find` gives the steps, and whether it is sure that more time would add none.
    fn teach(
        &self,
        position: &Position,
        find: impl FnOnce(&Position, TeachingOrder, Clock) -> (Vec<Step>, bool),
    ) -> Lesson {
        let clock = Clock::start(self.timeout);
        let (position, outcome) = &as_played(position, clock);
        let mut lesson =
            Lesson { status: outcome.status(), mistakes: Vec::new(), steps: Vec::new() };
        let Some(solution) = outcome.solution().filter(|_| lesson.status == Status::Unique) else {
            lesson.mistakes = Mistake::clashes(position);
            return lesson;
        };
        lesson.mistakes = Mistake::all(position, solution);
        if lesson.mistakes.is_empty() && !position.is_full() {
            let (logic, may_assume_uniqueness) = (self.logic, self.uniqueness);
            let (steps, is_complete) = find(
                position,
                TeachingOrder { logic, is_unique: true, may_assume_uniqueness },
                clock,
            );
            lesson.steps = steps;
            if !is_complete && clock.has_run_out() {
                lesson.status = Status::Unknown;
            }
        }
        lesson
    }
}

/// The steps until there are so few `blanks`. `classic` finds them for the ordinary rules, though off 9×9
/// its techniques may run out.
fn short_path(
    position: &Position,
    blanks: usize,
    order: TeachingOrder,
    clock: Clock,
    classic: fn(&Position, TeachingOrder, Clock) -> Vec<Step>,
) -> Vec<Step> {
    let puzzle = position.puzzle();
    if !puzzle.is_variant() {
        let steps = classic(position, order, clock);
        let placed: usize = steps.iter().map(|step| step.placements().len()).sum();
        let may_go_on = !puzzle.is_classic()
            && puzzle.shape().side() <= LONGEST_SIDE
            && order.logic == Logic::All;
        if !may_go_on || position.blank_count() - placed <= blanks || clock.has_run_out() {
            return steps;
        }
    }
    variants::path::find(position, blanks, order, clock)
}

/// The position to teach, and the verdict on its puzzle. Forbidden digits stay part of that puzzle
/// only if the givens need them.
fn as_played(position: &Position, clock: Clock) -> (Position, Outcome) {
    let position = if position.puzzle().needs_marks() {
        position.clone()
    } else {
        position.with_marks_as_players()
    };
    let outcome = Solver::until(clock).solve(position.puzzle());
    (position, outcome)
}

fn steps_of(
    technique: Technique,
    teaching_order: TeachingOrder,
    position: &Position,
    clock: Clock,
) -> impl Iterator<Item = Step> {
    let is_known = !(technique.is_for_variants() && position.puzzle().is_classic());
    (is_known && teaching_order.allows(technique))
        .then(|| technique.steps(position, clock))
        .into_iter()
        .flatten()
}
