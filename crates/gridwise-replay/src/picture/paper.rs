//! Shapes and text on pixels. The font is built in.

use std::collections::HashMap;

use ab_glyph::{Font, FontRef, ScaleFont, point};
use tiny_skia::{
    Color, FillRule, LineCap, Paint, Path, PathBuilder, Pixmap, Rect, Stroke, Transform,
};

use crate::look::{Rgb, WHITE};

pub type Point = [f32; 2];

/// One glyph's pixels: each an offset from its origin, and a coverage.
type Stamp = Vec<(i32, i32, f32)>;

pub struct Paper {
    pub pixmap: Pixmap,
    font: FontRef<'static>,
    stamps: HashMap<(char, u32), Stamp>,
}

fn paint([red, green, blue]: Rgb) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, 255);
    paint
}

/// A square with rounded corners; a circle when `radius` is `half`.
pub fn square([x, y]: Point, half: f32, radius: f32) -> Option<Path> {
    if radius >= half {
        return PathBuilder::from_circle(x, y, half);
    }
    let (mut path, flat) = (PathBuilder::new(), half - radius);
    path.move_to(x - flat, y - half);
    path.line_to(x + flat, y - half);
    path.quad_to(x + half, y - half, x + half, y - flat);
    path.line_to(x + half, y + flat);
    path.quad_to(x + half, y + half, x + flat, y + half);
    path.line_to(x - flat, y + half);
    path.quad_to(x - half, y + half, x - half, y + flat);
    path.line_to(x - half, y - flat);
    path.quad_to(x - half, y - half, x - flat, y - half);
    path.close();
    path.finish()
}

impl Paper {
    pub fn new(width: usize, height: usize) -> Self {
        let pixmap = Pixmap::new(width as u32, height as u32).expect("a size within the limits");
        let font = FontRef::try_from_slice(dejavu::sans_condensed::bold()).expect("a valid font");
        let mut paper = Self { pixmap, font, stamps: HashMap::new() };
        paper.clear();
        paper
    }

    pub fn clear(&mut self) {
        self.pixmap.fill(Color::from_rgba8(WHITE[0], WHITE[1], WHITE[2], 255));
    }

    pub fn pixels(&self) -> impl Iterator<Item = Rgb> {
        self.pixmap.data().as_chunks().0.iter().map(|&[red, green, blue, _]| [red, green, blue])
    }

    pub fn fill(&mut self, path: Option<&Path>, colour: Rgb) {
        if let Some(path) = path {
            self.pixmap.fill_path(
                path,
                &paint(colour),
                FillRule::Winding,
                Transform::identity(),
                None,
            );
        }
    }

    pub fn stroke(&mut self, path: Option<&Path>, width: f32, colour: Rgb) {
        if let Some(path) = path {
            let stroke = Stroke { width, line_cap: LineCap::Square, ..Stroke::default() };
            self.pixmap.stroke_path(path, &paint(colour), &stroke, Transform::identity(), None);
        }
    }

    /// A rectangle on whole pixels.
    pub fn block(&mut self, [x, y]: Point, [width, height]: Point, colour: Rgb) {
        if let Some(rect) = Rect::from_xywh(x.round(), y.round(), width, height) {
            self.pixmap.fill_rect(
                rect,
                &Paint { anti_alias: false, ..paint(colour) },
                Transform::identity(),
                None,
            );
        }
    }

    pub fn measure(&self, text: &str, size: f32) -> f32 {
        let font = self.font.as_scaled(size);
        text.chars().map(|character| font.h_advance(font.glyph_id(character))).sum()
    }

    pub fn centred(&mut self, text: &str, [x, y]: Point, size: f32, colour: Rgb) {
        self.write(text, [x - self.measure(text, size) / 2.0, y], size, colour);
    }

    /// Writes from `x`, with the digits' middle at `y`.
    pub fn write(&mut self, text: &str, [mut x, y]: Point, size: f32, colour: Rgb) {
        let (font, width, height) =
            (self.font.as_scaled(size), self.pixmap.width() as i32, self.pixmap.height() as i32);
        let (pixels, baseline) =
            (self.pixmap.data_mut().as_chunks_mut::<4>().0, (y + size * 0.31).round() as i32);
        for character in text.chars() {
            // Thirds of a pixel keep small text evenly spaced.
            let (id, third) = (font.glyph_id(character), (x.fract() * 3.0) as u32);
            let stamp =
                self.stamps.entry((character, size.to_bits() << 2 | third)).or_insert_with(|| {
                    let mut stamp = Stamp::new();
                    if let Some(glyph) = font.outline_glyph(
                        id.with_scale_and_position(size, point(third as f32 / 3.0, 0.0)),
                    ) {
                        let corner = glyph.px_bounds().min;
                        glyph.draw(|x, y, cover| {
                            stamp.push((
                                corner.x as i32 + x as i32,
                                corner.y as i32 + y as i32,
                                cover.min(1.0),
                            ));
                        });
                    }
                    stamp
                });
            for &(right, down, cover) in stamp.iter() {
                let (column, row) = (x as i32 + right, baseline + down);
                if (0..width).contains(&column) && (0..height).contains(&row) {
                    for (old, new) in pixels[(row * width + column) as usize].iter_mut().zip(colour)
                    {
                        *old = (f32::from(*old) * (1.0 - cover) + f32::from(new) * cover).round()
                            as u8;
                    }
                }
            }
            x += font.h_advance(id);
        }
    }
}
