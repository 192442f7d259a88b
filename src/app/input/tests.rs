//! Rebinding, as a player meets it.
