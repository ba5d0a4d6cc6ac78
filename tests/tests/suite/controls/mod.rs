//! Holds, tooltips, toasts, carrying, the radial menu and feedback.
