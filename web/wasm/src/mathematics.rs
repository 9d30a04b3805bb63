//! Rust's own versions of these for WebAssembly are often wrong in the last digit, where GHC's C library is right:
//! `exp 1` would end in 0455. The linker takes these, which round correctly, in their place.

macro_rules! replace {
    ($($name:ident($($argument:ident),+): $type:ty = $correct:ident;)+) => {$(
        #[unsafe(no_mangle)]
        extern "C" fn $name($($argument: $type),+) -> $type {
            pxfm::$correct($($argument),+)
        }
    )+};
}

replace! {
    exp(x): f64 = f_exp;
    log(x): f64 = f_log;
    pow(x, y): f64 = f_pow;
    sin(x): f64 = f_sin;
    cos(x): f64 = f_cos;
    powf(x, y): f32 = f_powf;
}
