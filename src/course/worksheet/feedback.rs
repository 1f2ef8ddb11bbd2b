//! What a student gets back: the marks, the mistakes, and their own tree.

use super::{Booklet, Document, Figure, Section, Set, as_mark};
use crate::base::error::Error;
use crate::base::messages::{Text, exercise, marks as say, printable};
use crate::course::Mistake;
use crate::course::answers::{Written, is_cross, read_yes};
use crate::course::check::report::{explanation, statement};
use crate::course::exam::{Marks, Submission};
use crate::course::key::MOST_SLIPS;
use crate::search::trace::Item;
use crate::show::{Ask, Block, Look, Options, Table};

/// A longer answer is cut short in a picture or a table.
const MOST_LETTERS: usize = 24;

fn short(text: &str) -> String {
    let mut letters = text.chars();
    let kept = String::from_iter(letters.by_ref().take(MOST_LETTERS));
    printable(&kept) + if letters.next().is_some() { "…" } else { "" }
}

impl Set {
    pub(crate) fn feedback<'a>(
        &self,
        script: &'a Submission,
        student: &str,
    ) -> Result<Document<'a>, Error> {
        let share = |earned: f64, out_of: f64| {
            say::share(as_mark(earned, self.lang), as_mark(out_of, self.lang))
        };
        let labelled = |label: Text, text: Text| self.say(say::term(label, text));
        let variant = script.variant.unwrap_or(1);
        let mut before = vec![
            Block::Note(self.title_of(variant)),
            Block::Heading(labelled(say::mark(), share(script.earned(), script.out_of()))),
        ];
        let mut sections = Vec::new();
        for (place, scored) in script.questions.iter().enumerate() {
            if script.questions.len() > 1 {
                let mark = scored
                    .earned()
                    .map_or_else(say::not_marked_yet, |earned| share(earned, scored.out_of));
                before.push(Block::Heading(labelled(say::question(place + 1), mark)));
            }
            if let Some((_, comment)) = &scored.ruling {
                before.push(Block::Paragraph(format!("{} {comment}", self.say(say::by_teacher()))));
            }
            // What the key would have given is not shown beside a mark that overrules it.
            let by_key = scored.marks.as_ref().filter(|_| scored.ruling.is_none());
            let Some((marks, question)) = by_key.zip(self.variants[variant - 1][place].tree())
            else {
                sections
                    .push(Section { before: std::mem::take(&mut before), ..Section::default() });
                continue;
            };
            let parts = marks
                .parts
                .iter()
                .map(|part| say::term(part.ask.heading(), share(part.earned, part.out_of)));
            before.push(Block::Paragraph(self.say(Text::join(parts, ". ")) + "."));
            before.extend(
                marks.accepted.map(|flags| Block::Paragraph(self.say(say::accepted(flags)))),
            );
            let Some(first) = marks.first_mistake() else {
                sections
                    .push(Section { before: std::mem::take(&mut before), ..Section::default() });
                continue;
            };
            let following = marks.mistakes.iter().filter(|(_, mistake)| mistake.follows).count();
            if following > 0 {
                let mut sentences = vec![say::slips_and_more(marks.slips, following)];
                sentences.extend((!marks.carries()).then(|| say::too_many_slips(MOST_SLIPS)));
                before.push(Block::Paragraph(self.say(Text::join(sentences, " "))));
            }
            if marks.below_cuts > 0 {
                before.push(Block::Paragraph(self.say(say::below_cuts(marks.below_cuts))));
            }
            before.push(Block::Paragraph(labelled(exercise::first_mistake(), statement(first))));
            before.push(Block::Paragraph(labelled(exercise::why(), explanation(first))));
            for diagnosis in marks.diagnosis.iter() {
                before.push(Block::Paragraph(labelled(exercise::diagnosis(), diagnosis.clone())));
            }
            let options = &question.solved().options;
            let tree = script
                .form
                .questions
                .get(&(place + 1))
                .filter(|written| !written.sheet.rows.is_empty());
            let tree = tree.map(|written| own_tree(marks, written, options)).transpose()?;
            if tree.is_some() {
                before.push(Block::Note(self.say(if first.path.is_some() {
                    say::ringed_tree()
                } else {
                    say::your_tree()
                })));
            }
            let after = Vec::from_iter((marks.mistakes.len() > 1).then(|| self.table_of(marks)));
            sections.push(Section { before: std::mem::take(&mut before), tree, after });
        }
        let title = self.say(say::feedback_title(student));
        let booklets = vec![Booklet { title: title.clone(), sections, is_one_page: false }];
        Ok(Document { title, booklets, is_handed_out: false, lang: self.lang })
    }

    fn table_of(&self, marks: &Marks) -> Block {
        let headings = [exercise::entry(), exercise::yours(), exercise::expected(), say::cost()];
        let row = |(_, mistake): &(Ask, Mistake)| {
            let cost = match (mistake.follows, marks.carries()) {
                (true, true) => say::no_cost(),
                (true, false) => say::lost_too(),
                (false, _) => say::lost(),
            };
            vec![
                self.say(&mistake.entry),
                short(mistake.given.get(self.lang)),
                self.say(&mistake.expected),
                self.say(cost),
            ]
        };
        let headings = headings.map(|heading| self.say(heading));
        Block::Table(Table::new(headings, marks.mistakes.iter().map(row).collect()))
    }
}

/// The question's tree with what the student wrote on it.
fn own_tree<'a>(
    marks: &Marks<'a>,
    written: &Written,
    options: &Options,
) -> Result<Figure<'a>, Error> {
    let task = marks.task;
    let mut options = options.clone();
    let ring = marks.first_mistake().and_then(|first| first.path.as_ref());
    let entry = |item: &Item| written.sheet.rows.get(&item.path());
    let is_struck = |item: &Item| {
        entry(item)
            .is_some_and(|entry| read_yes(&entry.pruned) == Some(true) || is_cross(&entry.value))
    };
    for item in task.outline()?.items() {
        let is_given = item.is_leaf() && !marks.has(Ask::Leaves) && task.trace.trials().is_none();
        let is_below_cut =
            std::iter::successors(item.parent(), Item::parent).any(|above| is_struck(&above));
        let skipped = is_below_cut || is_struck(&item);
        let mut look = Look {
            faded: skipped,
            skipped,
            crossed: skipped && !is_below_cut,
            current: ring == Some(&item.path()),
            // The explanation calls states by these numbers.
            number: item.node().map(|node| format!("#{}", node.id())).unwrap_or_default(),
            ..Look::default()
        };
        look.value = match entry(&item) {
            _ if is_given => item.trace().presenter().given(&item).unwrap_or_default(),
            Some(entry) if !is_cross(&entry.value) => short(&entry.value),
            _ => String::new(),
        };
        look.to_fill = look.value.is_empty() && !skipped && !item.is_leaf();
        if let Some(entry) = entry(&item).filter(|_| marks.has(Ask::AlphaBeta) && !skipped) {
            let line = |(letter, limit): (&str, &String)| {
                format!("{letter} {}", short(limit)).trim_end().to_owned()
            };
            look.limits = ["α", "β"].into_iter().zip(&entry.final_limits).map(line).collect();
        }
        options.drawing.written.insert(item.path(), look);
    }
    options.drawing.blank = true;
    Ok(Figure { task, options })
}
