//! Expressions of a wanted type, and of about a given size.

use super::generator::Generator;
use super::library::templates;
use super::patterns::applied;
use super::types::{Type, function, io, list, maybe};

/// Mostly small; the rest lie where the engines change their representation of a number, or overflow.
const NUMBERS: [&str; 12] = ["0", "1", "2", "3", "1", "2", "4", "5", "7", "10", "(-1)", "(-3)"];
const LARGE_NUMBERS: [&str; 5] =
    ["2147483648", "4611686018427387903", "(-4611686018427387905)", "9223372036854775807", "(-9223372036854775808)"];

impl Generator {
    pub fn expression(&mut self, wanted: &Type, size: usize) -> String {
        self.scoped(|this| {
            let form = this.below(if size == 0 { 4 } else { 27 });
            let half = size / 2;
            match (form, wanted) {
                (0, _) => this.construction(wanted, 0),
                (1, _) if !matches!(wanted, Type::Io(_)) && this.fails_one_in(5) => {
                    this.pick(&["undefined", "(error \"boom\")"]).into()
                }
                (1..=9, _) => this.call(wanted, size),
                (10..=12, _) => this.construction(wanted, size),
                (13, _) => this.fill("if # then # else #", &[Type::Bool, wanted.clone(), wanted.clone()], size),
                (14 | 15, _) => this.case(wanted, size),
                (16 | 17, _) => format!("(let {{{}}} in {})", this.bindings(half), this.expression(wanted, half)),
                (18, Type::List(item)) => {
                    let qualifiers = this.several(1, 3, |this| this.statement(list, true, size / 3)).join(", ");
                    format!("[{} | {qualifiers}]", this.expression(item, size / 3))
                }
                (19, Type::List(_)) => this.block(list, wanted, size),
                (18 | 19, Type::Maybe(_)) => this.block(maybe, wanted, size),
                (18..=20, Type::Io(_)) => this.block(io, wanted, size),
                (18 | 19, Type::Stream(item)) => this.knot(item, wanted, size),
                (26, _) => this.protected(wanted, size),
                _ => {
                    let options = templates(wanted, &this.any_type(), &this.plain_type(), this.is_partial);
                    let (template, holes) = this.pick(&options);
                    this.fill(template, &holes, size)
                }
            }
        })
    }

    pub fn annotated(&mut self, wanted: &Type, size: usize) -> String {
        format!("({} :: {wanted})", self.expression(wanted, size))
    }

    /// Puts an expression in place of each `#`, and one with its type in place of each `?`.
    fn fill(&mut self, template: &str, holes: &[Type], size: usize) -> String {
        self.has_handler |= ["catch", "handle", "try"].iter().any(|handler| template.contains(handler));
        let each = size.saturating_sub(1) / holes.len().max(1);
        let mut holes = holes.iter();
        let pieces = template.chars().map(|character| match character {
            '#' => self.expression(holes.next().unwrap(), each),
            '?' => self.annotated(holes.next().unwrap(), each),
            other => other.to_string(),
        });
        format!("({})", pieces.collect::<String>())
    }

    fn arguments(&mut self, types: &[Type], size: usize) -> Vec<String> {
        types.iter().map(|it| self.expression(it, size.saturating_sub(1) / types.len())).collect()
    }

    /// Something in scope, with the arguments that it needs.
    pub fn call(&mut self, wanted: &Type, size: usize) -> String {
        let instances = self.instances.iter().flat_map(|instance| [instance.clone(), list(instance)]);
        let mut callees = self.scope.clone();
        if !self.instances.is_empty() {
            let instance = self.pick(&instances.collect::<Vec<_>>());
            let at_instance = self.overloaded.iter().map(|(name, it)| (name, it.at(&instance)));
            callees.splice(0..0, at_instance.map(|(name, it)| (format!("({name} :: {it})"), it)));
        }
        let mut calls: Vec<_> =
            callees.iter().filter_map(|(callee, it)| Some((callee, it.arguments_for(wanted)?))).collect();
        if size == 0 || calls.iter().any(|(_, arguments)| !arguments.is_empty()) {
            calls.retain(|(_, arguments)| arguments.is_empty() == (size == 0));
        }
        if calls.is_empty() {
            return self.construction(wanted, size);
        }
        // The latest are the likeliest.
        let back = self.below(calls.len()).min(self.below(calls.len()));
        let (callee, arguments) = &calls[calls.len() - 1 - back];
        applied(callee, &self.arguments(arguments, size))
    }

