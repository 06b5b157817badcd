//! Places a tree's shapes from left to right, after Reingold and Tilford: each subtree is laid out
//! by itself, then pushed as close to its elder siblings as their outlines allow.

/// The least distance between the centres of two shapes in a row.
pub(crate) const PITCH: i32 = 80;

/// What the layout needs to know of a shape.
#[derive(Clone, Copy)]
pub(super) struct Link {
    /// It comes before its children, and they are in order. The root is first, and its own parent.
    pub(super) parent: usize,
    /// Whether the parent goes straight above it, and not midway above all its children.
    pub(super) is_spine: bool,
}

/// The leftmost and rightmost centre in each row of a subtree, from the top.
type Contour = Vec<(i32, i32)>;

/// The centre of each shape. The leftmost is at 0.
pub(super) fn centres(links: &[Link]) -> Vec<i32> {
    let mut children = vec![Vec::new(); links.len()];
    links.iter().enumerate().skip(1).for_each(|(index, link)| children[link.parent].push(index));
    let mut contours = vec![Contour::new(); links.len()];
    // At first, each is relative to its parent.
    let mut centres = vec![0; links.len()];
    for (parent, children) in children.iter().enumerate().rev() {
        let mut below = Contour::new();
        for &child in children {
            centres[child] = join(&mut below, &contours[child]);
        }
        let middle = match children.last() {
            Some(&last) if links[last].is_spine => centres[last],
            Some(&last) => centres[last] / 2,
            None => 0,
        };
        children.iter().for_each(|&child| centres[child] -= middle);
        let below = below.iter().map(|(left, right)| (left - middle, right - middle));
        contours[parent] = [(0, 0)].into_iter().chain(below).collect();
    }
    for (index, link) in links.iter().enumerate().skip(1) {
        centres[index] += centres[link.parent];
    }
    let leftmost = centres.iter().copied().min().unwrap_or(0);
    centres.iter().map(|centre| centre - leftmost).collect()
}

/// Adds `next` on the right of `forest`, and returns where its root goes.
fn join(forest: &mut Contour, next: &Contour) -> i32 {
    let gaps = forest.iter().zip(next).map(|((_, right), (left, _))| right - left + PITCH);
    let shift = gaps.max().unwrap_or(0);
    for (row, (left, right)) in next.iter().enumerate() {
        match forest.get_mut(row) {
            Some(span) => span.1 = right + shift,
            None => forest.push((left + shift, right + shift)),
        }
    }
    shift
}

#[cfg(test)]
mod tests {
    use super::*;

    /// In halves of a pitch.
    fn place(parents: &[usize], spine: &[usize]) -> Vec<i32> {
        let link = |(index, &parent)| Link { parent, is_spine: spine.contains(&index) };
        let links: Vec<_> = parents.iter().enumerate().map(link).collect();
        centres(&links).iter().map(|centre| centre * 2 / PITCH).collect()
    }

    #[test]
    fn a_parent_is_midway_above_its_children() {
        assert_eq!(place(&[0], &[]), [0]);
        assert_eq!(place(&[0, 0, 0], &[]), [1, 0, 2]);
    }

    #[test]
    fn the_spine_is_straight() {
        assert_eq!(place(&[0, 0, 0, 2, 2], &[2, 4]), [2, 0, 2, 0, 2]);
    }

    #[test]
    fn subtrees_part_only_as_far_as_the_rows_that_they_share_need() {
        assert_eq!(place(&[0, 0, 0, 1, 1, 1], &[]), [3, 2, 4, 0, 2, 4]);
        assert_eq!(place(&[0, 0, 0, 1, 1, 2, 2], &[]), [3, 1, 5, 0, 2, 4, 6]);
    }
}
