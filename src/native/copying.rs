//! One collection: copies what is reachable, looking through updated thunks and resolving selectors on the way.
//!
//! What survives the nursery once goes to a survivor space, and is old only if it survives again. Otherwise the
//! current thunk of a lazy list would be old each time, and would drag all the cells after it along.

use fixedbitset::FixedBitSet;

use super::code::Routine;
use super::heap::{Heap, digit_bytes, drop_integer, integer_in};
use super::layout::{EntryPoint, Header, TAG_BITS, WORD, Word, fits_small, kind, space};
use super::memory::{field, header, load, slot, store};

/// How many selectors of selectors are looked through.
const DEEPEST_SELECTION: u32 = 16;

pub(super) struct Scavenger<'h> {
    pub heap: &'h mut Heap,
    base: u64,
    /// The start of the from-space: the nursery and the survivor space that is being emptied.
    from: u64,
    /// Zero unless the collection is full. It marks the objects that do not move.
    epoch: u64,
    /// Whether what is reached now becomes old at once.
    tenures: bool,
    tenures_all: bool,
    survivors_top: u64,
    survivors_end: u64,
    /// Objects whose pointers have yet to be followed.
    work: Vec<u64>,
    /// The entry points of the live thunks, functions and frames, gathered if there are constants to collect.
    pub entries: Option<Vec<EntryPoint>>,
    /// The indices of all that have been gathered, so that each is gathered once.
    gathered: FixedBitSet,
}

const FROM_BYTES: u64 = space::SURVIVORS[1] - space::SURVIVORS[0];

impl<'h> Scavenger<'h> {
    /// # Safety
    /// Every root is then followed and [`Scavenger::sweep`] is called, before anything else uses the heap.
    pub unsafe fn new(heap: &'h mut Heap, epoch: Option<u64>, tenures_all: bool) -> Self {
        let base = heap.space.start;
        let from = base + [space::SURVIVORS[0], space::NURSERY][heap.survivors];
        heap.survivors = 1 - heap.survivors;
        let survivors_top = base + space::SURVIVORS[heap.survivors];
        Scavenger {
            heap,
            base,
            from,
            epoch: epoch.unwrap_or(0),
            tenures: tenures_all,
            tenures_all,
            survivors_top,
            survivors_end: survivors_top + space::SURVIVOR_BYTES,
            work: Vec::new(),
            entries: None,
            gathered: FixedBitSet::new(),
        }
    }

    pub fn survived_bytes(&self) -> u64 {
        space::SURVIVOR_BYTES - (self.survivors_end - self.survivors_top)
    }

    /// Follows a pointer from outside the heap.
    ///
    /// # Safety
    /// The address is that of a root, which has not been followed yet.
    #[inline]
    pub unsafe fn root(&mut self, address: u64) {
        self.tenures = self.tenures_all;
        store(address, self.evacuate(load(address)));
    }

    pub unsafe fn keep_static(&mut self, object: Word) {
        self.evacuate(object);
    }

    /// Follows the remembered set, and the objects that were allocated in the old generation since the last collection.
    pub unsafe fn follow_old(&mut self, words: &[u64], objects: Vec<u64>) {
        self.tenures = true;
        words.iter().for_each(|&address| self.follow(address, true));
        self.work.extend(objects);
        self.scavenge();
    }

    #[inline(always)]
    unsafe fn follow(&mut self, address: u64, is_old: bool) {
        let word: Word = load(address);
        if word & 1 == 0 {
            let moved = self.evacuate(word);
            store(address, moved);
            if is_old && self.heap.is_young(moved) {
                self.heap.remember(address);
            }
        }
    }

    pub unsafe fn scavenge(&mut self) {
        while let Some(object) = self.work.pop() {
            let (header, is_old) = (header(object), object.wrapping_sub(self.base) >= space::YOUNG_END);
            self.tenures = is_old;
            let (first, count) = match header.kind() {
                kind::ARRAY | kind::LARGE_ARRAY => (1, field(object, 0)),
                kind::BLACK_HOLE => (0, 0),
                _ => (0, header.pointers()),
            };
            // Backwards, so that a list's element is dealt with before its tail and the work stays short.
            for index in (first..first + count).rev() {
                self.follow(slot(object, index), is_old);
            }
        }
    }

    #[inline(always)]
    pub fn note_code(&mut self, header: Header) {
        if self.entries.is_some() && header.has_code() && !self.gathered.contains(header.entry().index()) {
            self.gather(header.entry());
        }
    }

    #[cold]
    #[inline(never)]
    fn gather(&mut self, entry: EntryPoint) {
        self.gathered.grow_and_insert(entry.index());
        self.entries.iter_mut().for_each(|entries| entries.push(entry));
    }

    /// A boxed integer that would fit in a word is a file handle. Inlined, this slows the copying of every object.
    #[cold]
    #[inline(never)]
    fn note_if_handle(&mut self, number: i64) {
        self.heap.handles.extend(Some(number).filter(|&it| fits_small(it)));
    }

    /// Whether an object is one of those that this collection moves or frees.
    #[inline(always)]
    fn is_collected(&self, address: u64) -> bool {
        address.wrapping_sub(self.from) < FROM_BYTES
            || (self.epoch != 0 && address.wrapping_sub(self.base) >= space::END)
    }

