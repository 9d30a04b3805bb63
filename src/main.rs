//! The `needful` command.

fn main() -> std::process::ExitCode {
    needful::cli::main()
}
