//! The keywords that decide a region, which all fills share.

use gridwise::fill::Tolerance;
use gridwise::internal::{Rule, Spread, StridedLayout, View};
use numpy::{PyArrayDescrMethods, PyUntypedArrayMethods};
use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::PyTuple;
use smallvec::SmallVec;

use crate::array::Given;
use crate::errors::{about, raise};
use crate::frame::{Colour, Frame};
use crate::memory::{self, Shared};
use crate::number::Number;
use crate::objects::{Array, Object};
use crate::rows::{Numbers, flatten};

/// As they were given. `None` stands for a keyword that was left out.
#[derive(Default)]
pub struct Keywords<'py> {
    pub connectivity: Option<Object<'py>>,
    pub tolerance: Option<Object<'py>>,
    pub below: Option<Object<'py>>,
    pub above: Option<Object<'py>>,
    pub floating: Option<Object<'py>>,
    pub r#match: Option<Object<'py>>,
    pub border: Option<Object<'py>>,
    pub within: Option<Object<'py>>,
    pub gap: Option<Object<'py>>,
    pub grow: Option<Object<'py>>,
    /// Only calls that paint have this one.
    pub soft: Option<Object<'py>>,
}

/// Makes a Python function of one whose first argument is the [`Keywords`], which end its
/// signature. They are listed, since `**keywords` would cost a small fill a fifth of its time in
/// dictionaries.
macro_rules! with_keywords {
    ($(#[doc = $doc:tt])* #[pyo3($($options:tt)*)] $($function:tt)*) => {
        with_keywords!(
            @ [connectivity tolerance below above floating r#match border within gap grow]
            [$($doc)*] [$($options)*] $($function)*
        );
    };
    (
        @ [$($keyword:ident)*] [$($doc:tt)*] [signature = ($($own:tt)*), text_signature = $text:tt $(,)?]
        pub fn $name:ident<$py:lifetime>($keywords:ident: $type:ty, $($argument:ident: $kind:ty),* $(,)?)
            -> $result:ty $body:block
    ) => {
        $(#[doc = $doc])*
        #[pyfunction]
        #[pyo3(signature = ($($own)*, $($keyword = None),*), text_signature = $text)]
        #[allow(clippy::too_many_arguments, reason = "Python passes them by name")]
        pub fn $name<$py>($($argument: $kind,)* $($keyword: Option<Object<$py>>),*) -> $result {
            let $keywords: $type = Keywords { $($keyword,)* soft: None };
            $body
        }
    };
}
pub(crate) use with_keywords;

/// Keywords that suit an image, with its masks borrowed.
pub struct Checked<'py> {
    spread: Spread,
    border: Option<Colour>,
    matching: Option<Colour>,
    /// Whether any sample is near enough to `match`.
    pub can_match: bool,
    within: Option<Mask<'py>>,
    hidden: Option<Mask<'py>>,
}

pub struct Mask<'py> {
    memory: Box<dyn Shared + 'py>,
    layout: StridedLayout,
}

impl<'py> Keywords<'py> {
    /// Whether the connectivity is one that only a volume has.
    pub fn wants_volume(&self) -> bool {
        let number = self.connectivity.as_ref().and_then(|given| given.extract().ok());
        number.is_some_and(Number::is_volume_connectivity)
    }

    /// `image` is `None` for a canvas.
    pub fn check(
        &self,
        image: Option<&Given<'py>>,
        frame: &Frame,
        from_edge: bool,
    ) -> PyResult<Checked<'py>> {
        let tolerances = |given: &Object| tolerances(given, frame);
        let both = read("tolerance", &self.tolerance, tolerances)?.unwrap_or_default();
        let (tolerance, for_each) = match *both {
            [one] => (one, &[][..]),
            ref several => (Tolerance::default(), several),
        };
        let side = |name, given| {
            PyResult::Ok(read(name, given, tolerances)?.as_deref().unwrap_or(for_each).to_vec())
        };
        let connectivity =
            read("connectivity", &self.connectivity, |given| given.extract::<Number>())?;
        let mut spread = Spread {
            step_axes: connectivity.map_or(Ok(1), |number| number.step_axes(frame.axes))?,
            tolerance,
            below: side("below", &self.below)?,
            above: side("above", &self.above)?,
            floating: read("floating", &self.floating, |given| given.extract())?
                .unwrap_or_default(),
            gap: read("gap", &self.gap, |given| given.extract::<Number>()?.count("a width"))?
                .unwrap_or(0),
            grow: read("grow", &self.grow, |given| given.extract::<Number>()?.distance())?
                .unwrap_or(0.0),
            soft: read("soft", &self.soft, |given| given.extract())?.unwrap_or_default(),
            ..Spread::default()
        };
        let matching = read("match", &self.r#match, |given| matching(given, frame, &mut spread))?;
        let checked = Checked {
            border: self.border.as_ref().map(|given| frame.colour("border", given)).transpose()?,
            matching,
            can_match: spread
                .match_offsets
                .iter()
                .enumerate()
                .all(|(channel, &it)| spread.reaches(channel, it)),
            spread,
            within: read("within", &self.within, |given| {
                Mask::of(&within(given, image, frame)?, frame)
            })?,
            hidden: image.map_or(Ok(None), |image| Mask::hidden(image, frame))?,
        };
        checked.rule().check(frame.channels, from_edge).map_err(raise)?;
        Ok(checked)
    }
}

impl Checked<'_> {
    pub fn rule(&self) -> Rule<'_> {
        Rule {
            spread: &self.spread,
            border: self.border.as_deref(),
            matching: self.matching.as_deref(),
            within: self.within.as_ref().map(Mask::view),
            hidden: self.hidden.as_ref().map(Mask::view),
        }
    }
}

