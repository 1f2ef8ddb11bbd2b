//! The `plytree` program.

fn main() -> std::process::ExitCode {
    plytree::run_program()
}
