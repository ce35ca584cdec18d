//! What the header of a list of fills says of its columns.

/// The columns of a header that is more than the two axes and then the colour.
#[derive(Debug)]
pub struct Table {
    pub columns: Vec<Column>,
    /// `None` for spaces.
    pub separator: Option<u8>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Column {
    X,
    Y,
    Colour,
    Other,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Header {
    pub is_row_first: bool,
    pub weight: Weight,
}

/// Of several lines that may be the header, the last of the greatest weight is.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Weight {
    /// It has a header's shape or a row-first one's words, but is not understood.
    Doubtful,
    Comment,
    Header,
}

/// The row's words, and the column's.
type Vocabulary = [&'static str; 2];
const NAMES: Vocabulary = ["y row rows 세로 행", "x col cols column columns 가로 열"];
/// These are everyday words too, and so say nothing in a comment.
const DIRECTIONS: Vocabulary =
    ["top down vertical height line 높이 줄", "left across horizontal width 너비 칸"];
/// These may stand beside an axis's word, or be joined to it.
const FILLERS: &str = "coordinate coords coord position pos pixels pixel px index idx number num no axis \
                       seed point start centre center 좌표 번호 위치 인덱스 픽셀 방향 시작 축 값";
/// Letters that mean an axis only as one of these pairs, of which the first is the row.
const LETTERS: [[&str; 2]; 5] = [["r", "c"], ["i", "j"], ["cy", "cx"], ["py", "px"], ["sr", "sc"]];

/// What a colour's column is called. The second kind counts only where none is of the first.
const COLOURS: [&str; 2] = [
    "colour color fillcolour fillcolor hex rgb 색 색상 색깔 컬러",
    "fill value label grey gray level 값 라벨 레이블",
];

impl Table {
    /// `None` unless `line` names one column for each of X, Y and the colour.
    pub fn of(line: &str) -> Option<Self> {
        let line = line.to_lowercase();
        let separator = [b'\t', b';', b','].into_iter().find(|byte| line.as_bytes().contains(byte));
        let mut is_quoted = false;
        let parts = |character: char| {
            is_quoted ^= character == '"';
            !is_quoted
                && separator.map_or(character.is_whitespace(), |byte| character == byte.into())
        };
        let mut cells: Vec<_> =
            line.split(parts).map(|cell| cell.trim().trim_matches('"')).collect();
        cells.retain(|cell| separator.is_some() || !cell.is_empty());
        while cells.pop_if(|cell| cell.is_empty()).is_some() {}
        if line.starts_with('#')
            || has_number(&line)
            || cells.len() < 3
            || separator.is_none() && cells.len() > 3
        {
            return None;
        }

        let all = |is_it: &dyn Fn(&str) -> bool| {
            Vec::from_iter((0..cells.len()).filter(|&n| is_it(cells[n])))
        };
        let named = |known: &[Vocabulary]| {
            [true, false].map(|axis| all(&|cell| is_row(cell, known) == Some(axis)))
        };
        let lettered = LETTERS.map(|pair| pair.map(|letter| all(&|cell| cell == letter)));
        let axes = [named(&[NAMES]), named(&[NAMES, DIRECTIONS])].into_iter().chain(lettered);
        let (y, x) =
            axes.into_iter().find_map(|[rows, columns]| only(&rows).zip(only(&columns)))?;
        let called = |names: &str| {
            all(&|cell| {
                cell.split(|it: char| !it.is_alphabetic())
                    .any(|word| names.split(' ').any(|name| name == word))
            })
        };
        let mut colours = COLOURS.map(called).into_iter().find(|found| !found.is_empty());
        if cells.len() == 3 && separator.is_some() {
            colours = Some(vec![3 - x - y]).filter(|left| !cells[left[0]].is_empty());
        }
        let colour = only(&colours?).filter(|colour| ![x, y].contains(colour))?;

        let mut columns = vec![Column::Other; cells.len()];
        (columns[x], columns[y], columns[colour]) = (Column::X, Column::Y, Column::Colour);
        (columns.len() > 3 || colour != 2).then_some(Self { columns, separator })
    }
}

fn only(found: &[usize]) -> Option<usize> {
    if let &[one] = found { Some(one) } else { None }
}

/// `4 rows, 4 columns` is a size.
fn has_number(line: &str) -> bool {
    line.split(|character: char| !character.is_alphanumeric() && character != '_')
        .any(|word| word.trim_end_matches(['행', '열']).parse::<u64>().is_ok())
}

impl Header {
    /// What a title line says, if it may be a header.
    pub fn of(line: &str) -> Option<Self> {
        let is_comment = line.starts_with('#');
        let line = line.trim_start_matches('#').to_lowercase();
        // A label may come first, as in `format: y x colour`.
        let line = line.split_once(':').map_or(&*line, |(_, rest)| rest);
        let cells: Vec<_> = line
            .split([',', ';', '\t', '|', '/'])
            .map(|cell| cell.trim_matches([' ', '"']))
            .collect();
        let is_table = cells.iter().filter(|cell| !cell.is_empty()).count() > 1;
        let cells = if is_table { cells } else { line.split_whitespace().collect() };
        // Without separators, a filler that stands alone belongs to the cell before it.
        let stands = |cell: &&str| !cell.is_empty() && (is_table || words(cell).next().is_some());
        let named: Vec<_> = cells.iter().copied().filter(stands).collect();
        let has_number = has_number(line);

        let order = match (is_comment, named.len()) {
            _ if has_number => None,
            (true, 3) => is_row_first(&named, &[NAMES]),
            (true, _) => None,
            (false, _) => is_row_first(&named, &[NAMES, DIRECTIONS]),
        };
        if let Some(is_row_first) = order {
            let weight = if is_comment { Weight::Comment } else { Weight::Header };
            return Some(Self { is_row_first, weight });
        }
        let mut from_a_row = words(line).skip_while(|word| is_row(word, &[NAMES]) != Some(true));
        let hints = !has_number && from_a_row.any(|word| is_row(word, &[NAMES]) == Some(false));
        let has_the_shape = !is_comment && (is_table || cells.len() == 3);
        (hints || has_the_shape).then_some(Self { is_row_first: false, weight: Weight::Doubtful })
    }
}

/// The order, if the first two cells name the two axes, and the third names neither.
fn is_row_first(cells: &[&str], known: &[Vocabulary]) -> Option<bool> {
    let [first, second, rest @ ..] = cells else { return None };
    if let Some([row, _]) =
        LETTERS.iter().find(|&&pair| pair == [*first, *second] || pair == [*second, *first])
    {
        return Some(first == row);
    }
    let is_first = is_row(first, known)?;
    let is_colour = rest.first().is_none_or(|third| is_row(third, &[NAMES]).is_none());
    (is_first != is_row(second, known)? && is_colour).then_some(is_first)
}

/// A cell's words, without their fillers.
fn words(cell: &str) -> impl Iterator<Item = &str> {
    let bare = |mut word| {
        for filler in FILLERS.split_whitespace() {
            word = str::strip_suffix(word, filler)
                .or_else(|| str::strip_prefix(word, filler))
                .unwrap_or(word);
        }
        word
    };
    cell.split(|character: char| !character.is_alphabetic())
        .map(bare)
        .filter(|word| !word.is_empty())
}

/// Whether a cell names the row or the column, if it names just one.
fn is_row(cell: &str, known: &[Vocabulary]) -> Option<bool> {
    let [row, column] = [0, 1].map(|axis| {
        let mut own = known.iter().flat_map(|vocabulary| vocabulary[axis].split(' '));
        own.any(|own| words(cell).any(|word| own == word))
    });
    (row != column).then_some(row)
}
