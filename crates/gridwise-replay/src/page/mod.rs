//! A replay as one web page that needs nothing else.
//!
//! The page's script only applies frames and draws them. Sets of cells are stored once each, as
//! runs or as bits, whichever is shorter; values and their colours are stored once too.

use std::collections::HashMap;
use std::hash::Hash;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Value, json};

use crate::Replay;
use crate::cells::Cells;
use crate::look::{EMPTY, Mark, Rgb, Shape, ink_on};
use crate::stories::Rivalry;

/// The page. `subject` says what is being replayed, and may be any text.
pub fn render(replay: &Replay, subject: &str, rivalry: Option<&Rivalry>) -> String {
    let mut values = Table::default();
    let zero = values.index(0);
    let panes: Vec<_> = [replay]
        .into_iter()
        .chain(rivalry.map(|rivalry| &rivalry.replay))
        .map(|replay| pane(replay, &mut values))
        .collect();
    let (palette, legend) = (
        replay.theme.palette,
        replay
            .theme
            .legend
            .iter()
            .chain(rivalry.iter().flat_map(|rivalry| rivalry.replay.theme.legend)),
    );
    let scale: Vec<_> = palette.scale().into_iter().map(|value| values.index(value)).collect();
    let mut paints = Table::default();
    let data = json!({
        "title": replay.theme.title,
        "subject": subject,
        "panes": panes,
        "rivalry": rivalry.map(|rivalry| json!({ "name": rivalry.name, "explanation": rivalry.explanation, "partsAt": rivalry.parts_at })),
        "values": values.items,
        "valuePaints": values.items.iter().map(|&value| palette.colour(value)).chain([EMPTY]).map(|fill| paints.index(fill)).collect::<Vec<_>>(),
        "blank": palette.is_blank(0).then_some(zero),
        "marks": Mark::ALL.map(|mark| {
            let (shape, badge) = match mark.shape() {
                Shape::Frame => ("frame", ""),
                Shape::Target => ("target", ""),
                Shape::Ring => ("ring", ""),
                Shape::Outline => ("outline", ""),
                Shape::Badge(text, _) => ("badge", text),
            };
            json!({ "label": mark.label(), "shape": shape, "badge": badge, "tint": mark.tint().map(|tint| paints.index(tint)) })
        }),
        "paints": paints.items.iter().map(|&fill| [hex(fill), hex(ink_on(fill))]).collect::<Vec<_>>(),
        "legend": legend.map(|&mark| mark as u8).collect::<Vec<_>>(),
        "scale": scale,
    });
    // The data goes in last, so that nothing in it is taken for a placeholder; and without `<`,
    // nothing in it can close its element.
    include_str!("page.html")
        .replacen("/* style */", include_str!("page.css"), 1)
        .replacen("/* script */", include_str!("page.js"), 1)
        .replacen("/* data */", &data.to_string().replace('<', "\\u003c"), 1)
}

fn hex([red, green, blue]: Rgb) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}

fn pane(replay: &Replay, values: &mut Table<u64>) -> Value {
    let mut sets = Table::default();
    let start: Vec<_> = replay.start.iter().map(|&value| values.index(value)).collect();
    let frames: Vec<_> = replay
        .frames
        .iter()
        .map(|frame| {
            let writes: Vec<_> = frame
                .writes
                .iter()
                .map(|(cells, value)| [sets.index(cells), values.index(*value)])
                .collect();
            let marks = frame.marks.iter().filter(|(_, cells)| cells.runs().len() > 0);
            let marks: Vec<_> =
                marks.map(|(mark, cells)| [sets.index(cells), *mark as usize]).collect();
            let glides: Vec<_> = frame
                .glides
                .iter()
                .map(|glide| [glide.from, glide.to, values.index(glide.value)])
                .collect();
            json!([frame.step, frame.caption, writes, marks, glides])
        })
        .collect();
    let sets: Vec<_> = sets.items.iter().map(|cells| encode(cells, start.len())).collect();
    json!({ "rows": replay.rows, "columns": replay.columns, "start": start, "sets": sets, "frames": frames })
}

/// Gaps and lengths in turn, or a string of one bit a cell.
fn encode(cells: &Cells, total: usize) -> Value {
    // A run takes up to about eight characters, and six cells' bits take one.
    if cells.runs().len() * 8 > total / 6 && cells.runs().len() > 2 {
        let mut bits = vec![0u8; total.div_ceil(8)];
        cells.runs().flatten().for_each(|cell| bits[cell / 8] |= 1 << (cell % 8));
        return BASE64_STANDARD.encode(bits).into();
    }
    let mut end = 0;
    cells
        .runs()
        .flat_map(|run| [run.start - std::mem::replace(&mut end, run.end), run.len()])
        .collect()
}

/// Numbers things in the order in which they first appear.
struct Table<T> {
    items: Vec<T>,
    indices: HashMap<T, usize, foldhash::fast::FixedState>,
}

impl<T> Default for Table<T> {
    fn default() -> Self {
        Self { items: Vec::new(), indices: HashMap::default() }
    }
}

impl<T: Copy + Eq + Hash> Table<T> {
    fn index(&mut self, item: T) -> usize {
        *self.indices.entry(item).or_insert_with(|| {
            self.items.push(item);
            self.items.len() - 1
        })
    }
}
