//! Plays a spec's changes up to one profile.

use indexmap::IndexMap;

use super::schema::{Change, Definition, Spec, Variant};
use super::yaml::Mistake;
use super::{Accuracy, Catalog, Form, Rules, Signature, releases};
use crate::call::{is_format_1_class, is_member};
use crate::{Error, Mode, Platform, Profile};

/// How far `like` and `alias` may chain, so that a cycle is an error.
pub(super) const MAX_DEPTH: usize = 12;

/// A change, by its spec in the catalog (none for `releases.yaml`) and its place there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Cited {
    pub spec: Option<usize>,
    pub index: usize,
}

/// Which changes apply.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Selection {
    pub profile: Profile,
    /// Whether a change that cannot be dated applies from the start of its range, and not from its end.
    pub early: bool,
    /// A change to leave out, to learn what it causes.
    pub without: Option<Cited>,
}

impl Selection {
    pub fn of(profile: Profile) -> Selection {
        Selection { profile, early: false, without: None }
    }

    pub fn applies(&self, change: &Change) -> bool {
        let Profile { release, platform, mode, enable_mint } = self.profile;
        let begun = change.release <= release || (self.early && change.after.is_some_and(|after| after < release));
        let has_switch = || releases().is_ok_and(|known| known.releases.get(&release).is_some_and(|it| it.mint_switch));
        begun
            && change.before.is_none_or(|before| release < before)
            && match change.when {
                None => true,
                Some(Variant::Ascend) => platform == Platform::Ascend,
                Some(Variant::Graph) => mode == Mode::Graph,
                Some(Variant::Mint) => enable_mint && has_switch(),
            }
    }

    /// The changes that apply, in the order in which they do.
    pub fn pick<'a>(&self, changes: impl Iterator<Item = (Cited, &'a Change)>) -> Vec<(Cited, &'a Change)> {
        let mut picked: Vec<_> =
            changes.filter(|(cited, change)| self.without != Some(*cited) && self.applies(change)).collect();
        picked.sort_by_key(|(_, change)| (change.when.is_some(), change.release));
        picked
    }
}

/// An API part of the way through its changes.
#[derive(Default)]
struct State {
    /// Every overload so far, removed ones too: others may still be `like` them.
    definitions: IndexMap<String, Definition>,
    order: Vec<String>,
    deprecated: Vec<String>,
    order_is_graphs: bool,
    binder: Option<String>,
    accuracy: Option<Accuracy>,
    form: Option<Form>,
    changes: Vec<Cited>,
}

struct Resolver<'a> {
    catalog: &'a Catalog,
    selection: &'a Selection,
}

impl Resolver<'_> {
    fn state(&self, index: usize, depth: usize) -> Result<State, Error> {
        let spec = self.catalog.spec(index)?;
        let mut state = match &spec.alias {
            Some(alias) => self.state_of(index, alias, depth)?,
            None => State::default(),
        };
        state.binder = spec.binder.clone().filter(|_| spec.lone_overload().is_none()).or(state.binder);
        if spec.since.is_none() {
            state.add(&self.first_overloads(index, spec, depth)?, false);
        }
        let changes =
            spec.changes.iter().enumerate().map(|(place, change)| (Cited { spec: Some(index), index: place }, change));
        for (cited, change) in self.selection.pick(changes) {
            if let Some(alias) = &change.alias {
                let earlier = std::mem::replace(&mut state, self.state_of(index, alias, depth)?);
                state.changes.extend(earlier.changes);
            }
            if spec.since.is_some() && cited.index == 0 {
                state.add(&self.first_overloads(index, spec, depth)?, false);
            }
            // With a change left out or moved, a later one may name an overload that is not there.
            let lenient = self.selection.without.is_some() || self.selection.early;
            state.apply(change, lenient).map_err(|mistake| self.catalog.blame(index, mistake))?;
            state.changes.push(cited);
        }
        state.accuracy = spec.accuracy.or(state.accuracy);
        state.form = spec.form.or(state.form);
        Ok(state)
    }

    /// The overloads that the API starts with.
    fn first_overloads(&self, index: usize, spec: &Spec, depth: usize) -> Result<IndexMap<String, Definition>, Error> {
        let Some(lone) = spec.lone_overload() else { return Ok(spec.overloads.clone()) };
        let name = match (&spec.overload, lone.model().filter(|like| like.contains('.'))) {
            (Some(name), _) => Some(name.clone()),
            (None, Some(like)) if let Some((_, name)) = like.split_once('/') => Some(name.to_owned()),
            (None, Some(like)) => self.state_of(index, like, depth)?.definitions.into_keys().next(),
            (None, None) => None,
        };
        Ok(IndexMap::from([(name.unwrap_or_else(|| "main".to_owned()), lone)]))
    }

    fn state_of(&self, from: usize, api: &str, depth: usize) -> Result<State, Error> {
        let blame = |mistake| self.catalog.blame(from, mistake);
        if depth >= MAX_DEPTH {
            return Err(blame(Mistake::new(api, format!("`{api}` refers back to itself"))));
        }
        let index = self.catalog.index(api).ok_or_else(|| blame(Mistake::unknown("API", api, self.catalog.names())))?;
        self.state(index, depth + 1)
    }

    /// The overload `name` with all that it is `like` filled in. `used` gains the changes of other specs behind it.
    fn flatten(
        &self,
        index: usize,
        state: &State,
        name: &str,
        depth: usize,
        used: &mut Vec<Cited>,
    ) -> Result<Definition, Error> {
        let blame = |mistake| self.catalog.blame(index, mistake);
        let Some(own) = state.definitions.get(name).filter(|_| depth < MAX_DEPTH) else {
            let message = format!("there is no overload `{name}` in {}, or it is like itself", self.selection.profile);
            return Err(blame(Mistake::new(name, message)));
        };
        let mut base = match own.model() {
            None => return Ok(own.clone()),
            Some(like) if !like.contains('.') => self.flatten(index, state, like, depth + 1, used)?,
            Some(like) => {
                let (api, overload) =
                    like.split_once('/').map_or((like, None), |(api, overload)| (api, Some(overload)));
                let other = self.state_of(index, api, depth)?;
                used.extend(&other.changes);
                let first = other.definitions.keys().next().map_or(like, String::as_str);
                let mut base = self.flatten(index, &other, overload.unwrap_or(first), depth + 1, used)?;
                base.accuracy = base.accuracy.or(other.accuracy).filter(|_| state.accuracy.is_none());
                base
            }
        };
        base.agrees_with = None;
        if let (Some(model), Some(signature)) = (&own.mirrors, &base.signature) {
            let mirrored = if is_member(model) { signature.of_function() } else { signature.of_method() };
            (base.signature, base.callback) = (Some(mirrored.map_err(|why| blame(Mistake::new(model, why)))?), None);
        }
        if own.signature.is_some() {
            (base.callback, base.binder, base.init) = (None, None, None);
        }
        base.overlay(own);
        Ok(base)
    }
}

