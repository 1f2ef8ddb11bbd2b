//! Practise.

use serde_json::Value;

use super::visitor::Visitor;
use crate::program::{json, run_with};
use crate::random::Random;

/// The leaves of José Coelho's exercise, below a1, b1 and b2.
const GALO: [&[i32]; 3] = [&[1, 0, -1, 1, 0], &[-1, 0, -2, -1, 0], &[1, 2]];

fn pick(visitor: &mut Visitor, moves: &str) {
    for played in moves.split(' ') {
        visitor.press(played);
    }
    visitor.press("Check");
}

#[test]
fn all_of_the_galo_exercise() {
    let mut visitor = Visitor::at("");
    visitor.press("Practise");
    assert!(!visitor.svg().contains(">b2<"));
    pick(&mut visitor, "a1 c3 b2");
    visitor.expect("a1 and c3 give the same board");
    pick(&mut visitor, "a1");
    visitor.expect("None of your moves is like b1");
    pick(&mut visitor, "a2");
    assert!(visitor.expect("as good as yours").svg().contains(">b2<"));
    for moves in ["b1 c1 b2 c2 c3", "a1 a2 b2 a3 b3", "a1 b1"] {
        pick(&mut visitor, moves);
    }
    visitor.expect("10·(x2−o2) + (x1−o1)").expect("lines with exactly 2 X and no O");
    assert!(!visitor.svg().contains(">−2<"));

    for (child, leaves) in GALO.iter().enumerate() {
        visitor.tap(&format!("r.{child}")).fill("Value", &leaves.iter().min().unwrap().to_string());
    }
    // Right values above leaves that were never scored are not the whole answer.
    visitor.tap("r").fill("Value", "1").press("Check").expect("still needs its value");
    for (child, leaves) in GALO.iter().enumerate() {
        for (leaf, score) in leaves.iter().enumerate() {
            visitor.tap(&format!("r.{child}.{leaf}")).fill("Value", &score.to_string());
        }
    }
    visitor.tap("r.1.2").fill("Value", "2").press("Check").expect("you have 2; it should be −2");
    assert_eq!(visitor.ringed(), Some("r.1.2"));
    visitor.tap("r.1.2").fill("Value", "−2").press("Check").expect("The values are right");
    visitor
        .tap_edge("r.2.1")
        .press("Check")
        .expect("you have b2, b1; it should be 1, 4, 5 (b2, a1)");
    visitor.tap_edge("r.2.1").press("Check").expect("goes on after state 4");
    visitor.tap_edge("r.2.0").press("Check").expect("Correct.");
}

/// A tree of this depth as brackets, searched by the textbook's alpha-beta. Each node that is
/// searched and inner gets its path, value, α and β, and each cut edge its path alone.
fn solve(
    random: &mut Random,
    path: String,
    depth: usize,
    window: Option<[i64; 2]>,
    key: &mut Vec<(String, Option<[i64; 3]>)>,
) -> (String, i64) {
    if depth == 0 || (path.len() > 1 && random.below(5) == 0) {
        let value = random.below(13) as i64 - 6;
        return (value.to_string(), value);
    }
    let is_max = path.matches('.').count().is_multiple_of(2);
    let (mut texts, mut best, mut now) = (Vec::new(), if is_max { -99 } else { 99 }, window);
    let mut last = window.unwrap_or_default();
    for child in 0..2 + random.below(2) {
        let below = format!("{path}.{child}");
        if window.is_some() && now.is_none() {
            key.push((below.clone(), None));
        }
        let (text, value) = solve(random, below, depth - 1, now, key);
        texts.push(text);
        if let Some([alpha, beta]) = now {
            best = if is_max { best.max(value) } else { best.min(value) };
            last = if is_max { [alpha.max(best), beta] } else { [alpha, beta.min(best)] };
            now = (last[0] < last[1]).then_some(last);
        }
    }
    if window.is_some() {
        key.push((path, Some([best, last[0], last[1]])));
    }
    (format!("[{}]", texts.join(",")), best)
}

