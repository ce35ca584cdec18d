//! `flood`, `region`, `flood_fill` and `fill_many`.

use gridwise::internal::{self, Growing, List, Rule, StridedLayout, View};
use gridwise::limits;
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

use crate::array::{Given, zeros};
use crate::call::{Call, change, inspect};
use crate::canvas::Canvas;
use crate::errors::raise;
use crate::frame::Frame;
use crate::halting::detached;
use crate::keywords::{Keywords, with_keywords};
use crate::memory;
use crate::objects::{Array, Object};
use crate::region::Region;
use crate::rows::for_each_row;

/// What `flood` and `region` look at, with no copy.
enum Subject<'py> {
    Array(Given<'py>),
    Canvas(Bound<'py, Canvas>),
}

impl<'py> Subject<'py> {
    fn new(
        image: &Object<'py>,
        point: &Object,
        keywords: &Keywords<'py>,
    ) -> PyResult<(Self, Call<'py>)> {
        if let Ok(canvas) = image.cast_exact::<Canvas>()
            && let Some(call) = canvas.get().call_in_2d(point, keywords)?
        {
            return Ok((Self::Canvas(canvas.clone()), call));
        }
        let image = Given::new(image, false)?;
        let call = Call::new(&image, point, keywords)?;
        Ok((Self::Array(image), call))
    }

    fn zeros(&self, frame: &Frame) -> PyResult<Array<'py>> {
        match self {
            Self::Array(image) => image.zeros(frame.axes),
            Self::Canvas(canvas) => zeros(canvas.py(), frame.shape()),
        }
    }

    /// Runs `work` on the pixels, without the GIL.
    fn inspect<R: Send>(
        &self,
        call: &Call,
        work: impl FnOnce(View, &Rule) -> R + Send,
    ) -> PyResult<R> {
        let rule = call.rule();
        match self {
            Self::Array(image) => inspect(&image.array, &call.frame, |image| work(image, &rule)),
            Self::Canvas(canvas) => canvas.get().with(canvas.py(), |editor| {
                let (image, hidden) = editor.view();
                work(image, &Rule { hidden, ..rule })
            }),
        }
    }
}

with_keywords!(
    /// Return a bool mask of the region at `point`, with no channels.
    ///
    /// The arguments are those of `flood_fill`. `image` may be a `Canvas`, which is not copied.
    ///
    /// >>> gridwise.flood([[10, 12, 20, 11]], (0, 0), tolerance=5)
    /// array([[ True,  True, False, False]])
    #[pyo3(
        signature = (image, point, *),
        text_signature = "(image, point, *, connectivity=None, tolerance=0, below=None, above=None, floating=False, match=None, border=None, within=None, gap=0, grow=0)"
    )]
    pub fn flood<'py>(
        keywords: Keywords<'py>,
        image: &Object<'py>,
        point: &Object,
    ) -> PyResult<Array<'py>> {
        let (image, call) = Subject::new(image, point, &keywords)?;
        let (seeds, mask) = (call.seeds(), image.zeros(&call.frame)?);
        let (mut memory, _) = memory::write(&mask)?;
        let (zeros, layout) = (memory.bytes(), call.frame.layout(&mask, 0));
        image.inspect(&call, |image, rule| internal::mark(image, seeds, rule, zeros, &layout))?;
        Ok(mask)
    }
);

with_keywords!(
    /// Return the `area`, `bbox` and cropped `mask` of the region at `point`.
    ///
    /// Time and memory follow the region, not the image. The arguments are those of `flood`.
    ///
    /// >>> found = gridwise.region([[0, 1, 1], [0, 0, 1]], (0, 1))
    /// >>> found
    /// Region(area=3, bbox=(0, 1, 2, 3))
    /// >>> found.mask
    /// array([[ True,  True],
    ///        [False,  True]])
    #[pyo3(
        signature = (image, point, *),
        text_signature = "(image, point, *, connectivity=None, tolerance=0, below=None, above=None, floating=False, match=None, border=None, within=None, gap=0, grow=0)"
    )]
    pub fn region<'py>(
        keywords: Keywords<'py>,
        image: &Object<'py>,
        point: &Object,
    ) -> PyResult<Region> {
        let (image, call) = Subject::new(image, point, &keywords)?;
        let seeds = call.seeds();
        let found = image.inspect(&call, |image, rule| internal::select(image, seeds, rule))?;
        Ok(Region::of_footprint(found, call.frame.axes))
    }
);

