//! A file in a cabal or stack project gets that project's source folders and default extensions.

use crate::common::{needful, project};

fn output_of(file: &str) -> String {
    let ran = needful(&["run", &project(file).display().to_string()]);
    ran.stdout + &ran.stderr
}

#[test]
fn cabal_sections_apply_to_their_own_files() {
    assert_eq!(output_of("tests/projects/cabal/app/Main.hs"), "4\n");
}

#[test]
fn package_yaml_applies_at_both_levels() {
    assert_eq!(output_of("tests/projects/stack/test/Main.hs"), "500\n");
}
