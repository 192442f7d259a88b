//! Tests of the game above its rules, with no window: one module a topic.

mod cli;