    #[inline(always)]
    unsafe fn evacuate(&mut self, mut word: Word) -> Word {
        loop {
            let address = word & !TAG_BITS;
            if word & 1 == 1 {
                return word;
            }
            if !self.is_collected(address) {
                if self.epoch != 0 && !self.heap.is_young(address) {
                    self.mark(address);
                }
                return word;
            }
            let header = Header(load(address));
            if header.0 & 1 == 0 {
                return header.0;
            }
            let words = match header.kind() {
                kind::CONSTRUCTOR => header.pointers(),
                kind::INDIRECTION | kind::ALIAS => {
                    word = field(address, 0);
                    continue;
                }
                kind::SELECTOR if self.select(address, DEEPEST_SELECTION) => continue,
                kind::SELECTOR | kind::BLACK_HOLE => 1,
                kind::ARRAY => 1 + field(address, 0),
                kind::BYTES => 1 + field(address, 0).div_ceil(WORD),
                kind::LARGE_ARRAY | kind::LARGE_BYTES => {
                    self.mark(address);
                    return word;
                }
                other => {
                    if self.epoch != 0 {
                        self.note_code(header);
                        if other == kind::INT {
                            self.note_if_handle(field(address, 0).cast_signed());
                        }
                    }
                    header.pointers() + header.raws()
                }
            };
            return self.copy(word, header, words);
        }
    }

    #[inline(always)]
    unsafe fn copy(&mut self, word: Word, header: Header, words: u64) -> Word {
        let (address, bytes) = (word & !TAG_BITS, (words + 1) * WORD);
        let is_new = address.wrapping_sub(self.base + space::NURSERY) < space::SURVIVORS[1] - space::NURSERY;
        let copy = if !self.tenures && is_new && self.survivors_top + bytes <= self.survivors_end {
            self.survivors_top += bytes;
            self.survivors_top - bytes
        } else {
            self.heap.old.allocate(bytes)
        };
        store(copy, header.0);
        // Most objects are a few words, so `black_box` keeps this loop from becoming a slower call of `memcpy`.
        let mut offset = WORD;
        loop {
            store(copy + offset, load::<Word>(address + offset));
            offset += WORD;
            if std::hint::black_box(offset) >= bytes {
                break;
            }
        }
        let moved = copy | word & TAG_BITS;
        store(address, moved);
        if header.pointers() != 0 || header.kind() == kind::ARRAY {
            self.work.push(copy);
        }
        moved
    }

    #[cold]
    unsafe fn mark(&mut self, address: u64) {
        if load::<u64>(address - WORD) != self.epoch {
            store(address - WORD, self.epoch);
            self.note_code(header(address));
            self.work.push(address);
        }
    }

    /// Looks through the updated thunks that are being collected. A copied one's header matches no kind.
    unsafe fn through_updates(&self, mut word: Word) -> Word {
        while word & TAG_BITS == 0
            && self.is_collected(word)
            && matches!(header(word).kind(), kind::INDIRECTION | kind::ALIAS)
        {
            word = field(word, 0);
        }
        word
    }

    /// Makes a selector an alias of its field, if its record is evaluated. A copied record keeps its fields.
    #[inline(never)]
    unsafe fn select(&mut self, selector: u64, depth: u32) -> bool {
        let mut record = self.through_updates(field(selector, 0));
        if record & TAG_BITS == 0 && self.is_collected(record) && header(record).kind() == kind::SELECTOR && depth > 0 {
            self.select(record, depth - 1);
            record = self.through_updates(record);
        }
        if record & TAG_BITS == 0 && self.epoch == 0 && header(record) == Header::INDIRECTION {
            record = field(record, 0);
        }
        // Going deeper may have come round to this selector and resolved it.
        if record & TAG_BITS == 0 || header(selector).kind() != kind::SELECTOR {
            return header(selector).kind() == kind::ALIAS;
        }
        let chosen = self.through_updates(field(record, header(selector).raws()));
        if chosen != selector {
            store(selector, Routine::ALIAS.0);
            store(slot(selector, 0), chosen);
        }
        chosen != selector
    }

    /// Frees the digits of dead integers, and after a full collection the dead large objects.
    ///
    /// # Safety
    /// Everything that is reachable has been followed.
    pub unsafe fn sweep(&mut self) {
        let heap = &mut *self.heap;
        let mut integers = std::mem::take(&mut heap.young_integers);
        if self.epoch != 0 {
            integers.append(&mut heap.old_integers);
            heap.large.retain(|mapping| load::<u64>(mapping.start) == self.epoch);
            heap.outside_bytes = heap.large.iter().map(|mapping| mapping.bytes()).sum();
        }
        for address in integers {
            let moved: Word = load(address);
            if moved & 1 == 1 {
                drop_integer(address);
            } else if heap.is_young(moved) {
                heap.young_integers.push(moved & !TAG_BITS);
            } else {
                heap.old_integers.push(moved & !TAG_BITS);
                heap.outside_bytes += digit_bytes(integer_in(moved));
            }
        }
        heap.new_outside_bytes = 0;
    }
}
