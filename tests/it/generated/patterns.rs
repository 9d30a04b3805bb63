//! Patterns. Each brings its variables into scope.

use super::generator::Generator;
use super::types::Type;

impl Generator {
    pub fn pattern(&mut self, matched: &Type, depth: usize) -> String {
        self.part(|this| match this.below(if depth == 0 { 4 } else { 14 }) {
            0..=2 => this.bind(matched),
            3 => "_".into(),
            4 => format!("(!{})", this.pattern(matched, depth - 1)),
            5 if this.is_partial => format!("(~{})", this.refutable(matched, depth)),
            5 => format!("(~{})", this.irrefutable(matched)),
            6 => format!("({}@{})", this.bind(matched), this.refutable(matched, depth)),
            _ => this.refutable(matched, depth),
        })
    }

    /// A pattern that any defined value matches.
    pub fn irrefutable(&mut self, matched: &Type) -> String {
        self.part(|this| match (this.below(6), matched) {
            (1..=4, Type::Pair(left, right)) => format!("({}, {})", this.irrefutable(left), this.irrefutable(right)),
            (1..=4, Type::Data(name)) if this.constructors(name).len() == 1 => this.refutable(matched, 1),
            (5, _) => format!("(!{})", this.bind(matched)),
            _ => this.bind(matched),
        })
    }

    /// For a lambda or a `let`, which have nothing to fall back on.
    pub fn only_pattern(&mut self, matched: &Type) -> String {
        if self.fails_one_in(5) { self.pattern(matched, 2) } else { self.irrefutable(matched) }
    }

    /// Its variables stand for strictly smaller values, if the type has constructors.
    pub fn refutable(&mut self, matched: &Type, depth: usize) -> String {
        let inner = |this: &mut Self, part: &Type| this.pattern(part, depth - 1);
        match matched {
            Type::Int | Type::Integer => self.pick(&["0", "1", "2", "3", "(-1)"]).into(),
            Type::Double => self.pick(&["0.0", "1.0", "(-1.5)"]).into(),
            Type::Bool => self.pick(&["False", "True"]).into(),
            Type::Char => self.pick(&["'a'", "'b'"]).into(),
            Type::Unit => "()".into(),
            Type::List(item) | Type::Stream(item) => match self.below(7) {
                0 => "[]".into(),
                1 => format!("[{}]", self.several(1, 2, |this| inner(this, item)).join(", ")),
                2 if **item == Type::Char => "\"ab\"".into(),
                _ => format!("({} : {})", inner(self, item), inner(self, matched)),
            },
            Type::Maybe(_) if self.one_in(3) => "Nothing".into(),
            Type::Maybe(item) => format!("(Just {})", inner(self, item)),
            Type::Pair(left, right) => format!("({}, {})", inner(self, left), inner(self, right)),
            Type::Data(name) => {
                let constructor = self.pick(&self.constructors(name));
                if !constructor.labels.is_empty() && self.one_in(2) {
                    // Fields are matched in the order in which they are written.
                    let fields = constructor.labels.iter().zip(&constructor.fields).rev().take(self.below(3));
                    let fields: Vec<_> = fields.map(|(label, it)| format!("{label} = {}", inner(self, it))).collect();
                    return format!("({} {{{}}})", constructor.name, fields.join(", "));
                }
                let fields: Vec<_> = constructor.fields.iter().map(|field| inner(self, field)).collect();
                applied(&constructor.name, &fields)
            }
            Type::Function(..) | Type::Io(_) | Type::Variable => "_".into(),
        }
    }
}

/// A constructor or function with its arguments; infix, if it is an operator.
pub fn applied(head: &str, arguments: &[String]) -> String {
    match arguments {
        [] => head.to_owned(),
        [left, right] if head.starts_with("(:") => format!("({left} {} {right})", head.trim_matches(['(', ')'])),
        _ => format!("({head} {})", arguments.join(" ")),
    }
}
