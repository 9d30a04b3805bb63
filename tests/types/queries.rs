//! Types that are asked of checked code.

use crate::load::Loaded;
use crate::resolve::definitions::{InstanceId, Item};
use crate::syntax::Span;
use crate::types::Specialisation;
use crate::types::parts::plain_body;
use crate::types::tree::BindingKind;

use super::ask;

/// What stands between `«` and `»` in a program, widened to the node that covers it, and that node's type.
pub fn pointed_at(loaded: &Loaded, marked: &str) -> String {
    let (start, end) = (marked.find('«').unwrap(), marked.find('»').unwrap() - '«'.len_utf8());
    let values = &loaded.checker.definitions().values;
    let file = values.iter().find(|value| value.module == loaded.main_module).unwrap().span.file;
    let found = loaded.type_at(Span { file, start: start as u32, end: end as u32 });
    found.map(|(span, ty)| format!("{} :: {ty}", loaded.checker.resolver().sources().slice(span))).unwrap_or_default()
}

#[test]
fn the_innermost_node_at_a_place_has_a_type() {
    for (marked, expected) in [
        ("n = «»length (map fromEnum \"ab\")", "length :: [Int] -> Int"),
        ("n = length (m«»ap fromEnum \"ab\")", "map :: (Char -> Int) -> String -> [Int]"),
        ("n = length (m«ap from»Enum \"ab\")", "map fromEnum \"ab\" :: [Int]"),
        ("n = «2» ^ 3", "2 :: Integer"),
        ("n = [1 «..» 2.5]", "[1 .. 2.5] :: [Double]"),
        ("swap (x, «y») = (y, x)", "y :: b"),
        ("«»twice x = x + x", "twice :: Num a => a -> a"),
        ("ff «f» g = g", "f :: a"),
        ("ff `«f»` g = ff && g", "f :: Bool -> Bool -> Bool"),
        ("f :: Ord key => key -> Bool\nf k = go where go = «k» < k", "k :: key"),
        ("f x = go 'a' where «go» y = (x, y)", "go :: b -> (a, b)"),
        ("main = do { «line» <- getLine; putStrLn line }", "line :: String"),
        ("data T = T\ninstance Show T where «show» _ = \"\"\nt = T", "show :: T -> String"),
        ("(a, «b») = ('a', True)", "b :: Bool"),
        ("data T = T deriving «Show»\nt = show T", ""),
        ("n = 1 -- «a comment»", ""),
    ] {
        assert_eq!(ask(&marked.replace(['«', '»'], ""), |loaded| Ok(pointed_at(loaded, marked))), expected);
    }
}

#[test]
fn a_known_dictionary_fixes_a_representation() {
    let program = "newtype Age = Age Int\nclass C a\ninstance C Age\ninstance C a => C [a]\n\
        first :: C [a] => [a] -> a\nfirst xs = head xs";
    let answer = ask(program, |Loaded { checker, main_module, .. }| {
        let item = Item::Value(checker.resolver().top_level(*main_module, "first").unwrap());
        let BindingKind::Equations { dictionaries, clauses, .. } = &checker.binding(item).unwrap().kind else {
            panic!()
        };
        let instances = (0..).map(InstanceId).zip(&checker.definitions().instances);
        let own: Vec<_> = instances.filter(|(_, it)| it.module == *main_module).map(|(id, _)| id).collect();
        let of_age = checker.dictionary_type(own[0], &[]);
        let of_list = checker.dictionary_type(own[1], &[of_age]);
        let (result, mut fixed) = (plain_body(&clauses[0].rhs).unwrap().ty, Specialisation::default());
        assert!(checker.representation(result, &fixed).is_none());
        checker.specialise(&mut fixed, dictionaries[0], of_list);
        let (id, _) = checker.representation(result, &fixed).unwrap();
        Ok(checker.definitions()[id].name.to_owned())
    });
    assert_eq!(answer, "Int");
}