#[test]
fn a_right_answer_is_right_at_every_stage_and_one_slip_is_found_where_it_is() {
    let mut random = Random::new(15);
    let typed = |number: i64| number.to_string().replace("99", "inf");
    for _ in 0..25 {
        let mut key = Vec::new();
        let (tree, _) = solve(&mut random, "r".into(), 3, Some([-99, 99]), &mut key);
        let mut visitor = Visitor::at(&format!("practice?algorithm=alphabeta&tree={tree}"));
        for (path, numbers) in &key {
            visitor.press("Check").expect("No mistake so far");
            match numbers {
                Some([value, alpha, beta]) => {
                    visitor.tap(path).fill("Value", &typed(*value));
                    visitor.fill("Last α", &typed(*alpha)).fill("Last β", &typed(*beta))
                }
                None => visitor.tap_edge(path),
            };
        }
        visitor.press("Check").expect("Correct.");
        let check = |visitor: &mut Visitor| {
            let sheet = visitor.file("answers")["text"].as_str().unwrap().to_owned();
            run_with(&format!("check --tree {tree} --algorithm alphabeta --answers -"), sheet)
                .status
        };
        assert_eq!(check(&mut visitor), 0);

        let (path, numbers) = random.pick(&key);
        match numbers {
            Some(numbers) => {
                let part = random.below(3);
                visitor.tap(&path).fill(
                    ["Value", "Last α", "Last β"][part],
                    &typed(numbers[part].clamp(-9, 9) + 20),
                )
            }
            None => visitor.tap_edge(&path),
        };
        visitor.press("Check");
        // An inner node that is left uncut and empty has not been worked yet.
        assert!(visitor.says().contains("Not correct") || visitor.says().contains("or a cut"));
        assert!(visitor.ringed().unwrap().starts_with(&path), "{tree} {path}");
        assert_eq!(check(&mut visitor), 1);
    }
}

#[test]
fn a_diagnosis_names_a_field_and_can_be_adopted() {
    let mut visitor = Visitor::at("practice?tree=[[3,5],[3,1]]&algorithm=alphabeta");
    for (path, value) in [("r.0", "3"), ("r.1", "one"), ("r", "3")] {
        visitor.tap(path).fill("Value", value);
    }
    assert!(!visitor.press("Check").expect("'one'").says().contains("should be"));
    visitor
        .tap("r.1")
        .fill("Value", "1")
        .press("Check")
        .expect("“Cut rule: no cut at equal values”");
    visitor.press("My course does it that way").expect("All that you wrote is right");
}

#[test]
fn answers_outlast_a_reload_other_screens_and_a_slip() {
    let mut visitor = Visitor::at("practice");
    let link = visitor.tap("r").fill("Value", "77").link.clone();
    assert!(link.contains("seed="));
    assert!(visitor.press("Explore").link.contains("tree="));
    assert!(visitor.press("Compare").press("Practise").svg().contains(">77<"));
    assert!(!visitor.press("Another").svg().contains(">77<"));
    assert!(visitor.reload(&link).svg().contains(">77<"));
    assert!(!visitor.press("Start again").svg().contains(">77<"));
    assert!(visitor.press("Bring my answers back").svg().contains(">77<"));
}

#[test]
fn questions_come_one_at_a_time_with_a_hint() {
    let mut visitor = Visitor::at("practice?example=aima&algorithm=alphabeta");
    visitor
        .press("Guide me")
        .expect("Question 1 of 13. What are α and β when the search reaches B");
    visitor.press("−∞").fill("β", "3").press("Answer").expect("Not yet. α is the highest");
    visitor.press("+∞").press("Answer").expect("Right.").press("Go on").press("Go on");
    assert!(!visitor.expect("What value does B").svg().contains("(3)"));
    visitor
        .fill("Your answer", "3")
        .press("Answer")
        .fill("α", "3")
        .fill("β", "inf")
        .press("Answer")
        .press("Cut")
        .expect("Right.");
    while !visitor.says().contains("What is the strategy?") {
        visitor.press("Show me");
    }
    visitor.tap("r.0.0").press("Answer").expect("Right.").expect("Score: 6 of 13");
}

