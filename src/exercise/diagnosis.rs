//! Finds the other convention, or the usual slip, under which a wrong answer is right.

use super::swapped::swapped;
use super::{Answer, grade};
use crate::messages::{Text, exercise as say};
use crate::search::{Algorithm, CutRule, Order, Returns, Settings};
use crate::trace::{Position, Trace};

/// Nobody works a larger tree by hand.
const MOST_NODES: usize = 20_000;

pub(crate) struct Diagnosis {
    /// The flags under which the answer is right; none if MAX and MIN were swapped.
    pub(crate) flags: Vec<&'static str>,
    pub(crate) text: Text,
}

/// A flag, what it is called as a slip, and what it does to the settings.
type Variant = (&'static str, fn() -> Text, fn(&mut Settings));

const VARIANTS: [Variant; 14] = [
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
    ("--algorithm minimax", say::slip_no_cuts, |settings| settings.algorithm = Algorithm::Minimax),
    ("--algorithm alphabeta", say::slip_cuts, |settings| settings.algorithm = Algorithm::AlphaBeta),
];

/// The explanations of a wrong answer by one change or, if there are none, the first by two.
pub(crate) fn diagnose(trace: &Trace, answer: &Answer) -> Vec<Diagnosis> {
    let (root, rules) = (trace.root().position(), trace.rules());
    if trace.nodes().len() > MOST_NODES {
        return Vec::new();
    }
    let base = Settings { win: rules.win.clone(), max_nodes: MOST_NODES, ..rules.settings.clone() };
    let explains = |position: &Position, variants: &[&Variant]| {
        let mut settings = base.clone();
        variants.iter().for_each(|variant| variant.2(&mut settings));
        position
            .search(&settings)
            .is_ok_and(|other| grade(&other, answer).is_ok_and(|mistakes| mistakes.is_empty()))
    };
    let diagnosis = |variants: Vec<&Variant>| {
        let named = variants.iter().map(|variant| say::because(variant.0, variant.1()));
        Diagnosis {
            flags: variants.iter().map(|variant| variant.0).collect(),
            text: say::right_with(Text::list(named)),
        }
    };
    let singles = VARIANTS.iter().map(|variant| vec![variant]);
    let mut found: Vec<_> =
        singles.filter(|variants| explains(&root, variants)).map(diagnosis).collect();
    if explains(&swapped(&root, rules), &[]) {
        found.push(Diagnosis { flags: Vec::new(), text: say::slip_swapped() });
    }
    if found.is_empty() {
        let mut pairs = VARIANTS.iter().enumerate().flat_map(|(place, first)| {
            VARIANTS[place + 1..].iter().map(move |second| vec![first, second])
        });
        found.extend(pairs.find(|variants| explains(&root, variants)).map(diagnosis));
    }
    found
}
