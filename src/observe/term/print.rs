//! Lays a term out, with the fewest brackets that fixity needs. On one line blocks have braces; broken, they use layout.

use pretty::{Pretty, RcAllocator, RcDoc};

use super::pieces::{Doc, Piece, Style, render};
use super::{Kind, Marks, Meaning, Term};
use crate::core::Constant;
use crate::syntax::{Associativity, Fixity, is_operator, prefix};

impl Term<'_> {
    /// The term on one line, without its marks.
    pub fn flat(&self) -> String {
        self.pieces().into_iter().map(|piece| piece.text).collect()
    }

    /// The term on one line.
    pub fn pieces(&self) -> Vec<Piece> {
        render(&Printer { shows_redexes: false }.term(self, Place::TOP), usize::MAX / 2)
    }

    /// The term's lines. Several bindings around the whole term take a line each.
    pub fn layout(&self, width: usize) -> Vec<Vec<Piece>> {
        let printer = Printer { shows_redexes: true };
        let doc = match self.kind {
            Kind::Let
                if self.parts.len() > 2
                    || self.parts[0].parts.len() > 1 && matches!(self.parts[0].kind, Kind::Function) =>
            {
                printer.marked(self, printer.let_in(self, true))
            }
            _ => printer.item(self),
        };
        let mut lines = vec![Vec::new()];
        for piece in render(&doc, width) {
            for (index, text) in piece.text.split('\n').enumerate() {
                if index > 0 {
                    lines.push(Vec::new());
                }
                lines.last_mut().into_iter().for_each(|line| line.push(Piece { text: text.into(), ..piece }));
            }
        }
        lines
    }
}

/// Where a term stands.
#[derive(Clone, Copy)]
struct Place {
    /// The weakest thing that needs no brackets: an operator's precedence plus one, or the constants below.
    strength: u8,
    /// An operator of this fixity needs none either.
    partner: Option<Fixity>,
    /// Nothing follows, so a lambda or a block may run on.
    is_last: bool,
    /// How many calls enclose it.
    depth: u8,
}

const ANYTHING: u8 = 0;
const CALL: u8 = 11;
const ATOM: u8 = 12;
/// Indenting each of many nested calls would leave no room for the innermost.
const DEEPEST_INDENT: u8 = 8;

impl Place {
    const TOP: Place = Place { strength: ANYTHING, partner: None, is_last: true, depth: 0 };

    fn needs_brackets(self, operator: Fixity) -> bool {
        operator.precedence + 1 < self.strength && self.partner != Some(operator)
    }

    fn enclosed(self) -> Place {
        Place { depth: self.depth, ..Place::TOP }
    }

    fn tight(self, strength: u8) -> Place {
        Place { strength, partner: None, is_last: false, depth: self.depth.saturating_add(1) }
    }

    fn operand(self, fixity: Fixity, side: Associativity) -> Place {
        let partner = (fixity.associativity == side).then_some(fixity);
        Place {
            strength: fixity.precedence + 2,
            partner,
            is_last: self.is_last && side == Associativity::Right,
            ..self
        }
    }
}

fn text(text: impl Into<String>) -> Doc {
    RcDoc::text(text.into())
}

fn align(doc: Doc) -> Doc {
    doc.pretty(&RcAllocator).align().into_doc()
}

fn bracketed(open: &'static str, inner: Doc, close: &'static str) -> Doc {
    RcDoc::text(open).append(inner).append(close)
}

/// Each item goes on the current line if it fits there whole.
fn filled(items: impl IntoIterator<Item = Doc>, separator: &'static str, gap: &Doc) -> Doc {
    let mut items = items.into_iter();
    let first = items.next().unwrap_or_else(RcDoc::nil);
    items.fold(first, |doc, item| doc.append(separator).append(gap.clone().append(item).group()))
}

fn when_flat(flat: &str) -> Doc {
    RcDoc::nil().flat_alt(text(flat))
}

fn separated(items: Vec<Doc>) -> Doc {
    RcDoc::intersperse(items, when_flat(";").append(RcDoc::line()))
}

