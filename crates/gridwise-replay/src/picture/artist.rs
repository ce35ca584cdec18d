//! Grids, marks and legends on [`Paper`].

use tiny_skia::PathBuilder;

use super::paper::{Paper, Point, square};
use crate::Replay;
use crate::look::{INK, Marks, Palette, Rgb, Shape, WHITE, ink_on};
use crate::view::View;

pub const FAINT: Rgb = [0x62, 0x68, 0x75];
/// Smaller cells are plain pixels, with no gaps or numbers.
const DETAIL: f32 = 12.0;
const KEY: f32 = 28.0;
const KEY_TEXT: f32 = 16.0;

/// The side of a cell, for a grid that should be about `room` pixels across.
pub fn cell_size(replay: &Replay, room: usize, most: usize) -> usize {
    let side = replay.rows.max(replay.columns);
    // A grid of a judge's puzzle size may outgrow its room, so that its numbers can be read.
    let legible = if side <= 20 { (replay.digits() * 8).clamp(24, most) } else { 1 };
    (room / side).clamp(legible, most)
}

pub struct Artist<'a> {
    pub paper: &'a mut Paper,
    pub palette: Palette,
    /// The grid's top left corner.
    pub origin: Point,
    pub size: f32,
}

impl Artist<'_> {
    fn centre(&self, row: f32, column: f32) -> Point {
        [self.origin[0] + (column + 0.5) * self.size, self.origin[1] + (row + 0.5) * self.size]
    }

    fn cell(&mut self, centre: Point, value: u64, marks: Marks) {
        let (size, fill) = (self.size, self.palette.fill(value, marks));
        if size < DETAIL {
            return self.paper.block(centre.map(|middle| middle - size / 2.0), [size; 2], fill);
        }
        self.paper.fill(
            square(centre, size / 2.0 - (size * 0.03).round().max(0.5), size * 0.12).as_ref(),
            fill,
        );
        let number = value.to_string();
        let font = (size * 0.5).min(size * 1.35 / number.len() as f32);
        if font >= 7.0 && !self.palette.is_blank(value) {
            self.paper.centred(&number, centre, font, ink_on(fill));
        }
    }

    pub fn grid(&mut self, values: &[u64], marks: &[Marks], columns: usize) {
        let centres: Vec<_> = (0..values.len())
            .map(|cell| self.centre((cell / columns) as f32, (cell % columns) as f32))
            .collect();
        (0..values.len()).for_each(|cell| self.cell(centres[cell], values[cell], marks[cell]));
        self.outline(marks, columns);
        let marked = || (0..values.len()).filter(|&cell| marks[cell] != Marks::default());
        // Badges go over their neighbours' frames.
        for badges in [false, true] {
            for (cell, mark) in
                marked().flat_map(|cell| marks[cell].iter().map(move |mark| (cell, mark)))
            {
                if matches!(mark.shape(), Shape::Badge(..)) == badges {
                    self.mark(
                        centres[cell],
                        mark.shape(),
                        ink_on(self.palette.fill(values[cell], marks[cell])),
                    );
                }
            }
        }
    }

    pub fn gliding(&mut self, view: &View, share: f32) {
        let count = view.values.len();
        self.grid(&vec![0; count], &vec![Marks::default(); count], view.replay.columns);
        for (value, row, column) in view.gliding(share) {
            self.cell(self.centre(row, column).map(f32::round), value, Marks::default());
        }
    }

    /// A dark line with a white edge shows on any colour.
    fn edged(&mut self, path: Option<&tiny_skia::Path>, width: f32) {
        self.paper.stroke(path, width * 1.8, WHITE);
        self.paper.stroke(path, width, INK);
    }

    fn outline(&mut self, marks: &[Marks], columns: usize) {
        let inside = |cell: Option<usize>| {
            cell.and_then(|cell| marks.get(cell)).is_some_and(|marks| marks.have(Shape::Outline))
        };
        let mut path = PathBuilder::new();
        for cell in (0..marks.len()).filter(|&cell| inside(Some(cell))) {
            let (row, column) = (cell / columns, cell % columns);
            let [[left, top], [right, bottom]] =
                [-0.5, 0.5].map(|shift| self.centre(row as f32 + shift, column as f32 + shift));
            let sides = [
                (cell.checked_sub(columns), [left, top, right, top]),
                (Some(cell + columns), [left, bottom, right, bottom]),
                ((column > 0).then(|| cell - 1), [left, top, left, bottom]),
                ((column + 1 < columns).then_some(cell + 1), [right, top, right, bottom]),
            ];
            for (_, [x0, y0, x1, y1]) in sides.into_iter().filter(|&(beyond, _)| !inside(beyond)) {
                path.move_to(x0, y0);
                path.line_to(x1, y1);
            }
        }
        self.edged(path.finish().as_ref(), (self.size * 0.08).max(1.0).min(self.size / 4.0));
    }

    fn mark(&mut self, centre @ [x, y]: Point, shape: Shape, ink: Rgb) {
        let size = self.size;
        match shape {
            Shape::Frame => self.edged(
                square(centre, (size * 0.42).max(6.0), size * 0.08).as_ref(),
                (size * 0.06).max(1.5),
            ),
            Shape::Target => self.edged(
                square(centre, (size * 0.36).max(7.0), f32::MAX).as_ref(),
                (size * 0.06).max(1.5),
            ),
            Shape::Ring => self.paper.stroke(
                square(centre, size * 0.33, size).as_ref(),
                (size * 0.04).max(1.0),
                ink,
            ),
            Shape::Outline => {}
            Shape::Badge(text, _) => {
                let (radius, shift) = if size < DETAIL {
                    (size * 0.25, 0.0)
                } else {
                    ((size * 0.17).max((size * 0.26).min(7.5)), size * 0.33)
                };
                let (centre, disc) =
                    ([x + shift, y - shift], square([x + shift, y - shift], radius, radius));
                self.paper.fill(disc.as_ref(), INK);
                if radius >= 5.0 {
                    self.paper.stroke(disc.as_ref(), 1.0, WHITE);
                    self.paper.centred(
                        text,
                        centre,
                        radius * if text.is_ascii() { 1.3 } else { 1.8 },
                        WHITE,
                    );
                }
            }
        }
    }
}

/// Draws the legend in one line from `start`, at the height of its middle, and returns its width.
pub fn legend(paper: &mut Paper, replay: &Replay, start: Point) -> f32 {
    let (palette, mut x) = (replay.theme.palette, start[0]);
    let scale = Some(palette.scale())
        .filter(|scale| !scale.is_empty())
        .map(|scale| ("count", scale, Marks::default()));
    let keys = replay
        .theme
        .legend
        .iter()
        .map(|&mark| (mark.label(), vec![0], Marks::default().with(mark)));
    for (label, values, marks) in keys.chain(scale) {
        // The marks go on an empty cell, which an image does not have.
        let palette = if marks == Marks::default() { palette } else { Palette::Tiles };
        let mut artist =
            Artist { paper, palette, origin: [x.round(), start[1] - KEY / 2.0], size: KEY };
        artist.grid(&values, &vec![marks; values.len()], values.len());
        x += KEY * values.len() as f32 + 8.0;
        paper.write(label, [x, start[1]], KEY_TEXT, FAINT);
        x += paper.measure(label, KEY_TEXT) + 20.0;
    }
    x - 20.0 - start[0]
}

pub fn legend_width(replay: &Replay) -> usize {
    legend(&mut Paper::new(1, 1), replay, [0.0; 2]).ceil() as usize
}