impl State {
    fn add(&mut self, added: &IndexMap<String, Definition>, for_ascend: bool) {
        for (name, definition) in added {
            let dtypes_are_ascends = for_ascend && definition.dtypes.is_some();
            self.definitions.insert(name.clone(), Definition { dtypes_are_ascends, ..definition.clone() });
            if !self.order.contains(name) {
                self.order.push(name.clone());
            }
        }
    }

    fn apply(&mut self, change: &Change, lenient: bool) -> Result<(), Mistake> {
        let for_ascend = change.when == Some(Variant::Ascend);
        self.add(&change.add, for_ascend);
        let mut named = change.update.keys().chain(&change.remove).chain(&change.deprecate).chain(&change.order);
        if let Some(unknown) = named.find(|name| !lenient && !self.definitions.contains_key(*name)) {
            return Err(Mistake::unknown("overload", unknown, self.definitions.keys().map(String::as_str)));
        }
        let for_every = change.for_every_overload();
        for (name, definition) in &mut self.definitions {
            for newer in for_every.iter().chain(change.update.get(name)) {
                definition.overlay(newer);
                definition.dtypes_are_ascends |= for_ascend && newer.dtypes.is_some();
            }
        }
        self.order.retain(|name| !change.remove.contains(name));
        self.deprecated.extend(change.deprecate.iter().cloned());
        if !change.add.is_empty() || !change.deprecate.is_empty() {
            self.order.sort_by_key(|name| self.deprecated.contains(name));
        }
        self.order.sort_by_key(|name| change.order.iter().position(|first| first == name).unwrap_or(usize::MAX));
        self.order_is_graphs |= change.when == Some(Variant::Graph) && !change.order.is_empty();
        self.binder = change.binder.clone().or(self.binder.take());
        Ok(())
    }
}

/// What a spec says at one profile.
pub(crate) struct Resolved {
    pub form: Form,
    /// In the order tried: the name, the keys with all that it is `like` filled in, and whether it is deprecated.
    pub overloads: Vec<(String, Definition, bool)>,
    /// The changes that made it so, those of the specs that it refers to among them.
    pub changes: Vec<Cited>,
}

impl Catalog {
    /// What the spec at `index` says for `selection`. An API that the release lacks has no overloads.
    pub fn resolve(&self, index: usize, selection: &Selection, rules: &Rules) -> Result<Resolved, Error> {
        let resolver = Resolver { catalog: self, selection };
        let mut state = resolver.state(index, 0)?;
        let name = self.name(index);
        let is_class_of_format_1 = state.form != Some(Form::Class) && is_format_1_class(name);
        let form = match state.form {
            _ if is_class_of_format_1 => Form::Class,
            Some(Form::Class) => Form::Class,
            stated if is_member(name) => stated.unwrap_or(Form::Method),
            _ => Form::Function,
        };
        if rules.deprecated_first && !state.order_is_graphs {
            state.order.sort_by_key(|name| !state.deprecated.contains(name));
        }
        let mut changes = state.changes.clone();
        let mut overloads = Vec::new();
        for overload in &state.order {
            let mut definition = resolver.flatten(index, &state, overload, 0, &mut changes)?;
            if is_class_of_format_1 && definition.init.is_none() {
                (definition.signature, definition.init) = definition.signature.map(Signature::split_at_slash).unzip();
            }
            definition.accuracy = definition.accuracy.or(state.accuracy);
            definition.binder = definition.binder.or(state.binder.clone());
            overloads.push((overload.clone(), definition, state.deprecated.contains(overload)));
        }
        changes.sort();
        changes.dedup();
        Ok(Resolved { form, overloads, changes })
    }
}
