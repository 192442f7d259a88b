//! What the screens are made of: menus, notices, and the style that they share.

pub mod faults;
pub mod menu;
pub mod notice;
pub mod speech;
pub mod style;