/// A keyword and its block.
fn block(head: Doc, items: Vec<Doc>) -> Doc {
    let items = when_flat(" {").append(RcDoc::line()).append(separated(items)).append(when_flat(" }"));
    head.append(items.nest(2)).group()
}

fn hang(head: Doc, body: Doc) -> Doc {
    head.append(RcDoc::line().append(body).nest(2).group())
}

/// The operator of an application that is written infix.
fn infix_of(term: &Term<'_>) -> Option<Fixity> {
    let (Kind::Apply { is_infix }, [operator, _, _, ..]) = (&term.kind, &term.parts[..]) else { return None };
    let Kind::Name { fixity, .. } = operator.kind else { return None };
    (*is_infix || is_operator(&operator.text)).then_some(fixity)
}

struct Printer {
    shows_redexes: bool,
}

impl Printer {
    fn marked(&self, term: &Term<'_>, doc: Doc) -> Doc {
        let shared = if let Some(Meaning::Shared(node)) = term.meaning() { Some(node) } else { None };
        let doc = if term.marks.is_redex && self.shows_redexes { bracketed("«", doc, "»") } else { doc };
        let style = Style { marks: term.marks, shared };
        if style == Style::default() { doc } else { doc.annotate(style) }
    }

    /// Something that starts a line, and whose other lines are indented.
    fn item(&self, term: &Term<'_>) -> Doc {
        let doc = self.term(term, Place::TOP);
        if infix_of(term).is_some() { doc.nest(2) } else { doc }
    }

