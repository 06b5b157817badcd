//! How a shape of the outline looks, in any format.

use indicatif::HumanCount;
use ninefold::search::{Event, EventKind};

use crate::picture::outline::Content;
use crate::words::quantity;
use ninefold_api::search::Node;

pub(super) struct Glyph {
    pub(super) kind: Kind,
    pub(super) mark: Option<Mark>,
    pub(super) label: String,
    /// A second line, in smaller type.
    pub(super) detail: Option<String>,
    pub(super) tooltip: String,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    /// On the path to the solution.
    Winning,
    /// On the path where a search with no solution stopped.
    Standing,
    Dead,
    Folded,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Mark {
    DeadEnd,
    Solution,
}

pub(super) struct Colours {
    pub(super) fill: &'static str,
    pub(super) line: &'static str,
    pub(super) text: &'static str,
}

impl Kind {
    pub(super) const ALL: [Self; 4] = [Self::Winning, Self::Standing, Self::Dead, Self::Folded];

    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Winning => "winning",
            Self::Standing => "standing",
            Self::Dead => "dead",
            Self::Folded => "folded",
        }
    }

    pub(super) fn meaning(self) -> &'static str {
        match self {
            Self::Winning => "winning path",
            Self::Standing => "where it stopped",
            Self::Dead => "taken back",
            Self::Folded => "folded, with its number of guesses",
        }
    }

    pub(super) fn colours(self) -> Colours {
        let [fill, line, text] = match self {
            Self::Winning => ["#e3f0ff", "#1259b8", "#0b3570"],
            Self::Standing => ["#fff4dc", "#b26a00", "#5c3700"],
            Self::Dead => ["#ffffff", "#b4bcc6", "#5f6b78"],
            Self::Folded => ["#e9ecf0", "#b4bcc6", "#4a5561"],
        };
        Colours { fill, line, text }
    }

    /// The path is heavy, so that it stands out without colour too.
    pub(super) fn is_heavy(self) -> bool {
        matches!(self, Self::Winning | Self::Standing)
    }
}

impl Glyph {
    pub(super) fn new(content: Content, is_solved: bool) -> Self {
        let (label, tooltip) = match content {
            Content::Node(node) => return Self::node(node, is_solved),
            Content::Subtree(node) => (name(node), format!("{} and all below it", name(node))),
            Content::Siblings { branches, .. } => {
                (format!("+{}", HumanCount(branches)), quantity(branches, "more branch"))
            }
        };
        Self {
            kind: Kind::Folded,
            mark: None,
            label,
            detail: Some(HumanCount(content.guesses()).to_string()),
            tooltip: format!(
                "{tooltip}: {}, all taken back.",
                quantity(content.guesses(), "guess")
            ),
        }
    }

    fn node(node: &Node, is_solved: bool) -> Self {
        let kind = match node.stands || node.guess.is_none() {
            true if is_solved => Kind::Winning,
            true => Kind::Standing,
            false => Kind::Dead,
        };
        let mark = node.ending.as_ref().map(|ending| match ending.kind() {
            EventKind::Solved => Mark::Solution,
            _ => Mark::DeadEnd,
        });
        let ending = node.ending.as_ref().map(Event::to_string).unwrap_or_default();
        let moves = quantity(node.moves.into(), "logical step");
        let tooltip = format!("{}, then {moves}. {ending}", name(node)).trim_end().into();
        let detail = (node.moves > 0).then(|| quantity(node.moves.into(), "step"));
        Self { kind, mark, label: name(node), detail, tooltip }
    }
}

fn name(node: &Node) -> String {
    node.guess.map_or("givens".into(), |guess| guess.to_string())
}
