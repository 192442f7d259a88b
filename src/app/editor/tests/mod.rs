//! The editor as a maker meets it, on a host that has only memory.

mod keeping;
mod maker;
mod making;
mod random;
mod rebuilding;
mod seeing;
