//! The part of a search's tree that a picture shows, and where each shape goes.
//!
//! The path that stands is always shown. Dead subtrees start folded, and are opened breadth first
//! for as long as the picture stays narrow enough to read.

mod layout;
#[cfg(test)]
mod tests;

use std::collections::VecDeque;
use std::ops::Range;

pub(crate) use layout::PITCH;

use layout::Link;
use ninefold_api::search::{Node, SMALL};

/// The width of a tree that is not small, in shapes.
const MOST_COLUMNS: i32 = 14;
const MOST_SHAPES: usize = 200;
/// Random guessing gives the root a child for each start.
const MOST_DEAD_SIBLINGS: usize = 9;

pub(crate) struct Outline<'a> {
    /// The root is first. A parent comes before its children, which are in the order of trying.
    pub shapes: Vec<Shape<'a>>,
    is_small: bool,
}

pub(crate) struct Shape<'a> {
    pub content: Content<'a>,
    pub parent: usize,
    pub depth: usize,
    pub centre: i32,
}

#[derive(Clone, Copy)]
pub(crate) enum Content<'a> {
    Node(&'a Node),
    /// A dead node, folded with all that is below it.
    Subtree(&'a Node),
    /// Dead siblings, folded with all that is below them.
    Siblings {
        branches: u64,
        guesses: u64,
    },
}

impl Content<'_> {
    /// The guesses that it stands for. Over an outline, they add up to those of the search.
    pub(crate) fn guesses(self) -> u64 {
        match self {
            Self::Node(node) => node.guess.is_some().into(),
            Self::Subtree(node) => node.size,
            Self::Siblings { guesses, .. } => guesses,
        }
    }

    pub(crate) fn stands(self) -> bool {
        matches!(self, Self::Node(node) if node.stands)
    }

    pub(crate) fn is_folded(self) -> bool {
        !matches!(self, Self::Node(_))
    }
}

impl<'a> Outline<'a> {
    pub(crate) fn new(root: &'a Node) -> Self {
        let shape = Shape { content: Content::Node(root), parent: 0, depth: 0, centre: 0 };
        let mut outline = Self { shapes: vec![shape], is_small: root.size <= SMALL };
        let mut tip = Some((0, root));
        while let Some((index, node)) = tip {
            let last = outline.open(index, node).last();
            tip = last.zip(node.children.last().filter(|child| child.stands));
        }
        outline.open_what_fits();
        let centres = outline.centres();
        outline.shapes.iter_mut().zip(centres).for_each(|(shape, centre)| shape.centre = centre);
        outline
    }

    fn open_what_fits(&mut self) {
        let mut queue = VecDeque::from_iter(0..self.shapes.len());
        while let Some(index) = queue.pop_front() {
            let Content::Subtree(node) = self.shapes[index].content else { continue };
            if node.children.is_empty() {
                continue;
            }
            let children = self.open(index, node);
            if self.fits() {
                queue.extend(children);
            } else {
                self.shapes.truncate(children.start);
                self.shapes[index].content = Content::Subtree(node);
            }
        }
    }

    /// Unfolds the shape at `index`, which is `node`'s, by one level. Returns its children.
    fn open(&mut self, index: usize, node: &'a Node) -> Range<usize> {
        self.shapes[index].content = Content::Node(node);
        let standing = node.children.last().filter(|child| child.stands);
        let room = if self.is_small { usize::MAX } else { MOST_DEAD_SIBLINGS };
        let dead = node.children.iter().filter(|child| !child.stands).take(room);
        let shown = dead.clone().chain(standing);
        let branches = node.branches - shown.clone().count() as u64;
        let guesses =
            node.size - Content::Node(node).guesses() - shown.map(|child| child.size).sum::<u64>();
        let contents = dead
            .map(
                |child| if child.size > 1 { Content::Subtree(child) } else { Content::Node(child) },
            )
            .chain((branches > 0).then_some(Content::Siblings { branches, guesses }))
            .chain(standing.map(Content::Node));
        let (first, depth) = (self.shapes.len(), self.shapes[index].depth + 1);
        self.shapes.extend(contents.map(|content| Shape {
            content,
            parent: index,
            depth,
            centre: 0,
        }));
        first..self.shapes.len()
    }

    fn fits(&self) -> bool {
        let is_narrow =
            || self.centres().iter().all(|&centre| centre <= (MOST_COLUMNS - 1) * PITCH);
        self.is_small || (self.shapes.len() <= MOST_SHAPES && is_narrow())
    }

    fn centres(&self) -> Vec<i32> {
        let link = |shape: &Shape| Link { parent: shape.parent, is_spine: shape.content.stands() };
        layout::centres(&Vec::from_iter(self.shapes.iter().map(link)))
    }
}
