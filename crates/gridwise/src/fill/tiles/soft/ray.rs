//! A straight line of pixels along one axis.

use crate::fill::strided::{StridedLayout, Voxel};

/// One of the six ways along the axes.
#[derive(Clone, Copy)]
pub struct Heading {
    pub axis: usize,
    /// 1 or -1.
    pub way: isize,
}

impl Heading {
    #[inline(always)]
    pub fn moved(self, at: Voxel, steps: isize) -> Voxel {
        let along = |axis: usize| {
            at[axis].wrapping_add_signed(if axis == self.axis { self.way * steps } else { 0 })
        };
        [along(0), along(1), along(2)]
    }
}

/// Its pixels have indices, from 0 at its origin.
#[derive(Clone, Copy)]
pub struct Ray {
    pub origin: Voxel,
    pub heading: Heading,
    start: usize,
    stride: isize,
    /// The last index that is inside the image.
    pub last: isize,
}

impl Ray {
    #[inline(always)]
    pub fn new(image: &StridedLayout, origin: Voxel, heading: Heading) -> Self {
        let Heading { axis, way } = heading;
        let last = if way > 0 { image.sides[axis] - 1 - origin[axis] } else { origin[axis] };
        Self {
            origin,
            heading,
            start: image.offset(origin),
            stride: way * image.strides[axis],
            last: last.cast_signed(),
        }
    }

    #[inline(always)]
    pub fn at(&self, index: isize) -> Voxel {
        self.heading.moved(self.origin, index)
    }

    #[inline(always)]
    pub fn offset(&self, index: isize) -> usize {
        self.start.wrapping_add_signed(index * self.stride)
    }
}
