//! Expressions and patterns.

use pretty::RcDoc;

use super::Printer;
use super::blocks::each;
use crate::core::Constant;
use crate::observe::term::pieces::Doc;
use crate::observe::term::{Field, Items, Marks, Shape, Term};
use crate::syntax::print::{Context, Precedence, between, block, bracketed, filled, hang, precedence_of_literal, text};
use crate::syntax::{Associativity, Fixity, is_operator, prefix};

/// Indenting each of many nested calls would leave no room for the innermost.
const DEEPEST_INDENT: u8 = 8;
/// What follows a minus sign must bind more tightly than `+` and `-`.
const NEGATED: Precedence = Precedence::Operator(7);

/// An application that is written with its function between the first two arguments.
#[derive(Clone, Copy)]
struct Infix<'t, 'a> {
    operator: &'t Term<'a>,
    fixity: Fixity,
    left: &'t Term<'a>,
    right: &'t Term<'a>,
    later: &'t [Term<'a>],
}

fn as_infix<'t, 'a>(term: &'t Term<'a>) -> Option<Infix<'t, 'a>> {
    let Shape::Apply { function: operator, arguments, is_infix } = &term.shape else { return None };
    let (Shape::Name(name), [left, right, later @ ..]) = (&operator.shape, &arguments[..]) else { return None };
    (*is_infix || is_operator(&name.text)).then_some(Infix { operator, fixity: name.fixity, left, right, later })
}

/// An operator with its two operands and no more.
fn as_operation<'t, 'a>(term: &'t Term<'a>) -> Option<Infix<'t, 'a>> {
    as_infix(term).filter(|infix| infix.later.is_empty())
}

fn needs_brackets(term: &Term<'_>, context: Context) -> bool {
    match &term.shape {
        _ if let Some(operation) = as_operation(term) => context.brackets_operator(operation.fixity),
        Shape::Apply { .. } | Shape::Record { .. } | Shape::Update { .. } => context.brackets(Precedence::Application),
        Shape::Lambda { .. }
        | Shape::Continuation { .. }
        | Shape::LambdaCase(_)
        | Shape::If { .. }
        | Shape::Case { .. }
        | Shape::Let { .. }
        | Shape::Do { .. } => !context.is_last,
        Shape::Negate(_) | Shape::Annotated { .. } | Shape::ConsPattern(_) | Shape::Within(_) => {
            context.brackets(Precedence::Lowest)
        }
        Shape::Number(written) => context.brackets(precedence_of_literal(written)),
        Shape::MultiIf(_) | Shape::View { .. } => true,
        _ => false,
    }
}

/// Whether it is written without spaces.
fn is_compact(term: &Term<'_>) -> bool {
    let is_sequence = matches!(term.shape, Shape::Tuple(_) | Shape::TupleSection(_) | Shape::List(_));
    term.children().into_iter().all(|child| is_sequence && is_compact(child))
}

impl Printer {
    /// Something that starts a line, and whose other lines are indented.
    pub(super) fn item(&self, term: &Term<'_>) -> Doc {
        let doc = self.term(term, Context::TOP);
        if as_infix(term).is_some() { doc.nest(2) } else { doc }
    }

    pub(super) fn term(&self, term: &Term<'_>, context: Context) -> Doc {
        match &term.shape {
            Shape::Do { statements, .. } if let [only] = &statements[..] => {
                self.marked(term, self.statement(only, context))
            }
            _ if needs_brackets(term, context) => {
                bracketed(self.marked(term, self.unbracketed(term, context.enclosed())))
            }
            _ => self.marked(term, self.unbracketed(term, context)),
        }
    }

    fn argument(&self, term: &Term<'_>, context: Context) -> Doc {
        self.term(term, context.part(Precedence::Atom))
    }

