//! The types and constructors that have syntax of their own: functions, lists, unit and tuples.

use super::Resolver;
use super::definitions::{
    Constructor, ConstructorId, Field, Module, ModuleId, TypeBody, TypeDefinition, TypeId, TypeOptions,
};
use super::library::BASE;
use super::scope::Entity;
use super::tree::{Type, TypeBinder, TypeKind};
use crate::syntax::{Associativity, Fixity, Span};

pub const MODULE: ModuleId = ModuleId(0);
pub const FUNCTION: TypeId = TypeId(0);
pub const LIST: TypeId = TypeId(1);
pub const NIL: ConstructorId = ConstructorId(0);
pub const CONS: ConstructorId = ConstructorId(1);

/// The instances of wider tuples are loaded when the first is met, so that other programs start no slower for them.
const WIDEST_IN_BASE: usize = 7;
pub const WIDE_TUPLES: &str = "Needful.WideTuple";

impl<'a> Resolver<'a> {
    pub(super) fn declare_builtins(&mut self) {
        self.definitions.modules.push(Module { name: BASE, is_library: true, options: TypeOptions::default() });
        self.scope_of_module.push(0);
        let span = Span { file: self.sources.add("<built in>", ""), start: 0, end: 0 };
        self.builtin_type("->", 2, span);
        let element = self.builtin_type("[]", 1, span)[0];
        let list = self.arenas.types.alloc(Type { span, kind: TypeKind::Constructor(LIST) });
        let rest = self.arenas.types.alloc(Type { span, kind: TypeKind::Apply(list, element) });
        self.builtin_constructor("[]", Vec::new());
        self.builtin_constructor(":", vec![element, rest]);
        let cons = &mut self.definitions.constructors[CONS.0 as usize];
        cons.fixity = Fixity { associativity: Associativity::Right, precedence: 5 };
        cons.is_infix = true;
        self.tuple(0);
        self.tuple(2);
    }

    /// The constructor of tuples of this size, declared on first use. Size 0 is unit.
    pub fn tuple(&mut self, arity: usize) -> ConstructorId {
        if let Some(&known) = self.tuples.get(&arity) {
            return known;
        }
        let name = self.syntax.keep(format!("({})", ",".repeat(arity.saturating_sub(1))));
        let components = self.builtin_type(name, arity, self.definitions[FUNCTION].span);
        let constructor = self.builtin_constructor(name, components);
        self.tuples.insert(arity, constructor);
        if arity > WIDEST_IN_BASE && self.tuples.keys().filter(|&&arity| arity > WIDEST_IN_BASE).count() == 1 {
            self.library_exports(WIDE_TUPLES);
        }
        constructor
    }

    /// Declares a type with no constructors yet, and gives its parameters as types.
    fn builtin_type(&mut self, name: &'a str, arity: usize, span: Span) -> Vec<&'a Type<'a>> {
        const LETTERS: &str = "abcdefghijklmnopqrstuvwxyz";
        let variables: Vec<_> =
            (0..arity).map(|index| self.fresh_type_variable(LETTERS.get(index..=index).unwrap_or("t"))).collect();
        let id = TypeId(self.definitions.types.len() as u32);
        self.definitions.types.push(TypeDefinition {
            name,
            module: MODULE,
            span,
            parameters: variables.iter().map(|&variable| TypeBinder { variable, kind: None }).collect(),
            result_kind: None,
            body: TypeBody::Data(Vec::new()),
            roles: None,
        });
        self.define(MODULE, Entity::Type(id));
        let as_type = |variable| &*self.arenas.types.alloc(Type { span, kind: TypeKind::Variable(variable) });
        variables.into_iter().map(as_type).collect()
    }

    /// Adds a constructor to the type declared last.
    fn builtin_constructor(&mut self, name: &'a str, fields: Vec<&'a Type<'a>>) -> ConstructorId {
        let id = ConstructorId(self.definitions.constructors.len() as u32);
        let parent = self.definitions.types.len() - 1;
        let mut tag = 0;
        if let TypeBody::Data(siblings) = &mut self.definitions.types[parent].body {
            tag = siblings.len() as u32;
            siblings.push(id);
        }
        self.definitions.constructors.push(Constructor {
            name,
            span: self.definitions.types[parent].span,
            fixity: Fixity::default(),
            parent: TypeId(parent as u32),
            tag,
            is_infix: false,
            is_record: false,
            variables: Vec::new(),
            context: Vec::new(),
            fields: fields.into_iter().map(|declared| Field { selector: None, is_strict: false, declared }).collect(),
            result: None,
        });
        self.define(MODULE, Entity::Constructor(id));
        id
    }
}
