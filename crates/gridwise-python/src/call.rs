//! One fill's seeds and keywords, checked against its image.

use gridwise::fill::Seeds;
use gridwise::internal::{Rule, StridedLayout, View};
use numpy::PyUntypedArrayMethods;
use pyo3::prelude::*;

use crate::array::Given;
use crate::frame::Frame;
use crate::halting::detached;
use crate::keywords::{Checked, Keywords};
use crate::memory;
use crate::objects::{Array, Object};
use crate::point::{Form, Voxels};

pub struct Call<'py> {
    pub frame: Frame,
    /// `None` is the edge.
    seeds: Option<Voxels>,
    keywords: Checked<'py>,
}

impl<'py> Call<'py> {
    pub fn new(image: &Given<'py>, point: &Object, keywords: &Keywords<'py>) -> PyResult<Self> {
        let form = Form::of(point)?;
        let frame = Frame::new(image, axes(form, image.array.ndim(), keywords))?;
        Self::in_frame(frame, Some(image), (form, point), keywords)
    }

    /// `image` is `None` for a canvas.
    pub fn in_frame(
        frame: Frame,
        image: Option<&Given<'py>>,
        (form, point): (Form, &Object),
        keywords: &Keywords<'py>,
    ) -> PyResult<Self> {
        let seeds = form.read(point, &frame)?;
        frame.check_size()?;
        let keywords = keywords.check(image, &frame, seeds.is_none())?;
        Ok(Self {
            frame,
            seeds: if keywords.can_match { seeds } else { Some(Voxels::new()) },
            keywords,
        })
    }

    pub fn seeds(&self) -> Seeds<'_> {
        self.seeds.as_deref().map_or(Seeds::Edge, Seeds::Voxels)
    }

    pub fn rule(&self) -> Rule<'_> {
        self.keywords.rule()
    }
}

/// 3 if the arguments make an array of this many dimensions a volume, or else 2.
pub fn axes(form: Form, dimensions: usize, keywords: &Keywords) -> usize {
    let is_volume = match form.axes() {
        Some(axes) => axes == 3 && dimensions > 2,
        None => dimensions > 3 || dimensions == 3 && keywords.wants_volume(),
    };
    2 + usize::from(is_volume)
}

/// Runs `work` on the pixels, without the GIL.
pub fn inspect<R: Send>(
    array: &Array,
    frame: &Frame,
    work: impl FnOnce(View) -> R + Send,
) -> PyResult<R> {
    let (memory, origin) = memory::read(array)?;
    let image = View { bytes: memory.bytes(), layout: frame.layout(array, origin) };
    detached(array.py(), || work(image))
}

/// Lets `work` change the pixels, without the GIL.
pub fn change(
    array: &Array,
    frame: &Frame,
    work: impl FnOnce(&mut [u8], &StridedLayout) + Send,
) -> PyResult<()> {
    let (mut memory, origin) = memory::write(array)?;
    let (bytes, layout) = (memory.bytes(), frame.layout(array, origin));
    detached(array.py(), || work(bytes, &layout))
}
