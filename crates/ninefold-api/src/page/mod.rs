//! The page's calls: bytes in, JSON out. They know nothing of HTTP.

mod board;
mod drawing;
mod game;
mod generate;
mod list;
#[cfg(feature = "documents")]
mod print;
mod replay;
#[cfg(feature = "pictures")]
mod scan;

use std::str::FromStr;
use std::time::Duration;

use ninefold::diagnose::Checker;
use ninefold::format::write::Target;
use ninefold::logic::{Logic, Teacher};
use ninefold::search::Method;
use ninefold::{Grid, Interrupt, NameError, Position, Status};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use web_time::SystemTime;

use crate::json::{Checked, Compared, Explained, Hinted, Methods, Rated, Solved, Text};
use crate::search::{Tuning, joint_status};
use crate::teaching::{Extent, Hint, Level, Limits, Question};
use game::Game;
pub use list::PuzzleList;
use replay::Replays;

/// A check comes after each key, so a partial answer soon beats a whole one late.
const CHECK_TIMEOUT: Duration = Duration::from_secs(5);
const MOST_SOLUTIONS: usize = 1000;

/// Groups of calls. The static site has a module for each.
pub mod part {
    pub const BASIC: u8 = 1;
    pub const TEACHING: u8 = 2;
    pub const DOCUMENTS: u8 = 4;
    pub const PICTURES: u8 = 8;
}

pub struct Engine {
    input: PuzzleList,
    /// It tells the page whether it has opened this input before.
    launch: String,
    replays: Replays,
}

#[derive(Debug, thiserror::Error)]
pub enum Refusal {
    #[error("there is no such call")]
    NoSuchCall,
    #[error("{0}")]
    BadRequest(String),
    #[error("the time ran out")]
    Stopped,
}

type Answer = Result<Vec<u8>, Refusal>;

/// A game, and the options that some calls have.
#[derive(Deserialize)]
struct Request {
    game: Game,
    #[serde(default)]
    skip: usize,
    #[serde(default)]
    number: u64,
    #[serde(default)]
    seed: u64,
    #[cfg(feature = "documents")]
    #[serde(flatten)]
    printing: print::Options,
    #[serde(default)]
    candidates: bool,
    level: Option<u8>,
    method: Option<String>,
    logic: Option<String>,
    format: Option<String>,
    difficulty: Option<String>,
    technique: Option<String>,
    #[serde(default)]
    variants: Vec<String>,
}

impl Engine {
    pub fn new(input: PuzzleList) -> Self {
        let launch = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_nanos().to_string();
        Self { input, launch, replays: Replays::default() }
    }

    pub fn call(&self, name: &str, body: &[u8], stop: &Interrupt) -> Answer {
        self.call_in::<{ u8::MAX }>(name, body, stop)
    }

    /// It knows only the calls of some [parts](part), so the code of the others is not linked in.
    pub fn call_in<const PARTS: u8>(&self, name: &str, body: &[u8], stop: &Interrupt) -> Answer {
        let [basic, teaching, documents] = const {
            [PARTS & part::BASIC != 0, PARTS & part::TEACHING != 0, PARTS & part::DOCUMENTS != 0]
        };
        let call: &dyn Fn(&Request, Position) -> Answer = match name {
            "input" if basic => return self.input(),
            "read" if basic || documents => return json(&PuzzleList::read(body)),
            #[cfg(feature = "pictures")]
            "scan" if const { PARTS & part::PICTURES != 0 } => return scan::scan(body),
            "shape" if basic => &|request, _| json(&board::Layout::new(&request.game)?),
            "progress" if basic => &|_, position| json(&board::Progress::new(&position)),
            "convert" if teaching => &convert,
            "check" if basic => &check,
            "solve" if basic => &solve,
            "rate" if teaching => &rate,
            #[cfg(feature = "documents")]
            "print" if documents => &print::print,
            "choices" if teaching => &generate::choices,
            "generate" if teaching => &generate::generate,
            "mistakes" if teaching => &|_, position| hint(Level::Region, Logic::None, position),
            "hint" if teaching => &|request, position| hint(request.level()?, Logic::All, position),
            "explain" if teaching => &explain,
            "compare" if teaching => &compare,
            "frame" if teaching => &|request, position| {
                let (method, tuning) = (request.method()?, request.tuning()?);
                self.replays.frame(position.puzzle(), tuning.plan(method), request.number, stop)
            },
            _ => return Err(Refusal::NoSuchCall),
        };
        let request: Request = parse(body)?;
        let position = request.game.position()?;
        // Unlike the command's JSON, these sentences are read beside the board.
        request.game.alphabet()?.spell(|| call(&request, position))
    }

