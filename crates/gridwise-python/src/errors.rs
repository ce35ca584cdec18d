//! Other libraries' errors as Python's.

use std::fmt::Display;

use pyo3::exceptions::{PyException, PyIndexError, PyValueError};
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

/// The same kind of error, saying which argument or row it is about.
pub fn about(py: Python, subject: impl Display, error: PyErr) -> PyErr {
    // An interrupt is no fault of the argument's.
    if !error.is_instance_of::<PyException>(py) {
        return error;
    }
    PyErr::from_type(error.get_type(py), format!("{subject}: {}", error.value(py)))
}
