//! The `isascope` program.

fn main() -> std::process::ExitCode {
    isascope::cli::main()
}