    fn input(&self) -> Answer {
        #[derive(Serialize)]
        struct Input<'a> {
            launch: &'a str,
            #[serde(flatten)]
            list: &'a PuzzleList,
        }
        json(&Input { launch: &self.launch, list: &self.input })
    }
}

impl Request {
    fn level(&self) -> Result<Level, Refusal> {
        Level::numbered(self.level.unwrap_or(1)).ok_or_else(|| bad("the level must be 1, 2 or 3"))
    }

    fn method(&self) -> Result<Method, Refusal> {
        named::<Method>(self.method.as_deref())
    }

    fn tuning(&self) -> Result<Tuning, Refusal> {
        let logic = named::<Logic>(Some(self.logic.as_deref().unwrap_or(Logic::default().name())))?;
        Ok(Tuning { logic, seed: self.seed, ..Tuning::default() })
    }
}

fn check(request: &Request, position: Position) -> Answer {
    let checker = Checker::new().timeout(CHECK_TIMEOUT).candidates(request.candidates);
    let diagnosis = checker.diagnose(position.puzzle());
    json(&Checked::new(position.puzzle(), &diagnosis, None))
}

fn solve(request: &Request, position: Position) -> Answer {
    let (puzzle, skip) = (position.puzzle(), request.skip);
    if skip >= MOST_SOLUTIONS {
        return Err(bad(format!("only the first {MOST_SOLUTIONS} solutions are shown")));
    }
    let outcome = ninefold::solve(puzzle);
    let later: Option<Grid> = (skip > 0).then(|| ninefold::solutions(puzzle).nth(skip)).flatten();
    let solution = if skip > 0 { later.as_ref() } else { outcome.solution() }.map(Text);
    let status = outcome.status().name();
    json(&Solved { puzzle: Some(Text(puzzle)), status, solution, stats: None, message: None })
}

fn rate(_: &Request, position: Position) -> Answer {
    let rating = Teacher::new().grade(position.puzzle());
    let status = rating.err().unwrap_or(Status::Unique).name();
    json(&Rated::new(Some(position.puzzle()), status, rating.ok(), None))
}

fn hint(level: Level, logic: Logic, position: Position) -> Answer {
    let question = Question::Hint(Hint { level, technique: None, extent: Extent::First });
    json(&Hinted::new(Some(&question.answer(position, limits(logic))), level, None))
}

fn explain(_: &Request, position: Position) -> Answer {
    json(&Explained::new(Some(&Question::Explain.answer(position, limits(Logic::All))), None))
}

fn limits(logic: Logic) -> Limits {
    Limits { logic, uniqueness: true, timeout: None }
}

fn compare(request: &Request, position: Position) -> Answer {
    let puzzle = position.puzzle();
    let runs = request.tuning()?.compare(Method::ALL, puzzle);
    let (status, methods) = (joint_status(&runs).name(), Methods(&runs));
    json(&Compared { puzzle: Some(Text(puzzle)), status, methods, message: None })
}

fn convert(request: &Request, position: Position) -> Answer {
    let target = named::<Target>(request.format.as_deref())?;
    json(&board::Written::new(&request.game, &position, target, request.candidates)?)
}

/// A name that is missing gets the same advice as a wrong one.
fn named<T: FromStr<Err = NameError>>(name: Option<&str>) -> Result<T, Refusal> {
    name.unwrap_or_default().parse().map_err(|error: NameError| bad(error.to_string()))
}

fn bad(reason: impl Into<String>) -> Refusal {
    Refusal::BadRequest(reason.into())
}

fn parse<T: DeserializeOwned>(body: &[u8]) -> Result<T, Refusal> {
    serde_json::from_slice(body).map_err(|error| bad(format!("bad JSON: {error}")))
}

fn json(answer: &impl Serialize) -> Answer {
    serde_json::to_vec(answer).map_err(|error| bad(error.to_string()))
}
