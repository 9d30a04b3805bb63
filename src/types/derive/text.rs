//! `Show` and `Read`, which follow the way that each constructor is declared.

use super::writer::{Code, Writer};
use crate::resolve::definitions::ConstructorId;
use crate::resolve::tree::Clause;
use crate::syntax::is_operator;

/// The precedence of application, and that of its arguments.
const APPLICATION: u8 = 10;
const ARGUMENT: u8 = 11;

/// How a constructor is written.
struct Layout<'a> {
    /// It needs brackets where the surrounding precedence is higher.
    shown_at: u8,
    /// A record is shown in brackets as an argument, but may be read without.
    read_at: u8,
    pieces: Vec<Piece<'a>>,
}

enum Piece<'a> {
    Token(&'a str),
    Space,
    /// The next field, at this precedence.
    Field(u8),
}

fn prefix(name: &str) -> Vec<Piece<'_>> {
    if is_operator(name) { ["(", name, ")"].map(Piece::Token).into() } else { vec![Piece::Token(name)] }
}

impl<'a> Writer<'_, 'a> {
    fn layout(&self, id: ConstructorId) -> Layout<'a> {
        use Piece::{Field, Space, Token};
        let checker = self.checker.borrow();
        let constructor = &checker.definitions()[id];
        let mut pieces = prefix(constructor.name);
        if constructor.fields.is_empty() {
            return Layout { shown_at: ARGUMENT, read_at: ARGUMENT, pieces };
        }
        if constructor.is_record {
            for (index, selector) in constructor.fields.iter().filter_map(|field| field.selector).enumerate() {
                pieces.extend(if index == 0 { [Space, Token("{")] } else { [Token(","), Space] });
                pieces.extend(prefix(checker.definitions()[selector].name));
                pieces.extend([Space, Token("="), Space, Field(0)]);
            }
            pieces.push(Token("}"));
            return Layout { shown_at: APPLICATION, read_at: ARGUMENT, pieces };
        }
        if constructor.is_infix {
            let precedence = constructor.fixity.precedence;
            let quote = || (!is_operator(constructor.name)).then_some(Token("`"));
            let operator = [Some(Space), quote(), Some(Token(constructor.name)), quote(), Some(Space)];
            pieces = vec![Field(precedence + 1)];
            pieces.extend(operator.into_iter().flatten().chain([Field(precedence + 1)]));
            return Layout { shown_at: precedence, read_at: precedence, pieces };
        }
        pieces.extend(constructor.fields.iter().flat_map(|_| [Space, Field(ARGUMENT)]));
        Layout { shown_at: APPLICATION, read_at: APPLICATION, pieces }
    }

    pub fn showing(&self) -> Vec<Clause<'a>> {
        let show_one = |&id: &ConstructorId| {
            let ((context, precedence), (pattern, fields)) = (self.variable("d"), self.unpack(id, "x"));
            let (layout, mut fields) = (self.layout(id), fields.into_iter());
            let (mut parts, mut text) = (Vec::new(), String::new());
            let flush = |text: &mut String| {
                (!text.is_empty()).then(|| self.call("showString", &[self.string(&std::mem::take(text))]))
            };
            for piece in layout.pieces {
                match piece {
                    Piece::Token(token) => text.push_str(token),
                    Piece::Space => text.push(' '),
                    Piece::Field(at) => {
                        parts.extend(flush(&mut text));
                        parts.extend(fields.next().map(|field| self.call("showsPrec", &[self.number(at), field])));
                    }
                }
            }
            parts.extend(flush(&mut text));
            let mut body = self.joined(".", parts, self.global("id"));
            if self.field_count(id) > 0 {
                body = self.call("showParen", &[self.call(">", &[precedence, self.number(layout.shown_at)]), body]);
            }
            self.clause(vec![context, pattern], body)
        };
        self.derivation.constructors.iter().map(show_one).collect()
    }

    /// It takes the text too, so that by value a recursive type's parser is not built for ever.
    pub fn reading(&self) -> Clause<'a> {
        let read_one = |(id, layout): (ConstructorId, Layout<'a>)| {
            let then = |parser: Code<'a>, piece: Piece<'a>| match piece {
                Piece::Token(token) => self.call("derivedReadToken", &[parser, self.string(token)]),
                Piece::Space => parser,
                Piece::Field(at) => self.call("derivedReadField", &[parser, self.number(at)]),
            };
            let start = self.call("derivedReadStart", &[self.build(id, &[])]);
            self.pair(self.number(layout.read_at), layout.pieces.into_iter().fold(start, then))
        };
        // GHC gives the shortest parse first, and that is the one that binds most tightly.
        let mut layouts: Vec<_> = self.derivation.constructors.iter().map(|&id| (id, self.layout(id))).collect();
        layouts.sort_by_key(|(_, layout)| std::cmp::Reverse(layout.read_at));
        let alternatives = self.list(layouts.into_iter().map(read_one).collect());
        let ((context, precedence), (input, text)) = (self.variable("d"), self.variable("text"));
        self.clause(vec![context, input], self.call("derivedRead", &[alternatives, precedence, text]))
    }
}
