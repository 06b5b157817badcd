//! The rules that are drawn as cages, shades, dots, signs and numbers.

use super::{
    Drawing, Figure, Ink, Point, arrowhead, centre, disc, line, outline, rectangle, ring, text,
    towards,
};
use crate::puzzle::rule::lower;
use crate::{Cell, Grid, Rule, RuleKind};

const CAGE_INSET: f32 = 0.08;
const TOTAL: f32 = 0.27;
const OUTSIDE: f32 = 0.42;

pub(super) fn draw(drawing: &mut Drawing, grid: &Grid, rule: &Rule) {
    use RuleKind::*;
    let (shape, cells) = (grid.shape(), rule.cells());
    let shade = |cell: &Cell| rectangle(centre(*cell), [0.5; 2], Ink::Shade);
    let middle = [0, 1]
        .map(|axis| cells.iter().map(|&it| centre(it)[axis]).sum::<f32>() / cells.len() as f32);
    // The usual cells of a dot or a sign share an edge. Others are joined by a line.
    if let ([a, b], WhiteDot | BlackDot | X | V | GreaterThan) = (cells, rule.kind())
        && shape.neighbours(*a).all(|it| it != *b)
    {
        drawing.under.push(line([*a, *b].map(centre), 0.03, Ink::Pencil));
    }
    match rule.kind() {
        Diagonal | FallingDiagonal | RisingDiagonal => {
            for cells in rule.regions(shape) {
                let [from, to] = [cells[0], cells[cells.len() - 1]].map(centre);
                drawing.under.extend(cells.iter().map(shade));
                drawing.over.push(line(
                    [towards(from, to, -0.7), towards(to, from, -0.7)],
                    0.015,
                    Ink::Pencil,
                ));
            }
        }
        Jigsaw if grid.has_rule(Boxes) => rule
            .regions(shape)
            .iter()
            .for_each(|cells| border(drawing, cells, 0.04, Ink::Blue, None)),
        Windoku => drawing.under.extend(rule.regions(shape).iter().flatten().map(shade)),
        ExtraRegion => {
            drawing.under.extend(cells.iter().map(shade));
            border(drawing, cells, 0.04, Ink::Pencil, None);
        }
        Cage | Sum => {
            drawing.inset = Some([0.28, CAGE_INSET + 0.01]);
            border(
                drawing,
                cells,
                CAGE_INSET,
                Ink::Pen,
                Some(if rule.kind() == Cage { 0.08 } else { 0.025 }),
            );
            drawing.over.extend(
                rule.total().into_iter().flat_map(|total| corner(cells, &total.to_string(), false)),
            );
        }
        Clone => {
            let place = grid
                .rules()
                .iter()
                .filter(|it| it.kind() == Clone)
                .position(|it| it == rule)
                .unwrap_or(0);
            for own in <[_; 2]>::from(rule.sides()) {
                drawing.under.extend(own.iter().map(shade));
                border(drawing, own, 0.04, Ink::Pencil, None);
                drawing.over.extend(corner(
                    own,
                    &char::from(b'A' + (place % 26) as u8).to_string(),
                    true,
                ));
            }
        }
        Odd => drawing.under.extend(cells.iter().map(|&it| disc(centre(it), 0.38, Ink::Grey))),
        Even => drawing
            .under
            .extend(cells.iter().map(|&it| rectangle(centre(it), [0.36; 2], Ink::Grey))),
        Minimum | Maximum => {
            drawing.under.extend(cells.iter().map(shade));
            for [own, other] in
                lower::fortress(shape, grid.rules(), rule).into_iter().map(|it| it.map(centre))
            {
                let (from, reach) =
                    if rule.kind() == Maximum { (own, 0.45) } else { (other, 0.35) };
                drawing.over.push(arrowhead(from, towards(own, other, reach), 0.09, Ink::Pen));
            }
        }
        WhiteDot | BlackDot => {
            let inks = if rule.kind() == WhiteDot {
                [Ink::White, Ink::Black]
            } else {
                [Ink::Black, Ink::White]
            };
            drawing.over.extend(ring(
                &[middle],
                if rule.written_number().is_some() { 0.17 } else { 0.125 },
                [Ink::Pen, inks[0]],
            ));
            drawing.over.extend(rule.written_number().map(|it| Figure::Text {
                centre: middle,
                size: 0.22,
                text: it.to_string(),
                ink: inks[1],
            }));
        }
        X | V => drawing.over.extend([
            disc(middle, 0.16, Ink::Paper),
            text(middle, 0.34, rule.kind().name().to_uppercase()),
        ]),
        GreaterThan => {
            let [greater, less] = [cells[0], cells[1]].map(centre);
            drawing.over.extend([
                disc(middle, 0.15, Ink::Paper),
                arrowhead(greater, towards(middle, less, 0.06), 0.12, Ink::Pen),
            ]);
        }
        Quadruple => {
            drawing.over.extend(ring(&[middle], 0.29, [Ink::Pen, Ink::Paper]));
            let rows = Vec::from_iter(rule.digits().chunks(2));
            for (row, digits) in rows.iter().enumerate() {
                let down = (row as f32 - (rows.len() - 1) as f32 / 2.0) * 0.2;
                let digits = Vec::from_iter(digits.iter().map(ToString::to_string)).join(" ");
                drawing.over.push(text([middle[0], middle[1] + down], 0.2, digits));
            }
        }
        LittleKiller | Sandwich => outside(drawing, rule),
        _ => {}
    }
}

fn border(drawing: &mut Drawing, cells: &[Cell], inset: f32, ink: Ink, dash: Option<f32>) {
    let width = if ink == Ink::Blue { 0.05 } else { 0.02 };
    drawing.over.extend(outline::around(cells, inset).into_iter().map(|points| Figure::Line {
        points,
        width,
        ink,
        dash,
    }));
}

/// A label at the top of the first of `cells`, on a patch that hides their border.
fn corner(cells: &[Cell], label: &str, is_right: bool) -> [Figure; 2] {
    let [x, y] = cells.iter().min().map_or([0.0; 2], |&cell| centre(cell));
    let half = label.len() as f32 * TOTAL * 0.31 + 0.015;
    let at: Point = [x + (0.455 - half) * if is_right { 1.0 } else { -1.0 }, y - 0.33];
    [rectangle(at, [half, 0.125], Ink::Paper), text(at, TOTAL, label)]
}

/// A total beyond the edge, before the first cell.
fn outside(drawing: &mut Drawing, rule: &Rule) {
    let ((down, right), first) = (rule.direction(), centre(rule.cells()[0]));
    let back =
        |steps: f32| [first[0] - steps * f32::from(right), first[1] - steps * f32::from(down)];
    let is_diagonal = rule.kind() == RuleKind::LittleKiller;
    drawing.margin = drawing.margin.max(if is_diagonal { 0.9 } else { 0.75 });
    drawing.over.push(text(
        back(if is_diagonal { 1.09 } else { 0.88 }),
        OUTSIDE,
        rule.total().unwrap_or(0),
    ));
    if is_diagonal {
        drawing.over.extend([
            line([back(0.85), back(0.58)], 0.035, Ink::Pen),
            arrowhead(back(1.0), back(0.58), 0.09, Ink::Pen),
        ]);
    }
}
