//! Tests of the optics.
