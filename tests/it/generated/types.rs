//! The types of generated programs.

use std::fmt::{self, Display};
use std::rc::Rc;

use super::generator::Generator;

#[derive(Clone, Debug, PartialEq)]
pub enum Type {
    Int,
    Integer,
    /// Always finite, so that comparison is a total order.
    Double,
    Bool,
    Char,
    Unit,
    /// Always finite.
    List(Rc<Type>),
    /// A list that may be infinite. Nothing walks to the end of one, so every program ends by need.
    Stream(Rc<Type>),
    Maybe(Rc<Type>),
    Pair(Rc<Type>, Rc<Type>),
    Function(Rc<Type>, Rc<Type>),
    Io(Rc<Type>),
    /// A declared type, by name.
    Data(Rc<str>),
    /// `a`, which is always an instance of the program's class.
    Variable,
}

pub fn list(item: &Type) -> Type {
    Type::List(item.clone().into())
}

pub fn stream(item: &Type) -> Type {
    Type::Stream(item.clone().into())
}

pub fn maybe(item: &Type) -> Type {
    Type::Maybe(item.clone().into())
}

pub fn io(result: &Type) -> Type {
    Type::Io(result.clone().into())
}

pub fn pair(left: &Type, right: &Type) -> Type {
    Type::Pair(left.clone().into(), right.clone().into())
}

pub fn function<'t>(
    parameters: impl IntoIterator<Item = &'t Type, IntoIter: DoubleEndedIterator>,
    result: &Type,
) -> Type {
    let arrow = |result: Type, parameter: &Type| Type::Function(parameter.clone().into(), result.into());
    parameters.into_iter().rfold(result.clone(), arrow)
}

impl Type {
    /// Whether its values can be shown and compared.
    pub fn is_plain(&self) -> bool {
        match self {
            Type::Stream(_) | Type::Function(..) | Type::Io(_) => false,
            Type::List(item) | Type::Maybe(item) => item.is_plain(),
            Type::Pair(left, right) => left.is_plain() && right.is_plain(),
            _ => true,
        }
    }

    /// With `instance` in place of the variable.
    pub fn at(&self, instance: &Type) -> Type {
        match self {
            Type::Variable => instance.clone(),
            Type::List(item) => list(&item.at(instance)),
            Type::Stream(item) => stream(&item.at(instance)),
            Type::Maybe(item) => maybe(&item.at(instance)),
            Type::Io(result) => io(&result.at(instance)),
            Type::Pair(left, right) => pair(&left.at(instance), &right.at(instance)),
            Type::Function(from, to) => function([&from.at(instance)], &to.at(instance)),
            _ => self.clone(),
        }
    }

    /// The types of the arguments that make a value of this type into a `wanted`.
    pub fn arguments_for(&self, wanted: &Type) -> Option<Vec<Type>> {
        match self {
            _ if self == wanted => Some(Vec::new()),
            Type::Function(from, to) => Some([vec![(**from).clone()], to.arguments_for(wanted)?].concat()),
            _ => None,
        }
    }
}

impl Display for Type {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Type::Int | Type::Integer | Type::Double | Type::Bool | Type::Char => write!(out, "{self:?}"),
            Type::Unit => write!(out, "()"),
            Type::List(item) | Type::Stream(item) => write!(out, "[{item}]"),
            Type::Maybe(item) => write!(out, "(Maybe {item})"),
            Type::Io(result) => write!(out, "(IO {result})"),
            Type::Pair(left, right) => write!(out, "({left}, {right})"),
            Type::Function(from, to) => write!(out, "({from} -> {to})"),
            Type::Data(name) => write!(out, "{name}"),
            Type::Variable => write!(out, "a"),
        }
    }
}

impl Generator {
    pub fn plain_type(&mut self) -> Type {
        self.part(|this| this.type_within(2, true))
    }

    /// Often the type of something in scope, so that variables get used.
    pub fn any_type(&mut self) -> Type {
        self.part(|this| {
            let known = this.scope.iter().map(|(_, it)| it).filter(|it| !it.to_string().contains("IO"));
            let known: Vec<Type> = known.cloned().collect();
            if !known.is_empty() && this.one_in(2) { this.pick(&known) } else { this.type_within(2, false) }
        })
    }

    fn type_within(&mut self, depth: usize, is_plain: bool) -> Type {
        let inner = |this: &mut Self| this.type_within(depth - 1, is_plain);
        let forms = match (depth, is_plain) {
            (0, _) => 9,
            (_, true) => 15,
            _ => 18,
        };
        match self.below(forms) {
            2 => self.pick(&[Type::Double, Type::Integer]),
            3 => Type::Bool,
            4 if self.one_in(2) => Type::Char,
            5 | 6 if !self.data.is_empty() => {
                let index = self.below(self.data.len());
                Type::Data(self.data[index].name.clone())
            }
            7 | 8 if self.instances.contains(&Type::Variable) => Type::Variable,
            9..=11 => list(&inner(self)),
            12 => maybe(&inner(self)),
            13 | 14 => pair(&inner(self), &inner(self)),
            15 => stream(&inner(self)),
            16 | 17 => function([&inner(self)], &inner(self)),
            _ => Type::Int,
        }
    }
}
