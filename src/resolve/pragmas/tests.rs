use super::*;
use crate::resolve::library::Library;
use crate::resolve::{Arenas, ModuleFinder, SourceFile};
use crate::syntax::Sources;

/// The library, with a module `Extra`.
struct WithExtra(String);

impl ModuleFinder for WithExtra {
    fn find(&mut self, _module: &str) -> Result<Option<SourceFile>, String> {
        Ok(None)
    }

    fn library(&mut self) -> Option<Vec<SourceFile>> {
        let embedded = Library::embedded();
        let files = embedded.base_files().into_iter().chain(embedded.find("Prelude")).map(|it| (it.path, it.bytes));
        let files = files.chain([("Extra.hs", self.0.as_bytes())]);
        Some(files.map(|(name, bytes)| SourceFile { name: name.into(), bytes: bytes.into() }).collect())
    }
}

/// The errors, or else each pragma about something in `Extra` or in the program, after the name of its subject.
fn read(program: &str, extra: &str) -> Vec<String> {
    let (syntax, arenas, sources) = (syntax::Arenas::default(), Arenas::default(), Sources::default());
    let mut resolver = Resolver::new(&syntax, &arenas, &sources);
    let errors = resolver.load(Some(("Main.hs", program.as_bytes())), &mut WithExtra(extra.into())).errors;
    if !errors.is_empty() {
        return errors.iter().map(|error| sources.slice(error.span).trim().to_owned()).collect();
    }
    let all = &resolver.definitions;
    let described = all.pragmas.iter().filter_map(|(&subject, pragmas)| {
        let (module, name) = match subject {
            Subject::Module(id) => (id, "module".to_owned()),
            Subject::Item(Item::Value(id)) => (all[id].module, all[id].name.to_owned()),
            Subject::Item(item @ Item::Method(id, _)) => (
                all[id].module,
                format!("{} at line {}", all[all.value_of(item)].name, sources.place(all[id].span).line),
            ),
            Subject::Item(Item::Default(..)) => return None,
            Subject::Constructor(id) => (all[all[id].parent].module, all[id].name.to_owned()),
            Subject::Type(id) => (all[id].module, format!("type {}", all[id].name)),
        };
        ["Extra", "Main"].contains(&all[module].name).then(|| format!("{name}: {pragmas:?}"))
    });
    let mut described: Vec<String> = described.collect();
    described.sort();
    described
}

const EXTRA: &str = "\
{-# STEPPED #-}
module Extra where
{-# RANGE Colour #-}
{-# RANGE Red #-}
data Colour = Red
instance Eq Colour where
  _ == _ = True
  {-# RANGE (/=) #-}
  _ /= _ = False
class Sized a where
  {-# NOT_A_METHOD size #-}
  size :: a -> Int
-- {-# RANGE size #-}
{-# RANGE (<+>) #-}
{-# STEPPED (<+>) #-}
(<+>) :: a -> a -> a
x <+> _ = x
";

#[test]
fn a_pragma_finds_its_subject_whatever_the_line_endings() {
    let wanted = [
        "/= at line 6: [Range]",
        "<+>: [Range, Stepped]",
        "Red: [Range]",
        "module: [Stepped]",
        "size: [NotAMethod]",
        "type Colour: [Range]",
    ];
    assert_eq!(read("import Extra", EXTRA), wanted);
    assert_eq!(read("import Extra", &EXTRA.replace('\n', "\r\n")), wanted);
}

#[test]
fn a_faulty_pragma_is_an_error_at_the_word() {
    for (pragma, culprit) in [
        ("{-# STEPED size #-}", "STEPED"),
        ("{-# RANGE missing #-}", "missing"),
        ("{-# RANGE map #-}", "map"),
        ("{-# RANGE size twice #-}", "twice"),
        ("{-# DISPLAY size = [] #-}", "size"),
        ("{-# DISPLAY Red x = x #-}", "Red"),
        ("{-# DISPLAY Red = fromList (elements xs) #-}", "xs"),
        ("{-# ELEMENTS Red = [] <> [] #-}", "[] <> []"),
        ("{-# SHOWN_AS size #-}", "SHOWN_AS size"),
        ("{-# SHOWN_AS size lenght #-}", "lenght"),
        ("{-# FUSE size walks 1 #-}", "walks"),
        ("{-# FUSE size arity 1 walks 2 #-}", "2"),
        ("{-# FUSE size arity 1 builds by sizeFused #-}", "sizeFused"),
        ("instance Show Colour where\n  {-# RANGE showList #-}\n  show _ = []", "showList"),
    ] {
        assert_eq!(read("import Extra", &format!("{EXTRA}{pragma}\n")), [culprit]);
    }
}

#[test]
fn in_a_program_a_pragma_is_a_comment() {
    assert_eq!(read("{-# STEPPED #-}\n{-# RANGE f #-}\n{-# RANGE missing #-}\nf = 1", ""), [""; 0]);
}
