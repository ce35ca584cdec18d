//! What an array's axes mean, which positions and colours are checked against.

use gridwise::internal::{Kind, SampleType, StridedLayout, Voxel, has_room_for};
use numpy::{PyArrayDescrMethods, PyUntypedArrayMethods};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use smallvec::SmallVec;

use crate::array::{Given, sample_type};
use crate::errors::{about, raise};
use crate::halting::{guarded, out_of_memory};
use crate::number::Number;
use crate::objects::{Array, Object};
use crate::rows::{Numbers, flatten};

/// A first axis up to this long, before a longer last one, looks like channels.
const MAX_USUAL_CHANNELS: usize = 4;

/// The engines' tables take up to this many bytes for each channel. With more channels than these
/// they would not fit in the allocator's reserve.
const BYTES_PER_CHANNEL: usize = 8 << 10;
const MANY_CHANNELS: usize = 1 << 10;

/// A pixel's bytes, which seldom need an allocation.
pub type Colour = SmallVec<[u8; 16]>;

#[derive(Clone, Copy)]
pub struct Frame {
    /// 2 for an image, and 3 for a volume.
    pub axes: usize,
    pub sides: [usize; 3],
    pub channels: usize,
    pub sample_type: SampleType,
}

impl Frame {
    pub fn new(image: &Given, axes: usize) -> PyResult<Self> {
        let shape = image.array.shape();
        if !(axes..=axes + 1).contains(&shape.len()) {
            let expected = match (axes, shape.len()) {
                (2, 4) => "with (row, col), an image must be H × W or H × W × C",
                (2, _) => "an image must be H × W or H × W × C",
                _ => "a volume must be D × H × W or D × H × W × C",
            };
            return Err(PyValueError::new_err(format!(
                "{expected}, not {}",
                image.array.getattr("shape")?
            )));
        }
        let channels = shape.get(axes).copied().unwrap_or(1);
        if channels > MANY_CHANNELS
            && !guarded(|| has_room_for(channels.saturating_mul(BYTES_PER_CHANNEL)))?
        {
            return Err(out_of_memory());
        }
        Ok(Self {
            axes,
            sides: widened(&shape[..axes], 1),
            channels,
            sample_type: image.sample_type,
        })
    }

    pub fn check_size(&self) -> PyResult<()> {
        StridedLayout::check_size(self.sides, self.channels, self.axes == 3).map_err(raise)
    }

    /// Without the channels.
    pub fn shape(&self) -> &[usize] {
        &self.sides[3 - self.axes..]
    }

    /// Where the samples are in an image of this frame, or in a mask for one.
    pub fn layout(&self, array: &Array, origin: isize) -> StridedLayout {
        let dtype = array.dtype();
        StridedLayout {
            sides: widened(&array.shape()[..self.axes], 1),
            strides: widened(&array.strides()[..self.axes], 0),
            origin,
            channels: array.shape().get(self.axes).copied().unwrap_or(1),
            channel_stride: array.strides().get(self.axes).copied().unwrap_or(0),
            sample_type: sample_type(&dtype).expect("its type was checked"),
            is_swapped: dtype.is_native_byteorder() == Some(false),
            is_volume: self.axes == 3,
        }
    }

    /// Takes one number for each axis.
    #[inline]
    pub fn position(&self, py: Python, numbers: &[Number]) -> PyResult<Voxel> {
        let mut at = [0; 3];
        for (axis, number) in (3 - self.axes..).zip(numbers) {
            let index = number.index(["slice", "row", "column"][axis], 0, self.sides[axis]);
            at[axis] = index.map_err(|error| self.explain(py, error))?;
        }
        Ok(at)
    }

    /// Refuses a count that is neither 1 nor one for each channel.
    #[inline]
    pub fn expect_channels(&self, py: Python, found: usize) -> PyResult<()> {
        if found == 1 || found == self.channels {
            return Ok(());
        }
        let words =
            format!("the image has {} channel(s), but there are {found} numbers", self.channels);
        Err(self.explain(py, PyValueError::new_err(words)))
    }

    /// Appends a colour's bytes. One number stands for every channel.
    #[inline]
    pub fn push_colour(
        &self,
        py: Python,
        numbers: &[Number],
        bytes: &mut impl Extend<u8>,
    ) -> PyResult<()> {
        self.expect_channels(py, numbers.len())?;
        for &number in numbers.iter().cycle().take(self.channels) {
            let bits = number.as_sample(self.sample_type).ok_or_else(|| {
                PyValueError::new_err(format!(
                    "{number} does not fit the image's {}",
                    self.type_name()
                ))
            })?;
            let mut sample = [0; 8];
            self.sample_type.write(bits, &mut sample);
            bytes.extend(sample[..self.sample_type.bytes].iter().copied());
        }
        Ok(())
    }

    /// The bytes of the argument `name`.
    pub fn colour(&self, name: &str, value: &Object) -> PyResult<Colour> {
        let (mut numbers, mut bytes) = (Numbers::new(), Colour::new());
        flatten(value, 1, &mut numbers)
            .and_then(|()| self.push_colour(value.py(), &numbers, &mut bytes))
            .map_err(|error| about(value.py(), name, error))?;
        Ok(bytes)
    }

    /// Adds to an error about the shape, if the last axis seems too long for channels.
    #[cold]
    pub fn explain(&self, py: Python, error: PyErr) -> PyErr {
        let (first, last) = (self.shape()[0], self.channels);
        if last <= MAX_USUAL_CHANNELS {
            return error;
        }
        let mut words = format!("{}. The last axis is read as {last} channels", error.value(py));
        if first <= MAX_USUAL_CHANNELS {
            words += "; if the first holds them, pass np.moveaxis(image, 0, -1)";
        }
        if self.axes == 2 {
            words += ". For a volume, give three numbers for a seed, or connectivity=6";
        }
        PyErr::from_type(error.get_type(py), words)
    }

    fn type_name(&self) -> String {
        let bits = 8 * self.sample_type.bytes;
        match self.sample_type.kind {
            Kind::Bool => "bool".to_owned(),
            Kind::Unsigned => format!("uint{bits}"),
            Kind::Signed => format!("int{bits}"),
            Kind::Float => format!("float{bits}"),
        }
    }
}

/// Two or three values as three, with `first` for the slices that an image lacks.
pub fn widened<T: Copy>(values: &[T], first: T) -> [T; 3] {
    let mut all = [first; 3];
    all[3 - values.len()..].copy_from_slice(values);
    all
}
