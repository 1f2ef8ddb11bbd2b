//! A student's whole script: which variant it answers, and what it earns.

use super::{Marks, Points, Task, rounded};
use crate::base::error::Error;
use crate::base::messages::{Text, marks as say};
use crate::course::answers::{Form, Written};
use crate::course::{Convention, Fault, Mistake, diagnose_briefly};
use crate::show::Ask;

/// One question of one variant.
pub(crate) struct Setting<'a> {
    /// A question in prose has none.
    pub(crate) task: Option<&'a Task>,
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

pub(crate) struct Submission<'a> {
    pub(crate) form: &'a Form,
    /// `None` for a student who has only the teacher's marks.
    pub(crate) variant: Option<usize>,
    pub(crate) questions: Vec<Scored<'a>>,
}

/// What a student gets for one question.
pub(crate) struct Scored<'a> {
    pub(crate) out_of: f64,
    /// By the key. Prose has none, nor has work on paper.
    pub(crate) marks: Option<Marks<'a>>,
    /// The teacher's own mark and comment, which stand above the key's.
    pub(crate) ruling: Option<(f64, String)>,
}

impl Scored<'_> {
    /// `None` while it awaits the teacher's mark.
    pub(crate) fn earned(&self) -> Option<f64> {
        self.ruling.as_ref().map(|ruling| ruling.0).or(self.marks.as_ref().map(Marks::earned))
    }
}

impl<'a> Submission<'a> {
    pub(crate) fn earned(&self) -> f64 {
        rounded(self.questions.iter().filter_map(Scored::earned).sum())
    }

    pub(crate) fn out_of(&self) -> f64 {
        rounded(self.questions.iter().map(|question| question.out_of).sum())
    }

    /// The questions that the key has marked, each with its number.
    pub(crate) fn marks(&self) -> impl Iterator<Item = (usize, &Marks<'a>)> {
        (1..)
            .zip(&self.questions)
            .filter_map(|(number, question)| Some((number, question.marks.as_ref()?)))
    }
}

/// Whether a plain sheet has an answer. It may come with its leaves scored, which alone is none.
fn answers(written: &Written, task: &Task) -> bool {
    let has_value = |path| written.sheet.rows.get(&path).is_some_and(|row| !row.value.is_empty());
    let inner = task.trace.nodes().filter(|node| node.expansion().is_some());
    written.sheet.is_begun(true) || inner.map(|node| node.path()).any(has_value)
}

impl Marker<'_> {
    /// The script of a student who has handed in no file.
    pub(crate) fn without_answers<'a>(&self, form: &'a Form) -> Submission<'a> {
        let question = |setting| Scored { out_of: self.out_of(setting), marks: None, ruling: None };
        Submission {
            form,
            variant: None,
            questions: self.variants[0].iter().map(question).collect(),
        }
    }

    fn out_of(&self, setting: &Setting) -> f64 {
        setting.points.or(setting.task.map(|task| self.weights.total(&task.asked))).unwrap_or(1.0)
    }

    pub(crate) fn mark<'a>(&'a self, form: &'a Form) -> Result<Submission<'a>, Error> {
        let variant = self.variant_of(form)?;
        let mut questions = Vec::new();
        for (number, setting) in (1..).zip(&self.variants[variant - 1]) {
            let marks =
                setting.task.map(|task| self.question(form, number, setting, task)).transpose()?;
            questions.push(Scored { out_of: self.out_of(setting), marks, ruling: None });
        }
        Ok(Submission { form, variant: Some(variant), questions })
    }

    fn question<'a>(
        &self,
        form: &Form,
        number: usize,
        setting: &'a Setting,
        task: &'a Task,
    ) -> Result<Marks<'a>, Error> {
        let is_plain = form.identity.is_none();
        let blank = Written::default();
        let written =
            form.questions.get(&number).filter(|written| !is_plain || answers(written, task));
        let written = written.unwrap_or(&blank);
        let out_of = self.out_of(setting);
        let parts: Vec<Ask> = task
            .asked
            .iter()
            .copied()
            .filter(|part| !is_plain || part.is_on_plain_sheet())
            .collect();
        if self.weights.total(&parts) == 0.0 {
            return Err(Error::input(say::no_points()));
        }
        let mut best = task.mark(written, &parts, &self.weights, out_of)?;
        for (flags, task) in &setting.accepted {
            let marks = task.mark(written, &parts, &self.weights, out_of)?;
            if marks.earned() > best.earned() {
                best = Marks { accepted: Some(flags), ..marks };
            }
        }
        if best.slips > 0 && task.ranges.is_none() {
            let diagnosis = diagnose_briefly(&best.task.trace, written, &self.conventions)?;
            best.diagnosis = diagnosis.map(|diagnosis| diagnosis.text);
        }
        Ok(best)
    }

    /// A form says its variant. A plain sheet has the tree of one.
    fn variant_of(&self, form: &Form) -> Result<usize, Error> {
        let refusal = match &form.identity {
            Some(identity) if identity.set != self.set => say::other_set(),
            Some(identity) if (1..=self.variants.len()).contains(&identity.variant) => {
                return Ok(identity.variant);
            }
            Some(identity) => say::no_such_variant(identity.variant),
            None => match self.variants[0][..] {
                [Setting { task: Some(Task { ranges: None, .. }), .. }] => {
                    return self.variant_with_tree(form);
                }
                _ => say::needs_form(),
            },
        };
        Err(Error::input(refusal))
    }

    /// The variant whose leaves a plain sheet has, or comes nearest to.
    fn variant_with_tree(&self, form: &Form) -> Result<usize, Error> {
        let changes = |variant: &Vec<Setting>| {
            let key = variant[0].task?.key().ok()?;
            form.questions
                .values()
                .map(|written| key.changed_leaves(&written.sheet).ok())
                .sum::<Option<usize>>()
        };
        let mut found: Vec<(usize, usize)> = (1..)
            .zip(&self.variants)
            .filter_map(|(number, variant)| Some((changes(variant)?, number)))
            .collect();
        found.sort();
        match found[..] {
            [(one, _), (other, _), ..] if one == other => Err(Error::input(say::several_match())),
            [(_, number), ..] => Ok(number),
            [] if self.variants.len() == 1 => {
                Err(Error::input(crate::base::messages::exercise::other_tree()))
            }
            [] => Err(Error::input(say::no_match())),
        }
    }
}

fn kind_of(part: Ask, mistake: &Mistake) -> Text {
    match mistake.fault {
        Fault::Missing => say::blank_part(part.text()),
        Fault::Fate if mistake.expected == crate::base::messages::exercise::pruned() => {
            say::missed_cut()
        }
        Fault::Fate => say::false_cut(),
        Fault::Differs | Fault::Extra => say::wrong_part(part.text()),
    }
}

/// Each kind of mistake with its question and the number of students who made it, the most first.
pub(crate) fn commonest<'a>(
    scripts: impl Iterator<Item = &'a Submission<'a>>,
) -> Vec<(usize, Text, usize)> {
    let mut counts: Vec<(usize, Text, usize)> = Vec::new();
    for (question, marks) in scripts.flat_map(Submission::marks) {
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
