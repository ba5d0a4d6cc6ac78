//! What a dropdown or a stepper offers: a list, or a range of integers that is never written out.

use std::any::Any;
use std::ops::RangeInclusive;

use super::AsChoice;
use super::integer::{parse, rank, with_rank};
use crate::prelude::*;
use crate::reactive::futures_signals::signal_vec::MutableVec;
use crate::reactive::im::Vector;

/// An option's position. A range can have more options than a `usize` counts.
pub(super) type Index = u128;

/// The options of a dropdown or a stepper. It is made from an array, a `Vec`, a `&List`, a `&MutableVec` or a range.
/// A range of integers takes no memory, however long it is.
#[derive(Clone)]
pub struct Options<O> {
    /// Empty if there is a range.
    pub(super) list: List<O>,
    /// The ranks of the first and the last integer.
    range: Option<[u128; 2]>,
}

impl<O: AsChoice> Options<O> {
    pub(super) fn is_range(&self) -> bool {
        self.range.is_some()
    }

    /// The index of the last option, if there are any.
    pub(super) fn last(&self) -> Option<Index> {
        self.range.map(|[first, last]| last - first).or_else(|| (self.list.len() as Index).checked_sub(1))
    }

    pub(super) fn get(&self, index: Index) -> Option<O> {
        match self.range {
            Some([first, last]) => with_rank(first.checked_add(index).filter(|rank| *rank <= last)?),
            None => self.list.get(index.try_into().ok()?),
        }
    }

    pub(super) fn is_enabled(&self, index: Index) -> bool {
        self.get(index).is_some_and(|option| option.is_enabled())
    }

    /// Where `value` is in the range. A list has to be searched.
    pub(super) fn index_in_range(&self, value: &dyn Any) -> Option<Index> {
        let [first, last] = self.range?;
        rank(value).filter(|rank| *rank <= last)?.checked_sub(first)
    }

    /// The shortest number of the range that starts with these digits.
    pub(super) fn number_starting_with(&self, digits: &str) -> Option<Index> {
        let longer = (0..40).filter_map(|zeros| parse::<O>(&format!("{digits}{}", "0".repeat(zeros))));
        let ends = [0, self.last()?].into_iter().filter_map(|index| self.get(index));
        let matches = longer.chain(ends).filter(|number| number.text().starts_with(digits));
        let found = matches.filter_map(|number| Some((number.text().len(), self.index_in_range(&number)?)));
        found.min().map(|(_, index)| index)
    }
}

impl<O: AsChoice> From<RangeInclusive<O>> for Options<O>
where
    RangeInclusive<O>: Iterator<Item = O>,
{
    fn from(range: RangeInclusive<O>) -> Self {
        match rank(range.start()).zip(rank(range.end())).filter(|(first, last)| first <= last) {
            Some(ends) => Self { list: List::new(), range: Some(ends.into()) },
            None => List::from(range).into(),
        }
    }
}

macro_rules! from_lists {
    ($([$($generics:tt)*] $list:ty),+) => {$(
        impl<O: AsChoice, $($generics)*> From<$list> for Options<O> {
            fn from(list: $list) -> Self {
                Self { list: list.into(), range: None }
            }
        }
    )+};
}

from_lists!([] List<O>, [] &List<O>, [] &MutableVec<O>, [] Vec<O>, [] Vector<O>, [const N: usize] [O; N]);
