//! Whole programs: types, a class with instances, functions, and a subject that is a function of a number.

use std::rc::Rc;

use super::choices::{Chooser, Tree};
use super::generator::{Constructor, Data, Generator};
use super::patterns::applied;
use super::types::{Type, function, io, list};

/// What every module of programs starts with. `report` prints as much of a result as is defined.
const PREAMBLE: &str = include_str!("Preamble.hs");

pub struct Program {
    pub choices: Tree,
    pub tag: String,
    pub declarations: String,
    /// A lambda that takes an `Int`.
    pub subject: String,
    pub result: Type,
    pub is_partial: bool,
    pub has_handler: bool,
}

impl Program {
    pub fn from_seed(seed: u64) -> Program {
        Program::new(Chooser::seeded(seed), format!("_{seed}"))
    }

    pub fn new(chooser: Chooser, tag: String) -> Program {
        let mut generator = Generator::new(chooser, tag);
        generator.is_partial = generator.one_in(2);
        let mut declarations = generator.several(0, 2, Generator::data_type);
        declarations.push(generator.part(|this| if this.one_in(3) { this.class() } else { String::new() }));
        declarations.extend(generator.several(0, 4, Generator::top_level_function));
        declarations.push(generator.part(|this| if this.one_in(5) { this.refined_function() } else { String::new() }));
        let (subject, result) = generator.part(Generator::subject);
        let Generator { chooser, tag, is_partial, has_handler, .. } = generator;
        declarations.push(format!("subject{tag} :: Int -> {result}\nsubject{tag} = {subject}\n"));
        Program {
            choices: chooser.finish(),
            tag,
            declarations: declarations.concat(),
            subject,
            result,
            is_partial,
            has_handler,
        }
    }

    pub fn is_action(&self) -> bool {
        matches!(self.result, Type::Io(_))
    }

    /// An action that prints the subject's result for several numbers, `rounds` times, and then a form feed.
    pub fn report(&self, rounds: usize) -> String {
        format!("report {rounds} ({}subject{})", if self.is_action() { "" } else { "return . " }, self.tag)
    }
}

/// One module that holds all these programs, whose `main` reports on each.
pub fn module(programs: &[&Program]) -> String {
    let declarations: Vec<&str> = programs.iter().map(|program| &*program.declarations).collect();
    format!("{PREAMBLE}\n{}\nmain :: IO ()\nmain = {}\n", declarations.join("\n"), reports(programs, 1))
}

pub fn reports(programs: &[&Program], rounds: usize) -> String {
    format!("sequence_ [{}]", programs.iter().map(|program| program.report(rounds)).collect::<Vec<_>>().join(", "))
}

impl Generator {
    fn data_type(&mut self) -> String {
        let suffix = format!("{}{}", self.data.len(), self.tag);
        let name: Rc<str> = format!("T{suffix}").into();
        let (own, is_newtype) = (Type::Data(name.clone()), self.one_in(4));
        let (mut constructors, mut fixities) = (Vec::<Constructor>::new(), String::new());
        let alternatives = self.several(1, if is_newtype { 1 } else { 3 }, |this| {
            let letter = ["a", "b", "c"][constructors.len()];
            let field = |this: &mut Self| if letter != "a" && this.one_in(2) { own.clone() } else { this.plain_type() };
            let is_wide = !is_newtype && this.one_in(16);
            let fields = match (is_newtype, is_wide) {
                (true, _) => this.several(1, 1, field),
                (_, true) => this.several(10, 40, |this| this.pick(&[Type::Int, Type::Double, Type::Bool])),
                _ => this.several(0, 3, field),
            };
            let written =
                fields.iter().map(|it| format!("{}{it}", if !is_newtype && this.one_in(5) { "!" } else { "" }));
            let written: Vec<String> = written.collect();
            let mut constructor = Constructor { name: format!("C{letter}{suffix}"), fields, labels: Vec::new() };
            let text = match (if is_wide { 2 } else { this.below(4) }, &written[..]) {
                (1, [left, right]) => {
                    let symbol = |it: char| b"+*<>=&%^/~"[it.to_digit(36).unwrap_or(0) as usize % 10] as char;
                    let operator = format!(":{}", format!("{letter}{suffix}").chars().map(symbol).collect::<String>());
                    fixities +=
                        &format!("{} {} {operator}\n", this.pick(&["infixl", "infixr", "infix"]), this.below(10));
                    constructor.name = format!("({operator})");
                    format!("{left} {operator} {right}")
                }
                (2, [_, ..]) => {
                    constructor.labels =
                        (0..written.len()).map(|index| format!("field{index}{letter}{suffix}")).collect();
                    let fields = constructor.labels.iter().zip(&written).map(|(label, it)| format!("{label} :: {it}"));
                    format!("{} {{{}}}", constructor.name, fields.collect::<Vec<_>>().join(", "))
                }
                _ => format!("{} {}", constructor.name, written.join(" ")),
            };
            constructors.push(constructor);
            text
        });
        if self.is_partial || constructors.len() == 1 {
            let fields = constructors.iter().flat_map(|it| it.labels.iter().zip(&it.fields));
            self.scope.extend(fields.map(|(label, field)| (label.clone(), function([&own], field))));
        }
        self.data.push(Data { name: name.clone(), constructors });
        let keyword = if is_newtype { "newtype" } else { "data" };
        format!("{keyword} {name} = {} deriving (Eq, Ord, Show)\n{fixities}", alternatives.join(" | "))
    }

