//! The subscribers of a root, or the listeners of a value.

/// Members in the order they came, each known by the instant at which it did.
#[derive(Clone)]
pub(crate) struct Roster<T> {
    /// A member that goes leaves a gap, except at the end, so that going takes no time.
    slots: Vec<(u64, Option<T>)>,
    len: usize,
}

impl<T> Roster<T> {
    pub const fn new() -> Self {
        Self { slots: Vec::new(), len: 0 }
    }

    /// `since` must be later than that of every member.
    pub fn add(&mut self, since: u64, member: T) {
        self.slots.push((since, Some(member)));
        self.len += 1;
    }

    pub fn remove(&mut self, since: u64) -> Option<T> {
        let slot = self.slots.binary_search_by_key(&since, |(since, _)| *since).ok()?;
        let removed = self.slots[slot].1.take()?;
        self.len -= 1;
        if self.len <= self.slots.len() / 2 {
            self.slots.retain(|(_, member)| member.is_some());
        }
        while self.slots.pop_if(|(_, member)| member.is_none()).is_some() {}
        Some(removed)
    }

    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// When the newest member came, if there is any.
    pub fn newest(&self) -> Option<u64> {
        self.slots.last().map(|(since, _)| *since)
    }

    /// The last member to come at or before `instant`, if it is still here.
    pub fn newest_by(&mut self, instant: u64) -> Option<(u64, &mut T)> {
        let end = self.slots.partition_point(|(since, _)| *since <= instant);
        let (since, member) = self.slots[..end].last_mut()?;
        Some((*since, member.as_mut()?))
    }

    pub fn iter(&self) -> impl Iterator<Item = (u64, &T)> {
        self.slots.iter().filter_map(|(since, member)| Some((*since, member.as_ref()?)))
    }

    pub fn iter_mut(&mut self) -> impl Iterator<Item = (u64, &mut T)> {
        self.slots.iter_mut().filter_map(|(since, member)| Some((*since, member.as_mut()?)))
    }
}

impl<T> Default for Roster<T> {
    fn default() -> Self {
        Self::new()
    }
}
