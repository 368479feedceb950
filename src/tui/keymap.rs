//! Tables from keys to actions. The same table answers a key press and fills the footer and the help.

use super::{Input, Key};

/// The keys of one part of the explorer, which has its own type of action.
#[derive(Debug)]
pub struct Keymap<A: 'static> {
    /// Its heading in the help.
    pub title: &'static str,
    /// In the order of the footer and the help.
    pub bindings: &'static [Binding<A>],
}

/// An action, its keys, and how it is explained.
#[derive(Debug)]
pub struct Binding<A> {
    action: A,
    hint: Hint,
}

/// A binding as the footer and the help see it.
#[derive(Clone, Copy, Debug)]
pub struct Hint {
    /// The footer shows the first of them that works at the moment.
    pub keys: &'static [Key],
    /// A word or two for the footer; empty to appear only in the help.
    pub label: &'static str,
    /// A phrase for the help.
    pub help: &'static str,
}

/// A keymap as the footer and the help see it.
#[derive(Clone, Debug)]
pub struct Hints {
    /// The keymap's title.
    pub title: &'static str,
    /// One for each binding.
    pub hints: Vec<Hint>,
}

impl Hints {
    /// The same, but with `key` kept out of the footer.
    pub fn without(mut self, key: Key) -> Self {
        self.hints.iter_mut().filter(|hint| hint.keys.contains(&key)).for_each(|hint| hint.label = "");
        self
    }

    /// Only `key`, for the footer alone: to bring it forward, under a `label` that suits the moment.
    pub fn only(&self, key: Key, label: &'static str) -> Self {
        let hints = self.hints.iter().filter(|hint| hint.keys.contains(&key));
        Self { title: "", hints: hints.map(|hint| Hint { keys: hint.keys, label, help: "" }).collect() }
    }
}

/// Binds `keys` to `action`. See [`Hint`] for `label` and `help`.
pub const fn bind<A>(keys: &'static [Key], action: A, label: &'static str, help: &'static str) -> Binding<A> {
    Binding { action, hint: Hint { keys, label, help } }
}

impl<A: Copy> Keymap<A> {
    /// The action for `input`, if it is one of the keys.
    pub fn action(&self, input: &Input) -> Option<A> {
        let Input::Key(key) = input else { return None };
        self.bindings.iter().find(|binding| binding.hint.keys.contains(key)).map(|binding| binding.action)
    }

    /// What the footer and the help show.
    pub fn hints(&self) -> Hints {
        Hints { title: self.title, hints: self.bindings.iter().map(|binding| binding.hint).collect() }
    }
}
