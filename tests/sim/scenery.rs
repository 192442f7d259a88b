//! Tests of the scenery.
