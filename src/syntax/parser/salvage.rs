//! What is kept of a top-level declaration that cannot be read: a guess, from its tokens, at what it would define.

use rustc_hash::FxHashSet;

use super::declarations::instance_head;
use super::input::Input;
use super::module::TopLevel;
use super::names::take_name;
use super::recovery::between;
use crate::syntax::Span;
use crate::syntax::error::ErrorKind;
use crate::syntax::lexer::outline::defined_name;
use crate::syntax::token::Kind;
use crate::syntax::tree::{Body, Instance, Name, Type, TypeKind};

impl<'a> TopLevel<'a> {
    /// `follows_block` says that the declaration before this one ended in a `do`, `of`, `let` or `where` block.
    pub fn salvage(&mut self, start: Input<'a>, end: Input<'a>, follows_block: bool) {
        self.take_back(start.span());
        let tokens: Vec<Input> = between(start, end).collect();
        let unreadable = &mut self.module.unreadable;
        unreadable.mentioned.extend(names(&tokens, |_| true));
        let is_cut_short = end.peek() == Kind::End
            && start.file.errors.borrow().iter().any(|error| matches!(error.kind, ErrorKind::UnclosedComment));
        unreadable.may_define_anything |= is_cut_short || tokens.iter().any(|at| kind(at) == Kind::Import);
        let body_start = tokens.iter().position(|at| matches!(kind(at), Kind::Equals | Kind::Where));
        let (head, body) = tokens.split_at(body_start.unwrap_or(tokens.len()));
        match start.peek() {
            Kind::Import | Kind::Default | Kind::Foreign => {}
            Kind::Data | Kind::Newtype | Kind::Type | Kind::Class => {
                let after_context = head.rsplit(|at| kind(at) == Kind::FatArrow).next().unwrap_or(head);
                unreadable.types.extend(names(after_context, is_constructor).next());
                unreadable.terms.extend(members(body).filter(|_| start.peek() != Kind::Type));
            }
            Kind::Instance | Kind::Deriving => match instance_head(start) {
                Ok((rest, instance)) if rest.peek() == Kind::Where => {
                    self.module.instances.push(Instance { body: Some(Body::default()), ..instance });
                    let associated = body.split(|at| kind(at) == Kind::Type).skip(1);
                    unreadable.types.extend(associated.filter_map(|equation| names(equation, is_constructor).next()));
                }
                _ => unreadable.instances.extend(names(head, is_constructor)),
            },
            // Without its fixity, an operator would be given the wrong operands.
            Kind::Infix | Kind::InfixLeft | Kind::InfixRight => unreadable.terms.extend(names(&tokens, |_| true)),
            _ => self.salvage_value(&tokens, follows_block),
        }
    }

    /// A function with a signature keeps its type whatever became of its equations. Any other is left without one.
    pub fn settle_guesses(&mut self) {
        if !self.incomplete.is_empty() {
            let signed: FxHashSet<&str> = self.values.declarations.signatures.iter().map(|it| it.0.written).collect();
            self.module.unreadable.terms.extend(self.incomplete.iter().filter(|name| !signed.contains(*name)));
        }
    }

    /// Removes what was read of a declaration before its mistake showed.
    fn take_back(&mut self, first: Span) {
        let (module, values) = (&mut self.module, &mut self.values.declarations);
        let is_own = |span: Span| span.start >= first.start;
        module.imports.pop_if(|it| is_own(it.module.span));
        module.types.pop_if(|it| is_own(it.head.name.span));
        module.classes.pop_if(|it| is_own(it.head.name.span));
        module.instances.pop_if(|it| is_own(it.head.span));
        while values.signatures.pop_if(|it| is_own(it.0.span)).is_some() {}
        if values.bindings.pop_if(|it| is_own(it.span)).is_none()
            && let Some(last) = values.bindings.last_mut()
        {
            last.clauses.pop_if(|it| is_own(it.head));
        }
    }