    fn items(&self, terms: &[Term<'_>]) -> Vec<Doc> {
        terms.iter().map(|term| self.item(term)).collect()
    }

    fn term(&self, term: &Term<'_>, place: Place) -> Doc {
        let is_negative = matches!(term.kind, Kind::Number) && term.text.starts_with('-');
        let needs_brackets = match (infix_of(term), &term.kind) {
            (Some(fixity), _) if term.parts.len() == 3 => place.needs_brackets(fixity),
            (_, Kind::Apply { .. } | Kind::Record | Kind::Update) => place.strength > CALL,
            (_, Kind::Lambda | Kind::Fallible | Kind::LambdaCase | Kind::If | Kind::Case | Kind::Let) => !place.is_last,
            (_, Kind::Do { .. }) if term.parts.len() == 1 => {
                return self.marked(term, self.term(&term.parts[0], place));
            }
            (_, Kind::Do { .. }) => !place.is_last,
            (_, Kind::Negate | Kind::Annotated | Kind::ConsPattern | Kind::Within) => place.strength > ANYTHING,
            (_, Kind::MultiIf | Kind::View) => true,
            _ => is_negative && place.strength > ANYTHING,
        };
        if needs_brackets {
            bracketed("(", self.marked(term, self.bare(term, place.enclosed())), ")")
        } else {
            self.marked(term, self.bare(term, place))
        }
    }

    fn operator(&self, operator: &Term<'_>) -> Doc {
        let name = &operator.text;
        self.marked(operator, text(if is_operator(name) { name.clone() } else { format!("`{name}`") }))
    }

    /// A chain of operators breaks before one whose right operand would not fit.
    fn infix(&self, term: &Term<'_>, fixity: Fixity, place: Place) -> Doc {
        let mut links = Vec::new();
        self.chain(term, fixity, place, RcDoc::nil(), &mut links);
        RcDoc::concat(links)
    }

    /// `lead` is the operator before the chain's first operand, with its break.
    fn chain(&self, term: &Term<'_>, fixity: Fixity, place: Place, mut lead: Doc, links: &mut Vec<Doc>) {
        for (operand, side) in [(&term.parts[1], Associativity::Left), (&term.parts[2], Associativity::Right)] {
            let place = place.operand(fixity, side);
            let inner = infix_of(operand).filter(|_| operand.parts.len() == 3);
            match inner {
                Some(inner) if operand.marks == Marks::default() && !place.needs_brackets(inner) => {
                    self.chain(operand, inner, place, lead, links)
                }
                // A deep nest of brackets never fits whole, and would take a line for each.
                Some(_) => links.push(lead.group().append(self.term(operand, place))),
                None => links.push(lead.append(self.term(operand, place)).group()),
            }
            lead = RcDoc::line().append(self.operator(&term.parts[0])).append(" ");
        }
    }

    fn call(&self, term: &Term<'_>, place: Place) -> Doc {
        let (function, arguments) = match infix_of(term) {
            Some(fixity) if term.parts.len() == 3 => return self.infix(term, fixity, place),
            Some(fixity) => (bracketed("(", self.infix(term, fixity, place.enclosed()), ")"), &term.parts[3..]),
            None => (self.term(&term.parts[0], place.tight(CALL)), &term.parts[1..]),
        };
        let arguments = arguments.iter().map(|argument| self.term(argument, place.tight(ATOM)));
        if place.depth >= DEEPEST_INDENT {
            return arguments.fold(function, |doc, argument| doc.append(RcDoc::softline()).append(argument));
        }
        filled(std::iter::once(function).chain(arguments), "", &RcDoc::line()).nest(2)
    }

    /// Commas have a space after them only between things that have spaces within them.
    fn commas(&self, parts: &[Term<'_>], place: Place) -> Doc {
        fn is_compact(term: &Term<'_>) -> bool {
            let is_sequence = matches!(term.kind, Kind::Tuple | Kind::List);
            if is_sequence { term.parts.iter().all(is_compact) } else { term.parts.is_empty() }
        }
        let gap = if parts.iter().all(is_compact) { RcDoc::line_() } else { RcDoc::line() };
        filled(parts.iter().map(|part| self.term(part, place.enclosed())), ",", &gap).nest(1)
    }

    fn bindings(&self, bindings: &[Term<'_>]) -> Vec<Doc> {
        let clauses = |binding: &Term<'_>| match binding.kind {
            Kind::Function => self.items(&binding.parts),
            _ => vec![self.item(binding)],
        };
        bindings.iter().flat_map(clauses).collect()
    }

    fn let_in(&self, term: &Term<'_>, is_stacked: bool) -> Doc {
        let Some((body, bindings)) = term.parts.split_last() else { return RcDoc::nil() };
        let (bindings, gap) = if is_stacked {
            (RcDoc::intersperse(self.aligned(bindings), RcDoc::hardline()), RcDoc::hardline())
        } else {
            (separated(self.bindings(bindings)), RcDoc::line())
        };
        align(text("let ").append(align(bindings)).append(gap).append("in ").append(align(self.item(body)))).group()
    }

    /// Bindings with their equals signs one above another, where they are plain names.
    fn aligned(&self, bindings: &[Term<'_>]) -> Vec<Doc> {
        let name_width = |binding: &Term<'_>| match (&binding.kind, &binding.parts[..]) {
            (Kind::Clause { .. }, [name, _]) if name.is_atom() => Some(name.text.chars().count()),
            _ => None,
        };
        let widest = bindings.iter().filter_map(name_width).max().unwrap_or(0);
        let lines = |binding: &Term<'_>| match name_width(binding) {
            Some(width) => vec![self.marked(binding, self.clause(binding, "=", widest - width))],
            None => self.bindings(std::slice::from_ref(binding)),
        };
        bindings.iter().flat_map(lines).collect()
    }

    fn branch(&self, branch: &Term<'_>, sign: &str) -> Doc {
        let Some((body, guards)) = branch.parts.split_last() else { return self.item(branch) };
        let body = match body.kind {
            Kind::Do { .. } | Kind::Case if body.parts.len() > 1 => text(" ").append(self.item(body)),
            _ => hang(RcDoc::nil(), self.item(body)),
        };
        if guards.is_empty() {
            return text(format!(" {sign}")).append(body);
        }
        let guards = guards.iter().map(|guard| self.guard(guard));
        RcDoc::line()
            .append("| ")
            .append(filled(guards, ",", &RcDoc::line()))
            .append(text(format!(" {sign}")))
            .append(body)
            .nest(2)
    }

    /// A type at the end of a guard would take in the arrow after it.
    fn guard(&self, guard: &Term<'_>) -> Doc {
        let place = Place { is_last: false, ..Place::TOP };
        let has_type = guard.all().any(|part| matches!(part.kind, Kind::Annotated));
        let enclosed = |term: &Term<'_>| bracketed("(", self.term(term, Place::TOP), ")");
        match (&guard.kind, &guard.parts[..]) {
            (Kind::Bind, [pattern, subject]) if has_type => {
                self.term(pattern, place).append(" <- ").append(enclosed(subject))
            }
            (Kind::LetStatement, _) => self.term(guard, place),
            _ if has_type => enclosed(guard),
            _ => self.term(guard, place),
        }
    }

    fn clause(&self, clause: &Term<'_>, sign: &str, padding: usize) -> Doc {
        let head = self.term(&clause.parts[0], Place { strength: 1, ..Place::TOP }).append(text(" ".repeat(padding)));
        let rest = clause.parts[1..].iter().map(|part| match part.kind {
            Kind::Where => RcDoc::line().append(block(text("where"), self.bindings(&part.parts))).nest(2),
            _ => self.branch(part, sign),
        });
        head.append(RcDoc::concat(rest)).group()
    }

    fn statement(&self, statement: &Term<'_>) -> Doc {
        // The `in` of a `let` that started a statement would start another.
        self.term(statement, Place { is_last: !matches!(statement.kind, Kind::Let), ..Place::TOP }).nest(2)
    }

    fn bare(&self, term: &Term<'_>, place: Place) -> Doc {
        let parts = &term.parts[..];
        let inner = |index: usize| self.term(&parts[index], place.enclosed());
        let closed = |index: usize| self.term(&parts[index], Place { is_last: false, ..place.enclosed() });
        let atom = |part: &Term<'_>| self.term(part, place.tight(ATOM));
        match &term.kind {
            Kind::Name { .. } => text(prefix(&term.text)),
            Kind::Number => text(&term.text),
            Kind::Char(code) => text(Constant::Char(*code).to_string()),
            Kind::String(codes) => text(Constant::String(codes.clone()).to_string()),
            Kind::Hole => text("###"),
            Kind::Elided | Kind::Node(_) => text("…"),
            Kind::Within => bracketed("… (", inner(0), ") …"),
            Kind::Missing => RcDoc::nil(),
            Kind::Wildcard => text("_"),
            Kind::Apply { .. } => self.call(term, place),
            Kind::Negate => text("-").append(self.term(&parts[0], place.tight(8))),
            Kind::Section => self.section(term, place),
            Kind::Tuple => bracketed("(", self.commas(parts, place), ")"),
            Kind::List => bracketed("[", self.commas(parts, place), "]"),
            Kind::Opaque => bracketed("‹", self.commas(parts, place), "›"),
            Kind::Range { has_step, has_end } => {
                let end = if *has_end { text(" ").append(inner(parts.len() - 1)) } else { RcDoc::nil() };
                bracketed("[", self.commas(&parts[..=usize::from(*has_step)], place).append(" ..").append(end), "]")
            }
            Kind::Lambda => {
                let patterns = RcDoc::intersperse(parts[..parts.len() - 1].iter().map(atom), " ");
                let gap = if matches!(parts[0].kind, Kind::Prefixed) { "\\ " } else { "\\" };
                hang(text(gap).append(patterns).append(" ->"), inner(parts.len() - 1))
            }
            // A plain lambda would be an error where the block calls `fail`.
            Kind::Fallible => {
                let rest = if let Kind::Do { .. } = parts[1].kind { &parts[1].parts[..] } else { &parts[1..] };
                let statements =
                    std::iter::once(closed(0).append(" <- return it'")).chain(rest.iter().map(|it| self.statement(it)));
                block(text("\\it' -> do"), statements.collect())
            }
            Kind::LambdaCase => block(text("\\case"), self.items(parts)),
            Kind::If => {
                let branch = |keyword: &str, index: usize| RcDoc::line().append(text(keyword)).append(inner(index));
                text("if ").append(inner(0)).append(branch("then ", 1).append(branch("else ", 2)).nest(2)).group()
            }
            Kind::MultiIf => text("if").append(RcDoc::concat(parts.iter().map(|it| self.branch(it, "->")))).group(),
            Kind::Case => block(bracketed("case ", inner(0), " of"), self.items(&parts[1..])),
            Kind::Clause { is_equation } => self.clause(term, if *is_equation { "=" } else { "->" }, 0),
            Kind::Branch => self.branch(term, "=").group(),
            Kind::Where | Kind::Function => separated(self.bindings(parts)).group(),
            Kind::Let => self.let_in(term, false),
            Kind::Do { .. } => block(text("do"), parts.iter().map(|it| self.statement(it)).collect()),
            Kind::Comprehension => {
                let qualifiers = filled((1..parts.len()).map(inner), ",", &RcDoc::line());
                bracketed("[", closed(0).append(RcDoc::line().append("| ").append(qualifiers).nest(1).group()), "]")
            }
            Kind::Walker => text("\\xs -> ").append(inner(0)),
            Kind::Bind => hang(closed(0).append(" <-"), inner(1)),
            Kind::LetStatement => text("let ")
                .append(when_flat("{ "))
                .append(align(separated(self.bindings(parts))))
                .append(when_flat(" }"))
                .group(),
            Kind::Record | Kind::Update => {
                // Bare, a constructor that is updated would read as one being built.
                let is_ambiguous = matches!(term.kind, Kind::Update) && parts[0].as_constructor().is_some();
                let head = if is_ambiguous { bracketed("(", inner(0), ")") } else { atom(&parts[0]) };
                head.append(bracketed(" {", filled((1..parts.len()).map(inner), ",", &RcDoc::line()).nest(2), "}"))
            }
            Kind::Field => text(format!("{} = ", prefix(&term.text))).append(inner(0)),
            Kind::Annotated => self
                .term(&parts[0], Place { strength: 1, is_last: false, ..place.enclosed() })
                .append(text(format!(" :: {}", term.text))),
            Kind::Coerce(_) => inner(0),
            Kind::Guarding => closed(0).append(" | ").append(inner(1)),
            Kind::Prefixed => text(&term.text).append(self.after_symbol(&parts[0], place.tight(ATOM))),
            Kind::As => inner(0).append("@").append(self.after_symbol(&parts[1], place.tight(ATOM))),
            Kind::View => closed(0).append(" -> ").append(inner(1)),
            Kind::ConsPattern => {
                let element = |part: &Term<'_>| self.after_symbol(part, place.tight(CALL));
                RcDoc::intersperse(parts.iter().map(element), ":")
            }
        }
    }

    /// A pattern that touches a symbol, with which its own `!` or `~` would make one operator.
    fn after_symbol(&self, pattern: &Term<'_>, place: Place) -> Doc {
        let doc = self.term(pattern, place);
        if let Kind::Prefixed = pattern.kind { bracketed("(", doc, ")") } else { doc }
    }

    fn section(&self, section: &Term<'_>, place: Place) -> Doc {
        let [operator, left, right] = &section.parts[..] else { return RcDoc::nil() };
        let is_left = matches!(right.kind, Kind::Missing);
        let operand = |term: &Term<'_>, side: Associativity, fixity: Fixity| {
            self.term(term, Place { is_last: false, ..place.operand(fixity, side) })
        };
        let inner = match operator.kind {
            Kind::Name { fixity, .. } if is_left => {
                operand(left, Associativity::Left, fixity).append(" ").append(self.operator(operator))
            }
            // `(- 1)` would be a negation.
            Kind::Name { fixity, .. } if operator.text != "-" => {
                self.operator(operator).append(" ").append(operand(right, Associativity::Right, fixity))
            }
            _ => {
                let (flip, argument) = if is_left { ("", left) } else { ("flip ", right) };
                let atom = |part: &Term<'_>| self.term(part, place.tight(ATOM));
                text(flip).append(atom(operator)).append(" ").append(atom(argument))
            }
        };
        bracketed("(", inner, ")")
    }
}
