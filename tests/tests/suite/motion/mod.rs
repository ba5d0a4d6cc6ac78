//! Transforms, easing, entering and leaving.
