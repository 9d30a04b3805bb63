//! Rendering a document into pieces of text that each know what they are part of.

use pretty::{Render, RenderAnnotated};

use super::Marks;
use crate::machine::Value;

/// What a piece of text is part of.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Style {
    pub marks: Marks,
    /// The heap node that it names.
    pub shared: Option<Value>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Piece {
    pub text: String,
    pub style: Style,
}

pub(super) type Doc = crate::syntax::print::Doc<Style>;

#[derive(Default)]
struct Pieces {
    pieces: Vec<Piece>,
    styles: Vec<Style>,
}

impl Render for Pieces {
    type Error = ();

    fn write_str(&mut self, text: &str) -> Result<usize, ()> {
        let style = self.styles.last().copied().unwrap_or_default();
        match self.pieces.last_mut() {
            Some(last) if last.style == style => last.text.push_str(text),
            _ => self.pieces.push(Piece { text: text.into(), style }),
        }
        Ok(text.len())
    }

    fn fail_doc(&self) {}
}

impl RenderAnnotated<'_, Style> for Pieces {
    fn push_annotation(&mut self, style: &Style) -> Result<(), ()> {
        let mut style = *style;
        style.marks |= self.styles.last().map_or_else(Marks::default, |outer| outer.marks);
        self.styles.push(style);
        Ok(())
    }

    fn pop_annotation(&mut self) -> Result<(), ()> {
        self.styles.pop().map(drop).ok_or(())
    }
}

pub(super) fn render(doc: &Doc, width: usize) -> Vec<Piece> {
    let mut pieces = Pieces::default();
    // Neither these documents nor this sink can fail.
    _ = doc.render_raw(width, &mut pieces);
    pieces.pieces
}
