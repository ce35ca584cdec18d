//! `Canvas`.

use std::cell::Cell;
use std::sync::{Mutex, PoisonError};

use gridwise::fill::Connectivity;
use gridwise::internal::{Editor, copied};
use numpy::{PyArrayDescr, PyReadonlyArray1, PyUntypedArrayMethods};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::{IntoPyDict, PyInt, PyTuple};

use crate::array::Given;
use crate::call::{Call, axes};
use crate::errors::{about, raise};
use crate::frame::Frame;
use crate::halting::{detached, guarded};
use crate::keywords::Keywords;
use crate::memory;
use crate::number::Number;
use crate::objects::{Array, Object, helpers};
use crate::point::Form;
use crate::region::Region;

/// Where an index's stretches of samples start, how long each is, and the shape of them all.
type Picked<'py> = (PyReadonlyArray1<'py, isize>, usize, Object<'py>);

/// A copy of an image for fills and edits that come one at a time, as clicks do.
///
/// `canvas[index]` reads a part, and `canvas[index] = pixels` writes one, as with an array. Every
/// fill and every write is one step, and the last `history` steps can be undone.
///
/// >>> canvas = gridwise.Canvas([[1, 2, 1, 3]])
/// >>> canvas[0, 1] = 1
/// >>> canvas.fill((0, 0), 9)
/// Region(area=3, bbox=(0, 0, 1, 3))
/// >>> canvas[0, 2:]
/// array([9, 3])
/// >>> canvas.undo().area
/// 3
/// >>> canvas.to_numpy()
/// array([[1, 1, 1, 3]])
#[pyclass(frozen, mapping, module = "gridwise")]
pub struct Canvas {
    frame: Frame,
    shape: Vec<usize>,
    dtype: Py<PyArrayDescr>,
    /// A copy of a masked array's mask.
    hidden: Option<Py<PyAny>>,
    connectivity: Connectivity,
    history: usize,
    /// Locked only without the GIL, so that threads can share it.
    editor: Mutex<Editor>,
}

#[pymethods]
impl Canvas {
    #[new]
    #[pyo3(signature = (image, *, connectivity = Number::Whole(4), history = Number::Whole(100)))]
    #[pyo3(text_signature = "(image, *, connectivity=4, history=100)")]
    fn new(image: &Object, connectivity: Number, history: Number) -> PyResult<Self> {
        let py = image.py();
        let image = Given::new(image, false)?;
        let frame = Frame::new(&image, 2)?;
        frame.check_size()?;
        let connectivity =
            if connectivity.step_axes(2)? == 1 { Connectivity::Four } else { Connectivity::Eight };
        let history = history.count("history")?;

        let [_, rows, columns] = frame.sides;
        let walls = image.hidden.as_ref().map(|hidden| {
            let any =
                hidden.call_method1("reshape", (rows * columns, -1))?.call_method1("any", (1,))?;
            let (memory, _) = memory::read(any.cast()?)?;
            guarded(|| copied(memory.bytes()))
        });
        let dtype = native(&image.array.dtype())?;
        let pixels =
            py.import("numpy")?.call_method1("ascontiguousarray", (&image.array, dtype))?;
        let (memory, _) = memory::read(pixels.cast()?)?;
        let (bytes, walls) = (memory.bytes(), walls.transpose()?);
        let sizes = [rows, columns, frame.channels];
        let editor =
            detached(py, || Editor::new(bytes, sizes, frame.sample_type, connectivity, walls))?;
        let mut editor = editor.map_err(raise)?;
        editor.set_history(history);
        Ok(Self {
            frame,
            shape: image.array.shape().to_vec(),
            dtype: image.array.dtype().unbind(),
            hidden: image
                .hidden
                .map(|hidden| hidden.call_method0("copy").map(Bound::unbind))
                .transpose()?,
            connectivity,
            history,
            editor: Mutex::new(editor),
        })
    }

