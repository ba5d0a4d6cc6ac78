//! Faults that a screen reports and survives.

/// How deep a tree may nest. Nodes below that are left out.
pub const MAX_DEPTH: usize = 256;

/// A tree with this many nodes takes no more. For more items than that, there are virtual collections.
pub const NODE_LIMIT: usize = 1 << 20;

/// How many rounds of handlers answering handlers one input may cause.
pub const SETTLE_LIMIT: usize = 1024;

/// Something that went wrong during a frame. It is logged, returned in [`Output::errors`](crate::Output),
/// and the screen carries on.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A listener panicked, looped or fell behind.
    #[error(transparent)]
    State(#[from] egui_reticle_reactive::Error),
    /// The tree nests deeper than [`MAX_DEPTH`].
    #[error("the tree nests more than {MAX_DEPTH} levels deep; part of it is left out")]
    TooDeep,
    /// The tree has [`NODE_LIMIT`] nodes.
    #[error(
        "the tree has {NODE_LIMIT} nodes, so new ones are left out; a virtual list builds only those in view"
    )]
    TooManyNodes,
    /// Handlers kept answering each other for [`SETTLE_LIMIT`] rounds.
    #[error("handlers keep answering each other, last on {node}; stopped after {SETTLE_LIMIT} rounds")]
    Unsettled {
        /// The node whose handler ran last.
        node: String,
    },
    /// Two items of an [`each`](crate::widgets::each) have one key. Both are shown.
    #[error("two items have the key {key}; they may swap nodes when the list changes")]
    DuplicateKey {
        /// The key, as `Debug` prints it.
        key: String,
    },
    /// A closure or the constructor of a tuple variant was given as an action. It would be emitted, not called.
    #[error(
        "`{setter}` takes an action, not the function `{function}`; give it a value such as \
         `Action::Variant(..)`, or to run a closure use `on_activate` or `on`"
    )]
    FunctionAsAction {
        /// The setter that it was given to.
        setter: &'static str,
        /// The function's type.
        function: &'static str,
    },
    /// No shown node has this id or name.
    #[error("nothing on the screen is named {name:?}")]
    NoSuchNode {
        /// The name that was asked for.
        name: String,
    },
    /// A virtual collection has more cells in view than it will build.
    #[error("{visible} cells are in view, but a virtual collection builds at most {limit}; make them larger")]
    TooManyCells {
        /// How many are in view.
        visible: usize,
        /// How many were built.
        limit: usize,
    },
}
