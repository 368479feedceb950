//! Layouts that are built on first use. An instruction set has thousands, and most runs meet only a few.

use std::fmt;
use std::ops::Deref;
use std::sync::{Arc, LazyLock, OnceLock};

use super::shortcut::Shortcut;
use super::{Encoding, Layout, Part};
use crate::bits::Pattern;

type Build = Box<dyn FnOnce() -> Box<Layout> + Send>;

/// A [`Layout`], which it dereferences to. The few facts that tell forms apart are here without building it.
pub struct LazyLayout {
    /// As [`Layout::encoding`].
    pub encoding: Arc<Encoding>,
    /// As [`Layout::part`].
    pub part: Part,
    /// As [`Layout::fixed`].
    pub fixed: Pattern,
    layout: LazyLock<Box<Layout>, Build>,
    shortcut: OnceLock<Option<Box<Shortcut>>>,
}

impl LazyLayout {
    /// The layout that `build` gives, which must have this encoding, part and pattern.
    pub(crate) fn new(
        encoding: Arc<Encoding>,
        part: Part,
        fixed: Pattern,
        build: impl FnOnce() -> Layout + Send + 'static,
    ) -> Self {
        Self { encoding, part, fixed, layout: LazyLock::new(Box::new(|| Box::new(build()))), shortcut: OnceLock::new() }
    }

    #[inline(always)]
    pub(super) fn shortcut(&self) -> Option<&Shortcut> {
        self.shortcut.get_or_init(|| Shortcut::of(self).map(Box::new)).as_deref()
    }
}

impl From<Layout> for LazyLayout {
    fn from(layout: Layout) -> Self {
        Self::new(layout.encoding.clone(), layout.part, layout.fixed, || layout)
    }
}

impl Deref for LazyLayout {
    type Target = Layout;

    #[inline]
    fn deref(&self) -> &Layout {
        &self.layout
    }
}

impl fmt::Debug for LazyLayout {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        Layout::fmt(self, f)
    }
}
