//! Sets of cells, as the bits of a number.

/// The cells of a set, in reading order.
pub(crate) fn cells_of(mut cells: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let cell = (cells != 0).then(|| cells.trailing_zeros() as usize);
        cells &= cells.wrapping_sub(1);
        cell
    })
}