    /// Repaint the region at `point` as one step, and return it as it was before.
    ///
    /// The arguments are those of `flood_fill`. `connectivity` defaults to the canvas's own.
    #[pyo3(
        signature = (point, value, *, soft = None, connectivity = None, tolerance = None, below = None, above = None, floating = None, r#match = None, border = None, within = None, gap = None, grow = None),
        text_signature = "($self, point, value, *, soft=False, connectivity=None, tolerance=0, below=None, above=None, floating=False, match=None, border=None, within=None, gap=0, grow=0)"
    )]
    #[allow(clippy::too_many_arguments, reason = "Python passes them by name")]
    fn fill<'py>(
        &self,
        point: &Object<'py>,
        value: &Object,
        soft: Option<Object<'py>>,
        connectivity: Option<Object<'py>>,
        tolerance: Option<Object<'py>>,
        below: Option<Object<'py>>,
        above: Option<Object<'py>>,
        floating: Option<Object<'py>>,
        r#match: Option<Object<'py>>,
        border: Option<Object<'py>>,
        within: Option<Object<'py>>,
        gap: Option<Object<'py>>,
        grow: Option<Object<'py>>,
    ) -> PyResult<Region> {
        let py = point.py();
        let connectivity =
            connectivity.or_else(|| Some(PyInt::new(py, self.neighbours()).into_any()));
        let keywords = Keywords {
            connectivity,
            tolerance,
            below,
            above,
            floating,
            r#match,
            border,
            within,
            gap,
            grow,
            soft,
        };
        let call = Call::in_frame(self.frame, None, (Form::of(point)?, point), &keywords)?;
        let (seeds, rule, colour) = (call.seeds(), call.rule(), self.frame.colour("value", value)?);
        Ok(self.with(py, |editor| editor.fill_by(seeds, &rule, &colour))?.into())
    }

    /// Take back the last step and return its region, or None if none is remembered.
    fn undo(&self, py: Python) -> PyResult<Option<Region>> {
        Ok(self.with(py, Editor::undo)?.map(Region::from))
    }

    /// Take again the last step that was undone and return its region, or None if there is none.
    fn redo(&self, py: Python) -> PyResult<Option<Region>> {
        Ok(self.with(py, Editor::redo)?.map(Region::from))
    }

    /// Return the image as it stands, as a new array of the original shape and dtype.
    fn to_numpy<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        self.__getitem__(py.Ellipsis().bind(py))
    }

    #[pyo3(signature = (dtype = None, copy = None))]
    fn __array__<'py>(
        &self,
        py: Python<'py>,
        dtype: Option<Object<'py>>,
        copy: Option<bool>,
    ) -> PyResult<Object<'py>> {
        if copy == Some(false) {
            return Err(PyValueError::new_err("a canvas gives only copies of its pixels"));
        }
        py.import("numpy")?.call_method1("asanyarray", (self.to_numpy(py)?, dtype))
    }

    fn __getitem__<'py>(&self, index: &Object<'py>) -> PyResult<Object<'py>> {
        let py = index.py();
        let numpy = py.import("numpy")?;
        let (starts, length, shape) = self.locate(index)?;
        let part: Array =
            numpy.call_method1("empty", (shape, native(self.dtype.bind(py))?))?.cast_into()?;
        let (mut memory, _) = memory::write(&part)?;
        let stretches = starts.as_slice()?.iter().map(|start| start.cast_unsigned());
        let stretches =
            stretches.zip(memory.bytes().chunks_mut(length * self.frame.sample_type.bytes));
        self.with(py, |editor| {
            stretches.for_each(|(start, bytes)| {
                bytes.copy_from_slice(editor.read(start..start + length));
            });
        })?;
        let mut part =
            part.call_method("astype", (&self.dtype,), Some(&[("copy", false)].into_py_dict(py)?))?;
        if let Some(hidden) = &self.hidden {
            let hidden = hidden.bind(py).get_item(index)?.call_method0("copy")?;
            part = numpy.getattr("ma")?.call_method1("MaskedArray", (part, hidden))?;
        }
        // One sample is a number, as it is from an array.
        if part.getattr("ndim")?.is_truthy()? { Ok(part) } else { part.get_item(()) }
    }

    fn __setitem__(&self, index: &Object, pixels: &Object) -> PyResult<()> {
        let py = index.py();
        let (starts, length, shape) = self.locate(index)?;
        let dtype = native(self.dtype.bind(py))?;
        let pixels = helpers(py)?.call_method1("fitted", (pixels, shape, dtype));
        let (memory, _) =
            memory::read(pixels.map_err(|error| about(py, "pixels", error))?.cast()?)?;
        let stretches = starts.as_slice()?.iter().map(|start| start.cast_unsigned());
        let stretches = stretches.zip(memory.bytes().chunks(length * self.frame.sample_type.bytes));
        self.with(py, |editor| editor.write(stretches)).map(drop)
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Object<'py>, Bound<'py, PyTuple>)> {
        let state = (self.to_numpy(py)?, self.neighbours(), self.history).into_pyobject(py)?;
        Ok((py.get_type::<Self>().getattr("_restore")?, state))
    }

    /// Stored pickles call this, so its name and arguments stay.
    #[staticmethod]
    fn _restore(image: &Object, connectivity: Number, history: Number) -> PyResult<Self> {
        Self::new(image, connectivity, history)
    }
}

impl Canvas {
    /// `None` if the arguments take the canvas's channels for a third axis.
    pub fn call_in_2d<'py>(
        &self,
        point: &Object,
        keywords: &Keywords<'py>,
    ) -> PyResult<Option<Call<'py>>> {
        let form = Form::of(point)?;
        let is_flat = axes(form, self.shape.len(), keywords) == 2;
        is_flat.then(|| Call::in_frame(self.frame, None, (form, point), keywords)).transpose()
    }

    fn neighbours(&self) -> u8 {
        if self.connectivity == Connectivity::Four { 4 } else { 8 }
    }

    fn locate<'py>(&self, index: &Object<'py>) -> PyResult<Picked<'py>> {
        helpers(index.py())?.call_method1("locate", (&self.shape, index))?.extract()
    }

    pub fn with<R: Send>(
        &self,
        py: Python,
        work: impl FnOnce(&mut Editor) -> R + Send,
    ) -> PyResult<R> {
        // A signal's handler runs in the middle of a step, and would wait for ever for the lock.
        thread_local!(static IS_BUSY: Cell<bool> = const { Cell::new(false) });
        if IS_BUSY.replace(true) {
            return Err(PyValueError::new_err(
                "a canvas is in use by the call that was interrupted",
            ));
        }
        // A step that is halted poisons the lock, but leaves the editor whole.
        let outcome =
            detached(py, || work(&mut self.editor.lock().unwrap_or_else(PoisonError::into_inner)));
        IS_BUSY.set(false);
        outcome
    }
}

/// The same type in this machine's byte order.
fn native<'py>(dtype: &Bound<'py, PyArrayDescr>) -> PyResult<Object<'py>> {
    dtype.call_method1("newbyteorder", ("=",))
}
