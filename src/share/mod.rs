//! What leaves the page: links, drafts, answers, snippets and archives.

pub mod answer;
pub mod archive;
pub mod content;
pub mod draft;
pub mod link;
pub mod snippet;

/// The most text that a link or an opened file may hold: 2 MB.
pub const MAX_TEXT_BYTES: usize = 2 << 20;
