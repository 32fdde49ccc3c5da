//! The product's own code, as the trainer runs it.

fn main() -> anyhow::Result<()> {
    longwatch::training::main()
}
