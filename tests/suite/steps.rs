//! The narration and the events of `step`.

use crate::program::{json, run, run_with, text};
use crate::random::{Model, Random};
use plytree::Role;

fn narration(flags: &str) -> String {
    text(&format!("step {flags}")).split_whitespace().collect::<Vec<_>>().join(" ")
}

#[test]
fn the_narration_gives_reasons_with_their_numbers() {
    for (flags, sentence) in [
        (
            "--algorithm alphabeta",
            "state 3 is at most −1, and MAX can already get 1 from state 4. So the search prunes its other 4 moves (a2, b2, a3, b3).",
        ),
        (
            "--algorithm alphabeta --lang pt",
            "Corte alfa (−1 ≤ α = 1): o estado 3 vale no máximo −1",
        ),
        ("", "the same board turned or mirrored: c1, a2, c2, a3, b3, c3."),
        (
            "",
            "x1 = 3 (a2–c2, b1–b3, c1–a3); o1 = 2 (a1–c1, a1–a3). That gives 10·(0−0) + (3−2) = 1.",
        ),
        ("--example deep-cut --cut equal", "L is at most 2, and MAX can already get 3 from B"),
        (
            "--example aima --algorithm negamax",
            "B returns −3. Negamax changes the sign, which gives 3.",
        ),
        ("--example chance", "is worth the weighted sum 1/2·0 + 1/2·(−1) = −0.5."),
        (
            "--example two-parents --transpositions",
            "The search has been at e before, so its value 6 is reused.",
        ),
        (
            "--tree [[5],[1]] --root min --window 0,4 --returns clamp",
            "The best value, 5, is not between α and β, so the nearer of those is returned.",
        ),
        ("--tree [[1,0],[1]] --window 1,5", "B returned the same, but only as a bound."),
    ] {
        assert!(narration(flags).contains(sentence), "{flags}: {}", narration(flags));
    }
}

#[test]
fn the_events_end_in_the_result_of_search() {
    let mut random = Random::new(9);
    for flags in [
        "",
        "--cut strict --order stack",
        "--returns clamp --transpositions",
        "--deep-cuts off --order best",
        "--leaf-range -2,2",
    ]
    .repeat(4)
    {
        let tree = Model::new(&mut random, &[Role::Max, Role::Min, Role::Chance]).text();
        let [steps, search] = ["step", "search"].map(|command| {
            run_with(&format!("{command} --file - --format json {flags}"), &tree).json()
        });
        let events = steps["events"].as_array().unwrap();
        let count = |kind| events.iter().filter(|event| event["event"] == kind).count();
        assert_eq!(events.last().unwrap()["value"], search["value"]);
        assert_eq!(
            [count("score"), count("cut")],
            [&search["stats"]["leaves"], &search["stats"]["cuts"]]
                .map(|count| count.as_u64().unwrap() as usize)
        );
        assert!(events.iter().all(|event| event["text"].as_str().unwrap().ends_with('.')));
    }
}

#[test]
fn formats_refuse_what_they_cannot_hold() {
    let last = json("step")["events"].as_array().unwrap().len();
    assert_eq!(run(&format!("search --at {last} --format svg")).status, 0);
    assert!(
        run(&format!("search --at {} --format svg", last + 1))
            .refusal(2)
            .contains("there is no step")
    );
    assert!(run("step --depth 4 --format pdf").refusal(3).contains("--from"));
    assert!(run("step --depth 5 --symmetry off --format html").refusal(3).contains("--from"));
    assert!(run("step --depth 7 --symmetry off --format xlsx").refusal(3).contains("--depth"));
}
