//! The page's program.

#[cfg(target_arch = "wasm32")]
fn main() {
    parlour::start();
}

#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::process::ExitCode {
    eprintln!("Parlour runs in a browser. Start it with scripts/serve.");
    std::process::ExitCode::FAILURE
}
