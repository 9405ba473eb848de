//! A program of someone else's builds against the packaged crate, as it is and with a game added.

use std::{fs, path::Path, process::Command};

const PROGRAM: &str = r#"
fn main() -> Result<(), mexlab::Error> {
    let position: mexlab::Position = std::env::args().nth(1).unwrap().parse()?;
    position.winning_moves()?.positions.iter().for_each(|next| println!("{next}"));
    Ok(())
}"#;

const MANIFEST: &str = r#"
[package]
name = "user"
edition = "2024"
[workspace]
[dependencies]
mexlab = { path = "../mexlab" }
[profile.dev]
debug = false"#;

fn run(command: &mut Command) -> String {
    let output = command.output().unwrap();
    assert!(output.status.success(), "{command:?}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

/// The first two steps of docs/adding-a-game.md, with that page's own code.
fn add_halving(source: &Path) {
    let guide = include_str!("../docs/adding-a-game.md");
    let blocks: Vec<_> = guide.split("```rust").skip(1).filter_map(|rest| rest.split("```").next()).collect();
    let [game, entry] = blocks[..] else { panic!("the guide has a game and a catalogue line") };
    let catalogue = source.join("games/catalogue/mod.rs");
    fs::write(catalogue.with_file_name("halving.rs"), game).unwrap();
    let listed = fs::read_to_string(&catalogue).unwrap();
    fs::write(catalogue, listed.replace("\ncatalogue! {", &format!("\ncatalogue! {{{entry}"))).unwrap();
}

#[test]
fn the_package_works_alone_and_takes_the_guides_game() {
    let checkout = Path::new(env!("CARGO_MANIFEST_DIR"));
    let scratch = Path::new(env!("CARGO_TARGET_TMPDIR")).join("packaged");
    let (library, user) = (scratch.join("mexlab"), scratch.join("user"));
    // Offline, since building this test has already fetched all that the package needs.
    let cargo = |folder: &Path, arguments: &[&str]| {
        let mut command = Command::new(env!("CARGO"));
        run(command.current_dir(folder).env("CARGO_TARGET_DIR", &scratch).arg("--offline").args(arguments))
    };

    cargo(
        checkout,
        &["package", "--package", "mexlab", "--allow-dirty", "--no-verify", "--exclude-lockfile"],
    );
    let archive = scratch.join(concat!("package/mexlab-", env!("CARGO_PKG_VERSION"), ".crate"));
    fs::remove_dir_all(&library).ok();
    fs::create_dir_all(&library).unwrap();
    // `-m` dates the files now. With the archive's fixed date, Cargo would keep an earlier build.
    run(Command::new("tar").arg("-xzmf").arg(archive).arg("--strip-components=1").current_dir(&library));

    fs::create_dir_all(user.join("src")).unwrap();
    fs::write(user.join("src/main.rs"), PROGRAM).unwrap();
    fs::write(user.join("Cargo.toml"), MANIFEST).unwrap();
    fs::copy(checkout.join("Cargo.lock"), user.join("Cargo.lock")).unwrap();
    assert_eq!(cargo(&user, &["run", "--", "nim: 3 4 5"]), "nim: 1 4 5\n");
    let built = cargo(&user, &["tree"]).replace(scratch.to_str().unwrap(), "");
    assert!(!["wasm", "-sys", "serde"].iter().any(|name| built.contains(name)), "{built}");

    // The lost heaps of that game are one below a power of two.
    add_halving(&library.join("src"));
    assert_eq!(cargo(&user, &["run", "--", "halving: 12"]), "halving: 7\n");
}