with_keywords!(
    /// Repaint the region at `point` with `value`. Return the image: a new array, unless
    /// `in_place`.
    ///
    /// `image` is H × W or H × W × C, of bools, integers or floats. `value` is a number, or one for
    /// each channel. `point` is (row, col); (slice, row, col), which makes the image a volume; a
    /// list of such points; or "edge". The region is the pixels of the seed's colour that are
    /// joined to it.
    ///
    /// - soft: also recolour the region's share of each blend on its rim, for smooth edges. The last
    ///   of two or four channels is taken for alpha.
    /// - connectivity: 4 (the default) or 8 in an image; 6 (the default), 18 or 26 in a volume.
    /// - tolerance: how far a channel may be from the seed's. One number, or one for each channel.
    /// - below, above: the two sides of the tolerance, apart.
    /// - floating: measure each pixel from the neighbour that reached it.
    /// - match: measure from this colour. With "edge" it defaults to the one that most pixels there
    ///   match.
    /// - border: fill over every colour but those within the tolerance of this one.
    /// - within: bools or integers, with no channels. The fill enters only where they are not 0.
    /// - gap: do not pass an opening up to this many pixels wide.
    /// - grow: then add every pixel within this distance.
    ///
    /// >>> gridwise.flood_fill([[0, 0, 1], [1, 0, 1]], (0, 0), 7)
    /// array([[7, 7, 1],
    ///        [1, 7, 1]])
    /// >>> gridwise.flood_fill([[0, 7, 0, 9, 0]], (0, 0), 7, border=9)
    /// array([[7, 7, 7, 9, 0]])
    #[pyo3(
        signature = (image, point, value, *, in_place = false, soft = None),
        text_signature = "(image, point, value, *, in_place=False, soft=False, connectivity=None, tolerance=0, below=None, above=None, floating=False, match=None, border=None, within=None, gap=0, grow=0)"
    )]
    pub fn flood_fill<'py>(
        keywords: Keywords<'py>,
        image: &Object<'py>,
        point: &Object,
        value: &Object,
        in_place: bool,
        soft: Option<Object<'py>>,
    ) -> PyResult<Object<'py>> {
        let image = Given::new(image, in_place)?;
        let call = Call::new(&image, point, &Keywords { soft, ..keywords })?;
        let colour = call.frame.colour("value", value)?;
        let (seeds, rule) = (call.seeds(), call.rule());
        let target = image.target()?;
        change(&target, &call.frame, |bytes, image| {
            internal::fill(bytes, image, seeds, &rule, &colour);
        })?;
        image.result(target)
    }
);

with_keywords!(
    /// Apply many fills to an image in order, far faster than one by one. Return the image.
    ///
    /// `operations` holds a (row, col, value) for each. It may be an array, of Q × 3, or Q × (2 +
    /// C) for C channels. If one is bad, nothing changes. Ctrl-C stops it between two fills. The
    /// other arguments are those of `flood_fill`.
    ///
    /// >>> gridwise.fill_many([[1, 2, 1, 3]], [(0, 1, 1), (0, 0, 9)])
    /// array([[9, 9, 9, 3]])
    #[pyo3(
        signature = (image, operations, *, in_place = false, soft = None),
        text_signature = "(image, operations, *, in_place=False, soft=False, connectivity=None, tolerance=0, below=None, above=None, floating=False, match=None, border=None, within=None, gap=0, grow=0)"
    )]
    pub fn fill_many<'py>(
        keywords: Keywords<'py>,
        image: &Object<'py>,
        operations: &Object,
        in_place: bool,
        soft: Option<Object<'py>>,
    ) -> PyResult<Object<'py>> {
        let image = Given::new(image, in_place)?;
        let frame = Frame::new(&image, 2)?;
        let (mut positions, colours) = read_operations(&frame, operations)?;
        frame.check_size()?;
        let keywords = Keywords { soft, ..keywords }.check(Some(&image), &frame, false)?;
        if !keywords.can_match {
            positions.clear();
        }
        let rule = keywords.rule();
        let native = |array: &Array| StridedLayout { is_swapped: false, ..frame.layout(array, 0) };
        image.paint_plain(internal::is_plain(&native(&image.array)), |target| {
            let (mut memory, _) = memory::write(target)?;
            let (bytes, layout) = (memory.bytes(), native(target));
            detached(target.py(), || {
                internal::fill_many(bytes, &layout, &rule, (&positions, &colours));
            })
        })
    }
);

fn read_operations(frame: &Frame, rows: &Object) -> PyResult<(Vec<[u32; 2]>, Vec<u8>)> {
    let (mut positions, mut colours) = (Vec::new(), Vec::new());
    for_each_row(rows, "operation", |numbers| {
        let Some((position, colour @ [_, ..])) = numbers.split_at_checked(2) else {
            return Err(PyValueError::new_err("expected (row, col, value)"));
        };
        if positions.len() == limits::OPERATIONS {
            return Err(raise(gridwise::Error::TooManyOperations));
        }
        colours.make_room(frame.channels * frame.sample_type.bytes);
        frame.push_colour(rows.py(), colour, &mut colours)?;
        let [_, row, column] = frame.position(rows.py(), position)?;
        positions.push_or_halt([row as u32, column as u32]);
        Ok(())
    })?;
    Ok((positions, colours))
}
