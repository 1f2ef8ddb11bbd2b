//! Pictures, measured with the font's own widths: no label on another, and no edge through one.

use crate::program::{run, text};
use crate::random::Random;

type Point = (f64, f64);

#[derive(Debug)]
struct Label {
    text: String,
    size: f64,
    corners: [Point; 2],
}

fn attribute<'a>(tag: &'a str, name: &str) -> Option<&'a str> {
    tag.split_once(&format!(" {name}=\""))?.1.split('"').next()
}

fn number(tag: &str, name: &str) -> f64 {
    attribute(tag, name).unwrap().parse().unwrap()
}

fn labels(svg: &str) -> Vec<Label> {
    let fonts = [dejavu::sans::regular(), dejavu::sans::bold()]
        .map(|font| ttf_parser::Face::parse(font, 0).unwrap());
    let label = |line: &str| {
        let tag = line.split('>').next().unwrap();
        let text: String =
            line.split('<').filter_map(|part| Some(part.split_once('>')?.1)).collect();
        let (font, size) = (&fonts[usize::from(tag.contains("bold"))], number(tag, "font-size"));
        let advance =
            |letter| f64::from(font.glyph_hor_advance(font.glyph_index(letter).unwrap()).unwrap());
        let width = text.trim().chars().map(advance).sum::<f64>() * size / 2048.0;
        let lead = match attribute(tag, "text-anchor") {
            Some("middle") => width / 2.0,
            Some(_) => width,
            None => 0.0,
        };
        let (x, base) = (number(tag, "x") - lead, number(tag, "y"));
        Label { text, size, corners: [(x, base - 0.76 * size), (x + width, base + 0.15 * size)] }
    };
    svg.lines().filter(|line| line.starts_with("<text")).map(label).collect()
}

/// The points of each edge and each link. An edge is an open path of at least four.
fn edges(svg: &str) -> Vec<Vec<Point>> {
    let mut edges = Vec::new();
    for data in svg.lines().filter_map(|line| attribute(line, "d")) {
        let numbers =
            data.split(['M', 'L', 'Q', 'Z', ' ']).filter_map(|number| number.parse().ok());
        let points: Vec<Point> =
            Vec::<f64>::from_iter(numbers).chunks(2).map(|pair| (pair[0], pair[1])).collect();
        if data.contains('Q') {
            let on_curve = |t: f64| {
                between(between(points[0], points[1], t), between(points[1], points[2], t), t)
            };
            edges.push((0..=20).map(|part| on_curve(f64::from(part) / 20.0)).collect());
        } else if points.len() >= 4 && data.matches(['M', 'Z']).count() == 1 {
            edges.push(points);
        }
    }
    edges
}

fn between(from: Point, to: Point, share: f64) -> Point {
    (from.0 + (to.0 - from.0) * share, from.1 + (to.1 - from.1) * share)
}

fn passes(from: Point, to: Point, [low, high]: [Point; 2]) -> bool {
    // The shares of the way that lie between two bounds.
    let span = |from: f64, to: f64, low: f64, high: f64| {
        let [one, other] = [low, high].map(|bound| (bound - from) / (to - from));
        (one.min(other), one.max(other))
    };
    let (x, y) = (span(from.0, to.0, low.0, high.0), span(from.1, to.1, low.1, high.1));
    from != to && x.0.max(y.0).max(0.0) < x.1.min(y.1).min(1.0)
}

/// What is wrong with a picture, if anything.
fn fault(svg: &str) -> Option<String> {
    let (labels, edges) = (labels(svg), edges(svg));
    let page: Vec<f64> =
        attribute(svg, "viewBox")?.split(' ').map(|side| side.parse().unwrap()).collect();
    for (place, label) in labels.iter().enumerate() {
        let [low, high] = label.corners;
        if low.0 < 0.0 || low.1 < 0.0 || high.0 > page[2] || high.1 > page[3] {
            return Some(format!("{label:?} leaves the page"));
        }
        let meets = |other: &&Label| {
            let [from, to] = other.corners;
            low.0 < to.0 && from.0 < high.0 && low.1 < to.1 && from.1 < high.1
        };
        if let Some(other) = labels[..place].iter().find(meets) {
            return Some(format!("{label:?} is on {other:?}"));
        }
        let middle = between(low, high, 0.5);
        let centre = [(middle.0 - 1.5, middle.1 - 1.5), (middle.0 + 1.5, middle.1 + 1.5)];
        // An edge starts under a figure, whose name covers it.
        let is_covered = |edge: &[Point]| {
            (edge[0].0 - middle.0).abs() < 1.0 && (edge[0].1 - middle.1).abs() < 12.0
        };
        let crosses = |edge: &[Point], corners| {
            !is_covered(edge) && edge.windows(2).any(|ends| passes(ends[0], ends[1], corners))
        };
        let through: Vec<_> = edges.iter().filter(|edge| crosses(edge, label.corners)).collect();
        // Its own label stands on an edge, in a gap that is made for it.
        let is_own = matches!(through[..], [only] if crosses(only, centre) && only.len() != 21);
        if !through.is_empty() && !is_own {
            return Some(format!("an edge runs through {label:?}"));
        }
    }
    None
}