    fn unbracketed(&self, term: &Term<'_>, context: Context) -> Doc {
        let last = |part: &Term<'_>| self.term(part, context.enclosed());
        let followed = |part: &Term<'_>| self.term(part, context.enclosed().followed());
        match &term.shape {
            Shape::Name(name) => text(prefix(&name.text)),
            Shape::Number(written) => text(written),
            Shape::Char(code) => text(Constant::Char(*code).to_string()),
            Shape::String(codes) => text(Constant::String(codes.clone()).to_string()),
            Shape::Apply { function, arguments, .. } => match as_infix(term) {
                Some(infix @ Infix { later: [], .. }) => self.operation(infix, context),
                Some(infix) => self.call(bracketed(self.operation(infix, context.enclosed())), infix.later, context),
                None => self.call(self.term(function, context.part(Precedence::Application)), arguments, context),
            },
            Shape::Negate(operand) => text("-").append(self.term(operand, context.part(NEGATED))),
            Shape::Section { operator, operand, is_left } => {
                bracketed(self.section(operator, operand, *is_left, context))
            }
            Shape::Tuple(components) => bracketed(self.commas(components.iter().map(Some), context)),
            Shape::TupleSection(components) => bracketed(self.commas(components.iter().map(Option::as_ref), context)),
            Shape::List(elements) => between("[", self.commas(elements.iter().map(Some), context), "]"),
            Shape::Range { from, then, to } => {
                let start = self.commas(std::iter::once(from).chain(then).map(|bound| Some(&**bound)), context);
                between("[", start.append(" ..").append(to.as_ref().map(|to| text(" ").append(last(to)))), "]")
            }
            Shape::Lambda { patterns, body } => {
                let starts_with_symbol = matches!(patterns[0].shape, Shape::Strictness { .. });
                let patterns = RcDoc::intersperse(patterns.iter().map(|it| self.argument(it, context)), " ");
                hang(between(if starts_with_symbol { "\\ " } else { "\\" }, patterns, " ->"), last(body))
            }
            Shape::LambdaCase(alternatives) => {
                let has_several = alternatives.shown.iter().any(|it| matches!(it.left.shape, Shape::Patterns(_)));
                block(text(if has_several { "\\cases" } else { "\\case" }), self.clauses(alternatives, "->"))
            }
            Shape::Patterns(all) => RcDoc::intersperse(all.iter().map(|it| self.argument(it, context)), " "),
            Shape::If { condition, if_true, if_false } => {
                let branch = |keyword: &'static str, body: &Term<'_>| RcDoc::line().append(keyword).append(last(body));
                let branches = branch("then ", if_true).append(branch("else ", if_false));
                text("if ").append(last(condition)).append(branches.nest(2)).group()
            }
            Shape::MultiIf(branches) => text("if").append(self.branches(branches, "->")).group(),
            Shape::Case { subject, alternatives } => {
                block(between("case ", last(subject), " of"), self.clauses(alternatives, "->"))
            }
            Shape::Let { bindings, body } => self.let_in(bindings, body),
            Shape::Do { statements, .. } => {
                block(text("do"), statements.iter().map(|it| self.block_statement(it)).collect())
            }
            Shape::Comprehension { element, qualifiers } => {
                let qualifiers =
                    filled(qualifiers.iter().map(|it| self.statement(it, context.enclosed())), ",", &RcDoc::line());
                between(
                    "[",
                    followed(element).append(RcDoc::line().append("| ").append(qualifiers).nest(1).group()),
                    "]",
                )
            }
            // Bare, a constructor that is updated would read as one being built.
            Shape::Update { record, fields } if record.as_constructor().is_some() => {
                bracketed(last(record)).append(self.fields(fields, context))
            }
            Shape::Record { constructor: head, fields } | Shape::Update { record: head, fields } => {
                self.argument(head, context).append(self.fields(fields, context))
            }
            Shape::Annotated { term, annotation } => {
                self.term(term, context.enclosed().followed().infix()).append(text(format!(" :: {annotation}")))
            }
            Shape::Wildcard => text("_"),
            Shape::As { variable, pattern } => {
                last(variable).append("@").append(self.after_symbol(pattern, context.part(Precedence::Atom)))
            }
            Shape::Strictness { is_strict, pattern } => text(if *is_strict { "!" } else { "~" })
                .append(self.after_symbol(pattern, context.part(Precedence::Atom))),
            Shape::View { function, pattern } => followed(function).append(" -> ").append(last(pattern)),
            Shape::ConsPattern(parts) => RcDoc::intersperse(
                parts.iter().map(|it| self.after_symbol(it, context.part(Precedence::Application))),
                ":",
            ),
            Shape::Hole => text("###"),
            Shape::Elided | Shape::Node(_) => text("…"),
            Shape::Within(inner) => between("… (", last(inner), ") …"),
            Shape::Opaque(contents) => between("‹", self.commas(contents.iter().map(Some), context), "›"),
            Shape::Coerce { term, .. } => last(term),
            Shape::Continuation { pattern, rest } => self.continuation(pattern, rest, context),
            Shape::Walker(comprehension) => text("\\xs -> ").append(last(comprehension)),
            Shape::Guarding { call, guard } => followed(call).append(" | ").append(last(guard)),
            Shape::Definition(binding) => self.definition(binding),
        }
    }

