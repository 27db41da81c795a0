//! Where the specs meet the ops: loading that checks one against the other, and the JSON Schema that knows both.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::sync::{Arc, LazyLock};

use serde_json::{Value as Json, json};

use super::api::Api;
use crate::ops::{self, Options, Role};
use crate::spec::schema::Spec;
use crate::spec::{Catalog, Selection, releases};
use crate::{Error, Mode, Platform, Profile};

impl Catalog {
    /// The embedded specs, and those of the folder that `SPORECHECK_SPECS` names.
    pub fn standard() -> Result<Arc<Catalog>, Error> {
        static STANDARD: LazyLock<Result<Arc<Catalog>, Error>> =
            LazyLock::new(|| Catalog::load(std::env::var_os("SPORECHECK_SPECS").as_slice()));
        STANDARD.clone()
    }

    /// The embedded specs and those in `folders`, which are checked at every profile.
    pub fn load(folders: &[impl AsRef<Path>]) -> Result<Arc<Catalog>, Error> {
        let (catalog, added) = Catalog::read(folders)?;
        validate(&catalog, added.iter().map(String::as_str))?;
        Ok(Arc::new(catalog))
    }
}

/// Resolves each of `apis` at every profile, so that a mistake shows when its spec is loaded.
pub(crate) fn validate<'a>(catalog: &Catalog, apis: impl Iterator<Item = &'a str>) -> Result<(), Error> {
    let indices: Vec<usize> = apis.filter_map(|api| catalog.index(api)).collect();
    if indices.is_empty() {
        return Ok(());
    }
    for plain in releases()?.all().map(Profile::of) {
        let has_switch = releases()?.releases[&plain.release].mint_switch;
        let variants = [plain, plain.mode(Mode::Graph), plain.platform(Platform::Ascend)];
        for profile in variants.into_iter().chain(has_switch.then(|| plain.enable_mint(true))) {
            let selection = Selection::of(profile);
            let rules = releases()?.rules(&selection)?;
            indices.iter().try_for_each(|&index| Api::new(catalog, index, &selection, &rules).map(drop))?;
        }
    }
    Ok(())
}

/// The JSON Schema of a spec, with the values that each option of `with` takes.
pub(crate) fn spec_schema() -> Json {
    let mut by_name = BTreeMap::<&str, Vec<&Options>>::new();
    for slot in ops::all().flat_map(ops::Op::slots) {
        if let Role::Option(options) = slot.role {
            let known = by_name.entry(slot.name).or_default();
            known.extend((!known.contains(&options)).then_some(options));
        }
    }
    // A change seldom names its op, so options of one name share an entry.
    let entry = |namesakes: Vec<&Options>| {
        let about: Vec<&str> = namesakes.iter().map(|options| options.about.trim()).collect();
        let values: BTreeSet<String> = namesakes.iter().flat_map(|it| it.values()).chain(["auto".into()]).collect();
        json!({"description": about.join("\n"), "enum": values})
    };
    let mut schema = schemars::schema_for!(Spec).to_value();
    let keys = &mut schema["$defs"]["Definition"]["properties"];
    keys["with"]["properties"] = by_name.into_iter().map(|(name, namesakes)| (name, entry(namesakes))).collect();
    keys["kernel"] = json!({"description": "The former name of `op`.", "type": "string", "deprecated": true});
    // A spec and a change take an overload's keys too, and `binder` and `accuracy` are described where they differ.
    let shared: Vec<String> = keys.as_object().into_iter().flat_map(|keys| keys.keys().cloned()).collect();
    for key in shared.iter().filter(|key| !["binder", "accuracy"].contains(&key.as_str())) {
        let reference = json!({"$ref": format!("#/$defs/Definition/properties/{key}")});
        schema["properties"][key] = reference.clone();
        schema["$defs"]["Change"]["properties"][key] = reference;
    }
    schema
}
