//! Demo effects, one to a file.
