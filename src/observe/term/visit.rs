//! Walks over terms, in the order in which their parts are written; a section's operator comes first.

use super::{Binding, Branch, Clause, Field, Shape, Statement, Term};

/// Defines a visitor, whose methods go on into a part unless overridden, and the `walk` functions that they call.
macro_rules! visitor {
    ($visitor:ident, $walk:ident $(, $mutable:tt)?) => {
        pub trait $visitor<'t, 'a: 't>: Sized {
            fn term(&mut self, term: &'t $($mutable)? Term<'a>);

            fn binding(&mut self, binding: &'t $($mutable)? Binding<'a>) {
                $walk::binding(self, binding);
            }

            fn clause(&mut self, clause: &'t $($mutable)? Clause<'a>) {
                $walk::clause(self, clause);
            }

            fn statement(&mut self, statement: &'t $($mutable)? Statement<'a>) {
                $walk::statement(self, statement);
            }
        }

        /// A closure is given each term, and goes no deeper unless it walks that itself.
        impl<'t, 'a: 't, F: FnMut(&'t $($mutable)? Term<'a>)> $visitor<'t, 'a> for F {
            fn term(&mut self, term: &'t $($mutable)? Term<'a>) {
                self(term);
            }
        }

        /// Each of these visits the parts directly within something.
        pub mod $walk {
            use super::*;

            pub fn term<'t, 'a>(visitor: &mut impl $visitor<'t, 'a>, term: &'t $($mutable)? Term<'a>) {
                match &$($mutable)? term.shape {
                    Shape::Name(_)
                    | Shape::Number(_)
                    | Shape::Char(_)
                    | Shape::String(_)
                    | Shape::Wildcard
                    | Shape::Node(_)
                    | Shape::Hole
                    | Shape::Elided => {}
                    Shape::Negate(only)
                    | Shape::Annotated { term: only, .. }
                    | Shape::Strictness { pattern: only, .. }
                    | Shape::Within(only)
                    | Shape::Coerce { term: only, .. }
                    | Shape::Walker(only) => visitor.term(only),
                    Shape::Section { operator: first, operand: second, .. }
                    | Shape::As { variable: first, pattern: second }
                    | Shape::View { function: first, pattern: second }
                    | Shape::Continuation { pattern: first, rest: second }
                    | Shape::Guarding { call: first, guard: second } => {
                        visitor.term(first);
                        visitor.term(second);
                    }
                    Shape::Tuple(all)
                    | Shape::List(all)
                    | Shape::ConsPattern(all)
                    | Shape::Patterns(all)
                    | Shape::Opaque(all) => {
                        all.into_iter().for_each(|it| visitor.term(it));
                    }
                    Shape::TupleSection(components) => components.into_iter().flatten().for_each(|it| visitor.term(it)),
                    Shape::Apply { function, arguments, .. } => {
                        visitor.term(function);
                        arguments.into_iter().for_each(|it| visitor.term(it));
                    }
                    Shape::Range { from, then, to } => {
                        visitor.term(from);
                        then.into_iter().chain(to).for_each(|it| visitor.term(it));
                    }
                    Shape::Lambda { patterns, body } => {
                        patterns.into_iter().for_each(|it| visitor.term(it));
                        visitor.term(body);
                    }
                    Shape::LambdaCase(alternatives) => clauses(visitor, &$($mutable)? alternatives.shown),
                    Shape::If { condition, if_true, if_false } => {
                        [condition, if_true, if_false].into_iter().for_each(|it| visitor.term(it));
                    }
                    Shape::MultiIf(all) => branches(visitor, &$($mutable)? all.shown),
                    Shape::Case { subject, alternatives } => {
                        visitor.term(subject);
                        clauses(visitor, &$($mutable)? alternatives.shown);
                    }
                    Shape::Let { bindings: all, body } => {
                        bindings(visitor, &$($mutable)? all.shown);
                        visitor.term(body);
                    }
                    Shape::Do { statements, .. } => statements.into_iter().for_each(|it| visitor.statement(it)),
                    Shape::Comprehension { element, qualifiers } => {
                        visitor.term(element);
                        qualifiers.into_iter().for_each(|it| visitor.statement(it));
                    }
                    Shape::Record { constructor: head, fields } | Shape::Update { record: head, fields } => {
                        visitor.term(head);
                        for Field { value, .. } in &$($mutable)? fields.shown {
                            visitor.term(value);
                        }
                    }
                    Shape::Definition(only) => visitor.binding(only),
                }
            }

            pub fn binding<'t, 'a>(visitor: &mut impl $visitor<'t, 'a>, binding: &'t $($mutable)? Binding<'a>) {
                match binding {
                    Binding::Value(only) => visitor.clause(only),
                    Binding::Function(equations) => clauses(visitor, &$($mutable)? equations.shown),
                }
            }

            pub fn clause<'t, 'a>(visitor: &mut impl $visitor<'t, 'a>, clause: &'t $($mutable)? Clause<'a>) {
                visitor.term(&$($mutable)? clause.left);
                branches(visitor, &$($mutable)? clause.branches.shown);
                bindings(visitor, &$($mutable)? clause.bindings.shown);
            }

            pub fn statement<'t, 'a>(visitor: &mut impl $visitor<'t, 'a>, statement: &'t $($mutable)? Statement<'a>) {
                match statement {
                    Statement::Expr(only) => visitor.term(only),
                    Statement::Bind { pattern, source } => {
                        visitor.term(pattern);
                        visitor.term(source);
                    }
                    Statement::Let(all) => bindings(visitor, &$($mutable)? all.shown),
                }
            }

            pub fn branches<'t, 'a>(visitor: &mut impl $visitor<'t, 'a>, all: &'t $($mutable)? [Branch<'a>]) {
                for Branch { guards, body } in all {
                    guards.into_iter().for_each(|it| visitor.statement(it));
                    visitor.term(body);
                }
            }

            pub fn bindings<'t, 'a>(visitor: &mut impl $visitor<'t, 'a>, all: &'t $($mutable)? [Binding<'a>]) {
                all.into_iter().for_each(|it| visitor.binding(it));
            }

            fn clauses<'t, 'a>(visitor: &mut impl $visitor<'t, 'a>, all: &'t $($mutable)? [Clause<'a>]) {
                all.into_iter().for_each(|it| visitor.clause(it));
            }
        }
    };
}

