//! The wording of mistakes in names, modules, fixities and patterns.

use super::syntax::misspelling_help;
use super::{Diagnostic, counted, listing};
use crate::resolve::error::{ErrorKind, Hints, MisplacedEquation, NotAPattern, Operator, Sort};
use crate::resolve::{Error, MAX_LIST_PATTERN, MAX_TUPLE, Warning};
use crate::syntax::{Associativity, Span};

impl From<&Warning> for Diagnostic {
    fn from(warning: &Warning) -> Self {
        let Warning::HidesImport { name, used, defined, module } = warning;
        let listed = if name.ends_with(|last: char| last.is_alphanumeric() || "_'".contains(last)) {
            name.clone()
        } else {
            format!("({name})")
        };
        Diagnostic::warning(format!("GHC would call `{name}` ambiguous, since `{module}` has one too"), *used)
            .related(*defined, "this file's own definition is used")
            .help(format!("to satisfy GHC, rename it or write `import {module} hiding ({listed})`"))
    }
}

impl From<&Error> for Diagnostic {
    fn from(Error { span, kind }: &Error) -> Self {
        let error = |message: String| Diagnostic::error(message, *span);
        match kind {
            ErrorKind::Syntax(kind) => super::syntax::word(*span, kind),

            ErrorKind::UnknownModule(module, similar) => {
                error(format!("the module `{module}` is neither in the supported library nor among your files"))
                    .maybe_help(did_you_mean(similar))
            }
            ErrorKind::UnreadableModule { module, reason } => {
                error(format!("cannot read the module `{module}`: {reason}"))
            }
            ErrorKind::MisnamedModule { imported, declared } => {
                error(format!("this file is imported as `{imported}`, but its module is `{declared}`"))
                    .help(format!("start it with `module {imported} where`"))
            }
            ErrorKind::ImportCycle(modules) => error("modules cannot import each other in a cycle".to_owned())
                .label(format!("`{}` imports `{}`", modules.join("` imports `"), modules[0])),
            ErrorKind::NotExported { module, name, similar, constructor_of } => {
                let help = constructor_of
                    .as_ref()
                    .map(|parent| format!("import a constructor with its type: `{parent}({name})`"));
                error(format!("`{module}` does not export `{name}`")).maybe_help(help.or_else(|| did_you_mean(similar)))
            }
            ErrorKind::NotAMember { parent, name } => {
                error(format!("`{parent}` has no constructor, field or method `{name}` that is visible here"))
            }
            ErrorKind::ModuleNotImported(module) => {
                error(format!("`{module}` cannot be exported, since it is not imported"))
            }
            ErrorKind::ConflictingExports(name) => error(format!("two different things are exported as `{name}`")),

            ErrorKind::NotInScope { sort, name, hints } => not_in_scope(*span, *sort, name, hints),
            ErrorKind::Ambiguous { name, imports } => ambiguous(*span, name, imports),
            ErrorKind::Duplicate { sort: Sort::Field, name, first } => {
                error(format!("the field `{name}` is given twice")).related(*first, "first here")
            }
            ErrorKind::Duplicate { sort, name, first } => {
                error(format!("{}`{name}` is defined twice", article(*sort))).related(*first, "first here").maybe_help(
                    (*sort == Sort::Variable).then_some("a name stands for one value, and cannot be assigned another"),
                )
            }
            ErrorKind::SplitEquations { name, first } => {
                error(format!("the equations of `{name}` must be next to each other"))
                    .related(*first, "the others are here")
                    .help("if a line between them was meant as one of them, check the spelling of its name")
            }
            ErrorKind::RepeatedVariable { name, first } => error(format!("`{name}` occurs twice in these patterns"))
                .related(*first, "first here")
                .help("to test that two values are equal, give them different names and compare them in a guard"),
            ErrorKind::DuplicateSignature { name, first } => {
                error(format!("`{name}` has two type signatures")).related(*first, "the first")
            }
            ErrorKind::SignatureAlone(name, similar) => {
                error(format!("`{name}` has a type signature but no definition")).maybe_help(
                    (!similar.is_empty())
                        .then(|| format!("is {} meant to have the same name?", listing(similar, "or"))),
                )
            }
            ErrorKind::BadPragma(wanted) => error(format!("this pragma needs {wanted}")),
            ErrorKind::FixityAlone(name) => {
                error(format!("`{name}` has a fixity declaration but no definition beside it"))
            }
            ErrorKind::DuplicateFixity { name, first } => {
                error(format!("`{name}` has two fixity declarations")).related(*first, "the first")
            }
            ErrorKind::StrictTopLevel => error("a top-level definition cannot be made strict with `!`".to_owned()),
            ErrorKind::DifferentArities { name, here, other, there } => {
                error(format!("the equations of `{name}` must all have the same number of arguments"))
                    .label(format!("this has {}", counted(*here, "argument")))
                    .related(*other, format!("this has {}", counted(*there, "argument")))
                    .help("a pattern with parts, such as `(x:xs)` or `(Just x)`, needs parentheses to be one argument")
            }

            ErrorKind::MixedOperators { left, right } => mixed_operators(left, right),
            ErrorKind::LooseSection { section, inner } => error("this section's operand needs parentheses".to_owned())
                .label(fixity(section))
                .related(inner.span, fixity(inner)),

            ErrorKind::NotAPattern(what) => not_a_pattern(*span, what),
            ErrorKind::NotAnExpression(symbol) => error(format!("`{symbol}` can be used like this only in a pattern"))
                .maybe_help(
                    (*symbol == "!")
                        .then_some("negation is `not`; the operator `!` needs a space on both sides or on neither"),
                ),
            ErrorKind::PatternArity { name, fields, given } => {
                let help = format!("put parentheses around it and its fields: `({name}{})`", " _".repeat(*fields));
                error(format!("`{name}` has {}, but this pattern gives it {given}", counted(*fields, "field")))
                    .maybe_help((*given == 0).then_some(help))
            }
            ErrorKind::NoSuchField { constructor, field, fields } => {
                error(format!("`{constructor}` has no field `{field}`"))
                    .maybe_help((!fields.is_empty()).then(|| format!("it has {}", listing(fields, "and"))))
            }
            ErrorKind::NotAField(name) => error(format!("`{name}` is not a field of any record")),
            ErrorKind::AmbiguousField(name) => error(format!("more than one type has a field `{name}`"))
                .help("match on the constructor, which says which is meant"),
            ErrorKind::OnlyAPattern(name) => {
                error(format!("the pattern synonym `{name}` only matches, so it cannot build a value"))
                    .help(format!("define it with `=`, or add `where {name} … = …`"))
            }
            ErrorKind::BadUpdate => error("a record update must name the fields that it changes".to_owned()),
            ErrorKind::MissingStrictField { constructor, field } => {
                let field = field.as_ref().map_or("fields".to_owned(), |field| format!("field `{field}`"));
                error(format!("`{constructor}` cannot be built without its strict {field}"))
            }

            ErrorKind::NotAClass(name) => error(format!("`{name}` is a type, but a class is needed here")),
            ErrorKind::BadInstanceHead => error("expected a class and its argument, as in `Show Colour`".to_owned()),
            ErrorKind::NotAMethod { class, name, methods } => {
                error(format!("`{name}` is not a method of the class `{class}`"))
                    .maybe_help((!methods.is_empty()).then(|| format!("it has {}", listing(methods, "and"))))
                    .help("a function that is not a method is defined at the top level, with no indentation")
            }
            ErrorKind::PatternAsMethod => error("only methods can be defined in a class or instance".to_owned()),
            ErrorKind::MisplacedEquation(mistake) => error(
                match mistake {
                    MisplacedEquation::NotADataFamily => "this is not a data family, so it can have no `data instance`",
                    MisplacedEquation::NotAFamily => "this is not a type family, so it cannot have equations",
                    MisplacedEquation::OtherFamily => "this equation is for a family that is not declared here",
                    MisplacedEquation::Closed => "this family is closed: all its equations stand after its own `where`",
                }
                .to_owned(),
            ),
            ErrorKind::BadNewtype => {
                error("a `newtype` has exactly one constructor, with one field and no `!`".to_owned())
                    .help("use `data` instead")
            }
            ErrorKind::MisplacedStrictness => error("`!` can only mark a whole field of a constructor".to_owned()),
            ErrorKind::MisplacedWildcard => error("`_` cannot stand for a type here".to_owned())
                .help("write the type, or a type variable such as `a`"),
            ErrorKind::PatternTooLong => {
                error(format!("this pattern is longer than the limit of {MAX_LIST_PATTERN} elements"))
                    .help("compare with `==` in a guard instead")
            }
            ErrorKind::TupleTooLarge => {
                error(format!("a tuple can have at most {MAX_TUPLE} components")).help("use a list or a record")
            }
            ErrorKind::DuplicateDefault => error("a module can have only one `default` declaration".to_owned()),
        }
    }
}

