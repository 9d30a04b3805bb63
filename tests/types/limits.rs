//! Programs that would take for ever are refused, and large ones are not.

use super::{errors, errors_or_warnings};

fn lines(count: usize, line: impl Fn(usize) -> String) -> String {
    (1..=count).map(|index| line(index) + "\n").collect()
}

#[test]
fn types_that_grow_exponentially_are_refused() {
    for program in [
        format!("x0 = 'a'\n{}", lines(60, |n| format!("x{n} = (x{0}, x{0})", n - 1))),
        format!("f0 x = (x, x)\n{}", lines(9, |n| format!("f{n} x = f{0} (f{0} x)", n - 1))),
        format!("type T0 a = (a, a)\n{}", lines(9, |n| format!("type T{n} a = T{0} (T{0} a)", n - 1))),
    ] {
        let errors = errors(&program);
        assert!(
            errors.contains("limit of 500000 parts") && errors.matches("error:").count() == 1,
            "{program}\n{errors}"
        );
    }
}

#[test]
fn a_search_for_instances_that_branches_for_ever_is_refused() {
    for program in [
        "class C a where c :: a -> Int\ninstance (C [[a]], C [Maybe a]) => C [a]\nn = c \"a\"".to_owned(),
        format!("d x = (x, x)\nmain = print ({}'a'{})", "d (".repeat(60), ")".repeat(60)),
    ] {
        assert!(errors(&program).contains("given up at the limit"), "{program}");
    }
}

#[test]
fn large_programs_are_accepted_without_warnings() {
    for program in [
        format!("xs = [0{}]", lines(100_000, |n| format!(" , {n}")).trim_end()),
        format!("n = 0\n{}", lines(100_000, |n| format!(" + {n}"))),
        format!("xs = \n{} []", lines(100_000, |n| format!(" {n} :"))),
        format!("{}f _ = 0", lines(5_000, |n| format!("f {n} = {n}"))),
        format!("main = do\n{}", lines(5_000, |n| format!(" let x{n} = {n}\n print x{n}"))),
        format!(
            "data T = C0\n{} deriving (Eq, Ord, Show, Read)\nf C0 = 0\n{}",
            lines(1_000, |n| format!(" | C{n} Int")),
            lines(1_000, |n| format!("f (C{n} x) = x"))
        ),
    ] {
        assert_eq!(errors_or_warnings(&program), "", "{}", &program[..60]);
    }
}
