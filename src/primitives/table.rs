//! The table of primitives: a row gives one's name, its operands and its meaning.

use std::cmp::Ordering;

use dashu_int::IBig;
use dashu_int::ops::{Abs, BitTest};

use super::machine_int::divide_by_zero;
use super::signature::{Answer, Code, Kind, Node, operand, primitives, read_operand};
use super::{Engine, Fault, Host, arrays, characters, digits, floating, integer, io, machine_int, text};

impl Primitive {
    /// Whether it runs as an `IO` or `ST` action. An action's result may be unevaluated.
    pub fn is_action(self) -> bool {
        self.kind() == Kind::Action
    }

    /// Whether it is a function whose result the engine must still evaluate.
    pub fn is_selection(self) -> bool {
        matches!(self.kind(), Kind::Selection | Kind::Effect)
    }

    /// Whether a call must happen exactly when the program says: never early, twice, or shared with another.
    pub fn has_effect(self) -> bool {
        matches!(self.kind(), Kind::Effect | Kind::Action)
    }
}

primitives! { |engine, host|
    Function {
        IntAdd(a: Int, b: Int) = a.wrapping_add(b);
        IntSubtract(a: Int, b: Int) = a.wrapping_sub(b);
        IntMultiply(a: Int, b: Int) = a.wrapping_mul(b);
        IntQuot(a: Int, b: Int) = machine_int::quot(a, b);
        IntRem(a: Int, b: Int) = machine_int::rem(a, b);
        IntDiv(a: Int, b: Int) = machine_int::div(a, b);
        IntMod(a: Int, b: Int) = machine_int::modulo(a, b);
        IntAnd(a: Int, b: Int) = a & b;
        IntOr(a: Int, b: Int) = a | b;
        IntXor(a: Int, b: Int) = a ^ b;
        IntNegate(a: Int) = a.wrapping_neg();
        IntComplement(a: Int) = !a;
        IntAbs(a: Int) = a.wrapping_abs();
        IntSignum(a: Int) = a.signum();
        IntEqual(a: Int, b: Int) = a == b;
        IntNotEqual(a: Int, b: Int) = a != b;
        IntLess(a: Int, b: Int) = a < b;
        IntLessEqual(a: Int, b: Int) = a <= b;
        IntGreater(a: Int, b: Int) = a > b;
        IntGreaterEqual(a: Int, b: Int) = a >= b;
        IntCompare(a: Int, b: Int) = a.cmp(&b);
        IntShiftLeft(a: Int, by: Int) = machine_int::shift_count(by).map(|by| a.unbounded_shl(by));
        IntShiftRight(a: Int, by: Int) = machine_int::shift_count(by).map(|by| a.unbounded_shr(by));
        IntPopCount(a: Int) = i64::from(a.count_ones());
        IntLeadingZeros(a: Int) = i64::from(a.leading_zeros());
        IntTrailingZeros(a: Int) = i64::from(a.trailing_zeros());
        IntToInteger(a: Int) = a;
        IntToWord(a: Int) = a.cast_unsigned();
        IntToDouble(a: Int) = a as f64;
        IntToChar(a: Int) = Code(a as u32);
        IntShow(a: Int) = text::show_int(engine, a);
        IntShowsPrec(precedence: Int, a: Int, rest: Lazy) = text::shows_int(engine, precedence, a, rest);

        WordAdd(a: Word, b: Word) = a.wrapping_add(b);
        WordSubtract(a: Word, b: Word) = a.wrapping_sub(b);
        WordMultiply(a: Word, b: Word) = a.wrapping_mul(b);
        WordQuot(a: Word, b: Word) = a.checked_div(b).ok_or_else(divide_by_zero);
        WordRem(a: Word, b: Word) = a.checked_rem(b).ok_or_else(divide_by_zero);
        WordAnd(a: Word, b: Word) = a & b;
        WordOr(a: Word, b: Word) = a | b;
        WordXor(a: Word, b: Word) = a ^ b;
        WordNegate(a: Word) = a.wrapping_neg();
        WordComplement(a: Word) = !a;
        WordEqual(a: Word, b: Word) = a == b;
        WordNotEqual(a: Word, b: Word) = a != b;
        WordLess(a: Word, b: Word) = a < b;
        WordLessEqual(a: Word, b: Word) = a <= b;
        WordGreater(a: Word, b: Word) = a > b;
        WordGreaterEqual(a: Word, b: Word) = a >= b;
        WordCompare(a: Word, b: Word) = a.cmp(&b);
        WordShiftLeft(a: Word, by: Int) = machine_int::shift_count(by).map(|by| a.unbounded_shl(by));
        WordShiftRight(a: Word, by: Int) = machine_int::shift_count(by).map(|by| a.unbounded_shr(by));
        WordToInt(a: Word) = a.cast_signed();
        WordToInteger(a: Word) = IBig::from(a);

        IntegerAdd(a: Value, b: Value) = integer::add(engine, a, b);
        IntegerSubtract(a: Value, b: Value) = integer::subtract(engine, a, b);
        IntegerMultiply(a: Value, b: Value) = integer::multiply(engine, a, b);
        IntegerQuot(a: Value, b: Value) = integer::quot(engine, a, b);
        IntegerRem(a: Value, b: Value) = integer::rem(engine, a, b);
        IntegerDiv(a: Value, b: Value) = integer::div(engine, a, b);
        IntegerMod(a: Value, b: Value) = integer::modulo(engine, a, b);
        IntegerGcd(a: Value, b: Value) = integer::gcd(engine, a, b);
        IntegerPower(a: Value, b: Value) = integer::power(engine, a, b);
        IntegerAnd(a: Value, b: Value) = &*engine.integer(a) & &*engine.integer(b);
        IntegerOr(a: Value, b: Value) = &*engine.integer(a) | &*engine.integer(b);
        IntegerXor(a: Value, b: Value) = &*engine.integer(a) ^ &*engine.integer(b);
        IntegerQuotRem(a: Value, b: Value) = integer::quot_rem(engine, a, b);
        IntegerDivMod(a: Value, b: Value) = integer::div_mod(engine, a, b);
        IntegerEqual(a: Value, b: Value) = integer::compare(engine, a, b).is_eq();
        IntegerNotEqual(a: Value, b: Value) = integer::compare(engine, a, b).is_ne();
        IntegerLess(a: Value, b: Value) = integer::compare(engine, a, b).is_lt();
        IntegerLessEqual(a: Value, b: Value) = integer::compare(engine, a, b).is_le();
        IntegerGreater(a: Value, b: Value) = integer::compare(engine, a, b).is_gt();
        IntegerGreaterEqual(a: Value, b: Value) = integer::compare(engine, a, b).is_ge();
        IntegerCompare(a: Value, b: Value) = integer::compare(engine, a, b);
        IntegerNegate(a: Value) = -&*engine.integer(a);
        IntegerAbs(a: Value) = (&*engine.integer(a)).abs();
        IntegerSignum(a: Value) = engine.integer(a).signum();
        IntegerComplement(a: Value) = !&*engine.integer(a);
        IntegerShiftLeft(a: Value, by: Int) = integer::shift_left(engine, a, by);
        IntegerShiftRight(a: Value, by: Int) = machine_int::shift_count(by).map(|_| &*engine.integer(a) >> by as usize);
        IntegerTestBit(a: Value, index: Int) = engine.integer(a).bit(index as usize);
        IntegerPopCount(a: Value) = integer::pop_count(&engine.integer(a));
        IntegerToInt(a: Value) = integer::low_bits(engine, a);
        IntegerToWord(a: Value) = integer::low_bits(engine, a).cast_unsigned();
        IntegerToDouble(a: Value) = floating::encode(engine, a, 0);
        IntegerToFloat(a: Value) = floating::encode(engine, a, 0) as f32;
        IntegerShow(a: Value) = text::show_integer(engine, a);
        IntegerShowsPrec(precedence: Int, a: Value, rest: Lazy) = text::shows_integer(engine, precedence, a, rest);

        DoubleAdd(a: Double, b: Double) = a + b;
        DoubleSubtract(a: Double, b: Double) = a - b;
        DoubleMultiply(a: Double, b: Double) = a * b;
        DoubleDivide(a: Double, b: Double) = a / b;
        DoublePower(a: Double, b: Double) = a.powf(b);
        DoubleEqual(a: Double, b: Double) = a == b;
        DoubleNotEqual(a: Double, b: Double) = a != b;
        DoubleLess(a: Double, b: Double) = a < b;
        DoubleLessEqual(a: Double, b: Double) = a <= b;
        DoubleGreater(a: Double, b: Double) = a > b;
        DoubleGreaterEqual(a: Double, b: Double) = a >= b;
        DoubleCompare(a: Double, b: Double) = a.partial_cmp(&b).unwrap_or(Ordering::Greater);
        DoubleNegate(a: Double) = -a;
        DoubleAbs(a: Double) = a.abs();
        DoubleSqrt(a: Double) = a.sqrt();
        DoubleExp(a: Double) = a.exp();
        DoubleLog(a: Double) = a.ln();
        DoubleLog1p(a: Double) = a.ln_1p();
        DoubleExpm1(a: Double) = a.exp_m1();
        DoubleSin(a: Double) = a.sin();
        DoubleCos(a: Double) = a.cos();
        DoubleTan(a: Double) = a.tan();
        DoubleAsin(a: Double) = a.asin();
        DoubleAcos(a: Double) = a.acos();
        DoubleAtan(a: Double) = a.atan();
        DoubleSinh(a: Double) = a.sinh();
        DoubleCosh(a: Double) = a.cosh();
        DoubleTanh(a: Double) = a.tanh();
        DoubleAsinh(a: Double) = libm::asinh(a);
        DoubleAcosh(a: Double) = libm::acosh(a);
        DoubleAtanh(a: Double) = libm::atanh(a);
        DoubleTruncate(a: Double) = floating::whole(engine, a.trunc());
        DoubleRound(a: Double) = floating::whole(engine, a.round_ties_even());
        DoubleFloor(a: Double) = floating::whole(engine, a.floor());
        DoubleCeiling(a: Double) = floating::whole(engine, a.ceil());
        DoubleDecode(a: Double) = floating::decode(a);
        DoubleEncode(mantissa: Value, exponent: Int) = floating::encode(engine, mantissa, exponent);
        DoubleFromRatio(a: Value, b: Value) = floating::from_ratio::<f64>(&engine.integer(a), &engine.integer(b));
        DoubleShow(a: Double) = digits::show(a);
        DoubleDigits(base: Int, a: Double) = digits::in_base(base, a);
        DoubleParse(literal: Text) = literal.parse().unwrap_or(f64::NAN);

        FloatAdd(a: Float, b: Float) = a + b;
        FloatSubtract(a: Float, b: Float) = a - b;
        FloatMultiply(a: Float, b: Float) = a * b;
        FloatDivide(a: Float, b: Float) = a / b;
        FloatPower(a: Float, b: Float) = a.powf(b);
        FloatEqual(a: Float, b: Float) = a == b;
        FloatNotEqual(a: Float, b: Float) = a != b;
        FloatLess(a: Float, b: Float) = a < b;
        FloatLessEqual(a: Float, b: Float) = a <= b;
        FloatGreater(a: Float, b: Float) = a > b;
        FloatGreaterEqual(a: Float, b: Float) = a >= b;
        FloatCompare(a: Float, b: Float) = a.partial_cmp(&b).unwrap_or(Ordering::Greater);
        FloatNegate(a: Float) = -a;
        FloatAbs(a: Float) = a.abs();
        FloatSqrt(a: Float) = a.sqrt();
        FloatExp(a: Float) = a.exp();
        FloatLog(a: Float) = a.ln();
        FloatLog1p(a: Float) = a.ln_1p();
        FloatExpm1(a: Float) = a.exp_m1();
        FloatSin(a: Float) = a.sin();
        FloatCos(a: Float) = a.cos();
        FloatTan(a: Float) = a.tan();
        FloatAsin(a: Float) = a.asin();
        FloatAcos(a: Float) = a.acos();
        FloatAtan(a: Float) = a.atan();
        FloatSinh(a: Float) = a.sinh();
        FloatCosh(a: Float) = a.cosh();
        FloatTanh(a: Float) = a.tanh();
        FloatAsinh(a: Float) = libm::asinhf(a);
        FloatAcosh(a: Float) = libm::acoshf(a);
        FloatAtanh(a: Float) = libm::atanhf(a);
        DoubleToFloat(a: Double) = a as f32;
        FloatToDouble(a: Float) = f64::from(a);
        FloatDecode(a: Float) = floating::decode(a);
        FloatEncode(mantissa: Value, exponent: Int) = floating::encode(engine, mantissa, exponent) as f32;
        FloatFromRatio(a: Value, b: Value) = floating::from_ratio::<f32>(&engine.integer(a), &engine.integer(b)) as f32;
        FloatShow(a: Float) = digits::show(a);
        FloatDigits(base: Int, a: Float) = digits::in_base(base, a);
        FloatParse(literal: Text) = literal.parse().unwrap_or(f32::NAN);

        CharEqual(a: Char, b: Char) = a == b;
        CharNotEqual(a: Char, b: Char) = a != b;
        CharLess(a: Char, b: Char) = a < b;
        CharLessEqual(a: Char, b: Char) = a <= b;
        CharGreater(a: Char, b: Char) = a > b;
        CharGreaterEqual(a: Char, b: Char) = a >= b;
        CharCompare(a: Char, b: Char) = a.cmp(&b);
        CharToInt(a: Char) = i64::from(a);
        CharCategory(a: Char) = characters::category(a);
        CharToUpper(a: Char) = Code(characters::to_upper(a));
        CharToLower(a: Char) = Code(characters::to_lower(a));
        CharToTitle(a: Char) = Code(characters::to_title(a));
        CharIsSpace(a: Char) = characters::is_space(a);
        CharIsUpper(a: Char) = characters::is_upper(a);
        CharIsLower(a: Char) = characters::is_lower(a);
        CharIsAlpha(a: Char) = characters::is_alpha(a);
        CharIsAlphaNum(a: Char) = characters::is_alphanumeric(a);
        CharIsLowerCase(a: Char) = char::from_u32(a).is_some_and(char::is_lowercase);
        CharIsUpperCase(a: Char) = char::from_u32(a).is_some_and(char::is_uppercase);
        CharIsDigit(a: Char) = (0x30..=0x39).contains(&a);
        TextIsInteger(literal: Text) = text::is_integer(&literal);
        TextIsDecimal(literal: Text) = text::is_decimal(&literal);
        TextPlainNumber(list: Value) = text::plain_number(engine, list);
        IntegerParse(radix: Int, literal: Text) = IBig::from_str_radix(&literal, radix as u32).unwrap_or_default();

        RefSame(a: Value, b: Value) = engine.same_array(a, b);
        ArraySame(a: Value, b: Value) = engine.same_array(a, b);
        BytesSame(a: Value, b: Value) = std::ptr::eq(engine.bytes(a), engine.bytes(b));
        BytesIndexInt(block: Value, index: Int) = arrays::load::<_, i64>(engine, block, index);
        BytesIndexWord(block: Value, index: Int) = arrays::load::<_, u64>(engine, block, index);
        BytesIndexDouble(block: Value, index: Int) = arrays::load::<_, f64>(engine, block, index);
        BytesIndexFloat(block: Value, index: Int) = arrays::load::<_, f32>(engine, block, index);
        BytesIndexChar(block: Value, index: Int) = arrays::load::<_, u32>(engine, block, index).map(Code);
        BytesIndexBool(block: Value, index: Int) = arrays::load::<_, u8>(engine, block, index).map(|x| x != 0);
        BytesIndexInt8(block: Value, index: Int) = arrays::load::<_, i8>(engine, block, index).map(i64::from);
        BytesIndexInt16(block: Value, index: Int) = arrays::load::<_, i16>(engine, block, index).map(i64::from);
        BytesIndexInt32(block: Value, index: Int) = arrays::load::<_, i32>(engine, block, index).map(i64::from);
        BytesIndexWord8(block: Value, index: Int) = arrays::load::<_, u8>(engine, block, index).map(i64::from);
        BytesIndexWord16(block: Value, index: Int) = arrays::load::<_, u16>(engine, block, index).map(i64::from);
        BytesIndexWord32(block: Value, index: Int) = arrays::load::<_, u32>(engine, block, index).map(i64::from);
    }
    Selection {
        ArrayIndex(array: Value, index: Int) = arrays::read(engine, array, index);
    }
    Effect {
        HandleWrite(handle: Int, first: Char, rest: Lazy) = io::write(engine, host, handle, first, rest);
    }
    Action {
        RefNew(content: Lazy) = Node(engine.new_array(1, content));
        RefRead(reference: Value) = Node(engine.read_array(reference, 0));
        RefWrite(reference: Value, content: Lazy) = arrays::write(engine, reference, 0, content);
        ArrayNew(length: Int, fill: Lazy) = arrays::new(engine, length, fill);
        ArrayRead(array: Value, index: Int) = arrays::read(engine, array, index);
        ArrayWrite(array: Value, index: Int, element: Lazy) = arrays::write(engine, array, index, element);
        ArrayCopy(array: Value) = arrays::copy(engine, array);
        BytesNew(count: Int, width: Int) = arrays::new_bytes(engine, count, width);
        BytesCopy(block: Value) = arrays::copy_bytes(engine, block);
        BytesRepeat(block: Value, width: Int) = arrays::repeat_first(engine, block, width);
        BytesReadInt(block: Value, index: Int) = arrays::load::<_, i64>(engine, block, index);
        BytesReadWord(block: Value, index: Int) = arrays::load::<_, u64>(engine, block, index);
        BytesReadDouble(block: Value, index: Int) = arrays::load::<_, f64>(engine, block, index);
        BytesReadFloat(block: Value, index: Int) = arrays::load::<_, f32>(engine, block, index);
        BytesReadChar(block: Value, index: Int) = arrays::load::<_, u32>(engine, block, index).map(Code);
        BytesReadBool(block: Value, index: Int) = arrays::load::<_, u8>(engine, block, index).map(|x| x != 0);
        BytesReadInt8(block: Value, index: Int) = arrays::load::<_, i8>(engine, block, index).map(i64::from);
        BytesReadInt16(block: Value, index: Int) = arrays::load::<_, i16>(engine, block, index).map(i64::from);
        BytesReadInt32(block: Value, index: Int) = arrays::load::<_, i32>(engine, block, index).map(i64::from);
        BytesReadWord8(block: Value, index: Int) = arrays::load::<_, u8>(engine, block, index).map(i64::from);
        BytesReadWord16(block: Value, index: Int) = arrays::load::<_, u16>(engine, block, index).map(i64::from);
        BytesReadWord32(block: Value, index: Int) = arrays::load::<_, u32>(engine, block, index).map(i64::from);
        BytesWriteInt(block: Value, index: Int, x: Int) = arrays::store(engine, block, index, x);
        BytesWriteWord(block: Value, index: Int, x: Word) = arrays::store(engine, block, index, x);
        BytesWriteDouble(block: Value, index: Int, x: Double) = arrays::store(engine, block, index, x);
        BytesWriteFloat(block: Value, index: Int, x: Float) = arrays::store(engine, block, index, x);
        BytesWriteChar(block: Value, index: Int, x: Char) = arrays::store(engine, block, index, x);
        BytesWrite8(block: Value, index: Int, x: Int) = arrays::store(engine, block, index, x as u8);
        BytesWrite16(block: Value, index: Int, x: Int) = arrays::store(engine, block, index, x as u16);
        BytesWrite32(block: Value, index: Int, x: Int) = arrays::store(engine, block, index, x as u32);

        HandleOpen(path: Text, mode: Int) = io::open(engine, host, &path, mode);
        HandleClose(handle: Int) = io::on(engine, host, handle, "hClose", |handles| handles.close(handle));
        HandleFlush(handle: Int) = io::on(engine, host, handle, "hFlush", |handles| handles.flush(handle));
        HandleReadLine(handle: Int) = io::read_line(engine, host, handle);
        HandleReadChunk(handle: Int, rest: Lazy) = io::read_chunk(engine, host, handle, rest);
        HandleReadChar(handle: Int) =
            io::on(engine, host, handle, "hGetChar", |handles| handles.read_char(handle).map(Code));
        HandlePeekChar(handle: Int) =
            io::on(engine, host, handle, "hLookAhead", |handles| handles.peek_char(handle).map(Code));
        HandleAtEnd(handle: Int) = io::on(engine, host, handle, "hIsEOF", |handles| handles.at_end(handle));
        HandleSemiClose(handle: Int) =
            io::on(engine, host, handle, "hGetContents", |handles| handles.semi_close(handle));
        HandleSetBuffering(handle: Int, code: Int) =
            io::on(engine, host, handle, "hSetBuffering", |handles| handles.set_buffering(handle, code));
        HandleGetBuffering(handle: Int) =
            io::on(engine, host, handle, "hGetBuffering", |handles| handles.buffering(handle));
        HandleSetBinary(handle: Int, binary: Int) =
            io::on(engine, host, handle, "hSetEncoding", |handles| handles.set_binary(handle, binary != 0));
        HandleSetEcho(handle: Int, echo: Int) =
            io::on(engine, host, handle, "hSetEcho", |handles| handles.set_echo(handle, echo != 0));
        HandleSeek(handle: Int, mode: Int, by: Int) =
            io::on(engine, host, handle, "hSeek", |handles| handles.seek(handle, mode, by));
        HandleSize(handle: Int) = io::on(engine, host, handle, "hFileSize", |handles| handles.size(handle));
        HandleResize(handle: Int, size: Int) =
            io::on(engine, host, handle, "hSetFileSize", |handles| handles.resize(handle, size));
        HandleWait(handle: Int, milliseconds: Int) =
            io::on(engine, host, handle, "hWaitForInput", |handles| handles.wait(handle, milliseconds));
        HandleSetLineEnds(handle: Int, input: Int, output: Int) =
            io::on(engine, host, handle, "hSetNewlineMode", |handles| handles.set_crlf(handle, input, output));
        HandleStatus(handle: Int) = host.handles().status(handle);
        ProcessArguments(_unit: Lazy) = host.process().arguments.clone();
        ProcessSetArguments(list: Value) = io::set_arguments(engine, host, list);
        ProcessEnvironment(_unit: Lazy) = io::environment(engine, host);
        ProcessSetVariable(name: Text, content: Text) = io::set_variable(engine, host, name, content);
        ProcessTime(_unit: Lazy) = IBig::from(host.cpu_time().as_nanos());
    }
}