    fn salvage_value(&mut self, tokens: &[Input<'a>], follows_block: bool) {
        let [start, ..] = *tokens else { return };
        let is_separator = |kind| matches!(kind, Kind::Equals | Kind::Bar | Kind::DoubleColon);
        let separator = tokens.iter().position(|at| is_separator(kind(at)) || kind(at).is_keyword());
        let is_variable = |kind| matches!(kind, Kind::Variable | Kind::VariableSymbol);
        match separator.filter(|&at| is_separator(kind(&tokens[at]))).map(|at| (&tokens[..at], tokens[at])) {
            Some((head, separator)) if kind(&separator) == Kind::DoubleColon && is_list_of_names(head) => {
                let unknown = &*start.file.arenas.types.alloc(Type { span: start.span(), kind: TypeKind::Unreadable });
                let signed = head.iter().filter(|at| is_variable(kind(at))).map(|&at| (take_name(at).1, unknown));
                self.values.declarations.signatures.extend(signed.collect::<Vec<(Name, &Type)>>());
            }
            Some((head, separator)) if kind(&separator) != Kind::DoubleColon => {
                let (code, head_tokens) = (start.file.text.code, start.position as usize..=separator.position as usize);
                match defined_name(&start.file.tokens[head_tokens], code) {
                    Some(name) => self.incomplete.push(&code[name.start as usize..name.end as usize]),
                    None => self.incomplete.extend(names(head, is_variable)),
                }
            }
            // It is probably the next line of the binding above, which is then not whole either.
            _ if (follows_block || start.peek() != Kind::Variable) && !follows_blank_line(start) => {
                self.give_up_last_binding(start)
            }
            _ => self.incomplete.extend(names(&tokens[..1], is_variable)),
        }
    }

    fn give_up_last_binding(&mut self, next: Input<'a>) {
        let end = next.previous().span().end;
        let last = self.values.declarations.bindings.pop_if(|it| it.span.end == end && it.name.is_some());
        if let Some(Name { written, .. }) = last.and_then(|binding| binding.name) {
            self.incomplete.push(written);
            self.module.unreadable.mentioned.push(written);
        }
    }
}

fn kind(at: &Input<'_>) -> Kind {
    at.token().kind
}

fn is_constructor(kind: Kind) -> bool {
    matches!(kind, Kind::Constructor | Kind::ConstructorSymbol)
}

/// The names among some tokens that are of a chosen kind, without their qualifiers.
fn names<'a>(tokens: &[Input<'a>], is_chosen: impl Fn(Kind) -> bool) -> impl Iterator<Item = &'a str> {
    let is_name = |kind| is_constructor(kind) || matches!(kind, Kind::Variable | Kind::VariableSymbol);
    tokens.iter().filter(move |at| is_name(kind(at)) && is_chosen(kind(at))).map(|&at| take_name(at).1.text())
}

/// The constructors, fields and methods in the body of a type or class.
fn members<'a>(body: &[Input<'a>]) -> impl Iterator<Item = &'a str> {
    let members = body.windows(2).filter(|pair| match (kind(&pair[0]), kind(&pair[1])) {
        (Kind::Equals | Kind::Bar, Kind::Constructor) | (_, Kind::ConstructorSymbol) => true,
        (_, Kind::Constructor | Kind::Variable) => kind(&pair[1].advance()) == Kind::DoubleColon,
        _ => false,
    });
    members.map(|pair| pair[1].text())
}

/// `f, g` or `(<+>)`.
fn is_list_of_names(tokens: &[Input<'_>]) -> bool {
    let mut entries = tokens.split(|at| kind(at) == Kind::Comma).map(|it| it.iter().map(kind).collect::<Vec<_>>());
    entries.all(|it| matches!(it[..], [Kind::Variable] | [Kind::OpenParen, Kind::VariableSymbol, Kind::CloseParen]))
}

fn follows_blank_line(at: Input<'_>) -> bool {
    let gap = at.file.text.code.get(at.previous().token().end as usize..at.token().start as usize);
    gap.is_some_and(|gap| gap.matches('\n').count() > 1)
}
