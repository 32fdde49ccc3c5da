//! The `longwatch` binary.

/// Judging an event makes a few hundred small allocations.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    longwatch::main()
}
