//! Other libraries' errors as Python's.

use pyo3::exceptions::{PyIndexError, PyValueError};
use pyo3::prelude::*;

pub fn raise(error: gridwise::Error) -> PyErr {
    match error {
        gridwise::Error::Outside { .. } => PyIndexError::new_err(error.to_string()),
        _ => PyValueError::new_err(error.to_string()),
    }
}

pub fn busy(_: numpy::BorrowError) -> PyErr {
    PyValueError::new_err("the array is in use by another call")
}
