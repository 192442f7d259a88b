//! Tests of the talk.
