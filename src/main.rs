//! The `longwatch` binary.

fn main() -> std::process::ExitCode {
    longwatch::cli::main()
}
