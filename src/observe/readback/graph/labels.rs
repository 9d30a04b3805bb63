//! Gives the chosen nodes their kinds, names and labels.

use rustc_hash::{FxHashMap, FxHashSet};

use super::GraphReader;
use super::exploring::{Fold, Subgraph, references};
use crate::core;
use crate::machine::{Node, Value};
use crate::observe::graph::{self, Caption, GraphNode, Id, NodeKind, Part, Successor};
use crate::observe::readback::Form;
use crate::observe::readback::patterns::resugar_in_place;
use crate::observe::term::{Meaning, Piece, Shape, Term};
use crate::syntax::{Fixity, prefix};

/// With a node's value, identifies the fold that starts at it.
const FOLD: u64 = u64::MAX;

/// What the labels of one picture need to know of all its nodes.
#[derive(Default)]
struct Labels<'a> {
    ids: FxHashMap<usize, Id>,
    names: FxHashMap<usize, String>,
    /// The small values that are written where they are used.
    in_place: FxHashMap<usize, Term<'a>>,
}

impl Labels<'_> {
    /// A node's name, unless another has it too.
    fn own_name(&self, entry: usize) -> Option<&str> {
        let name = self.names.get(&entry)?;
        self.names.iter().all(|(&other, theirs)| other == entry || theirs != name).then_some(name)
    }
}

impl<'a> GraphReader<'_, '_, 'a> {
    fn kind(&self, entry: usize) -> NodeKind {
        let (store, (value, _)) = (&*self.reader.store, self.reader.entries[entry].id);
        match (self.reader.entries[entry].form, store.heap.get(value)) {
            _ if value == Value::EMPTY => NodeKind::Pending,
            (Form::PatternVariable, _) => NodeKind::Thunk,
            (_, Some(Node::Evaluating(_))) => NodeKind::Evaluating,
            _ => match store.evaluated(value).map(|value| (store.heap.get(value), value.as_global())) {
                None => NodeKind::Thunk,
                Some((Some(Node::Function(..) | Node::Partial(..)), _) | (_, Some(_))) => NodeKind::Function,
                Some(_) => NodeKind::Value,
            },
        }
    }

    /// A name from the source gives way to one that the term uses for another node.
    fn name(&self, entry: usize, taken: &FxHashSet<&str>) -> Option<String> {
        let (value, part) = self.reader.entries[entry].id;
        let hint = || self.reader.memory.hints.get(value.as_node().filter(|_| part == 0)?).copied();
        let is_variable = self.reader.entries[entry].form == Form::PatternVariable;
        let source = self.reader.entries[entry].hint.or_else(hint).filter(|name| is_variable || !taken.contains(name));
        self.names.get(&entry).cloned().or(source.map(prefix))
    }

    fn label(&self, entry: usize, mut term: Term<'a>, labels: &Labels<'a>) -> Vec<Part> {
        let is_data = matches!(self.node_of(entry), Some(Node::Constructor(..)));
        let is_recursive = self.reader.entries[entry].form == Form::Function;
        term.visit_mut(&mut |part| {
            let Shape::Node(target) = part.shape else { return };
            let name = labels.names.get(&target).filter(|_| is_recursive && target == entry);
            // The printer hands back a shared name's value, so a pointer's target travels as a number.
            let pointer = || Some(Meaning::Shared(Value::small_int(target as i64)?));
            let written = match (labels.in_place.get(&target), name, pointer()) {
                (Some(small), ..) => small.clone(),
                (_, Some(name), _) => Term::library(name),
                (.., Some(pointer)) => Term::name("x", Fixity::default(), pointer),
                _ => Term::elided(),
            };
            *part = Term { marks: part.marks, ..written };
        });
        // A cell stays a cell, even if it is a list's last.
        if is_data && self.is_cell(entry) && term.as_call().is_some() {
            term.for_each_child_mut(resugar_in_place);
        } else {
            resugar_in_place(&mut term);
        }
        let part = |piece: Piece| {
            let target = piece.style.shared.and_then(Value::as_small_int).map(|target| target as usize);
            let name = |target| labels.own_name(target).filter(|_| !is_data).unwrap_or_default().to_owned();
            Part {
                text: target.map_or(piece.text, name),
                target: target.and_then(|target| labels.ids.get(&target).copied()),
                is_redex: piece.style.marks.is_next,
            }
        };
        term.pieces().into_iter().map(part).collect()
    }

