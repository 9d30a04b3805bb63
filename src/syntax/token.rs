//! Tokens: a kind and a place. Names and literals are read from the text when the parser takes them.

#[derive(Clone, Copy, Debug)]
pub struct Token {
    pub kind: Kind,
    /// Nothing but space and comments precedes it on its line.
    pub starts_line: bool,
    /// From 1, with a tab stop every eight columns.
    pub column: u32,
    pub start: u32,
    pub end: u32,
    /// The bytes of a name's qualifier and its dot.
    pub qualifier_length: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Variable,
    Constructor,
    VariableSymbol,
    ConstructorSymbol,
    Literal,

    Case,
    Class,
    Data,
    Default,
    Deriving,
    Do,
    Else,
    Foreign,
    If,
    Import,
    In,
    Infix,
    InfixLeft,
    InfixRight,
    Instance,
    Let,
    Module,
    Newtype,
    Of,
    Then,
    Type,
    Where,

    Underscore,
    OpenParen,
    CloseParen,
    OpenBracket,
    CloseBracket,
    OpenBrace,
    CloseBrace,
    Comma,
    Semicolon,
    Backtick,
    DotDot,
    DoubleColon,
    Equals,
    Backslash,
    Bar,
    LeftArrow,
    RightArrow,
    FatArrow,
    /// `!` and `~` with space before and none after. Anywhere else they are operators.
    Bang,
    Tilde,
    /// `@` with space before and none after.
    TypeAt,
    /// Any other `@`.
    At,
    /// A `.` that selects a field.
    Dot,
    /// The `'` before a constructor that is used as a type.
    Tick,
    /// `{-# OVERLAPPING #-}` and its like.
    OverlapPragma,

    /// An equation or a type of the library that has been skipped.
    Deferred,
    /// Text that the lexer has reported.
    Invalid,
    /// Never in the list of tokens: what the parser sees when a line is indented too little to continue an item.
    Offside,
    End,
}

impl Kind {
    pub fn of_word(word: &str) -> Kind {
        match word {
            "case" => Kind::Case,
            "class" => Kind::Class,
            "data" => Kind::Data,
            "default" => Kind::Default,
            "deriving" => Kind::Deriving,
            "do" => Kind::Do,
            "else" => Kind::Else,
            "foreign" => Kind::Foreign,
            "if" => Kind::If,
            "import" => Kind::Import,
            "in" => Kind::In,
            "infix" => Kind::Infix,
            "infixl" => Kind::InfixLeft,
            "infixr" => Kind::InfixRight,
            "instance" => Kind::Instance,
            "let" => Kind::Let,
            "module" => Kind::Module,
            "newtype" => Kind::Newtype,
            "of" => Kind::Of,
            "then" => Kind::Then,
            "type" => Kind::Type,
            "where" => Kind::Where,
            "_" => Kind::Underscore,
            _ => Kind::Variable,
        }
    }

    pub fn of_symbol(symbol: &str) -> Kind {
        match symbol {
            ".." => Kind::DotDot,
            "::" => Kind::DoubleColon,
            "=" => Kind::Equals,
            "\\" => Kind::Backslash,
            "|" => Kind::Bar,
            "<-" => Kind::LeftArrow,
            "->" => Kind::RightArrow,
            "=>" => Kind::FatArrow,
            "@" => Kind::At,
            _ if symbol.starts_with(':') => Kind::ConstructorSymbol,
            _ => Kind::VariableSymbol,
        }
    }

    pub fn is_keyword(self) -> bool {
        (Kind::Case as u8..=Kind::Where as u8).contains(&(self as u8))
    }

    /// The bracket that closes this one.
    pub fn closer(self) -> Option<Kind> {
        match self {
            Kind::OpenParen => Some(Kind::CloseParen),
            Kind::OpenBracket => Some(Kind::CloseBracket),
            Kind::OpenBrace => Some(Kind::CloseBrace),
            _ => None,
        }
    }

    pub fn is_closer(self) -> bool {
        matches!(self, Kind::CloseParen | Kind::CloseBracket | Kind::CloseBrace)
    }

    /// Whether it can only carry on from something before it.
    pub fn only_continues(self) -> bool {
        use Kind::*;
        self.is_closer()
            || matches!(self, Where | Then | Else | In | Of | Deriving | Comma | Backtick | DoubleColon | Equals | Bar)
            || matches!(self, VariableSymbol | ConstructorSymbol | RightArrow | LeftArrow | FatArrow | OpenBrace)
    }
}
