//! Entry points for the fuzz targets in `fuzz/`. Each tells whether it accepted the text, and none may panic.

use std::sync::{Arc, LazyLock};

use crate::call::{Program, wire};
use crate::generate::Generator;
use crate::spec::Catalog;
use crate::target::Observed;
use crate::{Profile, Reference};

fn newest(catalog: &Arc<Catalog>) -> Reference {
    Reference::in_every_release(catalog, Profile::of).unwrap().pop().unwrap()
}

/// A call's text. One that parses is also printed, encoded and evaluated.
pub fn call(text: &str) -> bool {
    static REFERENCE: LazyLock<Reference> = LazyLock::new(|| newest(&Catalog::standard().unwrap()));
    let Ok(program) = Program::parse(text) else { return false };
    let _ = Program::parse(&program.to_string());
    let _ = wire::decode_program(&wire::encode_program(&program));
    REFERENCE.evaluate(&program).is_ok()
}

/// A user's spec. One that loads is also generated from and evaluated.
pub fn spec(text: &str) -> bool {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("spec.yaml"), text).unwrap();
    let Ok(catalog) = Catalog::load(&[folder.path()]) else { return false };
    let reference = newest(&catalog);
    for index in (0..catalog.len()).filter(|&index| catalog.file(index).text == text) {
        if let Ok(Some(generator)) = Generator::new(index, &[&reference], &[]) {
            generator.recipes(0, 20).for_each(|recipe| drop(reference.evaluate(&generator.build(&recipe))));
        }
    }
    true
}

/// One line of JSON, as a target's reply and as a recorded program.
pub fn reply(text: &str) -> bool {
    let Ok(json) = serde_json::from_str(text) else { return false };
    let shown = Observed::decode(&json).map(|observed| observed.to_string());
    shown.or_else(|| wire::decode_program(&json).ok().map(|program| program.to_string())).is_some()
}

#[cfg(test)]
mod tests {
    #[test]
    fn each_target_accepts_its_seeds() {
        let targets = [("call", super::call as fn(&str) -> bool), ("spec", super::spec), ("reply", super::reply)];
        for (name, target) in targets {
            for seed in std::fs::read_dir(format!("{}/fuzz/seeds/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap() {
                let path = seed.unwrap().path();
                let is_accepted = target(&std::fs::read_to_string(&path).unwrap());
                assert_eq!(is_accepted, !path.to_string_lossy().ends_with(".refused"), "{}", path.display());
            }
        }
    }
}