    fn is_cell(&self, entry: usize) -> bool {
        matches!(self.node_of(entry), Some(Node::Constructor(constructor, _)) if constructor.form == core::Form::Cons)
    }

    /// A cell's tail, the last field of a constructor that is used as a cell is, or the next thunk of a chain.
    fn drawn_successor(
        &self,
        entry: usize,
        children: &[usize],
        label: &[Part],
        labels: &Labels<'a>,
    ) -> Option<Successor> {
        let last = label.last()?.target;
        let target = match self.node_of(entry)? {
            Node::Constructor(constructor, _) => {
                let is_only = matches!(children, &[only] if constructor.arity == 2 || self.is_alike(entry, only));
                last.filter(|_| self.is_cell(entry) || is_only && constructor.arity <= 2)?
            }
            _ => {
                let mut alike = children.iter().filter(|&&child| child != entry && self.is_alike(entry, child));
                let next = alike.next().filter(|&first| alike.all(|other| other == first))?;
                *labels.ids.get(next)?
            }
        };
        Some(Successor { target, is_leftward: last != Some(target) })
    }

    fn labels(&mut self, subgraph: &Subgraph, contents: &[Term<'a>]) -> Labels<'a> {
        let mut labels = Labels::default();
        let mut uses: FxHashMap<usize, usize> = FxHashMap::default();
        contents.iter().flat_map(references).for_each(|entry| *uses.entry(entry).or_default() += 1);
        for (&entry, content) in subgraph.drawn.iter().zip(contents) {
            let is_notable =
                uses.get(&entry) != Some(&1) || self.updated.contains(&entry) || self.roots.contains(&entry);
            if self.is_small(entry) && !is_notable {
                labels.in_place.insert(entry, content.clone());
            } else {
                labels.ids.insert(entry, self.identities.of(self.reader.entries[entry].id));
            }
        }
        for &(first, _) in &subgraph.folds {
            labels.ids.insert(first, self.identities.of((self.reader.entries[first].id.0, FOLD)));
        }
        let taken: FxHashSet<&str> = self.names.values().map(String::as_str).collect();
        labels.names = subgraph.drawn.iter().filter_map(|&entry| Some((entry, self.name(entry, &taken)?))).collect();
        labels
    }

    pub(super) fn labelled(&mut self, subgraph: &Subgraph) -> Vec<GraphNode> {
        let contents: Vec<Term> = subgraph.drawn.iter().map(|&entry| self.content(entry)).collect();
        let labels = self.labels(subgraph, &contents);
        let mut nodes = Vec::new();
        for (&entry, content) in subgraph.drawn.iter().zip(contents) {
            let Some(&id) = labels.ids.get(&entry) else { continue };
            let (kind, children) = (self.kind(entry), references(&content));
            if matches!(kind, NodeKind::Thunk | NodeKind::Evaluating) && self.node_of(entry).is_some() {
                self.identities.unevaluated.push(self.reader.entries[entry].id);
            }
            let label = self.label(entry, content, &labels);
            let caption = match (self.captions.get(&entry), self.names.get(&entry)) {
                (Some(caption), None) => Some(caption.clone()),
                _ => labels.names.get(&entry).cloned().map(Caption::Variable),
            };
            let successor = self.drawn_successor(entry, &children, &label, &labels);
            nodes.push(GraphNode { id, kind, caption, label, fold: None, successor });
        }
        for (first, fold) in &subgraph.folds {
            let id = labels.ids[first];
            let arrives_leftward =
                |node: &GraphNode| node.successor == Some(Successor { target: id, is_leftward: true });
            nodes.push(folded(id, fold, nodes.iter().any(arrives_leftward), &labels));
        }
        nodes
    }
}

fn folded(id: Id, fold: &Fold, is_leftward: bool, labels: &Labels<'_>) -> GraphNode {
    let next = fold.next.and_then(|next| labels.ids.get(&next).copied());
    let label = next.map(|next| Part { target: Some(next), ..Part::default() }).into_iter().collect();
    let successor = next.map(|target| Successor { target, is_leftward });
    let fold = Some(graph::Fold { count: fold.count, is_exact: fold.is_exact, of: fold.of });
    GraphNode { id, kind: NodeKind::Fold, caption: None, label, fold, successor }
}
