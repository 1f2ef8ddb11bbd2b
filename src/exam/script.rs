//! A student's whole script: which variant it answers, and what it earns.

use super::{Marks, Points, Task, rounded};
use crate::course::answers::{Filled, Form, Sheet, Written};
use crate::course::{Ask, Convention, Fault, Mistake, diagnose_briefly};
use crate::error::Error;
use crate::messages::{Text, marks as say};

/// One question of one variant.
pub(crate) struct Setting<'a> {
    pub(crate) task: &'a Task,
    pub(crate) points: Option<f64>,
    /// The same under each convention that is accepted too, with its flags.
    pub(crate) accepted: Vec<(String, Task)>,
}

pub(crate) struct Marker<'a> {
    pub(crate) set: &'a str,
    pub(crate) variants: Vec<Vec<Setting<'a>>>,
    pub(crate) weights: Points,
    /// What a diagnosis tries.
    pub(crate) conventions: Vec<Convention>,
}

pub(crate) struct Script<'a> {
    pub(crate) form: &'a Form,
    pub(crate) variant: usize,
    /// For each question.
    pub(crate) marks: Vec<Marks<'a>>,
}

impl Script<'_> {
    pub(crate) fn earned(&self) -> f64 {
        rounded(self.marks.iter().map(Marks::earned).sum())
    }

    pub(crate) fn out_of(&self) -> f64 {
        rounded(self.marks.iter().map(Marks::out_of).sum())
    }

    /// The answers to the question at this place.
    pub(crate) fn written(&self, place: usize) -> Option<&Written> {
        self.form.questions.get(&(place + 1))
    }
}

/// Whether a plain sheet has an answer. It may come with its leaves scored, which alone is none.
fn answers(written: &Written, task: &Task) -> bool {
    let has_value =
        |path| written.sheet.entries.get(&path).is_some_and(|entry| !entry.value.is_empty());
    let inner = task.trace.nodes().filter(|node| node.expansion().is_some());
    written.is_begun() || inner.map(|node| node.path()).any(has_value)
}

impl Marker<'_> {
    pub(crate) fn mark<'a>(&'a self, form: &'a Form) -> Result<Script<'a>, Error> {
        let (variant, blank, mut all) = (self.variant_of(form)?, Written::default(), Vec::new());
        let is_plain = form.identity.is_none();
        for (number, setting) in (1..).zip(&self.variants[variant - 1]) {
            let written = form.questions.get(&number);
            let written = written.filter(|written| !is_plain || answers(written, setting.task));
            let written = written.unwrap_or(&blank);
            let asked = &setting.task.asked;
            let parts = Vec::from_iter(
                asked.iter().copied().filter(|part| !is_plain || part.is_on_plain_sheet()),
            );
            if self.weights.total(&parts) == 0.0 {
                return Err(Error::input(say::no_points()));
            }
            let out_of = setting.points.unwrap_or(self.weights.total(asked));
            let mut best = setting.task.mark(written, &parts, &self.weights, out_of)?;
            for (flags, task) in &setting.accepted {
                let marks = task.mark(written, &parts, &self.weights, out_of)?;
                if marks.earned() > best.earned() {
                    best = Marks { accepted: Some(flags), ..marks };
                }
            }
            if !best.mistakes.is_empty() && setting.task.ranges.is_none() {
                let diagnosis =
                    diagnose_briefly(&best.task.trace, &written.sheet, &self.conventions)?;
                best.diagnosis = diagnosis.map(|diagnosis| diagnosis.text);
            }
            all.push(best);
        }
        Ok(Script { form, variant, marks: all })
    }

    /// A form says its variant. A plain sheet has the tree of one.
    fn variant_of(&self, form: &Form) -> Result<usize, Error> {
        let refusal = match &form.identity {
            Some(identity) if identity.set != self.set => say::other_set(),
            Some(identity) if (1..=self.variants.len()).contains(&identity.variant) => {
                return Ok(identity.variant);
            }
            Some(identity) => say::no_such_variant(identity.variant),
            None if self.variants[0].len() > 1 || self.variants[0][0].task.ranges.is_some() => {
                say::needs_form()
            }
            None if self.variants.len() == 1 => return Ok(1),
            None => {
                let is_it = |variant: &Vec<Setting>| {
                    form.questions.values().all(|written| has_tree(&written.sheet, variant[0].task))
                };
                let mut found = (1..).zip(&self.variants).filter(|(_, variant)| is_it(variant));
                match (found.next(), found.next()) {
                    (Some((number, _)), None) => return Ok(number),
                    (Some(_), Some(_)) => say::several_match(),
                    (None, _) => say::no_match(),
                }
            }
        };
        Err(Error::input(refusal))
    }
}

/// Whether a sheet's nodes, and the leaves that it has not struck out, are the task's.
fn has_tree(sheet: &Sheet, task: &Task) -> bool {
    let Ok(outline) = task.outline() else { return false };
    sheet.entries.iter().all(|(path, entry)| {
        let Some(item) = outline.find(path) else { return false };
        if !task.trace.is_explicit_tree() {
            return entry.state.is_empty() || entry.state == item.view().to_string();
        }
        match (&entry.value, item.leaf_payoffs(), item.leaf_score()) {
            (Filled::Empty, ..) => true,
            (_, Some(tuple), _) => entry.written == tuple.to_string(),
            (Filled::Number(typed), _, Some(score)) if task.trace.trials().is_none() => {
                typed.is(&task.trace.rules().viewpoint(item.role()).score(&score))
            }
            _ => true,
        }
    })
}

fn kind_of(part: Ask, mistake: &Mistake) -> Text {
    match mistake.fault {
        Fault::Missing => say::blank_part(part.text()),
        Fault::Fate if mistake.expected == crate::messages::exercise::pruned() => say::missed_cut(),
        Fault::Fate => say::false_cut(),
        Fault::Differs | Fault::Extra => say::wrong_part(part.text()),
    }
}

/// Each kind of mistake with its question and the number of students who made it, the most first.
pub(crate) fn commonest<'a>(
    scripts: impl Iterator<Item = &'a Script<'a>>,
) -> Vec<(usize, Text, usize)> {
    let mut counts: Vec<(usize, Text, usize)> = Vec::new();
    for (question, marks) in scripts.flat_map(|script| (1..).zip(&script.marks)) {
        let mut kinds = Vec::from_iter(marks.diagnosis.clone());
        for (part, mistake) in marks.mistakes.iter().filter(|(_, mistake)| !mistake.follows) {
            let kind = kind_of(*part, mistake);
            if !kinds.contains(&kind)
                && (marks.diagnosis.is_none() || mistake.fault == Fault::Missing)
            {
                kinds.push(kind);
            }
        }
        for kind in kinds {
            match counts.iter_mut().find(|known| known.0 == question && known.1 == kind) {
                Some(known) => known.2 += 1,
                None => counts.push((question, kind, 1)),
            }
        }
    }
    counts.sort_by_key(|(question, _, students)| (std::cmp::Reverse(*students), *question));
    counts
}
