//! Imports point one way, as docs/architecture.md lays out.

use std::{
    fs,
    path::{Component, Path, PathBuf},
    process::Command,
};

const PAGE_LAYERS: [&str; 7] = ["base", "text", "engine", "state", "components", "frame", "rooms"];

/// Every file under `folder`, with its path from there.
fn sources(folder: &str) -> Vec<(PathBuf, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join(folder);
    let (mut waiting, mut found) = (vec![root.clone()], Vec::new());
    while let Some(path) = waiting.pop() {
        if path.is_dir() {
            waiting.extend(fs::read_dir(path).unwrap().map(|entry| entry.unwrap().path()));
        } else if let Ok(text) = fs::read_to_string(&path) {
            found.push((path.strip_prefix(&root).unwrap().into(), text));
        }
    }
    found
}

fn name_at(path: &Path, depth: usize) -> &str {
    path.iter().nth(depth).and_then(|name| name.to_str()?.split('.').next()).unwrap_or_default()
}

/// The first name of each path in what follows `crate::`, which is one path or a braced list.
fn modules_named(rest: &str) -> Vec<&str> {
    let name = |at: usize| rest[at..].trim_start().split(|c: char| !c.is_alphanumeric() && c != '_').next();
    let (mut depth, mut starts) = (0, vec![0]);
    for (at, symbol) in rest.char_indices() {
        depth += i32::from(symbol == '{') - i32::from(symbol == '}');
        match (depth, symbol) {
            (0, _) => break,
            (1, '{' | ',') => starts.push(at + 1),
            _ => {}
        }
    }
    starts.into_iter().filter_map(name).collect()
}

#[test]
fn a_rust_folder_imports_only_from_those_above_it() {
    let lines = include_str!("../src/lib.rs").lines();
    let order: Vec<_> = lines
        .filter_map(|line| line.trim_start_matches("pub ").strip_prefix("mod ")?.strip_suffix(';'))
        .collect();
    let rank = |module: &str| order.iter().position(|&name| name == module);
    let mut backwards = Vec::new();
    for (path, source) in sources("src") {
        let Some(own) = rank(name_at(&path, 0)) else { continue };
        let code = source.split("#[cfg(test)]").next().unwrap();
        let used = code.split("crate::").skip(1).flat_map(modules_named);
        backwards
            .extend(used.filter(|&name| rank(name) > Some(own)).map(|name| format!("{path:?} uses {name}")));
    }
    assert_eq!(order[..7], ["base", "rules", "games", "solve", "contest", "teach", "wasm"]);
    assert!(backwards.is_empty(), "{backwards:#?}");
}

#[test]
fn nothing_outside_games_asks_which_game_it_has() {
    let asks = |(path, code): &(PathBuf, String)| !path.starts_with("games") && code.contains("About::");
    assert_eq!(sources("src").into_iter().find(asks).map(|(path, _)| path), None);
}

/// `cargo fmt` does not see the modules that a macro declares.
#[test]
fn the_catalogues_files_are_formatted() {
    let folder = "src/games/catalogue";
    let files = sources(folder).into_iter().map(|(path, _)| Path::new(folder).join(path));
    let checked = Command::new("rustfmt").args(["--edition=2024", "--check"]).args(files).status();
    assert!(checked.unwrap().success(), "run rustfmt --edition=2024 on the files above");
}

#[test]
fn a_folder_of_the_page_imports_only_from_those_above_it_and_no_room_from_another() {
    let rank = |path: &Path| PAGE_LAYERS.iter().position(|&name| name == name_at(path, 0));
    let (mut backwards, mut checked) = (Vec::new(), 0);
    for (path, source) in sources("www/src").iter().filter(|(path, _)| rank(path).is_some()) {
        // The words for a thing may name its type, wherever that is declared.
        let lines =
            source.lines().filter(|line| !(path.starts_with("text") && line.starts_with("import type")));
        let imports = lines.filter_map(|line| line.split_once(" from \"")?.1.split('"').next());
        for import in imports.filter(|import| import.starts_with('.')) {
            let mut target = Path::new("src").join(path.parent().unwrap());
            for step in Path::new(import).components() {
                match step {
                    Component::ParentDir => _ = target.pop(),
                    Component::Normal(name) => target.push(name),
                    _ => {}
                }
            }
            // What lies outside is generated types and content.
            let Ok(target) = target.strip_prefix("src") else { continue };
            let other_room = target.starts_with("rooms") && name_at(target, 1) != name_at(path, 1);
            if rank(target).is_none() || rank(target) > rank(path) || other_room {
                backwards.push(format!("{path:?} imports {import}"));
            }
            checked += 1;
        }
    }
    assert!(checked > 100 && backwards.is_empty(), "{backwards:#?}");
}
