//! The X-ray and the GIF key, through `App`.

mod clips;
mod frames;
mod rig;
mod time;
