//! A tree with unknown leaves, written out so that each node has one place, in preorder.

use std::sync::Arc;

use super::Span;
use crate::base::error::Error;
use crate::base::messages::{Count, Text, unknowns as say};
use crate::base::score::Score;
use crate::game::{Levels, Role, Tree, TreeEdge, TreeName, TreeNode};
use crate::search::trace::{Node, Outline, Position, Scope, Skipped, Trace, path_name};
use crate::search::{Bound, Order, Rules, Settings};

const MOST_NODES: usize = 20_000;

pub(crate) struct Puzzle {
    /// The question as it was given, of which nothing is searched.
    pub(crate) posed: Trace,
    /// The unknowns' names, from the left.
    pub(crate) unknowns: Vec<String>,
    /// The nodes. Each has its role, and an unknown leaf has no value.
    pub(super) nodes: Vec<TreeNode>,
    pub(super) parents: Vec<Option<usize>>,
    /// For each leaf that is unknown, which unknown it is.
    pub(super) unknown_at: Vec<Option<usize>>,
    /// Each node's name; with its path, if another has the same.
    labels: Vec<String>,
}

/// What one search did.
#[derive(Clone)]
pub(super) struct Worked {
    /// What each node returned, unless it was skipped.
    pub(super) values: Vec<Option<Score>>,
    pub(super) bound: Bound,
    /// The child that the root chose.
    pub(super) chosen: Option<usize>,
}

impl Puzzle {
    pub(crate) fn new(position: &Position, settings: &Settings) -> Result<Puzzle, Error> {
        let is_fixed = matches!(settings.order, Order::Left | Order::Right | Order::Stack);
        let flags = [
            (format!("--order {}", settings.order), !is_fixed),
            ("--transpositions".into(), settings.transpositions),
            ("--deepen".into(), settings.deepen),
            (format!("--algorithm {}", settings.algorithm), settings.algorithm.searches_again()),
        ];
        if let Some((flag, _)) = flags.into_iter().find(|flag| flag.1) {
            return Err(Error::input(say::not_with_unknowns(Text::flag(&flag))));
        }
        if !position.has_unknowns() {
            return Err(Puzzle::nothing_unknown());
        }
        let posed = position.game().pose(position.game().rules(settings)?);
        let outline = outline(&posed)?;
        let mut unknowns = Vec::new();
        let mut unknown_at = Vec::new();
        let mut nodes = Vec::<TreeNode>::new();
        let mut uses = rustc_hash::FxHashMap::<String, usize>::default();
        for item in outline.items() {
            let name = item.view().to_string();
            *uses.entry(name.clone()).or_default() += 1;
            let unknown = item.is_unknown().then(|| {
                unknowns.iter().position(|known| *known == name).unwrap_or(unknowns.len())
            });
            if unknown == Some(unknowns.len()) {
                unknowns.push(name.clone());
            }
            unknown_at.push(unknown);
            let score = (item.is_leaf() && unknown.is_none())
                .then(|| item.position().leaf_score(posed.rules(), item.ply()));
            let name = TreeName::Given(name.into());
            let role = Some(item.role());
            nodes.push(TreeNode { name, role, value: score.transpose()?, ..TreeNode::default() });
            if let Some(parent) = item.parent() {
                let edge = TreeEdge {
                    node: item.place() as u32,
                    name: item.move_name().map(Into::into),
                    odds: item.odds(),
                };
                nodes[parent.place()].children.push(edge);
            }
        }
        if unknowns.is_empty() {
            return Err(Puzzle::nothing_unknown());
        }
        let label = |item: crate::search::trace::Item| match item.view().to_string() {
            name if uses[&name] > 1 => format!("{name} ({})", path_name(&item.path())),
            name => name,
        };
        let labels = outline.items().map(label).collect();
        let parents = outline.items().map(|item| Some(item.parent()?.place())).collect();
        Ok(Puzzle { posed, unknowns, nodes, parents, unknown_at, labels })
    }

    pub(crate) fn nothing_unknown() -> Error {
        Error::input(say::nothing_unknown()).hint(say::write_unknown())
    }

    pub(crate) fn rules(&self) -> &Rules {
        self.posed.rules()
    }

    pub(crate) fn label(&self, place: usize) -> &str {
        &self.labels[place]
    }

    pub(crate) fn is_leaf(&self, place: usize) -> bool {
        self.nodes[place].children.is_empty()
    }

    pub(crate) fn parent(&self, place: usize) -> Option<usize> {
        self.parents[place]
    }

    /// The moves from the root, each with its child's place.
    pub(crate) fn moves(&self) -> impl Iterator<Item = (usize, &str)> {
        self.nodes[0]
            .children
            .iter()
            .map(|edge| (edge.node as usize, edge.name.as_deref().unwrap_or_default()))
    }

    pub(super) fn has_chance(&self) -> bool {
        self.nodes.iter().any(|node| node.role == Some(Role::Chance) && !node.children.is_empty())
    }

    /// The values that an unknown may have.
    pub(crate) fn domain(&self) -> Span {
        self.rules()
            .settings
            .leaf_range
            .clone()
            .map_or_else(Span::everything, |(low, high)| Span::closed(low, high))
    }

    /// The finite numbers of the tree and of its settings.
    pub(super) fn constants(&self) -> impl Iterator<Item = &Score> {
        let Rules { window, unknown, .. } = self.rules();
        let leaves = self.nodes.iter().filter_map(|node| node.value.as_ref());
        leaves
            .chain([&window.alpha, &window.beta, &unknown.low, &unknown.high])
            .filter(|score| score.is_finite())
    }

    /// Searches `nodes`, which are the puzzle's own, with these values for the unknowns.
    pub(super) fn search(
        &self,
        nodes: &mut Arc<Vec<TreeNode>>,
        values: &[Score],
        settings: &Settings,
    ) -> Result<Trace, Error> {
        for (node, unknown) in Arc::make_mut(nodes).iter_mut().zip(&self.unknown_at) {
            if let Some(unknown) = *unknown {
                node.value = Some(values[unknown].clone());
            }
        }
        settings.watch.report(nodes.len() as u64)?;
        Position::of_tree(Tree {
            nodes: Arc::clone(nodes),
            root: 0,
            levels: Levels::Cycle(vec![Role::Max.into()]),
        })
        .search(settings)
    }

    /// The place of each node of a trace that [`Puzzle::search`] gave.
    pub(super) fn places(&self, trace: &Trace) -> Vec<usize> {
        let mut places: Vec<usize> = Vec::new();
        for node in trace.nodes() {
            let place = |parent: Node| {
                self.nodes[places[parent.index()]].children[node.sibling()].node as usize
            };
            places.push(node.parent().map_or(0, place));
        }
        places
    }

    pub(super) fn worked(&self, trace: &Trace) -> Worked {
        let places = self.places(trace);
        let mut values = vec![None; self.nodes.len()];
        for node in trace.nodes() {
            values[places[node.index()]] = node.value();
        }
        let chosen = trace.strategy().get(1).map(|child| places[child.index()]);
        Worked { values, bound: trace.summary().bound, chosen }
    }
}

/// Every node of the question.
pub(super) fn outline(posed: &Trace) -> Result<Outline<'_>, Error> {
    let scope = Scope { skipped: Skipped::Everything, ..Scope::watched(posed) };
    Outline::up_to(posed, &scope, MOST_NODES)?
        .ok_or_else(|| Error::limit(say::too_large(Count::from(MOST_NODES))))
}
