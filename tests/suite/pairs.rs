//! Every mixture of conventions scores the leaves that the tests' own search scores.

use plytree::{Algorithm, CutRule, Order, Position, Returns, RootWindow, Score, Settings, Status};

use crate::random::Random;

/// Odds are quarters and leaves are whole, so floats are exact.
enum Node {
    Leaf(usize, f64),
    Player(f64, Vec<Node>),
    Chance(Vec<(f64, Node)>),
}

impl Node {
    fn grow(
        random: &mut Random,
        depth: usize,
        sign: f64,
        has_chance: bool,
        count: &mut usize,
    ) -> Node {
        if depth == 0 || (*count > 0 && random.below(6) == 0) {
            *count += 1;
            return Node::Leaf(*count, random.below(5) as f64 - 2.0);
        }
        if has_chance && random.below(4) == 0 {
            let odds = random.pick(&[&[0.5, 0.5][..], &[0.25, 0.75], &[0.5, 0.25, 0.25]]);
            let child = |&odds| (odds, Node::grow(random, depth - 1, sign, has_chance, count));
            return Node::Chance(odds.iter().map(child).collect());
        }
        let width = 1 + random.below(3);
        let child = |_| {
            let below = if random.below(5) == 0 { sign } else { -sign };
            Node::grow(random, depth - 1, below, has_chance, count)
        };
        Node::Player(sign, (0..width).map(child).collect())
    }

    fn text(&self) -> String {
        match self {
            Node::Leaf(_, value) => value.to_string(),
            Node::Player(sign, children) => {
                let children: Vec<_> = children.iter().map(Node::text).collect();
                format!("{}[{}]", if *sign > 0.0 { "max" } else { "min" }, children.join(", "))
            }
            Node::Chance(children) => {
                let child = |(odds, child): &(f64, Node)| format!("{odds}: {}", child.text());
                format!("chance[{}]", children.iter().map(child).collect::<Vec<_>>().join(", "))
            }
        }
    }

    /// The search as `docs/conventions.md` words it. It gives what a node returns, and then what
    /// its leaves prove, which is what a chance node adds up.
    fn search(&self, window: [f64; 2], way: &Settings, scored: &mut Vec<String>) -> [f64; 2] {
        const OPEN: [f64; 2] = [f64::NEG_INFINITY, f64::INFINITY];
        let in_order = |count: usize| {
            (0..count).map(move |at| if way.order == Order::Right { count - 1 - at } else { at })
        };
        match self {
            Node::Leaf(number, value) => {
                scored.push(format!("L{number}"));
                [*value; 2]
            }
            Node::Chance(children) => {
                let mut sum = 0.0;
                for (turn, at) in in_order(children.len()).enumerate() {
                    let (odds, child) = &children[at];
                    let is_told = way.chance_cuts && turn + 1 == children.len();
                    let window = if is_told { window.map(|end| (end - sum) / odds) } else { OPEN };
                    sum += odds * child.search(window, way, scored)[1];
                }
                let is_held = way.returns == Returns::Clamp;
                [if is_held { sum.clamp(window[0], window[1]) } else { sum }, sum]
            }
            Node::Player(sign, children) => {
                let turned = |[a, b]: [f64; 2]| if *sign > 0.0 { [a, b] } else { [-b, -a] };
                let ([own, other], mut best) = (turned(window), f64::NEG_INFINITY);
                let mut proved = best;
                for at in in_order(children.len()) {
                    let passed =
                        if way.deep_cuts { [own.max(best), other] } else { [best, OPEN[1]] };
                    let reply = children[at].search(turned(passed), way, scored);
                    (best, proved) = (best.max(sign * reply[0]), proved.max(sign * reply[1]));
                    if best > other || (best == other && way.cut == CutRule::Equal) {
                        break;
                    }
                }
                let returned = match way.returns {
                    Returns::Soft => best,
                    Returns::Bound => best.max(own),
                    _ => best.clamp(own, other),
                };
                [sign * returned, sign * proved]
            }
        }
    }
}

#[test]
fn every_mixture_of_conventions_scores_the_same_leaves_as_a_plain_search() {
    let mut random = Random::new(23);
    for round in 0..4000 {
        let mut way = Settings::default();
        way.algorithm = random.pick(&[Algorithm::AlphaBeta, Algorithm::NegamaxAlphaBeta]);
        way.cut = random.pick(&[CutRule::Equal, CutRule::Strict]);
        way.returns = random.pick(&[Returns::Soft, Returns::Bound, Returns::Clamp]);
        way.order = random.pick(&[Order::Left, Order::Right]);
        way.deep_cuts = random.below(3) > 0;
        way.chance_cuts = random.below(3) > 0;
        let window = random.pick(&[[f64::NEG_INFINITY, f64::INFINITY], [-1.0, 1.0]]);
        if window[0].is_finite() {
            way.window = RootWindow::Between(Score::from(-1), Score::ONE);
        }
        let sign = random.pick(&[1.0, -1.0]);
        let tree = Node::grow(&mut random, 4, sign, round % 2 == 0, &mut 0);
        let mut scored = Vec::new();
        let value = tree.search(window, &way, &mut scored)[0];

        let trace = Position::of_tree(tree.text().parse().unwrap()).search(&way).unwrap();
        let leaves = trace.nodes().filter(|node| node.status() == Status::Leaf);
        let leaves = leaves.map(|leaf| leaf.view().to_string());
        let found = (trace.summary().value.to_f64(), leaves.collect::<Vec<_>>());
        assert_eq!(found, (value, scored), "{} {way:?}", tree.text());
    }
}
