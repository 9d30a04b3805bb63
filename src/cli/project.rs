//! The cabal or stack project that a file lies in: its source folders and default extensions.

use std::path::{Component as Step, Path, PathBuf};

/// What a project says of one of its files.
#[derive(Default)]
pub struct Project {
    /// Those of the file's own component, and then of the libraries.
    pub folders: Vec<PathBuf>,
    pub extensions: Vec<String>,
}

/// `name: values`, with the headings above it. Both formats nest by indentation.
struct Field {
    headings: Vec<String>,
    name: String,
    values: Vec<String>,
}

const FOLDERS: [&str; 2] = ["hs-source-dirs", "source-dirs"];
const EXTENSIONS: [&str; 4] = ["default-language", "language", "default-extensions", "extensions"];

impl Project {
    /// Empty if the nearest description above the file has no component that holds it.
    pub fn around(file: &Path) -> Project {
        let Ok(file) = file.canonicalize() else { return Project::default() };
        let described = file.ancestors().skip(1).find_map(|root| Some((root, fields(&description(root)?))));
        described.and_then(|(root, fields)| Project::of_file(&file, root, &fields)).unwrap_or_default()
    }

    fn of_file(file: &Path, root: &Path, fields: &[Field]) -> Option<Project> {
        let values = |headings: &[String], names: &[&str]| -> Vec<String> {
            // What stands under no heading holds everywhere, and a `common` section wherever it is imported.
            let imports = fields.iter().filter(|field| field.headings == headings && field.name == "import");
            let common: Vec<_> =
                imports.flat_map(|field| &field.values).map(|name| vec![format!("common {name}")]).collect();
            let applies = |field: &&Field| {
                field.headings.is_empty() || field.headings == headings || common.contains(&field.headings)
            };
            let named = names.iter().flat_map(|&name| fields.iter().filter(move |field| field.name == name));
            named.filter(applies).flat_map(|field| field.values.clone()).collect()
        };
        let folders = |headings: &[String]| -> Vec<PathBuf> {
            let named =
                Some(values(headings, &FOLDERS)).filter(|named| !named.is_empty()).unwrap_or(vec![".".to_owned()]);
            // A description cannot send the search outside its project.
            let stays_inside = |folder: &&String| {
                Path::new(folder).components().all(|step| matches!(step, Step::Normal(_) | Step::CurDir))
            };
            named.iter().filter(stays_inside).map(|folder| root.join(folder).components().collect()).collect()
        };
        let mut components: Vec<&[String]> =
            fields.iter().map(|field| &field.headings[..]).filter(|it| is_component(it)).collect();
        components.dedup();
        let depth = |headings| {
            folders(headings).iter().filter(|it| file.starts_with(it)).map(|it| it.components().count()).max()
        };
        let (_, own) =
            components.iter().rev().filter_map(|&it| Some((depth(it)?, it))).max_by_key(|&(depth, _)| depth)?;
        let libraries = components.iter().copied().filter(|headings| headings[0].contains("librar"));
        let folders = [own].into_iter().chain(libraries).flat_map(folders).collect();
        Some(Project { folders, extensions: values(own, &EXTENSIONS) })
    }
}

fn is_component(headings: &[String]) -> bool {
    match headings {
        [only] => matches!(only.split(' ').next(), Some("library" | "executable" | "test-suite" | "benchmark")),
        [group, _] => matches!(group.as_str(), "executables" | "tests" | "benchmarks" | "internal-libraries"),
        _ => false,
    }
}

/// A `package.yaml` comes first, since the `.cabal` file beside one is made from it.
fn description(folder: &Path) -> Option<String> {
    let is_cabal = |path: &PathBuf| path.extension().is_some_and(|it| it == "cabal") && path.is_file();
    let cabal = || folder.read_dir().ok()?.flatten().map(|entry| entry.path()).filter(is_cabal).min();
    let path = Some(folder.join("package.yaml")).filter(|path| path.is_file()).or_else(cabal)?;
    Some(encoding_rs::UTF_8.decode(&std::fs::read(path).ok()?).0.into_owned())
}

fn fields(text: &str) -> Vec<Field> {
    let (mut fields, mut above) = (Vec::<Field>::new(), Vec::<(usize, String)>::new());
    let words = |text: &str| {
        let words = text.split(|next: char| next.is_whitespace() || ",[]\"'".contains(next));
        words
            .take_while(|word| !word.starts_with(['#']) && *word != "--")
            .filter(|word| !["", "-"].contains(word))
            .map(String::from)
            .collect::<Vec<_>>()
    };
    for line in text.lines().filter(|line| !words(line).is_empty() && !line.trim_start().starts_with("--")) {
        let indentation = line.len() - line.trim_start().len();
        let (name, values) = line.trim().split_once(':').unwrap_or((line.trim(), ""));
        let is_nested = above.last().is_some_and(|&(outer, _)| indentation > outer || name.starts_with('-'));
        if let Some(open) = fields.last_mut().filter(|_| is_nested && !line.contains(':') && !is_heading(name)) {
            open.values.extend(words(line));
            continue;
        }
        above.retain(|&(outer, _)| outer < indentation);
        let (headings, name) = (above.iter().map(|(_, it)| it.clone()).collect(), words(name).join(" "));
        let name = name
            .split_once(' ')
            .map_or(name.to_lowercase(), |(first, rest)| format!("{} {rest}", first.to_lowercase()));
        above.push((indentation, name.clone()));
        fields.push(Field { headings, name, values: words(values) });
    }
    fields
}

/// What a cabal file says under a condition is left out.
fn is_heading(line: &str) -> bool {
    line == "else" || line.starts_with("if ") || line.starts_with("elif ")
}