fn article(sort: Sort) -> &'static str {
    match sort {
        Sort::Variable => "",
        Sort::Constructor => "the constructor ",
        Sort::Field => "the field ",
        Sort::Type => "the type or class ",
        Sort::TypeVariable => "the type variable ",
    }
}

fn did_you_mean(similar: &[String]) -> Option<String> {
    (!similar.is_empty()).then(|| format!("did you mean {}?", listing(similar, "or")))
}

fn not_in_scope(span: Span, sort: Sort, name: &str, hints: &Hints) -> Diagnostic {
    let error = Diagnostic::error(format!("{}`{name}` is not defined here", article(sort)), span);
    if let Some(help) = misspelling_help(name).filter(|_| hints.qualified.is_none()) {
        return error.help(help).maybe_help(import_help(name, hints));
    }
    if hints.follows_constructor {
        return error.help("if the dot is meant as composition, put spaces around it");
    }
    if let Some(definition) = hints.in_other_where {
        return error
            .related(definition, "this is visible only in the equation that its `where` follows")
            .help("to share it, define it at the top level, or join the equations with guards or a `case`");
    }
    if let Some(qualified) = &hints.qualified {
        return error.help(format!("it is imported qualified, so write `{qualified}`"));
    }
    if let Some(import) = hints.left_out_by {
        return error.related(import, "this module has it, but the import leaves it out");
    }
    let namespace = match sort {
        Sort::Constructor if hints.is_in_other_namespace => {
            Some(format!("`{name}` is a type; use one of its constructors"))
        }
        Sort::Type if hints.is_in_other_namespace => Some(format!("`{name}` is a constructor, not a type")),
        Sort::TypeVariable if hints.similar.is_empty() => Some("add it to the parameters or the `forall`".to_owned()),
        _ => None,
    };
    let remainder = (name == "%").then_some("the remainder of a division is `mod`, as in `mod n 2`");
    error
        .maybe_help(remainder)
        .maybe_help(namespace)
        .maybe_help(import_help(name, hints))
        .maybe_help(did_you_mean(&hints.similar))
}

