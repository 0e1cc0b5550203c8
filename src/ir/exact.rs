//! Lists that take no more room than they need.

/// Moves a list's items to an allocation of just their size, and leaves its room to be used again.
///
/// Lowered chunks are most of phiscope's memory. `shrink_to_fit` would not do, because an allocator
/// may keep up to twice the size in place.
pub fn exact<T>(list: &mut Vec<T>) -> Vec<T> {
    let mut moved = Vec::with_capacity(list.len());
    moved.append(list);
    moved
}

/// Gives up a list's spare room. That of a very long one was never touched, and costs nothing.
pub fn trim<T>(list: &mut Vec<T>) {
    if list.len() < list.capacity() && size_of_val(&list[..]) < 4 << 20 {
        *list = exact(list);
    }
}
