//! A set of exercises, and the papers that are made of it: sheets, keys, forms and feedback.

pub(crate) mod feedback;
#[cfg(feature = "workbook")]
pub(crate) mod form;
mod papers;
#[cfg(feature = "pictures")]
pub(crate) mod quiz;
pub(crate) mod wording;
pub(crate) mod write;

use super::exam::{Prompt, Task};
use crate::base::error::Error;
use crate::base::messages::{Lang, Localize, Text, exercise, marks as say};
use crate::show::{Ask, Block, Drawing, Feature, Options};

/// With fewer variants, an answer may be shared by chance.
const FEWEST_SHARING: usize = 4;

pub(crate) struct Set {
    /// What its forms and its record know each other by.
    pub(crate) id: String,
    pub(crate) title: Option<String>,
    pub(crate) instructions: Option<String>,
    /// The seed, if anything was generated.
    pub(crate) seed: Option<u64>,
    /// The questions of each variant. Variants count from 1.
    pub(crate) variants: Vec<Vec<Problem>>,
    pub(crate) lang: Lang,
}

pub(crate) enum Problem {
    Tree(Box<Question>),
    /// One that is answered in words, and marked by the teacher.
    Prose {
        text: String,
        points: f64,
    },
}

impl Problem {
    pub(crate) fn tree(&self) -> Option<&Question> {
        if let Problem::Tree(question) = self { Some(question) } else { None }
    }

    pub(crate) fn points(&self) -> Option<f64> {
        match self {
            Problem::Tree(question) => question.points,
            Problem::Prose { points, .. } => Some(*points),
        }
    }
}

/// A question about a tree.
pub(crate) struct Question {
    pub(crate) task: Task,
    pub(crate) prompts: Vec<Prompt>,
    /// The teacher's own wording.
    pub(crate) text: Option<String>,
    pub(crate) points: Option<f64>,
    /// The command that gives its key again.
    pub(crate) command: String,
    pub(crate) options: Options,
}

/// What goes into one file.
pub(crate) struct Document<'a> {
    pub(crate) title: String,
    pub(crate) booklets: Vec<Booklet<'a>>,
    /// Whether each booklet starts on a new sheet when both sides are printed.
    pub(crate) is_handed_out: bool,
    pub(crate) lang: Lang,
}

/// What starts on a new page.
pub(crate) struct Booklet<'a> {
    pub(crate) title: String,
    pub(crate) sections: Vec<Section<'a>>,
    /// Whether its tables shrink to keep it to a page.
    pub(crate) is_one_page: bool,
}

/// Text and the tree that it is about, which stay on one page if they can.
#[derive(Default)]
pub(crate) struct Section<'a> {
    pub(crate) before: Vec<Block>,
    pub(crate) tree: Option<Figure<'a>>,
    pub(crate) after: Vec<Block>,
}

pub(crate) struct Figure<'a> {
    pub(crate) task: &'a Task,
    pub(crate) options: Options,
}

impl Set {
    fn say(&self, text: impl Localize) -> String {
        text.localize(self.lang)
    }

    pub(crate) fn title(&self) -> String {
        self.title.clone().unwrap_or_else(|| self.say(say::default_title()))
    }

    /// The title of one variant's sheet.
    pub(crate) fn title_of(&self, variant: usize) -> String {
        match &self.title {
            None => self.say(exercise::sheet_title(variant)),
            Some(title) if self.variants.len() == 1 => title.clone(),
            Some(title) => self.say(say::titled(title, say::version(variant))),
        }
    }

    /// A question's heading, if it needs one.
    pub(crate) fn heading_of(&self, number: usize) -> Option<String> {
        let questions = &self.variants[0];
        match questions[number - 1].points() {
            Some(points) => {
                Some(self.say(say::worth(say::question(number), as_mark(points, self.lang))))
            }
            None => (questions.len() > 1).then(|| self.say(say::question(number))),
        }
    }
}

/// Points, to two decimal places at most.
pub(crate) fn as_mark(points: f64, lang: Lang) -> String {
    let text = crate::course::exam::rounded(points).to_string();
    text.replace('.', crate::base::messages::language::decimal().get(lang))
}

/// Leaves the variants of one question only the parts that they all have, and in each part as many
/// questions about an unknown leaf.
pub(crate) fn keep_common_parts(variants: &mut [Question]) -> Result<(), Error> {
    let mut common = variants[0].task.asked.clone();
    common.retain(|part| variants.iter().all(|question| question.task.asks(*part)));
    let mut fewest = Vec::new();
    for &part in &common {
        let counts = variants.iter().map(|question| question.task.range_places(&[part]).len());
        fewest.push((part, counts.min().unwrap_or(0)));
    }
    for question in variants {
        let mut kept = Vec::new();
        for &(part, count) in &fewest {
            kept.extend(question.task.range_places(&[part]).into_iter().take(count));
        }
        question.task.keep_parts(&common);
        question.task.keep_ranges(&kept);
        question.prompts = question.task.prompts()?;
    }
    Ok(())
}

/// Takes out of the variants of one question each prompt whose answer they all share.
pub(crate) fn drop_shared_answers(variants: &mut [Question]) {
    if variants.len() < FEWEST_SHARING || variants[0].task.ranges.is_some() {
        return;
    }
    let has = |question: &Question, part: Ask, answer: &Text| {
        question.prompts.iter().any(|prompt| prompt.part == part && prompt.answer == *answer)
    };
    let is_shared =
        |prompt: &&Prompt| variants.iter().all(|other| has(other, prompt.part, &prompt.answer));
    let shared: Vec<_> =
        variants[0].prompts.iter().filter(is_shared).map(|prompt| prompt.part).collect();
    for question in variants {
        question.prompts.retain(|prompt| !shared.contains(&prompt.part));
        // Values and cuts are still written on the tree.
        question.task.asked.retain(|part| !part.is_one_line() || !shared.contains(part));
    }
}

impl Question {
    /// One with no wording, points or command of its own.
    pub(crate) fn new(task: Task, options: Options) -> Result<Question, Error> {
        Ok(Question {
            prompts: task.prompts()?,
            task,
            text: None,
            points: None,
            command: String::new(),

            options,
        })
    }

    /// Its tree as it is set.
    pub(crate) fn posed(&self) -> Figure<'_> {
        let mut figure = self.solved();
        let drawing = &mut figure.options.drawing;
        (drawing.blank, drawing.asked) = (true, self.task.asked.clone());
        figure
    }

    /// Its tree on the key. The text around it is the caption.
    pub(crate) fn solved(&self) -> Figure<'_> {
        let hidden = [&self.options.drawing.hidden[..], &[Feature::Caption]].concat();
        let drawing = Drawing { hidden, ..self.options.drawing.clone() };
        Figure { task: &self.task, options: Options { drawing, ..self.options.clone() } }
    }

    /// The tree that goes with the answers. That of an unknown leaf has no one solution.
    pub(crate) fn on_key(&self) -> Figure<'_> {
        if self.task.ranges.is_some() { self.posed() } else { self.solved() }
    }
}
