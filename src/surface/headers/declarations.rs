//! Lists the declarations of a header's skeleton.

use std::collections::BTreeMap;

use anyhow::{Context, Result};
use tree_sitter::{Node, Parser};

/// Real headers nest a few scopes; this keeps recursion bounded on any input.
const MAX_NESTING: usize = 64;

#[derive(Default)]
pub(super) struct Declaration {
    pub(super) name: String,
    pub(super) signature: String,
    pub(super) members: BTreeMap<String, String>,
    /// The unqualified names of a class's bases.
    pub(super) bases: Vec<String>,
}

pub(super) fn declarations(skeleton: &str) -> Result<Vec<Declaration>> {
    let mut parser = Parser::new();
    parser.set_language(&tree_sitter_cpp::LANGUAGE.into())?;
    let tree = parser.parse(skeleton, None).context("the C++ parser gave up")?;
    let mut reader = Reader { source: skeleton, found: Vec::new(), nesting: 0 };
    reader.namespace(tree.root_node(), "");
    Ok(reader.found)
}

/// Joins the overloads of one name, in an order that does not depend on the header's.
pub(super) fn add_overload(overloads: &mut String, signature: &str) {
    let mut all: Vec<&str> = overloads.split("; ").chain(signature.split("; ")).filter(|one| !one.is_empty()).collect();
    all.sort_unstable();
    all.dedup();
    *overloads = all.join("; ");
}

struct Reader<'a> {
    source: &'a str,
    found: Vec<Declaration>,
    nesting: usize,
}

