//! A diff as text and as Markdown.

use std::fmt::Write;

use super::groups::{Group, Section, listed, sections};
use super::{BAD, NOTABLE, STRONG, code_block, counted, markdown, plain, shortened, table};
use crate::diff::Diff;

/// The length of the text, unless all is asked for.
const MAX_LINES: usize = 200;
/// How many APIs an entry names before it counts the rest, and where a result or a one-line entry is cut.
const MAX_NAMED: usize = 6;
const MAX_WIDTH: usize = 160;

impl Group<'_> {
    fn lines(&self, whole: bool) -> Vec<String> {
        let line = |(label, text): (String, String)| {
            let is_result = label == "before" || label == "now";
            format!("{label:<9} {}", if is_result && !whole { shortened(text, MAX_WIDTH) } else { text })
        };
        self.details().into_iter().map(line).collect()
    }

    fn in_full(&self, whole: bool) -> String {
        let apis = listed(&self.apis, if whole { usize::MAX } else { MAX_NAMED });
        let lines: String = self.lines(whole).iter().map(|line| format!("    {line}\n")).collect();
        format!("{STRONG}{apis}{STRONG:#} ({})\n  {}\n{lines}\n", self.date, plain(&self.lead.summary))
    }

    fn in_brief(&self) -> String {
        let summary = shortened(plain(&self.lead.summary), MAX_WIDTH);
        format!("{STRONG}{}{STRONG:#} ({}): {summary}\n", listed(&self.apis, 2), self.date)
    }
}

impl Section<'_> {
    fn heading(&self) -> String {
        let style = [BAD, NOTABLE].get(self.kind as usize).copied().unwrap_or(STRONG);
        format!("{style}{}{style:#}\n\n", self.kind.heading())
    }

    fn in_full(&self, whole: bool) -> String {
        self.heading() + &self.groups.iter().map(|group| group.in_full(whole)).collect::<String>()
    }

    /// In at most `room` lines: the first entries in full, then one line each, then a count.
    fn within(&self, room: usize) -> String {
        let (mut text, mut rest) = (self.heading(), self.groups.as_slice());
        // The count and a blank line come last.
        let mut left = room.saturating_sub(text.lines().count() + 2);
        let for_brief = left / 3;
        while let [group, later @ ..] = rest {
            let entry = group.in_full(false);
            let length = entry.lines().count();
            if length + later.len().min(for_brief) > left {
                break;
            }
            (text, left, rest) = (text + &entry, left - length, later);
        }
        let (brief, unseen) = rest.split_at(left.min(rest.len()));
        text.extend(brief.iter().map(Group::in_brief));
        if !unseen.is_empty() {
            let _ = writeln!(text, "... and {}.", counted(unseen.len(), "more change"));
        }
        if rest.is_empty() { text } else { text + "\n" }
    }
}

impl Diff {
    fn summary(&self, sections: &[Section]) -> String {
        let row = |it: &Section| vec![format!("  {}", it.kind.heading()), it.size(), listed(&it.apis, 2)];
        let counts = match sections {
            [] => "No changes.\n".to_owned(),
            _ => table(&sections.iter().map(row).collect::<Vec<_>>()),
        };
        let caveats: String = self.caveats().iter().map(|caveat| format!("{caveat}\n")).collect();
        format!("{STRONG}{}{STRONG:#}\n{counts}{caveats}\n", self.title())
    }

    /// Everything if that is asked for or fits, and else what can hurt most.
    pub fn text(&self, all: bool) -> String {
        let sections = sections(&self.changes);
        let mut text = self.summary(&sections);
        let everything = text.clone() + &sections.iter().map(|section| section.in_full(all)).collect::<String>();
        if all || everything.lines().count() <= MAX_LINES {
            return everything.trim_end().to_owned() + "\n";
        }
        let hurting: Vec<&Section> = sections.iter().filter(|section| section.kind.hurts()).collect();
        for (place, section) in hurting.iter().enumerate() {
            let room = MAX_LINES - 1 - text.lines().count();
            // A break announces itself, so silent changes get most of the room.
            let for_next = hurting.get(place + 1).map_or(0, |next| next.within(room / 3).lines().count());
            text += &section.within(room - for_next);
        }
        text + "The most called APIs come first. --all prints every change of every kind; --api GLOB narrows the report.\n"
    }

    pub fn markdown(&self) -> String {
        let sections = sections(&self.changes);
        let mut text =
            format!("# {}\n\n{}", markdown(&self.title()), if sections.is_empty() { "No changes.\n" } else { "" });
        text.extend(sections.iter().map(|section| format!("- {}: {}\n", section.kind.heading(), section.size())));
        text.extend(self.caveats().iter().map(|caveat| format!("\n{}\n", markdown(caveat))));
        for section in sections {
            let [open, close] = match section.kind.hurts() {
                true => Default::default(),
                false => [format!("\n<details><summary>{}</summary>\n", section.size()), "\n</details>\n".to_owned()],
            };
            let _ = write!(text, "\n## {}\n{open}", section.kind.heading());
            for group in &section.groups {
                let [apis, date, summary] =
                    [&listed(&group.apis, 2 * MAX_NAMED), &group.date, &group.lead.summary].map(|part| markdown(part));
                let _ = writeln!(text, "\n**{apis}** ({date}): {summary}");
                let lines = group.lines(true);
                text.extend((!lines.is_empty()).then(|| format!("\n{}", code_block(&lines))));
            }
            text += &close;
        }
        text
    }
}
