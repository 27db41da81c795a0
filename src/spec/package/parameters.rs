//! The parameters of a Python function, as the index writes them: `input`, `axis=None`, `*`, `*shape`, `**options`.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Parameter {
    pub name: &'static str,
    /// A Python literal, a dtype or an enumerator; `?` for anything else.
    pub default: Option<&'static str>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Parameters {
    pub positional: Vec<Parameter>,
    pub keyword_only: Vec<Parameter>,
    /// Whether there is a `*args`.
    pub more_positional: bool,
    /// Whether there is a `**kwargs`.
    pub more_keywords: bool,
}

impl Parameters {
    pub(super) fn parse(text: &'static str) -> Parameters {
        let (mut parameters, mut after_star) = (Parameters::default(), false);
        for part in text.split('\t').filter(|part| !part.is_empty()) {
            if part.starts_with("**") {
                parameters.more_keywords = true;
            } else if let Some(name) = part.strip_prefix('*') {
                (after_star, parameters.more_positional) = (true, !name.is_empty());
            } else {
                let (name, default) = part.split_once('=').map_or((part, None), |(name, value)| (name, Some(value)));
                let list = if after_star { &mut parameters.keyword_only } else { &mut parameters.positional };
                list.push(Parameter { name, default });
            }
        }
        parameters
    }

    /// Without `self`.
    pub fn bound(mut self) -> Parameters {
        self.positional.drain(..self.positional.len().min(1));
        self
    }

    pub fn named(&self) -> impl Iterator<Item = &Parameter> {
        self.positional.iter().chain(&self.keyword_only)
    }

    pub fn get(&self, name: &str) -> Option<&Parameter> {
        self.named().find(|parameter| parameter.name == name)
    }

    pub fn position(&self, name: &str) -> Option<usize> {
        self.positional.iter().position(|parameter| parameter.name == name)
    }
}