fn tree(random: &mut Random, depth: u32, has_tuples: bool) -> String {
    let name = random.pick(&["", "", "", "W", "Mmm", "longer_name"]);
    if depth == 0 || (depth < 3 && random.below(6) == 0) {
        let value = random.pick(&["3", "-7", "120", "-3500", "2/3", "0.25", "0"]);
        return if has_tuples { format!("({value},1,-20)") } else { value.into() };
    }
    let (count, manner) =
        (random.pick(&[1, 2, 2, 2, 3, 3, if depth == 1 { 9 } else { 2 }]), random.below(6));
    let child = |place| {
        let below = tree(random, depth - 1, has_tuples);
        match manner {
            0 if !has_tuples => format!("1/{count}: {below}"),
            1 => format!("{}{place} -> {below}", random.pick(&["a", "WW", "a_long_move"])),
            _ => below,
        }
    };
    format!("{name}[{}]", (0..count).map(child).collect::<Vec<_>>().join(", "))
}

#[test]
fn no_label_is_on_another_and_no_edge_runs_through_one() {
    let (mut random, mut measured) = (Random::new(17), 0);
    for round in 0..240 {
        let cuts = random.pick(&["minimax", "alphabeta", "alphabeta", "negamax-alphabeta"]);
        let merge = random.pick(&["", "--merge"]);
        let problem = match round % 8 {
            0 => format!(
                "--game {} --transpositions {merge} --algorithm {cuts}",
                random.pick(&[
                    "nim:1,2,2",
                    "nim:2,3",
                    "grundy:7",
                    "subtract:12,2,5",
                    "nim:1,9 --depth 3"
                ])
            ),
            1 => format!(
                "{} --algorithm {cuts}",
                random.pick(&[
                    "--depth 2",
                    "--depth 1 --symmetry off",
                    "--game connect4 --depth 2",
                    "--moves b2 --show sums,lines",
                    "--example outline",
                    "--example two-parents --transpositions"
                ])
            ),
            2 => format!("--tree '{}' --algorithm maxn", tree(&mut random, 3, true)),
            3 if round % 16 == 3 => random
                .pick(&[
                    "--example counts --playouts win,loss",
                    "--board XO./.X./O.. --iterations 20",
                ])
                .into(),
            _ => format!(
                "--tree '{}' --algorithm {cuts} {}",
                tree(&mut random, 3, false),
                random.pick(&["", "--show sums"])
            ),
        };
        let theme = ["color", "print", "slide"][round % 3];
        let direction = random.pick(&["down", "down", "right"]);
        let moment = random.pick(&["", "", "--at 4", "--at 2 --steps key", "--lang pt"]);
        let flags = format!("{problem} --theme {theme} --direction {direction} {moment}");
        let svg = text(&format!("step {flags} --format svg"));
        assert_eq!(fault(&svg), None, "{flags}");
        measured += labels(&svg).len().min(edges(&svg).len());
    }
    assert!(measured > 3000, "{measured}");
}

#[test]
fn the_measure_finds_faults() {
    let svg = text("search --example aima --format svg");
    let line = svg.lines().find(|line| line.contains(">L5<")).unwrap();
    let (x, y) = (number(line, "x") + 4.0, number(line, "y") - 3.0);
    assert!(fault(&format!("{svg}{line}")).unwrap().contains("is on"));
    let edge = format!("<path d=\"M{x} 0L{x} 1L{x} {y}L{x} {y}\"/>");
    assert!(fault(&format!("{svg}{edge}")).unwrap().contains("runs through"));
}

const SIXTEEN: &str =
    "--tree '3 5 6 9 1 2 0 -1 4 2 7 8 12 -3 5 10' --branching 2 --algorithm alphabeta";

#[test]
fn a_slide_is_16_by_9_and_its_alpha_and_beta_a_fortieth_of_its_height() {
    for moment in ["", "--at 31", "--at 5 --steps key", "--blank"] {
        let drawn = run(&format!("step {SIXTEEN} --theme slide {moment} --format svg"));
        assert!(drawn.stderr.lines().all(|line| line.contains("only the last step")));
        let svg = drawn.text();
        assert_eq!([number(&svg, "width"), number(&svg, "height")], [960.0, 540.0]);
        let height: f64 =
            attribute(&svg, "viewBox").unwrap().rsplit(' ').next().unwrap().parse().unwrap();
        let labels = labels(&svg);
        let limits: Vec<_> =
            labels.iter().filter(|label| label.text.starts_with(['α', 'β'])).collect();
        assert!(
            limits.len() >= 10 && limits.iter().all(|label| label.size >= height / 40.0),
            "{moment}"
        );
        // The tree reaches from side to side, and down to the band.
        let reach = |side: fn(&Label) -> f64| labels.iter().map(side).fold(0.0, f64::max);
        assert!(reach(|label| label.corners[1].0) > 0.9 * height * 16.0 / 9.0);
        for left_out in ["#", "L1", "L8", "state", "Conventions"] {
            assert!(labels.iter().all(|label| !label.text.contains(left_out)), "{left_out}");
        }
    }
    let crowded = run("search --depth 3 --theme slide --format svg");
    assert!(crowded.status == 0 && crowded.stderr.contains("--focus ID or --draw-depth N"));
}
