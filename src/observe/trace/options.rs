//! What a trace is asked to show.

use super::{Pictures, Selection};
use crate::machine::Store;
use crate::observe::readback::{Memory, NodeStyle, ReadOptions, Reader};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum View {
    #[default]
    Steps,
    Brief,
    Lets,
    Stack,
    Machine,
}

impl View {
    pub const ALL: [View; 5] = [View::Steps, View::Brief, View::Lets, View::Stack, View::Machine];

    /// As `--view` takes it.
    pub fn name(self) -> String {
        format!("{self:?}").to_lowercase()
    }

    /// Whether its lines are terms alone, as a page shows them.
    pub fn is_of_terms(self) -> bool {
        matches!(self, View::Steps | View::Brief | View::Lets)
    }
}

#[derive(Clone, Debug)]
pub struct Options {
    pub view: View,
    /// See [`ReadOptions::size`].
    pub size: usize,
    pub max_lines: usize,
    /// The steps to show.
    pub from: u64,
    pub to: u64,
    pub selection: Selection,
    pub marks_redexes: bool,
    /// Marks in each line the redex of the next step, which takes a second reading of the machine.
    pub marks_next: bool,
    /// Gives each line a [`Snapshot`](super::Snapshot).
    pub pictures: Option<Pictures>,
}

impl Default for Options {
    fn default() -> Self {
        Options {
            view: View::Steps,
            size: 160,
            max_lines: 500,
            from: 0,
            to: u64::MAX,
            selection: Selection::default(),
            marks_redexes: false,
            marks_next: true,
            pictures: None,
        }
    }
}

impl Options {
    /// Whether the redex of every step must be read, and not only that of one which opens a side calculation.
    pub(super) fn needs_redexes(&self) -> bool {
        self.marks_next || self.pictures.is_some() || !matches!(self.view, View::Steps | View::Brief)
    }

    /// A reader that writes terms as this view does.
    pub(super) fn reader<'r, 'm, 'a>(
        &self,
        store: &'r mut Store<'m, 'a>,
        memory: &'r mut Memory<'a>,
    ) -> Reader<'r, 'm, 'a> {
        let usual = ReadOptions::of(store.settings.strategy, self.size);
        let read_options = match self.view {
            View::Steps | View::Stack => usual,
            View::Brief => ReadOptions { is_brief: true, ..usual },
            View::Lets => ReadOptions { node_style: NodeStyle::Bound, ..usual },
            View::Machine => ReadOptions { node_style: NodeStyle::Named, ..usual },
        };
        Reader::new(store, memory, read_options)
    }
}
