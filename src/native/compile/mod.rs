//! Compiles hot code with Cranelift: the blocks that can be reached from a cell and have been visited.
//!
//! Any other block is a *detour* through the interpreter. When a detour gets hot, the code that takes it is compiled
//! again. So error paths, overflows and evaluations that never happen cost no compile time and no registers.

mod function;
mod pages;

use cranelift_codegen::Context;
use cranelift_codegen::control::ControlPlane;
use cranelift_codegen::isa::OwnedTargetIsa;
use cranelift_codegen::settings::{self, Configurable};
use cranelift_frontend::FunctionBuilderContext;
use rustc_hash::{FxHashMap, FxHashSet};

use super::blocks::BlockId;
use super::code::{Body, Code, Role};
use super::heap::Heap;
use super::layout::{Cell, Word};
use function::{Treatment, Writer};
use pages::CodePages;

pub(super) type Helper = unsafe extern "C" fn(u64, u32) -> Word;

/// A block with fewer visits is taken to have been needed only at the start.
const LEAST_VISITS: u32 = 3;
/// Code that has been compiled this often is compiled whole.
const MOST_COMPILATIONS: u32 = 5;

pub(super) struct Compiler {
    /// Runs the code at an address, given the engine's space, until it transfers to a cell that is not compiled.
    pub enter: unsafe extern "C" fn(u64, u64),
    /// The address in every cell that is not compiled.
    leave: u64,
    helper: Helper,
    backend: Backend,
    /// How many cells hold an address.
    published: usize,
    detours: FxHashMap<(usize, BlockId), Cell>,
    /// The code that takes each detour: its cell, and how many times that had been compiled by then.
    takers: FxHashMap<Cell, Vec<(Cell, u32)>>,
}

struct Backend {
    isa: OwnedTargetIsa,
    context: Context,
    builder: FunctionBuilderContext,
    pages: CodePages,
}

impl Backend {
    fn new() -> Option<Backend> {
        let mut flags = settings::builder();
        let verifies = if cfg!(debug_assertions) { "true" } else { "false" };
        let choices = [
            ("opt_level", "speed"),
            ("enable_verifier", verifies),
            ("preserve_frame_pointers", "true"),
            ("enable_pinned_reg", "true"),
            ("unwind_info", "false"),
        ];
        choices.into_iter().try_for_each(|(name, choice)| flags.set(name, choice)).ok()?;
        let isa = cranelift_native::builder().ok()?.finish(settings::Flags::new(flags)).ok()?;
        Some(Backend { isa, context: Context::new(), builder: FunctionBuilderContext::new(), pages: CodePages::new() })
    }

    /// Gives the address of the function that `write` builds. One that needs a library routine is left to the interpreter.
    fn compile(&mut self, write: impl FnOnce(Writer<'_>)) -> Option<u64> {
        self.context.clear();
        write(Writer::new(&mut self.context.func, &mut self.builder, &*self.isa));
        let compiled = self.context.compile(&*self.isa, &mut ControlPlane::default());
        debug_assert!(compiled.is_ok(), "{:?}", compiled.as_ref().err());
        let bytes = compiled.ok().filter(|code| code.buffer.relocs().is_empty())?.code_buffer();
        self.pages.install(bytes)
    }
}

impl Compiler {
    pub fn new(helper: Helper) -> Option<Compiler> {
        let mut backend = Backend::new()?;
        let (enter, leave) = (backend.compile(|writer| writer.enter())?, backend.compile(|writer| writer.leave())?);
        let enter = std::ptr::with_exposed_provenance::<u8>(enter as usize);
        // SAFETY: `Writer::enter` writes a function of two words in the platform's C convention.
        let enter = unsafe { std::mem::transmute::<*const u8, unsafe extern "C" fn(u64, u64)>(enter) };
        let (detours, takers) = Default::default();
        Some(Compiler { enter, leave, helper, backend, published: 0, detours, takers })
    }

    /// Gives an address to the cells that have been made since compiled code last ran.
    #[inline]
    pub fn publish_cells(&mut self, code: &Code<'_, '_>, heap: &Heap) {
        for index in self.published..code.entries.len() {
            // SAFETY: `Code::add` keeps every cell within the space, and any cell may hold the way out.
            unsafe { heap.set(Cell::at(index).0.into(), self.leave) };
        }
        self.published = code.entries.len();
    }

    /// Says whether it could compile what a hot cell calls for.
    pub fn heat_up(&mut self, code: &mut Code<'_, '_>, cell: Cell, heap: &mut Heap) -> bool {
        match code.entries[cell.index()].body {
            Body::Written { role: Role::Detour, .. } => {
                let takers = self.takers.remove(&cell).unwrap_or_default();
                takers.into_iter().all(|(taker, version)| {
                    code.entries[taker.index()].compilations != version || self.compile(code, taker, heap).is_some()
                })
            }
            _ => self.compile(code, cell, heap).is_some(),
        }
    }

    fn compile(&mut self, code: &mut Code<'_, '_>, cell: Cell, heap: &mut Heap) -> Option<()> {
        let entry = &code.entries[cell.index()];
        let Body::Written { procedure: index, block: start, role } = entry.body else { return None };
        let least_visits = if entry.compilations >= MOST_COMPILATIONS { 0 } else { LEAST_VISITS };
        let procedure = code.procedures[index].clone();
        if procedure.blocks[start].is_rare {
            return None;
        }
        let version = entry.compilations + 1;
        let (mut reached, mut order, mut work) = (FxHashSet::default(), Vec::new(), vec![start]);
        while let Some(id) = work.pop() {
            let block = &procedure.blocks[id];
            if !reached.insert(id) {
                continue;
            }
            let treatment = if let Some(entry) = block.cell.filter(|_| block.region != procedure.blocks[start].region) {
                Treatment::Transfer(entry)
            } else if id != start && (block.is_rare || block.visits.get() < least_visits) {
                let body = Body::Written { procedure: index, block: id, role: Role::Detour };
                let detour = *self.detours.entry((index, id)).or_insert_with(|| code.add(body));
                self.takers.entry(detour).or_default().push((cell, version));
                Treatment::Detour(detour)
            } else {
                let mut next = block.exit.successors().to_vec();
                next.sort_by_key(|&next| procedure.blocks[next].visits.get());
                work.extend(next);
                Treatment::Compile
            };
            order.push((id, treatment));
        }
        let is_compiled = |target: Cell| target == cell || code.entries[target.index()].compilations > 0;
        let bytes_before = self.backend.pages.bytes;
        let address =
            self.backend.compile(|writer| writer.procedure(&procedure, &order, role, self.helper, &is_compiled))?;
        heap.code_bytes += (self.backend.pages.bytes - bytes_before) as u64;
        self.publish_cells(code, heap);
        // SAFETY: the code was compiled for this cell, and its pages last as long as the space.
        unsafe { heap.set(cell.0.into(), address) };
        code.entries[cell.index()].compilations += 1;
        Some(())
    }
}
