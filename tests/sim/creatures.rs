//! Tests of the creatures.