#[test]
fn each_level_gives_an_exercise_under_the_same_conventions() {
    let starts = [
        "example=aima",
        "example=aima&algorithm=negamax-alphabeta&preset=cs188&root=min",
        "example=deep-cut&deep-cuts=off&order=right",
        "example=chance&leaf-range=-2,2",
        "example=outline&depth=1",
        "example=grundy",
        "example=galo",
        "example=galo-center&algorithm=alphabeta&eval=cells",
        "example=connect4",
    ];
    for start in starts {
        let mut visitor = Visitor::at(&format!("practice?{start}"));
        let settings = |visitor: &mut Visitor| {
            let command = visitor.press("Explore").scene["command"].as_str().unwrap().to_owned();
            visitor.press("Practise");
            let settings = json(&command["plytree ".len()..])["settings"].take();
            Vec::from_iter(
                ["algorithm", "cut", "deep_cuts", "order"].map(|key| settings[key].clone()),
            )
        };
        let size = |visitor: &Visitor| {
            visitor.scene["picture"]["content"]["paths"].as_array().map(Vec::len)
        };
        let first: Vec<Value> = settings(&mut visitor);
        let mut sizes = Vec::new();
        for level in [["Easier"; 5], ["Harder"; 5]].concat() {
            sizes.push(
                size(visitor.press(level))
                    .unwrap_or_else(|| panic!("{}: {}", visitor.link, visitor.says())),
            );
        }
        let [easy, hard] = [&sizes[2..5], &sizes[7..]].map(|some| some.iter().sum::<usize>());
        assert!(hard > 2 * easy, "{start}: {sizes:?}");
        assert_eq!(settings(&mut visitor), first, "{start}");
    }
}

#[test]
fn an_unknown_leaf_is_practised_by_its_ranges() {
    // B is worth 3, so the leaf after x is skipped when x ≤ 3, and C is chosen when x > 3.
    let mut visitor = Visitor::at("practice?example=unknown&algorithm=alphabeta");
    visitor.expect("For which x is it true that the search prunes L4?");
    visitor.fill("Your answer", "x < 3").press("Answer").expect("You leave out x = 3");
    visitor.fill("Your answer", "x <= 3").press("Answer").expect("Right.").press("Show me");
    visitor.fill("Your answer", "x > 3").press("Answer").expect("Score: 1 of 3");
    for level in ["Another", "Harder", "Easier"] {
        visitor.press(level).expect("For which x");
    }
}

#[test]
fn next_node_follows_the_search() {
    let link = "example=galo&algorithm=alphabeta";
    let mut visitor = Visitor::at(&format!("practice?{link}"));
    while !visitor.has("Next node") {
        visitor.press("Show me");
    }
    // The course expands the last child first, and scores leaves as it generates them.
    for (path, value) in [("r.2.0", "1"), ("r.2.1", "2"), ("r.2", "1")] {
        assert_eq!(visitor.press("Next node").ringed(), Some(path));
        visitor.fill("Value", value);
    }
}

#[test]
fn the_win_in_two_is_seen() {
    let mut visitor = Visitor::at("");
    assert_eq!(visitor.choose("Connect Four, a win in two").fact("Value"), Some("10000"));
}

#[test]
fn another_exercise_is_of_the_same_game() {
    for (start, title) in [
        ("game=nim:1,2", "Nim"),
        ("example=grundy", "Grundy"),
        ("example=connect4", "Connect Four"),
    ] {
        let mut visitor = Visitor::at(&format!("practice?{start}"));
        for level in ["Another", "Harder"] {
            let shown = visitor.press(level).scene["title"].as_str().unwrap().to_owned();
            assert!(shown.contains(title), "{shown}");
        }
    }
}