fn children(node: Node<'_>) -> Vec<Node<'_>> {
    node.named_children(&mut node.walk()).collect()
}

impl<'a> Reader<'a> {
    fn text(&self, node: Node) -> &'a str {
        self.source.get(node.byte_range()).unwrap_or_default()
    }

    /// Reads a scope whose functions and variables are declarations of their own. `prefix` ends in `::` or is empty.
    fn namespace(&mut self, body: Node, prefix: &str) {
        for (name, signature) in self.scope(body, prefix, true) {
            // An alias has the members of what it names, as if it derived from it.
            let aliased = signature.strip_prefix("using ").and_then(|alias| unqualified(alias.split_once(" = ")?.1));
            let (name, bases) = (format!("{prefix}{name}"), aliased.into_iter().collect());
            self.found.push(Declaration { name, signature, bases, ..Declaration::default() });
        }
    }

    /// Records the types in a scope, and returns its functions, variables and aliases.
    fn scope(&mut self, body: Node, prefix: &str, mut visible: bool) -> BTreeMap<String, String> {
        let mut members = BTreeMap::new();
        if self.nesting == MAX_NESTING {
            return members;
        }
        self.nesting += 1;
        for node in children(body) {
            if node.kind() == "access_specifier" {
                visible = self.text(node) != "private";
            } else if visible {
                self.item(node, prefix, &mut members);
            }
        }
        self.nesting -= 1;
        members
    }

    fn item(&mut self, whole: Node, prefix: &str, members: &mut BTreeMap<String, String>) {
        let mut node = whole;
        while node.kind() == "template_declaration" {
            let Some(inner) = children(node).pop() else { return };
            node = inner;
        }
        let field = |name| node.child_by_field_name(name);
        let names: Vec<&str> = match node.kind() {
            "namespace_definition" => {
                // An unnamed namespace is private to each file that includes it.
                if let (Some(name), Some(body)) = (field("name"), field("body")) {
                    self.namespace(body, &format!("{prefix}{}::", self.text(name)));
                }
                return;
            }
            "linkage_specification" => {
                let body = field("body").filter(|body| body.kind() == "declaration_list");
                return self.namespace(body.unwrap_or(node), prefix);
            }
            "ERROR" => return self.namespace(node, prefix),
            "class_specifier" | "struct_specifier" | "union_specifier" | "enum_specifier" => {
                self.type_definition(node, None, prefix);
                return;
            }
            "alias_declaration" => field("name").map(|name| self.text(name)).into_iter().collect(),
            "declaration" | "field_declaration" | "function_definition" | "type_definition" => {
                let mut cursor = node.walk();
                node.children_by_field_name("declarator", &mut cursor).filter_map(|one| self.declared(one)).collect()
            }
            _ => return,
        };
        if field("type").is_some_and(|inner| self.type_definition(inner, names.first().copied(), prefix)) {
            return;
        }
        let tail = children(node).into_iter().find(|part| {
            matches!(part.kind(), "field_initializer_list" | "compound_statement" | "default_method_clause")
        });
        let end = tail.map_or(node.end_byte(), |tail| tail.start_byte());
        let signature = self.source.get(whole.start_byte()..end).unwrap_or_default().trim_end_matches([' ', ';']);
        for name in names {
            add_overload(members.entry(name.to_owned()).or_default(), signature);
        }
    }

    /// The name that a declarator introduces. A qualified one defines what is declared elsewhere, and gives none.
    fn declared(&self, mut node: Node) -> Option<&'a str> {
        loop {
            match node.kind() {
                "identifier" | "field_identifier" | "type_identifier" | "destructor_name" | "operator_name" => {
                    return Some(self.text(node)).filter(|name| !name.is_empty());
                }
                "operator_cast" => return self.text(node).split('(').next(),
                "reference_declarator" | "parenthesized_declarator" => node = children(node).pop()?,
                _ => node = node.child_by_field_name("declarator")?,
            }
        }
    }

    /// Records a class or an enum that has a body, and says whether `node` is one.
    fn type_definition(&mut self, node: Node, typedef_name: Option<&str>, prefix: &str) -> bool {
        let (Some(body), Some(keyword)) = (node.child_by_field_name("body"), node.kind().strip_suffix("_specifier"))
        else {
            return false;
        };
        let own_name = node.child_by_field_name("name").map(|name| self.text(name)).or(typedef_name);
        let name = format!("{prefix}{}", own_name.unwrap_or("(unnamed)"));
        let mut declaration = Declaration { signature: keyword.to_owned(), ..Declaration::default() };
        if keyword == "enum" {
            declaration.members = self.enumerators(body);
        } else {
            declaration.members = self.scope(body, &format!("{name}::"), keyword != "class");
        }
        if let Some(clause) = children(node).into_iter().find(|part| part.kind() == "base_class_clause") {
            declaration.signature = format!("{keyword} {}", self.text(clause));
            let bases = children(clause).into_iter().filter(|base| base.kind() != "access_specifier");
            declaration.bases = bases.filter_map(|base| unqualified(self.text(base))).collect();
        }
        self.found.push(Declaration { name, ..declaration });
        true
    }

    /// Values are counted out, so that an insertion shows as a change to each enumerator after it.
    fn enumerators(&self, body: Node) -> BTreeMap<String, String> {
        let mut values = BTreeMap::<String, String>::new();
        let (mut symbolic, mut next) = (None, 0_i128);
        for enumerator in children(body) {
            let Some(name) = enumerator.child_by_field_name("name") else { continue };
            if let Some(value) = enumerator.child_by_field_name("value").map(|value| self.text(value)) {
                let number = integer(value).or_else(|| integer(values.get(value)?.strip_prefix("= ")?));
                (symbolic, next) = number.map_or((Some(value), 0), |number| (None, number));
            }
            let value = match (symbolic, next) {
                (None, _) => format!("= {next}"),
                (Some(start), 0) => format!("= {start}"),
                (Some(start), _) => format!("= ({start}) + {next}"),
            };
            values.insert(self.text(name).to_owned(), value);
            next = next.saturating_add(1);
        }
        values
    }
}

/// `Base` of `ns::Base<T>`.
fn unqualified(class: &str) -> Option<String> {
    Some(class.split('<').next()?.rsplit("::").next()?.to_owned())
}

fn integer(literal: &str) -> Option<i128> {
    let digits = literal.trim_end_matches(['u', 'U', 'l', 'L']);
    match digits.strip_prefix("0x") {
        Some(hex) => i128::from_str_radix(hex, 16).ok(),
        None => digits.parse().ok(),
    }
}