    fn construction(&mut self, wanted: &Type, size: usize) -> String {
        match wanted {
            Type::Int | Type::Integer if self.one_in(40) => format!("({} :: {wanted})", self.pick(&LARGE_NUMBERS)),
            Type::Int | Type::Integer => self.pick(&NUMBERS).into(),
            Type::Double => self.pick(&["0.0", "1.0", "0.5", "2.25", "(-1.5)", "1.0e-2"]).into(),
            Type::Bool => self.pick(&["False", "True"]).into(),
            Type::Char => self.pick(&["'a'", "'b'", "'\\n'", "'\\1234'", "'\"'", "'1'"]).into(),
            Type::Unit => "()".into(),
            Type::List(item) if **item == Type::Char && self.one_in(2) => self.pick(&["\"\"", "\"ab\""]).into(),
            Type::List(item) if size == 0 || self.one_in(2) => {
                format!("[{}]", self.several(0, 3, |this| this.expression(item, size / 3)).join(", "))
            }
            Type::Stream(item) if size == 0 => self.fill("repeat #", &[(**item).clone()], 0),
            Type::List(item) | Type::Stream(item) => self.fill("# : #", &[(**item).clone(), wanted.clone()], size),
            Type::Maybe(_) if self.below(4) == 0 => "Nothing".into(),
            Type::Maybe(item) => self.fill("Just #", &[(**item).clone()], size),
            Type::Pair(left, right) => self.fill("#, #", &[(**left).clone(), (**right).clone()], size),
            Type::Function(from, to) => {
                format!("(\\ {} -> {})", self.only_pattern(from), self.expression(to, size.saturating_sub(1)))
            }
            Type::Io(result) => self.fill(&format!("return # :: {wanted}"), &[(**result).clone()], size),
            Type::Variable => format!("(unit{} :: a)", self.tag),
            Type::Data(name) => {
                let constructors = self.constructors(name);
                let constructor = self.pick(&constructors[..if size == 0 { 1 } else { constructors.len() }]);
                let fields = self.arguments(&constructor.fields, size);
                let labelled = constructor.labels.iter().zip(&fields).map(|(label, it)| format!("{label} = {it}"));
                let labelled: Vec<String> = labelled.rev().collect();
                match self.below(3) {
                    1 if !labelled.is_empty() => format!("({} {{{}}})", constructor.name, labelled.join(", ")),
                    2 if !labelled.is_empty() && size > 0 && (self.is_partial || constructors.len() == 1) => {
                        format!("(({}) {{{}}})", self.expression(wanted, size / 2), self.pick(&labelled))
                    }
                    _ => applied(&constructor.name, &fields),
                }
            }
        }
    }

    fn case(&mut self, wanted: &Type, size: usize) -> String {
        let matched = self.any_type();
        let scrutinee = self.expression(&matched, size / 3);
        let mut branches = self.several(0, 3, |this| {
            this.scoped(|this| format!("{} {}", this.pattern(&matched, 3), this.right_side("->", wanted, size / 3)))
        });
        if branches.is_empty() || !self.fails_one_in(4) {
            branches.push(format!("{} -> {}", self.irrefutable(&matched), self.expression(wanted, size / 3)));
        }
        format!("(case {scrutinee} of {{{}}})", branches.join("; "))
    }

    /// A stream that is defined in terms of itself.
    fn knot(&mut self, item: &Type, wanted: &Type, size: usize) -> String {
        let outer = self.scope.len();
        let name = self.bind(wanted);
        let first = self.hiding(outer, |this| this.expression(item, size / 3));
        let rest = self.hiding(outer, |this| match this.below(3) {
            0 => name.clone(),
            1 => format!("map {} {name}", this.expression(&function([item], item), size / 3)),
            _ => {
                let combine = this.expression(&function([item, item], item), size / 3);
                format!("{} : zipWith {combine} {name} (tail {name})", this.expression(item, 0))
            }
        });
        format!("(let {{{name} = {first} : {rest}}} in {name})")
    }

    fn block(&mut self, monad: fn(&Type) -> Type, wanted: &Type, size: usize) -> String {
        // A long block in the list monad would take exponential time.
        let is_long = size > 6 && !matches!(wanted, Type::List(_)) && self.one_in(3);
        let (least, most, each) = if is_long { (15, 60, 2) } else { (1, 3, size / 3) };
        let statements = self.several(least, most, |this| this.statement(monad, false, each)).join("; ");
        format!("(do {{{statements}; {}}})", self.annotated(wanted, size / 3))
    }

    fn statement(&mut self, monad: fn(&Type) -> Type, is_qualifier: bool, size: usize) -> String {
        let (item, is_io) = (self.any_type(), matches!(monad(&Type::Unit), Type::Io(_)));
        match self.below(6) {
            3 if is_io => {
                let first = self.annotated(&item, size);
                let name = self.next_name();
                self.scope.extend([
                    (format!("(readIORef {name})"), io(&item)),
                    (format!("(writeIORef {name})"), function([&item], &io(&Type::Unit))),
                    (format!("(modifyIORef {name})"), function([&function([&item], &item)], &io(&Type::Unit))),
                ]);
                format!("{name} <- newIORef {first}")
            }
            1 | 2 if is_io => self.expression(&io(&Type::Unit), size),
            2 | 3 if is_qualifier => self.expression(&Type::Bool, size),
            4 => format!("let {{{}}}", self.bindings(size)),
            _ => {
                let source = self.expression(&monad(&item), size);
                format!("{} <- {source}", if is_io { self.only_pattern(&item) } else { self.pattern(&item, 2) })
            }
        }
    }
}
