//! One grid of a picture, read.

use ninefold::format::Alphabet;
use ninefold::{Cell, Grid, Position, Shape};

use crate::grid::{Borders, Mesh};
use crate::ink::Ink;
use crate::reading::Reading;
use crate::{Error, Picture, looks, network, odds, patch, upright};

/// A puzzle as it was read from a picture.
pub struct Scanned {
    /// The clues, with the player's entries.
    pub position: Position,
    /// The symbols that it is printed in.
    pub alphabet: Alphabet,
    /// The cells that may have been misread.
    pub doubtful: Vec<Cell>,
    pub(crate) mesh: Mesh,
    is_unique: bool,
}

impl Scanned {
    /// Of `meshes`, which are a row or a column apart, the first with one solution; or else the first.
    pub(crate) fn read_best(picture: &Picture, meshes: &[Mesh]) -> Result<Self, Error> {
        let mut readings = meshes.iter().map(|mesh| Self::read(picture, mesh));
        let is_unique = |it: &Result<Self, Error>| it.as_ref().is_ok_and(|it| it.is_unique);
        let first = readings.next().ok_or(Error::NoGrid)?;
        if is_unique(&first) { first } else { readings.find(is_unique).unwrap_or(first) }
    }

    pub(crate) fn read(picture: &Picture, mesh: &Mesh) -> Result<Self, Error> {
        let (mesh, side) = (upright::turn(picture, mesh), mesh.side);
        let patches = patch::cut(picture, &mesh);
        let (guesses, borders) = (network::run(&patches), Borders::new(picture, &mesh));
        let (alphabet, odds) = odds::of(&guesses, side);
        let cells =
            |test: &dyn Fn(usize) -> bool| Vec::from_iter((0..side * side).filter(|&it| test(it)));
        let blanks = cells(&|cell| odds[cell].likeliest() == 0);
        let written = side * side - blanks.len();
        if cells(&|cell| guesses[cell].caged > 0.0).len() * 4 > side * side {
            return Err(Error::Killer);
        } else if written + 1 < side {
            return Err(Error::Empty);
        } else if borders.is_jigsaw() {
            return Err(Error::Jigsaw);
        }
        let shape = borders.shape().ok_or(Error::NoGrid)?;
        let printed = cells(&|cell| odds[cell].likeliest() > 0 && odds[cell].handwritten < 0.0);
        let inks = Vec::from_iter(
            printed.iter().map(|&cell| Ink::new(picture, &mesh, cell, &patches[cell])),
        );
        let looks = looks::of(&inks, &patches, &blanks);
        let choose = |shape| (shape, Reading::choose(shape, &odds, &looks));
        let (shape, reading) = choose(shape);
        // Lines may be too alike to show which way the boxes lie.
        let turned = Shape::new(shape.box_width(), shape.box_height());
        let turned = turned.filter(|&it| it != shape && !reading.is_unique).map(choose);
        let (shape, reading) = turned.filter(|it| it.1.is_unique).unwrap_or((shape, reading));
        let is_unclear =
            |cell: usize| odds[cell].is_strange || odds[cell].of(reading.digits[cell]) < 0.8;
        if !reading.is_unique && cells(&is_unclear).len() * 3 > written {
            return Err(Error::Illegible);
        } else if side != 9 && !reading.is_unique && cells(&|cell| odds[cell].is_strange).len() > 1
        {
            return Err(Error::NoGrid);
        }
        let cell = |&at: &usize| Cell::new((at / side) as u8, (at % side) as u8);
        let doubtful = reading.doubtful.iter().map(cell).collect();
        Ok(Self {
            position: position(shape, &reading).ok_or(Error::Illegible)?,
            alphabet,
            doubtful,
            mesh,
            is_unique: reading.is_unique,
        })
    }

    /// Its x and y in the picture, clockwise from the grid's top left.
    pub fn corners(&self) -> [[f32; 2]; 4] {
        self.mesh.corners().map(|it| [it.x, it.y])
    }

    /// The grid alone, upright and square: red, green and blue for each of `width` by `width` pixels.
    pub fn straightened(&self, picture: &Picture, width: usize) -> Vec<u8> {
        let place =
            |pixel: usize, part: f32| (pixel as f32 + part) * self.mesh.side as f32 / width as f32;
        let pixel = |at: usize| {
            let within = [(0.25, 0.25), (0.75, 0.25), (0.25, 0.75), (0.75, 0.75)];
            let colours = within.map(|(x, y)| {
                picture.colour(self.mesh.at(place(at % width, x), place(at / width, y)))
            });
            [0, 1, 2].map(|channel| {
                (colours.iter().map(|it| u16::from(it[channel])).sum::<u16>() / 4) as u8
            })
        };
        (0..width * width).flat_map(pixel).collect()
    }

    /// Whether it is a printed solution, and no puzzle.
    pub(crate) fn is_solution(&self) -> bool {
        self.position.grid().values().iter().filter(|&&it| it == 0).count() < self.mesh.side
            && self.position.puzzle().values().iter().filter(|&&it| it == 0).count()
                < 2 * self.mesh.side
    }
}

fn position(shape: Shape, reading: &Reading) -> Option<Position> {
    let mut position = Position::new(&Grid::from_values(shape, &reading.clues()).ok()?);
    position.enter_all(&Position::new(&Grid::from_values(shape, &reading.digits).ok()?)).ok()?;
    Some(position)
}
