//! The `longwatch` binary.

fn main() -> std::process::ExitCode {
    longwatch::main()
}
