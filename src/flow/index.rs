//! Typed indices, and the flat collections that they index.

use std::marker::PhantomData;

pub trait Id: Copy + Ord {
    fn new(index: usize) -> Self;
    fn index(self) -> usize;
}

/// Declares an index type.
macro_rules! define_id {
    ($(#[$doc:meta])* $name:ident) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $name(pub u32);

        impl $crate::flow::Id for $name {
            fn new(index: usize) -> $name {
                $name(index as u32)
            }

            fn index(self) -> usize {
                self.0 as usize
            }
        }
    };
}
pub(crate) use define_id;

/// Consecutive ids.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct IdRange<I> {
    start: u32,
    end: u32,
    id: PhantomData<I>,
}

impl<I: Id> IdRange<I> {
    pub fn new(start: usize, end: usize) -> IdRange<I> {
        IdRange { start: start as u32, end: end as u32, id: PhantomData }
    }

    pub fn iter(self) -> impl DoubleEndedIterator<Item = I> + ExactSizeIterator + Clone {
        self.indices().map(I::new)
    }

    pub fn indices(self) -> std::ops::Range<usize> {
        self.start as usize..self.end as usize
    }

    pub fn len(self) -> usize {
        self.indices().len()
    }

    pub fn is_empty(self) -> bool {
        self.start == self.end
    }

    pub fn first(self) -> Option<I> {
        self.iter().next()
    }

    pub fn last(self) -> Option<I> {
        self.iter().next_back()
    }

    /// Takes in the id that follows the last.
    pub fn grow(&mut self) {
        self.end += 1;
    }
}

/// A list for each key, all in one allocation.
#[derive(Clone, Debug)]
pub struct Groups<K, V> {
    starts: Vec<u32>,
    values: Vec<V>,
    key: PhantomData<K>,
}

impl<K: Id, V: Copy + Default> Groups<K, V> {
    /// Groups pairs whose keys are below `keys`. Each group keeps the order of `pairs`.
    pub fn new(keys: usize, pairs: impl Iterator<Item = (K, V)> + Clone) -> Groups<K, V> {
        // Counting two places to the right lets one array serve as cursors and then as starts.
        let mut starts = vec![0u32; keys + 2];
        for (key, _) in pairs.clone() {
            starts[key.index() + 2] += 1;
        }
        for at in 2..starts.len() {
            starts[at] += starts[at - 1];
        }
        let mut values = vec![V::default(); starts[keys + 1] as usize];
        for (key, value) in pairs {
            let cursor = &mut starts[key.index() + 1];
            values[*cursor as usize] = value;
            *cursor += 1;
        }
        Groups { starts, values, key: PhantomData }
    }

    pub fn get(&self, key: K) -> &[V] {
        &self.values[self.starts[key.index()] as usize..self.starts[key.index() + 1] as usize]
    }
}
