//! The `longwatch` binary.

/// Judging makes many small, short-lived values, and the daemon frees them on other threads.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    longwatch::main()
}