    fn operator(&self, operator: &Term<'_>) -> Doc {
        let name = operator.text();
        self.marked(operator, text(if is_operator(name) { name.to_owned() } else { format!("`{name}`") }))
    }

    /// A chain of operators breaks before one whose right operand would not fit.
    fn operation(&self, operation: Infix<'_, '_>, context: Context) -> Doc {
        let mut links = Vec::new();
        self.chain(operation, context, RcDoc::nil(), &mut links);
        RcDoc::concat(links)
    }

    /// `lead` is the operator before the chain's first operand, with its break.
    fn chain(&self, operation: Infix<'_, '_>, context: Context, mut lead: Doc, links: &mut Vec<Doc>) {
        for (operand, side) in [(operation.left, Associativity::Left), (operation.right, Associativity::Right)] {
            // A constructor's operands need none: `1 : 2 : xs` is how a list is written.
            let is_bracketed = operand.marks.is_substituted
                && operation.operator.as_constructor().is_none()
                && as_operation(operand).is_some();
            let context =
                if is_bracketed { context.part(Precedence::Atom) } else { context.operand(operation.fixity, side) };
            match as_operation(operand) {
                Some(inner) if operand.marks.highlights() == Marks::default() && !needs_brackets(operand, context) => {
                    self.chain(inner, context, lead, links)
                }
                // A deep nest of brackets never fits whole, and would take a line for each.
                Some(_) => links.push(lead.group().append(self.term(operand, context))),
                None => links.push(lead.append(self.term(operand, context)).group()),
            }
            lead = RcDoc::line().append(self.operator(operation.operator)).append(" ");
        }
    }

    fn call(&self, function: Doc, arguments: &[Term<'_>], context: Context) -> Doc {
        let arguments = arguments.iter().map(|argument| self.argument(argument, context));
        if context.depth >= DEEPEST_INDENT {
            return arguments.fold(function, |doc, argument| doc.append(RcDoc::softline()).append(argument));
        }
        filled(std::iter::once(function).chain(arguments), "", &RcDoc::line()).nest(2)
    }

    /// Commas have a space after them only between things that have spaces within them.
    fn commas<'t, 'a: 't>(&self, parts: impl Iterator<Item = Option<&'t Term<'a>>> + Clone, context: Context) -> Doc {
        let gap = if parts.clone().flatten().all(is_compact) { RcDoc::line_() } else { RcDoc::line() };
        filled(parts.map(|part| part.map_or_else(RcDoc::nil, |it| self.term(it, context.enclosed()))), ",", &gap)
            .nest(1)
    }

    fn fields(&self, fields: &Items<Field<'_>>, context: Context) -> Doc {
        let fields = each(fields, |Field { label, value }| {
            [text(format!("{} = ", prefix(label))).append(self.term(value, context.enclosed()))]
        });
        between(" {", filled(fields, ",", &RcDoc::line()).nest(2), "}")
    }

    /// A pattern that touches a symbol, with which its own `!` or `~` would make one operator.
    fn after_symbol(&self, pattern: &Term<'_>, context: Context) -> Doc {
        let doc = self.term(pattern, context);
        if let Shape::Strictness { .. } = pattern.shape { bracketed(doc) } else { doc }
    }

    fn section(&self, operator: &Term<'_>, operand: &Term<'_>, is_left: bool, context: Context) -> Doc {
        let on = |side: Associativity, fixity: Fixity| self.term(operand, context.operand(fixity, side).followed());
        match &operator.shape {
            Shape::Name(name) if is_left => {
                on(Associativity::Left, name.fixity).append(" ").append(self.operator(operator))
            }
            // `(- 1)` would be a negation.
            Shape::Name(name) if name.text != "-" => {
                self.operator(operator).append(" ").append(on(Associativity::Right, name.fixity))
            }
            _ => {
                let function = text(if is_left { "" } else { "flip " }).append(self.argument(operator, context));
                function.append(" ").append(self.argument(operand, context))
            }
        }
    }
}