fn import_help(name: &str, hints: &Hints) -> Option<String> {
    let module = hints.modules.first()?;
    Some(match &hints.qualifier {
        Some(qualifier) if hints.is_at_prompt => format!("write `{module}{}`", &name[qualifier.len()..]),
        None if hints.is_at_prompt => {
            format!("`{module}` has it: write `{module}.{name}`, or `import {module}`")
        }
        Some(qualifier) if qualifier == module => format!("add `import qualified {module}`"),
        Some(qualifier) => format!("add `import qualified {module} as {qualifier}`"),
        None => format!("`{module}` has it: add `import {module}`"),
    })
}

fn ambiguous(span: Span, name: &str, imports: &[(String, Span)]) -> Diagnostic {
    let modules: Vec<&String> = imports.iter().map(|(module, _)| module).collect();
    let last = modules[modules.len() - 1];
    let alias = last.rsplit('.').next().unwrap_or(last);
    let error = Diagnostic::error(format!("`{name}` is ambiguous: {} each have one", listing(&modules, "and")), span)
        .help(format!(
            "write the module's name before it, or keep them apart with `import qualified {last} as {alias}`"
        ));
    let written = imports.iter().filter(|(module, _)| module != "Prelude");
    written.fold(error, |error, (_, import)| error.related(*import, "imported here"))
}

fn fixity(operator: &Operator) -> String {
    let keyword = match operator.fixity.associativity {
        Associativity::Left => "infixl",
        Associativity::Right => "infixr",
        Associativity::None => "infix",
    };
    format!("{keyword} {}", operator.fixity.precedence)
}

fn mixed_operators(left: &Operator, right: &Operator) -> Diagnostic {
    let first = left.name.as_deref().unwrap_or("-");
    let Some(second) = &right.name else {
        return Diagnostic::error(format!("a negative number after `{first}` needs parentheses"), right.span)
            .help(format!("write `… {first} (-1)`"));
    };
    let is_comparison = |name: &str| ["==", "/=", "<", "<=", ">", ">="].contains(&name);
    if is_comparison(first) && is_comparison(second) {
        return Diagnostic::error("comparisons cannot be chained", right.span)
            .related(left.span, "")
            .help(format!("write `a {first} b && b {second} c`"));
    }
    Diagnostic::error(format!("`{first}` and `{second}` need parentheses to say which comes first"), right.span)
        .label(fixity(right))
        .related(left.span, fixity(left))
}

fn not_a_pattern(span: Span, what: &NotAPattern) -> Diagnostic {
    const PARTS: &str = "a pattern is made of constructors, literals, variables and `_`";
    match what {
        NotAPattern::Call(name) => Diagnostic::error(format!("a pattern cannot call the function `{name}`"), span)
            .help("if this defines a function, each argument with parts needs its own parentheses, as in `f (x:xs)`"),
        NotAPattern::Operator(name) => Diagnostic::error(format!("`{name}` cannot be used in a pattern"), span)
            .help(misspelling_help(name).unwrap_or_else(|| format!("{PARTS}; anything else is tested in a guard"))),
        NotAPattern::RunOn => Diagnostic::error("this line is read as part of the line above", span)
            .help("the statements of a `do` block must all start in the same column"),
        NotAPattern::Other => Diagnostic::error("this is not a pattern", span).help(PARTS),
    }
}
