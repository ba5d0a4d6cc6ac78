//! Movement that takes no layout: transforms, easing, entering and leaving.
