//! Functions with a parameter whose type a constructor reveals, so that it is a different number in each equation.

use super::generator::Generator;
use super::types::{Type, function};

const REFINEMENTS: [Type; 5] = [Type::Int, Type::Double, Type::Integer, Type::Char, Type::Bool];

impl Generator {
    /// A type of witnesses, and a function that matches on them. Each of its instances comes into scope.
    pub fn refined_function(&mut self) -> String {
        let suffix = format!("{}{}", self.scope.len(), self.tag);
        let (witness, name) = (format!("W{suffix}"), format!("refined{suffix}"));
        let (first, count) = (self.below(REFINEMENTS.len()), 2 + self.below(3));
        let cases = REFINEMENTS.iter().cycle().skip(first).take(count).map(|it| (format!("W{it}{suffix}"), it));
        let cases: Vec<(String, &Type)> = cases.collect();
        let each = |write: &dyn Fn(&str, &Type) -> String, separator: &str| {
            cases.iter().map(|(constructor, it)| write(constructor, it)).collect::<Vec<_>>().join(separator)
        };
        let constructors = match self.below(3) {
            0 => format!("where {{{}}}", each(&|name, it| format!("{name} :: {witness} {it}"), "; ")),
            1 => format!("where {{{}}}", each(&|name, it| format!("{name} :: (b ~ {it}) => {witness} b"), "; ")),
            _ => format!("= {}", each(&|name, it| format!("(b ~ {it}) => {name}"), " | ")),
        };
        // With no fixed result, the result is refined too.
        let fixed = (!self.one_in(2)).then(|| self.plain_type());
        let result = fixed.as_ref().map_or("b".into(), Type::to_string);
        let mut text = format!("data {witness} b {constructors}\n{name} :: {witness} b -> Int -> b -> {result}\n");
        if !self.one_in(3) {
            // Recursion keeps the function from being inlined at a known witness.
            text += &format!("{name} w turns !x | turns > 0, turns < 4 = {name} w (turns - 1) x\n");
        }
        let mut instances = Vec::new();
        for (constructor, refinement) in cases {
            let result = fixed.as_ref().unwrap_or(refinement);
            text += &self.scoped(|this| {
                let parameter = this.bind(refinement);
                let body = this.annotated(result, 6);
                let demand = match refinement {
                    Type::Int | Type::Integer | Type::Double => format!("{parameter} + 1"),
                    _ => format!("fromEnum {parameter}"),
                };
                format!(
                    "{name} {constructor} _ {parameter} = if {demand} > 2 then {body} else {}\n",
                    this.annotated(result, 2)
                )
            });
            instances.push((format!("({name} {constructor})"), function([&Type::Int, refinement], result)));
        }
        self.scope.extend(instances);
        text
    }
}
