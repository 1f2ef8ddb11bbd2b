//! What pictures show, and what they must not.

use crate::program::{run, text};

const SOURCE_FORMATS: [&str; 4] = ["svg", "dot", "tikz", "mermaid"];

#[test]
fn a_blank_picture_is_the_same_whatever_the_answer() {
    for format in SOURCE_FORMATS {
        let blank = |flags| {
            text(&format!(
                "search --example deep-cut --blank --hide caption --format {format} {flags}"
            ))
        };
        // Only the description, which names the conventions, may differ.
        let body = |flags| {
            blank(flags)
                .lines()
                .filter(|line| !line.starts_with("<desc>"))
                .collect::<Vec<_>>()
                .join("\n")
        };
        assert_eq!(body("--cut equal"), body("--cut strict --order right"), "{format}");
    }
    assert!(!text("search --blank --format svg").contains("value is"));
    assert!(
        run("search --blank --strategy-only --format svg").refusal(2).contains("show the answer")
    );
}

#[test]
fn a_blank_picture_has_the_layout_of_its_answer() {
    let edges = |flags: String| {
        let svg = text(&format!("search --algorithm alphabeta --format svg {flags}"));
        svg.lines()
            .filter(|line| line.matches('L').count() == 3)
            .map(|line| line.split('"').nth(1).unwrap().to_owned())
            .collect::<Vec<_>>()
    };
    // A board's leaves are given here, since the room for their scores would tell of them.
    for (flags, asked, count) in [
        ("--depth 3", "--ask values,alpha-beta", 81),
        ("--example deep-cut --direction right", "", 25),
        ("--example chance --leaf-range -2,2", "", 14),
    ] {
        let answer = edges(flags.into());
        assert_eq!(
            (answer.len(), &answer),
            (count, &edges(format!("{flags} --blank {asked}"))),
            "{flags}"
        );
    }
}

#[test]
fn every_format_shows_and_hides_the_same_facts() {
    for format in SOURCE_FORMATS {
        let drawn =
            |flags| text(&format!("search --example aima --cut equal --format {format} {flags}"));
        let [bound, change] =
            if format == "tikz" { ["\\leq}}2", "\\to}}14"] } else { ["≤2", "→14"] };
        assert!(
            drawn("").contains(bound) && drawn("").contains(change) && drawn("").contains("L5"),
            "{format}"
        );
        assert!(
            !drawn("--hide bounds").contains(bound)
                && !drawn("--show values,bounds").contains(change),
            "{format}"
        );
        assert!(
            !drawn("--hide skipped").contains("L5") && !drawn("--at 3").contains(bound),
            "{format}"
        );
    }
}

#[test]
fn the_print_theme_has_only_greys() {
    let svg = text("search --algorithm alphabeta --theme print --format svg");
    let colors: Vec<_> = svg.split("\"#").skip(1).map(|rest| &rest[..6]).collect();
    assert!(
        colors.len() > 100
            && colors.iter().all(|color| color[..2] == color[2..4] && color[..2] == color[4..])
    );
}

#[test]
fn a_picture_too_large_for_its_format_is_refused_with_a_hint() {
    for format in ["png", "pdf", "tikz", "mermaid"] {
        assert!(
            run(&format!("search --depth 4 --symmetry off --format {format}"))
                .refusal(3)
                .contains("--draw-depth"),
            "{format}"
        );
        assert_eq!(
            run(&format!("search --depth 4 --symmetry off --draw-depth 1 --format {format}"))
                .status,
            0
        );
    }
}

#[test]
fn the_same_arguments_give_the_same_bytes() {
    for format in ["png", "pdf", "xlsx"] {
        let bytes = || {
            crate::program::command(&format!("search --format {format}")).output().unwrap().stdout
        };
        assert!(bytes().len() > 5000 && bytes() == bytes(), "{format}");
    }
}

#[test]
fn under_negamax_a_cut_is_named_by_the_limit_that_is_tested() {
    for format in ["svg", "dot", "mermaid"] {
        let picture = |algorithm| {
            text(&format!("search --example aima --algorithm {algorithm} --format {format}"))
        };
        assert!(picture("alphabeta").contains("α cut"), "{format}");
        let negamax = picture("negamax-alphabeta");
        assert!(negamax.contains("β cut") && !negamax.contains("α cut"), "{format}");
    }
    let flags = "search --example aima --algorithm negamax-alphabeta";
    assert!(text(&format!("{flags} --format markdown")).contains("beta cut"));
    // Data is from MAX's side under every algorithm.
    assert!(text(&format!("{flags} --format json")).contains(r#""cut":"alpha""#));
}

/// WCAG's contrast of a colour such as `757575` with white.
fn contrast(color: &str) -> f64 {
    let channel = |at: usize| {
        let share = f64::from(u8::from_str_radix(&color[at..at + 2], 16).unwrap()) / 255.0;
        if share <= 0.04045 { share / 12.92 } else { ((share + 0.055) / 1.055).powf(2.4) }
    };
    1.05 / (0.2126 * channel(0) + 0.7152 * channel(2) + 0.0722 * channel(4) + 0.05)
}

#[test]
fn every_label_has_enough_contrast() {
    assert!((contrast("999999") - 2.85).abs() < 0.01);
    for theme in ["color", "print"] {
        let svg = text(&format!(
            "step --example deep-cut --algorithm alphabeta --at 30 --theme {theme} --format svg"
        ));
        for label in svg.lines().filter(|line| line.starts_with("<text")) {
            // A rising value is white, on the colour of the rectangle before it.
            let before = svg[..svg.find(label).unwrap()].lines().last().unwrap();
            let colored = if label.contains("#ffffff") { before } else { label };
            assert!(contrast(colored.split_once("fill=\"#").unwrap().1) >= 4.5, "{label}");
        }
    }
}

#[test]
fn the_legend_of_a_step_explains_a_value_in_brackets() {
    for format in SOURCE_FORMATS {
        let picture = |flags| text(&format!("search --example aima {flags} --format {format}"));
        assert!(picture("--at 5").contains("best so far"), "{format}");
        assert!(!picture("").contains("best so far"), "{format}");
    }
}