    /// A method may use the methods of the instances before it, so none is circular.
    fn class(&mut self) -> String {
        let (tag, a) = (self.tag.clone(), Type::Variable);
        let methods = [
            ("unit", vec![], a.clone()),
            ("size", vec![a.clone()], Type::Int),
            ("merge", vec![a.clone(); 2], a.clone()),
        ];
        let define = |this: &mut Self, index: usize, instance: &Type| {
            let (name, parameters, result) = &methods[index];
            let parameters: Vec<Type> = parameters.iter().map(|it| it.at(instance)).collect();
            this.part(|this| this.equations(&format!("{name}{tag}"), &parameters, &result.at(instance), false, 3))
                .join("\n  ")
        };
        let declared: Vec<_> = methods
            .iter()
            .map(|(name, parameters, result)| (format!("{name}{tag}"), function(parameters, result)))
            .collect();
        let mut text = format!("class (Ord a, Show a) => K{tag} a where\n");
        text.extend(declared.iter().map(|(name, it)| format!("  {name} :: {it}\n")));
        // The default and the instance for lists are generic, and so can use only what the class gives for `a`.
        self.scope.extend(declared[..2].iter().map(|(name, it)| (format!("({name} :: {it})"), it.clone())));
        text += &format!("  {}\n", define(self, 2, &a));
        let instance = |this: &mut Self, context: &str, at: &Type| {
            let defined: Vec<_> = (0..2 + this.below(2)).map(|index| define(this, index, at)).collect();
            format!("instance {context}K{tag} {at} where\n  {}\n", defined.join("\n  "))
        };
        text += &instance(self, &format!("K{tag} a => "), &list(&a));
        self.scope.truncate(self.scope.len() - 2);
        self.overloaded = declared;
        let declared_types: Vec<Type> = self.data.iter().map(|data| Type::Data(data.name.clone())).collect();
        for at in [Type::Bool].into_iter().chain(declared_types) {
            text += &instance(self, "", &at);
            self.instances.push(at);
        }
        text
    }

    fn top_level_function(&mut self) -> String {
        let name = format!("f{}{}", self.scope.len() + self.overloaded.len(), self.tag);
        let is_overloaded = !self.instances.is_empty() && self.one_in(2);
        let mut parameters = Vec::new();
        if is_overloaded {
            self.instances.push(Type::Variable);
            parameters.push(self.pick(&[Type::Variable, list(&Type::Variable)]));
        }
        parameters.extend(self.several(0, 3, Self::any_type));
        let result = if self.one_in(10) { io(&self.plain_type()) } else { self.any_type() };
        let equations = self.equations(&name, &parameters, &result, true, 8).join("\n");
        let whole = function(&parameters, &result);
        let context = if is_overloaded { format!("forall a. K{} a => ", self.tag) } else { String::new() };
        let text = format!("{name} :: {context}{whole}\n{equations}\n");
        if is_overloaded {
            self.instances.pop();
            self.overloaded.push((name, whole));
        } else {
            self.scope.push((name, whole));
        }
        text
    }

    /// Starts by calling the functions, which would otherwise often go unused.
    fn subject(&mut self) -> (String, Type) {
        let mut callees = self.scope.clone();
        if let Some(instance) = self.instances.last() {
            let at_instance = self.overloaded.iter().map(|(name, it)| (name, it.at(instance)));
            callees.extend(at_instance.map(|(name, it)| (format!("({name} :: {it})"), it)));
        }
        let number = self.bind(&Type::Int);
        let (mut locals, mut results) = (Vec::new(), Vec::new());
        self.part(|this| {
            for (callee, mut result) in callees.into_iter().rev().take(this.below(4)) {
                let mut arguments = Vec::new();
                while let Type::Function(from, to) = result {
                    arguments.push(this.expression(&from, 3));
                    result = (*to).clone();
                }
                let name = this.bind(&result);
                locals.push(format!("{name} = {}", applied(&callee, &arguments)));
                results.push((name, result));
            }
        });
        let mut result = self.plain_type();
        let is_action = self.one_in(6);
        if is_action {
            result = io(&result);
        }
        let mut body = self.expression(&result, 14);
        for (name, it) in results {
            match (&it, &result) {
                (Type::Io(_), Type::Io(_)) => body = format!("({name} >> {body})"),
                _ if it.is_plain() && !is_action => {
                    (body, result) = (format!("({name}, {body})"), super::types::pair(&it, &result))
                }
                _ => {}
            }
        }
        if !locals.is_empty() {
            body = format!("let {{{}}} in {body}", locals.join("; "));
        }
        (format!("(\\{number} -> {body})"), result)
    }
}
