//! Finds the other convention, or the usual slip, under which a wrong answer is right.

use super::grading::{Answer, grade};
use super::swapped::swapped;
use crate::error::Error;
use crate::input::Sheet;
use crate::messages::{Text, exercise as say};
use crate::search::{Algorithm, CutRule, Order, Returns, RootWindow, Settings};
use crate::trace::{Outline, Scope, Skipped, Trace};

/// Nobody works a larger tree by hand.
const MOST_NODES: usize = 20_000;

pub(crate) struct Diagnosis {
    /// The flags under which the answer is right. A slip has none.
    pub(crate) flags: Vec<&'static str>,
    pub(crate) text: Text,
}

/// A way of working that no course teaches.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Slip {
    SidesSwapped,
    LimitsSwapped,
    FreshWindows,
}

impl Slip {
    const ALL: [Slip; 3] = [Slip::SidesSwapped, Slip::LimitsSwapped, Slip::FreshWindows];

    fn text(self) -> Text {
        match self {
            Slip::SidesSwapped => say::slip_swapped(),
            Slip::LimitsSwapped => say::slip_limits(),
            Slip::FreshWindows => say::slip_fresh(),
        }
    }
}

/// A flag, what it is called as a slip, and what it does to the settings.
type Convention = (&'static str, fn() -> Text, fn(&mut Settings));

const CONVENTIONS: [Convention; 15] = [
    ("--cut strict", say::slip_strict, |settings| settings.cut = CutRule::Strict),
    ("--cut equal", say::slip_equal, |settings| settings.cut = CutRule::Equal),
    ("--deep-cuts off", say::slip_deep, |settings| settings.deep_cuts = false),
    ("--deep-cuts on", say::slip_convention, |settings| settings.deep_cuts = true),
    ("--order left", say::slip_direction, |settings| settings.order = Order::Left),
    ("--order right", say::slip_direction, |settings| settings.order = Order::Right),
    ("--order stack", say::slip_direction, |settings| settings.order = Order::Stack),
    ("--symmetry off", say::slip_symmetry, |settings| settings.symmetry = false),
    ("--symmetry on", say::slip_convention, |settings| settings.symmetry = true),
    ("--returns soft", say::slip_convention, |settings| settings.returns = Returns::Soft),
    ("--returns bound", say::slip_convention, |settings| settings.returns = Returns::Bound),
    ("--returns clamp", say::slip_convention, |settings| settings.returns = Returns::Clamp),
    ("--window -inf,inf", say::slip_convention, |settings| settings.window = RootWindow::Unbounded),
    ("--algorithm minimax", say::slip_no_cuts, |settings| settings.algorithm = Algorithm::Minimax),
    ("--algorithm alphabeta", say::slip_cuts, |settings| settings.algorithm = Algorithm::AlphaBeta),
];

/// A way of working other than the one that was asked for.
struct Variation {
    slip: Option<Slip>,
    conventions: Vec<&'static Convention>,
}

/// Every convention and every slip that explains a wrong answer. Where no one convention does, two
/// may; and where nothing else does, a slip with a convention.
pub(super) fn diagnose(trace: &Trace, answer: &Answer) -> Result<Vec<Diagnosis>, Error> {
    let needs_subtrees =
        answer.sheet.is_some() || answer.scored.is_some() || answer.pruned.is_some();
    let scope = Scope {
        skipped: if needs_subtrees { Skipped::Subtrees } else { Skipped::Nothing },
        ..Scope::watched(trace)
    };
    if Outline::up_to(trace, &scope, MOST_NODES + 1)?.is_none() {
        return Ok(Vec::new());
    }
    let explaining = |variations: Vec<Variation>, most: usize| {
        let mut found = Vec::new();
        for variation in variations {
            if found.len() < most && variation.explains(trace, answer)? {
                found.push(variation.diagnosis());
            }
        }
        Ok::<_, Error>(found)
    };
    let (mut singles, mut pairs, mut mixed) = (Vec::new(), Vec::new(), Vec::new());
    for (place, first) in CONVENTIONS.iter().enumerate() {
        singles.push(Variation { slip: None, conventions: vec![first] });
        for second in &CONVENTIONS[place + 1..] {
            pairs.push(Variation { slip: None, conventions: vec![first, second] });
        }
        mixed
            .extend(Slip::ALL.map(|slip| Variation { slip: Some(slip), conventions: vec![first] }));
    }
    let slips = Slip::ALL.map(|slip| Variation { slip: Some(slip), conventions: Vec::new() });

    let mut found = explaining(singles, usize::MAX)?;
    if found.is_empty() {
        found = explaining(pairs, 1)?;
    }
    found.extend(explaining(slips.into(), usize::MAX)?);
    if found.is_empty() {
        found = explaining(mixed, 1)?;
    }
    Ok(found)
}

impl Variation {
    /// Whether the answer is right this way. The only error is that time ran out.
    fn explains(&self, trace: &Trace, answer: &Answer) -> Result<bool, Error> {
        let (mut position, rules) = (trace.root().position(), trace.rules());
        let mut settings =
            Settings { win: rules.win.clone(), max_nodes: MOST_NODES, ..rules.settings.clone() };
        for (_, _, apply) in &self.conventions {
            let before = conventions_of(&settings);
            apply(&mut settings);
            if conventions_of(&settings) == before {
                return Ok(false);
            }
        }
        let mut changed = None;
        match (self.slip, &answer.sheet) {
            (None, _) => {}
            (Some(Slip::SidesSwapped), _) => {
                position =
                    swapped(&position, &position.game().rules(&settings).unwrap_or(rules.clone()))
            }
            (Some(Slip::FreshWindows), _) if settings.algorithm.prunes() => {
                settings.fresh_windows = true
            }
            (Some(Slip::LimitsSwapped), Some(sheet)) => {
                changed = Some(Answer {
                    sheet: Some(Sheet::with_limits_swapped(sheet)),
                    ..answer.clone()
                });
            }
            (Some(Slip::FreshWindows | Slip::LimitsSwapped), _) => return Ok(false),
        }
        settings.watch.report(0)?;
        let graded = position
            .search(&settings)
            .and_then(|other| Ok(grade(&other, changed.as_ref().unwrap_or(answer))?.is_empty()));
        match graded {
            Err(error) if error.is_stop() => Err(error),
            graded => Ok(graded.unwrap_or(false)),
        }
    }

    fn diagnosis(&self) -> Diagnosis {
        let conventions =
            self.conventions.iter().map(|(flag, name, _)| say::because(*flag, name()));
        Diagnosis {
            flags: self.conventions.iter().map(|(flag, ..)| *flag).collect(),
            text: say::right_with(Text::list(
                self.slip.map(Slip::text).into_iter().chain(conventions),
            )),
        }
    }
}

/// The settings that a convention may change.
fn conventions_of(settings: &Settings) -> impl PartialEq + use<> {
    let Settings { cut, deep_cuts, order, symmetry, returns, algorithm, .. } = *settings;
    (cut, deep_cuts, order, symmetry, returns, algorithm, settings.window.clone())
}
