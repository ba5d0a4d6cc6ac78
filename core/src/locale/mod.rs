//! Messages in the player's language, from Fluent files.