visitor!(Visitor, walk);
visitor!(VisitorMut, walk_mut, mut);

impl<'a> Term<'a> {
    /// The terms directly within it, patterns included.
    pub fn children(&self) -> Vec<&Term<'a>> {
        let mut children = Vec::new();
        walk::term(&mut |child| children.push(child), self);
        children
    }

    pub fn for_each_child_mut<'t>(&'t mut self, mut visit: impl FnMut(&'t mut Term<'a>)) {
        walk_mut::term(&mut visit, self);
    }

    /// The term and everything within it, outermost first.
    pub fn all(&self) -> impl Iterator<Item = &Term<'a>> {
        let mut pending = vec![self];
        std::iter::from_fn(move || {
            let (term, first_child) = (pending.pop()?, pending.len());
            walk::term(&mut |child| pending.push(child), term);
            pending[first_child..].reverse();
            Some(term)
        })
    }

    /// Visits the term, and then everything within what it has become.
    pub fn visit_mut(&mut self, visit: &mut impl FnMut(&mut Term<'a>)) {
        visit(self);
        self.for_each_child_mut(|child| child.visit_mut(visit));
    }

    /// How many constructs it has: terms, clauses, branches, fields and the like.
    pub fn size(&self) -> usize {
        let mut size = Size(0);
        size.term(self);
        size.0
    }
}

struct Size(usize);

impl<'t, 'a: 't> Visitor<'t, 'a> for Size {
    fn term(&mut self, term: &'t Term<'a>) {
        self.0 += 1 + match &term.shape {
            Shape::Section { .. } => 1,
            Shape::MultiIf(branches) => branches.len(),
            Shape::Record { fields, .. } | Shape::Update { fields, .. } => fields.len(),
            _ => 0,
        };
        walk::term(self, term);
    }

    fn clause(&mut self, clause: &'t Clause<'a>) {
        self.0 += 1 + clause.branches.len();
        walk::clause(self, clause);
    }

    fn statement(&mut self, statement: &'t Statement<'a>) {
        self.0 += usize::from(!matches!(statement, Statement::Expr(_)));
        walk::statement(self, statement);
    }
}
