//! How much work each way of searching takes, depth by depth.

use strum::{Display, IntoStaticStr, VariantArray};

use super::plot::{Kind, Mark, Panel, Plot};
use crate::base::error::Error;
use crate::base::keywords::Keyword;
use crate::base::messages::{Count, Lang, Text, report, savings as say};
use crate::game::Role;
use crate::search::trace::Position;
use crate::search::{Algorithm, Settings, Stats};
use crate::show::{Column, Object, Report, Table, phrases};

/// So many inner nodes are looked at to see whether a tree is uniform.
const MOST_LOOKED_AT: usize = 25_000;

/// An algorithm, with a table of transpositions or without.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Method {
    Minimax,
    AlphaBeta,
    NegaScout,
    Negamax,
    #[strum(to_string = "negamax-alphabeta")]
    NegamaxAlphaBeta,
    #[strum(to_string = "minimax+transpositions")]
    MinimaxWithTable,
    #[strum(to_string = "alphabeta+transpositions")]
    AlphaBetaWithTable,
    #[strum(to_string = "negascout+transpositions")]
    NegaScoutWithTable,
}

impl Keyword for Method {}

impl Method {
    pub(crate) fn algorithm(self) -> Algorithm {
        match self {
            Method::Minimax | Method::MinimaxWithTable => Algorithm::Minimax,
            Method::AlphaBeta | Method::AlphaBetaWithTable => Algorithm::AlphaBeta,
            Method::NegaScout | Method::NegaScoutWithTable => Algorithm::NegaScout,
            Method::Negamax => Algorithm::Negamax,
            Method::NegamaxAlphaBeta => Algorithm::NegamaxAlphaBeta,
        }
    }

    pub(crate) fn has_table(self) -> bool {
        matches!(
            self,
            Method::MinimaxWithTable | Method::AlphaBetaWithTable | Method::NegaScoutWithTable
        )
    }

    pub(crate) fn name(self) -> Text {
        let name = match self.algorithm() {
            Algorithm::AlphaBeta => report::alphabeta(),
            Algorithm::NegaScout => Text::plain("NegaScout"),
            other => Text::plain(other.keyword()),
        };
        if self.has_table() { say::with_table(name) } else { name }
    }
}

/// One way of searching, and its counts at each depth.
struct Entrant {
    method: Method,
    settings: Settings,
    counts: Vec<Stats>,
}

pub(crate) struct Savings {
    position: Position,
    depths: Vec<u32>,
    entrants: Vec<Entrant>,
    /// The number of the root's moves, and down to which ply every node has as many.
    uniform: (u64, u32),
}

impl Entrant {
    /// Without cuts, every order scores the same leaves.
    fn has_order(&self) -> bool {
        self.settings.algorithm.prunes()
    }

    fn label(&self) -> Text {
        if self.has_order() {
            Text::join([self.method.name(), phrases::order(self.settings.order)], ", ")
        } else {
            self.method.name()
        }
    }
}

impl Savings {
    pub(crate) fn new(
        position: Position,
        depths: Vec<u32>,
        searches: Vec<(Method, Settings)>,
    ) -> Result<Savings, Error> {
        let mut entrants: Vec<Entrant> = Vec::new();
        for (method, settings) in searches {
            let mut counts = Vec::new();
            match entrants.iter().find(|other| other.method == method && !other.has_order()) {
                Some(same) => counts = same.counts.clone(),
                None => {
                    for &depth in &depths {
                        let summary = position
                            .summarize(&Settings { depth: Some(depth), ..settings.clone() })?;
                        // Deepening has scored the leaves of every round.
                        let leaves = summary
                            .rounds
                            .last()
                            .map_or(summary.stats.leaves, |round| round.leaves);
                        counts.push(Stats { leaves, ..summary.stats });
                    }
                }
            }
            entrants.push(Entrant { method, settings, counts });
        }
        let deepest = depths.iter().copied().max().unwrap_or(0);
        let has_symmetry = entrants.first().is_some_and(|entrant| entrant.settings.symmetry);
        Ok(Savings {
            uniform: uniform(&position, has_symmetry, deepest),
            position,
            depths,
            entrants,
        })
    }

    pub(crate) fn heading(&self) -> Text {
        phrases::heading(&self.position)
    }

    /// Those that differ.
    fn shown(&self) -> impl Iterator<Item = &Entrant> {
        let is_first = |(place, entrant): &(usize, &Entrant)| {
            self.entrants[..*place].iter().all(|other| other.label() != entrant.label())
        };
        self.entrants.iter().enumerate().filter(is_first).map(|(_, entrant)| entrant)
    }

