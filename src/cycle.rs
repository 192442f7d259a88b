//! Choices that go round and round, as in a menu.

/// The place `by` on from `at`, in a ring of `count`.
pub fn around(at: usize, by: isize, count: usize) -> usize {
    (at as isize + by).rem_euclid(count.max(1) as isize) as usize
}
