//! Equations, guards and local bindings.

use super::generator::Generator;
use super::types::{Type, function};

impl Generator {
    /// The contents of a `let` or `where`. They stay in scope.
    pub fn bindings(&mut self, size: usize) -> String {
        self.several(1, 2, |this| this.binding(size / 2)).join("; ")
    }

    fn binding(&mut self, size: usize) -> String {
        let (bound, outer) = (self.any_type(), self.scope.len());
        if !self.one_in(3) {
            let pattern = self.only_pattern(&bound);
            return format!("{pattern} = {}", self.hiding(outer, |this| this.expression(&bound, size)));
        }
        let parameters = self.several(1, 2, Self::any_type);
        let whole = function(&parameters, &bound);
        let name = self.bind(&whole);
        let equations = self.hiding(outer, |this| this.equations(&name, &parameters, &bound, true, size)).join("; ");
        if self.one_in(2) { format!("{name} :: {whole}; {equations}") } else { equations }
    }

    /// Recursion is on a smaller part of the first argument, or counts it down.
    pub fn equations(
        &mut self,
        name: &str,
        parameters: &[Type],
        result: &Type,
        recurs: bool,
        size: usize,
    ) -> Vec<String> {
        let Some((first, others)) = parameters.split_first() else {
            return vec![format!("{name} = {}", self.expression(result, size))];
        };
        let recursive = function(others, result);
        let mut equations = self.several(0, 3, |this| {
            this.scoped(|this| {
                let outer = this.scope.len();
                let is_recursive =
                    recurs && matches!(first, Type::Int | Type::List(_) | Type::Data(_)) && !this.one_in(4);
                let mut patterns = vec![match first {
                    _ if !is_recursive => this.pattern(first, 3),
                    Type::Int => this.bind(first),
                    _ => this.refutable(first, 2),
                }];
                let smaller = this.scope[outer..].iter().filter(|(_, it)| is_recursive && it == first);
                let calls = smaller.map(|(variable, _)| match first {
                    Type::Int => (format!("({name} ({variable} - 1))"), recursive.clone()),
                    _ => (format!("({name} {variable})"), recursive.clone()),
                });
                let calls: Vec<_> = calls.collect();
                patterns.extend(others.iter().map(|it| this.pattern(it, if is_recursive { 1 } else { 2 })));
                let left = format!("{name} {}", patterns.join(" "));
                this.scope.extend(calls);
                match first {
                    Type::Int if is_recursive => {
                        format!("{left} | {0} > 0, {0} < 8 = {1}", patterns[0], this.expression(result, size))
                    }
                    _ => format!("{left} {}", this.right_side("=", result, size)),
                }
            })
        });
        if equations.is_empty() || !self.fails_one_in(4) {
            equations.push(self.scoped(|this| {
                let patterns: Vec<_> = parameters.iter().map(|it| this.irrefutable(it)).collect();
                format!("{name} {} = {}", patterns.join(" "), this.expression(result, size))
            }));
        }
        equations
    }

    /// What follows the patterns of an equation or a branch. Its guards may all fail.
    pub fn right_side(&mut self, sign: &str, result: &Type, size: usize) -> String {
        self.scoped(|this| {
            let locals =
                if size > 1 && this.one_in(4) { format!(" where {{{}}}", this.bindings(size)) } else { String::new() };
            if !this.one_in(3) {
                return format!("{sign} {}{locals}", this.expression(result, size));
            }
            let guarded = this.several(1, 2, |this| {
                this.scoped(|this| {
                    let guards = this.several(1, 2, |this| this.guard(size / 3)).join(", ");
                    format!("| {guards} {sign} {}", this.expression(result, size / 2))
                })
            });
            guarded.join(" ") + &locals
        })
    }

    fn guard(&mut self, size: usize) -> String {
        match self.below(8) {
            0 => "otherwise".into(),
            1 | 2 => {
                let matched = self.any_type();
                let value = self.expression(&matched, size);
                format!("{} <- {value}", self.pattern(&matched, 2))
            }
            3 if size > 0 => format!("let {{{}}}", self.bindings(size)),
            _ => self.expression(&Type::Bool, size + 1),
        }
    }
}
