//! Turns the catalogues in `src/words/catalogues` into Rust, and fails if they do not match.

use std::collections::{BTreeMap, BTreeSet};
use std::error::Error;
use std::fmt::Write;
use std::path::Path;
use std::{env, fs};

const FOLDER: &str = "src/words/catalogues";
/// The catalogue that the others must match, and the language for those who have none.
const MODEL: &str = "en";

/// Texts by section and key.
type Catalogue = BTreeMap<String, BTreeMap<String, String>>;

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={FOLDER}");
    let mut catalogues: Vec<(String, Catalogue)> = Vec::new();
    for file in fs::read_dir(FOLDER)? {
        let path = file?.path();
        if let Some(code) = path.file_name().and_then(|name| name.to_str()?.strip_suffix(".toml")) {
            catalogues.push((code.into(), toml::from_str(&fs::read_to_string(&path)?)?));
        }
    }
    catalogues.sort_by_key(|(code, _)| (code != MODEL, code.clone()));
    let model = &catalogues[0].1;

    let out = env::var("OUT_DIR")?;
    let mut table = String::from("[");
    for (code, catalogue) in &catalogues {
        if let Some(misfit) = outline(model).symmetric_difference(&outline(catalogue)).next() {
            return Err(format!("{code}.toml and {MODEL}.toml differ at {misfit}").into());
        }
        let texts: Vec<_> = catalogue.values().flat_map(BTreeMap::values).collect();
        write!(table, "Catalogue {{ code: {code:?}, texts: &{texts:?} }},")?;
    }
    fs::write(Path::new(&out).join("catalogues.rs"), table + "]")?;

    let mut places = 0..;
    for (section, texts) in model {
        let mut constants = String::new();
        for (key, place) in texts.keys().zip(&mut places) {
            writeln!(constants, "pub const {}: Phrase = Phrase({place});", key.to_uppercase())?;
        }
        fs::write(Path::new(&out).join(format!("{section}.rs")), constants)?;
    }
    Ok(())
}

/// Each key that has a text, with the placeholders that the text shows.
fn outline(catalogue: &Catalogue) -> BTreeSet<String> {
    let mut outline = BTreeSet::new();
    for (section, texts) in catalogue {
        for (key, text) in texts {
            let placeholders = (0..10).map(|argument| format!("{{{argument}}}"));
            let shown: String = placeholders.filter(|it| text.contains(it)).collect();
            let blank = if text.is_empty() { " (empty)" } else { "" };
            outline.insert(format!("{section}.{key} {shown}{blank}"));
        }
    }
    outline
}
