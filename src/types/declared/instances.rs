//! Instances as types, and an index that finds the few which could meet a constraint.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::Bound;
use crate::resolve::definitions::{ClassId, InstanceForm, InstanceId, Overlap, TypeBody, TypeId};
use crate::resolve::tree::{Type, TypeKind};
use crate::types::Checker;
use crate::types::model::{Node, Ty};

#[derive(Clone)]
pub struct InstanceType {
    pub variables: Vec<Ty>,
    pub arguments: Vec<Ty>,
    /// Absent until that of a `deriving` clause is inferred.
    pub context: Option<Vec<Ty>>,
    pub overlap: Overlap,
    /// The type whose instance it borrows.
    pub via: Option<Ty>,
}

#[derive(Default)]
pub struct Index {
    /// How many of the definitions' instances are entered.
    entered: usize,
    by_class: FxHashMap<ClassId, Vec<InstanceId>>,
    /// By the type constructor at the head of the last argument, if there is one.
    by_head: FxHashMap<(ClassId, Option<TypeId>), Vec<InstanceId>>,
    tries: FxHashMap<(ClassId, TypeId), InstanceTrie>,
}

/// Up to this many instances with one head are tried in turn.
const MAX_TRIED_IN_TURN: usize = 16;

/// A discrimination tree of the instances of a class that share a head. Each is filed under the nodes of its type, in
/// preorder, up to the first variable.
#[derive(Default)]
struct InstanceTrie {
    entered: usize,
    /// The root is 0.
    children: FxHashMap<(usize, Node), usize>,
    ending_at: FxHashMap<usize, Vec<InstanceId>>,
}

impl InstanceTrie {
    fn enter(&mut self, id: InstanceId, parts: Vec<Node>) {
        let end = parts.into_iter().take_while(|part| !matches!(part, Node::Variable(_))).fold(0, |at, part| {
            let fresh = self.children.len() + 1;
            *self.children.entry((at, part)).or_insert(fresh)
        });
        self.ending_at.entry(end).or_default().push(id);
        self.entered += 1;
    }

    fn along(&self, parts: Vec<Node>) -> Vec<InstanceId> {
        let mut parts = parts.into_iter();
        let path = std::iter::successors(Some(0), |&at| self.children.get(&(at, parts.next()?)).copied());
        path.filter_map(|at| self.ending_at.get(&at)).flatten().copied().collect()
    }
}

impl<'a> Checker<'a> {
    /// Read from the written head, so that indexing converts no type.
    pub(in crate::types) fn instance_key(&self, id: InstanceId) -> Option<TypeId> {
        match &self.definitions()[id].form {
            InstanceForm::Derived { target, .. } => Some(self.family_or_own(*target)),
            InstanceForm::Written { head, .. } | InstanceForm::Standalone(head) => {
                self.written_head(head.arguments.last()?, self.definitions().types.len())
            }
        }
    }

    /// `synonyms_left` ends a cycle of synonyms, which is reported elsewhere.
    fn written_head(&self, written: &'a Type<'a>, synonyms_left: usize) -> Option<TypeId> {
        match written.spine().0.kind {
            TypeKind::Function(..) => self.resolver.base_type("->"),
            TypeKind::Kinded(inner, _) => self.written_head(inner, synonyms_left),
            TypeKind::Constructor(id) => match self.definitions()[id].body {
                TypeBody::Synonym(body) => self.written_head(body, synonyms_left.checked_sub(1)?),
                _ => Some(id),
            },
            _ => None,
        }
    }

    fn update_index(&mut self) {
        while self.declared.index.entered < self.definitions().instances.len() {
            let id = InstanceId(self.declared.index.entered as u32);
            let (class, key) = (self.definitions()[id].class, self.instance_key(id));
            let index = &mut self.declared.index;
            index.by_class.entry(class).or_default().push(id);
            index.by_head.entry((class, key)).or_default().push(id);
            index.entered += 1;
        }
    }

    pub(in crate::types) fn instances_of(&mut self, class: ClassId) -> Vec<InstanceId> {
        self.update_index();
        let instances = self.declared.index.by_class.get(&class).into_iter().flatten();
        instances.copied().filter(|&id| self.is_in_force(id)).collect()
    }

    /// The instances that could match these arguments as they stand.
    pub(in crate::types) fn candidates(&mut self, class: ClassId, arguments: &[Ty]) -> Vec<InstanceId> {
        self.update_index();
        let under = |key: Option<TypeId>| self.declared.index.by_head.get(&(class, key)).map_or(&[][..], Vec::as_slice);
        let mut candidates = match arguments.last().map(|&last| self.types.head(last)) {
            Some(Node::Constructor(id)) => [under(Some(id)), under(None)].concat(),
            _ => under(None).to_vec(),
        };
        candidates.retain(|&id| self.is_in_force(id));
        candidates
    }

