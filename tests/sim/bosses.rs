//! Tests of the bosses.
