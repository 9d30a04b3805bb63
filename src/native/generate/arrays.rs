//! Reading and writing references and arrays in line.

use super::Generator;
use super::locations::{Location, UNIT, field_offset};
use crate::native::blocks::{Binary, BlockId, Class, Condition, Instruction, Operand, Width};
use crate::native::layout::WORD;
use crate::primitives::Primitive::{self, *};

impl Generator<'_, '_, '_> {
    pub(super) fn on_arrays(
        &mut self,
        primitive: Primitive,
        locations: &[Location],
        slow: BlockId,
    ) -> Option<Location> {
        const ELEMENTS: i32 = field_offset(1);
        let array = locations[0].operand()?;
        let (width, class) = match primitive {
            RefRead => return Some(Location::Lazy(self.load(Class::Pointer, Width::Full, array, ELEMENTS))),
            RefWrite => {
                let word = self.word_of(locations[1].clone());
                return Some(self.write_element(array, word));
            }
            ArrayIndex | ArrayRead | ArrayWrite => (Width::Full, Class::Pointer),
            BytesIndexInt | BytesReadInt | BytesWriteInt | BytesIndexWord | BytesReadWord | BytesWriteWord => {
                (Width::Full, Class::Raw)
            }
            BytesIndexDouble | BytesReadDouble | BytesWriteDouble => (Width::Full, Class::Float),
            BytesIndexChar | BytesReadChar | BytesWriteChar | BytesIndexWord32 | BytesReadWord32 | BytesWrite32 => {
                (Width::Half, Class::Raw)
            }
            BytesIndexInt32 | BytesReadInt32 => (Width::SignedHalf, Class::Raw),
            BytesIndexBool | BytesReadBool | BytesIndexWord8 | BytesReadWord8 | BytesWrite8 => {
                (Width::Byte, Class::Raw)
            }
            _ => return None,
        };
        // Boxing may collect, so it comes before any address is taken.
        let element = locations.get(2).map(|location| {
            if class == Class::Pointer { Some(self.word_of(location.clone())) } else { location.operand() }
        });
        let bits = i64::from(
            if width == Width::Byte {
                1
            } else if width == Width::Full {
                WORD
            } else {
                4
            }
            .ilog2(),
        );
        let (index, length) = (locations[1].operand()?, self.load(Class::Raw, Width::Full, array, field_offset(0)));
        let count = if class == Class::Pointer { length } else { self.raw(Binary::ShiftRight, length, bits) };
        self.leave_if(false, (Condition::Below, index, count), slow);
        let offset = self.raw(Binary::ShiftLeft, index, bits);
        let address = self.raw(Binary::Add, array, offset);
        if let Some(element) = element.flatten() {
            if class == Class::Pointer {
                return Some(self.write_element(address, element));
            }
            self.emit(Instruction::Store(width, address, ELEMENTS, element));
            return Some(UNIT);
        }
        let loaded = self.load(class, width, address, ELEMENTS);
        Some(match (class, width) {
            (Class::Pointer, _) => Location::Lazy(loaded),
            (Class::Float, _) => Location::Double(loaded, None),
            (_, Width::Full) => Location::Int(loaded, None),
            _ if matches!(primitive, BytesIndexBool | BytesReadBool) => {
                Location::Small(self.test(Condition::NotEqual, loaded, 0.into()))
            }
            _ => Location::Small(loaded),
        })
    }

    fn write_element(&mut self, address: Operand, word: Operand) -> Location {
        self.store(address, field_offset(1), word);
        self.write_barrier(address, field_offset(1), word);
        UNIT
    }
}
