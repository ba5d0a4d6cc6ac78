//! Fonts, spans, right-to-left text and messages.
