//! Tests of the elements.