    /// Those of the candidates that could match in every argument, and perhaps a few more.
    pub(in crate::types) fn close_candidates(&mut self, class: ClassId, arguments: &[Ty]) -> Vec<InstanceId> {
        self.update_index();
        let sharing = |head| self.declared.index.by_head.get(&(class, Some(head))).map_or(0, Vec::len);
        let head = match arguments.last().map(|&last| self.types.head(last)) {
            Some(Node::Constructor(head)) if sharing(head) > MAX_TRIED_IN_TURN => head,
            _ => return self.candidates(class, arguments),
        };
        let mut trie = self.declared.index.tries.remove(&(class, head)).unwrap_or_default();
        while let Some(&id) = self.declared.index.by_head[&(class, Some(head))].get(trie.entered) {
            let instance = self.instance_head(id);
            trie.enter(id, self.types.fingerprint(&instance.arguments));
        }
        let mut candidates = trie.along(self.types.fingerprint(arguments));
        self.declared.index.tries.insert((class, head), trie);
        candidates.sort_unstable();
        candidates.extend(self.declared.index.by_head.get(&(class, None)).into_iter().flatten());
        candidates.retain(|&id| self.is_in_force(id));
        candidates
    }

    /// The instances that could match these arguments once their unknowns are solved.
    pub(in crate::types) fn eventual_candidates(&mut self, class: ClassId, arguments: &[Ty]) -> Vec<InstanceId> {
        match arguments.last().map(|&last| self.types.head(last)) {
            Some(Node::Unknown(_) | Node::Family(_)) => self.instances_of(class),
            _ => self.candidates(class, arguments),
        }
    }

    pub(in crate::types) fn could_apply(&mut self, id: InstanceId, arguments: &[Ty]) -> bool {
        let instance = self.instance_head(id);
        let fresh = self.unknowns_for(&instance.variables);
        self.types.could_unify(&self.types.substitute_all(&instance.arguments, &fresh), arguments)
    }

    pub(in crate::types) fn instance_head(&mut self, id: InstanceId) -> Rc<InstanceType> {
        if let Some(known) = self.declared.instances.get(&id) {
            return Rc::clone(known);
        }
        let mut bound = Bound::new();
        let declared = &self.definitions()[id];
        let lender = declared.strategy.via();
        let mut instance = match &declared.form {
            InstanceForm::Written { head, .. } | InstanceForm::Standalone(head) => {
                let (arguments, context, overlap) = (head.arguments.clone(), head.context.clone(), head.overlap);
                let variables = self.bind(&head.variables, &mut bound);
                let context = Some(self.convert_context(&context, &mut bound));
                InstanceType {
                    variables,
                    arguments: self.convert_all(&arguments, &mut bound),
                    context,
                    overlap,
                    via: None,
                }
            }
            InstanceForm::Derived { target, variables, leading } => {
                let own = self.bind(variables, &mut bound);
                let (class, target, leading) = (declared.class, *target, leading.clone());
                let (mut variables, whole) = self.derived_type(target, class, &mut bound);
                let mut arguments = self.convert_all(&leading, &mut bound);
                arguments.push(whole);
                let context = variables.is_empty().then(Vec::new);
                variables.extend(own);
                InstanceType { variables, arguments, context, overlap: Overlap::default(), via: None }
            }
        };
        instance.via = lender.map(|written| self.convert(written, &mut bound));
        Rc::clone(self.declared.instances.entry(id).or_insert(Rc::new(instance)))
    }

    /// The variables and the type that a `deriving` clause is for, less as many arguments as the class needs.
    fn derived_type(&mut self, target: TypeId, class: ClassId, bound: &mut Bound) -> (Vec<Ty>, Ty) {
        let head = self.family_or_own(target);
        let (mut variables, mut arguments) =
            match self.definitions().data_instances.get(&target).map(|&it| &self.definitions()[it]) {
                Some(equation) => {
                    (self.bind(&equation.variables, bound), self.convert_all(&equation.left.spine().1, bound))
                }
                None => {
                    let parameters = self.bind(&self.definitions()[target].parameters, bound);
                    (parameters.clone(), parameters)
                }
            };
        let kept = self.type_arity(head).saturating_sub(self.last_parameter_arity(class));
        while arguments.len() < kept {
            arguments.push(self.anonymous_variable(0));
            variables.extend(arguments.last());
        }
        let whole = self.types.apply_all(self.types.constructor(head), &arguments[..kept]);
        variables.retain(|&variable| self.types.mentions(whole, variable));
        (variables, whole)
    }

    pub(in crate::types) fn instance_context(&mut self, id: InstanceId) -> Vec<Ty> {
        if self.instance_head(id).context.is_none() {
            self.infer_derived_context(id);
        }
        self.instance_head(id).context.clone().unwrap_or_default()
    }
}