impl<'py> Mask<'py> {
    fn of(array: &Array<'py>, frame: &Frame) -> PyResult<Self> {
        let (memory, origin) = memory::read(array)?;
        Ok(Self { memory, layout: frame.layout(array, origin) })
    }

    /// A masked array's mask.
    pub fn hidden(image: &Given<'py>, frame: &Frame) -> PyResult<Option<Self>> {
        image.hidden.as_ref().map(|array| Self::of(array, frame)).transpose()
    }

    pub fn view(&self) -> View<'_> {
        View { bytes: self.memory.bytes(), layout: self.layout }
    }
}

/// Converts a keyword if it was given. An error says which it was.
pub fn read<'py, T>(
    name: &str,
    given: &Option<Object<'py>>,
    convert: impl FnOnce(&Object<'py>) -> PyResult<T>,
) -> PyResult<Option<T>> {
    given
        .as_ref()
        .map(|given| convert(given).map_err(|error| about(given.py(), name, error)))
        .transpose()
}

fn tolerances(given: &Object, frame: &Frame) -> PyResult<SmallVec<[Tolerance; 4]>> {
    let mut numbers = Numbers::new();
    flatten(given, 1, &mut numbers)?;
    frame.expect_channels(given.py(), numbers.len())?;
    numbers.into_iter().map(Number::tolerance).collect()
}

/// The colour that stands for `match`, which may be one that the image cannot hold.
fn matching(given: &Object, frame: &Frame, spread: &mut Spread) -> PyResult<Colour> {
    let mut numbers = Numbers::new();
    flatten(given, 1, &mut numbers)?;
    frame.expect_channels(given.py(), numbers.len())?;
    let stand_in = |(channel, number): (usize, &Number)| {
        let [under, over] = number.neighbours(frame.sample_type);
        if spread.reaches(channel, under.1) { under } else { over }
    };
    let (numbers, offsets): (Numbers, Vec<_>) =
        numbers.iter().cycle().take(frame.channels).enumerate().map(stand_in).unzip();
    spread.match_offsets = offsets;
    let mut colour = Colour::new();
    frame.push_colour(given.py(), &numbers, &mut colour).map(|()| colour)
}

fn within<'py>(
    given: &Object<'py>,
    image: Option<&Given<'py>>,
    frame: &Frame,
) -> PyResult<Array<'py>> {
    let py = given.py();
    let numpy = py.import("numpy")?;
    let mask = numpy.getattr("ma")?.call_method1("filled", (given, false))?;
    let mask: Array = numpy.call_method1("asarray", (mask,))?.cast_into()?;
    if !b"biu".contains(&mask.dtype().kind()) {
        let words = format!(
            "expected bools or integers, not 0 where the fill may enter, found {}",
            mask.dtype()
        );
        return Err(PyTypeError::new_err(words));
    }
    if mask.shape() != frame.shape() {
        let expected = PyTuple::new(py, frame.shape())?;
        let words = format!("expected the shape {expected}, found {}", mask.getattr("shape")?);
        return Err(frame.explain(py, PyValueError::new_err(words)));
    }
    // It must stay as it is while the image is painted.
    let Some(image) = image else { return Ok(mask) };
    let is_shared = numpy.call_method1("may_share_memory", (&mask, &image.array))?.is_truthy()?;
    Ok(if is_shared { mask.call_method0("copy")?.cast_into()? } else { mask })
}