    /// Where the tree is uniform: all its leaves, and Knuth and Moore's fewest.
    fn theory(&self) -> Vec<(Text, Vec<Option<u64>>)> {
        let (width, plies) = self.uniform;
        let at_each = |count: &dyn Fn(u32) -> u64| {
            self.depths.iter().map(|&depth| (depth <= plies).then(|| count(depth))).collect()
        };
        let all = |depth| width.pow(depth);
        let fewest = |depth: u32| width.pow(depth.div_ceil(2)) + width.pow(depth / 2) - 1;
        let known = self.depths.iter().filter(|&&depth| depth <= plies).count();
        if width < 2 || known < self.depths.len().min(2) {
            return Vec::new();
        }
        vec![(say::all_leaves(width), at_each(&all)), (say::best_case(), at_each(&fewest))]
    }

    pub(crate) fn describe(&self, lang: Lang) -> (Report, Object) {
        let mut report = Report::new(lang);
        report.heading(self.heading());
        let mut columns = vec![Column::left(report.say(say::search())).wrapping(true)];
        columns.extend(self.depths.iter().map(|depth| Column::right(depth.to_string())));
        columns.push(Column::right(report.say(say::branching())));
        let row = |label: Text, leaves: &[Option<u64>]| {
            let mut cells = vec![report.say(label)];
            cells.extend(
                leaves
                    .iter()
                    .map(|count| count.map(|count| report.say(Count(count))).unwrap_or_default()),
            );
            let last = leaves.last().copied().flatten().zip(self.depths.last());
            cells.push(
                last.map(|(leaves, &depth)| format!("{:.2}", branching(leaves, depth)))
                    .unwrap_or_default(),
            );
            cells
        };
        let leaves = |entrant: &Entrant| {
            entrant.counts.iter().map(|counts| Some(counts.leaves)).collect::<Vec<_>>()
        };
        let mut rows: Vec<_> =
            self.shown().map(|entrant| row(entrant.label(), &leaves(entrant))).collect();
        rows.extend(self.theory().into_iter().map(|(label, leaves)| row(label, &leaves)));
        report.paragraph(say::table_title());
        report.table(Table { columns, rows });
        report.paragraph(say::about_branching());

        let mut searches = Vec::new();
        for Entrant { method, settings, counts } in &self.entrants {
            for (&depth, counts) in self.depths.iter().zip(counts) {
                let search = Object::default()
                    .put("algorithm", method.algorithm().keyword())
                    .put("transpositions", settings.transpositions)
                    .put("order", settings.order.keyword())
                    .put("depth", depth)
                    .put("nodes", counts.nodes)
                    .put("leaves", counts.leaves)
                    .put("branching", branching(counts.leaves, depth));
                searches.push(search);
            }
        }
        (report, Object::document(Object::about(&self.position)).put("searches", searches))
    }

    pub(crate) fn plot(&self) -> Plot {
        let mut panel = Panel::default();
        let mark = |column, leaves: u64| Mark { column, value: leaves as f64, ..Mark::default() };
        for entrant in self.shown() {
            for (column, counts) in entrant.counts.iter().enumerate() {
                panel.add(entrant.label(), Kind::Measured, mark(column, counts.leaves));
            }
        }
        let theory = self.theory();
        let key = if theory.is_empty() {
            say::chart_key()
        } else {
            Text::join([say::chart_key(), say::theory_key()], " ")
        };
        for (label, counts) in theory {
            for (column, leaves) in counts.into_iter().flatten().enumerate() {
                panel.add(label.clone(), Kind::Theory, mark(column, leaves));
            }
        }
        Plot {
            title: say::chart_title(self.heading()),
            axis: report::depth(),
            columns: self.depths.iter().map(u32::to_string).collect(),
            panels: vec![panel],
            is_logarithmic: true,
            key,
        }
    }
}

/// The b for which b to the power of the depth is the number of leaves, to two places.
fn branching(leaves: u64, depth: u32) -> f64 {
    (libm::pow(leaves as f64, 1.0 / f64::from(depth)) * 100.0).round() / 100.0
}

/// The number of the root's moves, and the plies for which the players alternate and always have as many.
fn uniform(root: &Position, has_symmetry: bool, deepest: u32) -> (u64, u32) {
    let children = |position: &Position| {
        let branches = position.game().branches(has_symmetry).into_iter();
        branches
            .filter(|branch| branch.image_of.is_none())
            .map(|branch| branch.position)
            .collect::<Vec<_>>()
    };
    let width = children(root).len();
    let mut level = vec![root.clone()];
    let mut last_role = Role::Chance;
    for ply in 0..deepest {
        let role = level.first().map_or(Role::Chance, Position::role);
        let mut next = Vec::new();
        for position in &level {
            let own = if level.len() > MOST_LOOKED_AT { Vec::new() } else { children(position) };
            if own.len() != width
                || position.role() != role
                || [Role::Chance, last_role].contains(&role)
            {
                return (width as u64, ply);
            }
            next.extend(own);
        }
        (level, last_role) = (next, role);
    }
    (width as u64, deepest)
}
