//! Which calls a replay makes. A trace may come from anyone, and its names end up in Python source.

use std::sync::LazyLock;

use globset::{GlobBuilder, GlobSet};

use crate::Value;
use crate::call::{Invocation, Program, Step, Term, plain_operator};
use crate::spec::package::{Item, Package, ROOT};
use crate::spec::{Catalog, names, releases};

pub(super) const PARAMETER: &str = "mindspore.Parameter";
const NAMESPACES: [&str; 12] = [
    "Tensor",
    "nn",
    "ops",
    "ops.functional",
    "ops.operations",
    "numpy",
    "numpy.fft",
    "mint",
    "mint.linalg",
    "mint.nn",
    "mint.nn.functional",
    "mint.special",
];
const CONSTRUCTORS: [&str; 2] = ["mindspore.tensor", "mindspore.from_numpy"];

#[derive(serde::Deserialize)]
struct Lists<T> {
    outside: T,
    random: T,
    stateful: T,
}

static LISTS: LazyLock<Lists<GlobSet>> = LazyLock::new(|| {
    let lists: Lists<Vec<String>> = serde_yaml::from_str(include_str!("apis.yaml")).expect("a test reads apis.yaml");
    let compile = |globs: Vec<String>| {
        let globs =
            globs.iter().map(|glob| GlobBuilder::new(glob).case_insensitive(true).empty_alternates(true).build());
        globs.collect::<Result<Vec<_>, _>>().and_then(GlobSet::new).expect("a test reads apis.yaml")
    };
    Lists { outside: compile(lists.outside), random: compile(lists.random), stateful: compile(lists.stateful) }
});

fn last_part(api: &str) -> &str {
    api.rsplit('.').next().unwrap_or(api)
}

/// Whether the values that the call under test gives are random. A layer's are only in training.
pub(super) fn is_random(program: &Program) -> bool {
    let layer = program.invocation().and_then(|call| program.callee(call)).filter(|_| program.api().contains("nn."));
    let name = last_part(program.api());
    LISTS.random.is_match(name) && layer.is_none_or(|layer| layer.training || !name.contains("Dropout"))
}

/// Why `api` is not replayed, if it is not.
fn objection_to(api: &str, catalog: &Catalog) -> Option<&'static str> {
    let (namespace, name) = api.rsplit_once('.').unwrap_or_default();
    let is_known = names::is_listed(api)
        || catalog.index(api).is_some()
        || plain_operator(api).is_some()
        || (namespace.starts_with("ops.") && names::is_listed(&format!("ops.{name}")))
        || is_class(api);
    if LISTS.outside.is_match(name) || api.starts_with("mint.distributed.") {
        Some("it may reach outside the process")
    } else if LISTS.stateful.is_match(name) {
        Some("its result depends on more than a trace holds")
    } else if !(NAMESPACES.contains(&namespace) || CONSTRUCTORS.contains(&api)) || !is_name(name) || !is_known {
        Some("it is no public tensor API of a known release")
    } else {
        None
    }
}

fn is_class(api: &str) -> bool {
    let is_class_in =
        |release| matches!(Package::at(release).resolve(&format!("{ROOT}.{api}")).item(), Some(Item::Class(_)));
    last_part(api).starts_with(char::is_uppercase) && releases().is_ok_and(|known| known.all().any(is_class_in))
}

fn is_name(text: &str) -> bool {
    !text.is_empty() && text.chars().all(|c| c.is_ascii_alphanumeric() || c == '_')
}

pub(super) fn is_parameter_path(path: &str) -> bool {
    path.split('.').all(|part| is_name(part) && !part.starts_with("__"))
}

fn is_data(term: &Term) -> bool {
    match term {
        Term::Const(value) => !matches!(value, Value::Object(_)),
        Term::Step(_) => true,
        Term::Tuple(terms) | Term::List(terms) => terms.iter().all(is_data),
        Term::Slice(terms) => terms.iter().all(is_data),
    }
}

/// Why `program` is not replayed, if it is not. It may make tensors, parameters and instances, and then one call.
pub(super) fn objection(program: &Program, catalog: &Catalog) -> Option<&'static str> {
    let has_plain_keywords = |call: &Invocation| call.kwargs.iter().all(|(name, _)| is_name(name));
    program.steps.iter().enumerate().find_map(|(place, step)| {
        let (call, is_sound) = match step {
            Step::Input(_) => return None,
            Step::Call(call) => (call, place == program.subject || call.api == PARAMETER),
            Step::New(made) => (&made.class, made.parameters.iter().all(|(path, _)| is_parameter_path(path))),
        };
        if !is_sound || !has_plain_keywords(call) || !step.terms().into_iter().all(is_data) {
            return Some("it has a name or a step that no replayed call may have");
        }
        objection_to(&call.api, catalog).filter(|_| call.api != PARAMETER || place == program.subject)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_reaches_outside_is_never_replayed() {
        let catalog = Catalog::standard().unwrap();
        let outside = "ops.Custom ops.CustomOpBuilder ops.Print ops.print_ ops.tensordump ops.TensorDump ops.ScalarSummary \
            ops.PyFunc ops.PyExecute ops.Primitive ops.kernel ops.AllReduce ops.all_gather_object ops.AlltoAllV ops.Send \
            ops.irecv ops.ReduceScatter ops.Broadcast ops.op_info_register Tensor.offload Tensor.__setstate__ nn.GraphCell \
            Tensor.register_hook mint.distributed.init_process_group mindspore.save_checkpoint mindspore.load ops.os.system \
            Tensor.__class__ Tensor.__reduce__ numpy.save nn.cell.os nn.A() ops.functional.exec";
        for api in outside.split(' ') {
            assert!(objection_to(api, &catalog).is_some(), "{api}");
        }
    }

    #[test]
    fn no_modelled_computation_is_kept_from_replay_or_taken_for_random() {
        let catalog = Catalog::standard().unwrap();
        let refused: Vec<&str> = catalog.names().filter(|api| LISTS.outside.is_match(last_part(api))).collect();
        assert_eq!(refused, ["Tensor.__setstate__"]);
        for api in ["ops.broadcast_to", "ops.ReduceSum", "ops.scatter", "nn.LayerNorm", "ops.lgamma", "ops.L2Normalize"]
        {
            assert!(objection_to(api, &catalog).is_none() && !LISTS.random.is_match(last_part(api)), "{api}");
        }
    }
}
