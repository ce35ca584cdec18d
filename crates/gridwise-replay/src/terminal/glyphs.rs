//! Cells and their marks as text.

use crate::look::{Marks, Palette, Shape};

/// The characters that a cell needs besides its number.
pub const PADDING: usize = 3;

/// What goes before the number, after it, and after that.
pub fn around(marks: Marks) -> [char; PADDING] {
    let badge = marks.iter().find_map(|mark| {
        if let Shape::Badge(_, glyph) = mark.shape() { Some(glyph) } else { None }
    });
    let [open, close] = if marks.are_focus() {
        ['[', ']']
    } else if marks.have(Shape::Ring) || marks.have(Shape::Outline) {
        ['(', ')']
    } else {
        return [' ', badge.unwrap_or(' '), ' '];
    };
    [open, close, badge.unwrap_or(' ')]
}

/// Exactly `digits + PADDING` characters.
pub fn cell(palette: Palette, value: u64, marks: Marks, digits: usize) -> String {
    let [open, close, badge] = around(marks);
    let number = if palette.is_blank(value) { ".".to_owned() } else { value.to_string() };
    format!("{:>1$}", format!("{open}{number}{close}{badge}"), digits + PADDING)
}

/// A legend's example of these marks.
pub fn sample(marks: Marks) -> String {
    let [open, close, badge] = around(marks);
    format!("{open}n{close}{badge}").trim().to_owned()
}
