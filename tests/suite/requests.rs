//! A request is the same as flags, as a link and as JSON; and `-h` fits a screen.

use plytree::app::{Arity, Declaration, Exit, Request};
use serde_json::json;

use crate::program::text;
use crate::world::Memory;

/// A value that the option takes, with as much to escape as it allows.
fn awkward(request: &Request, option: &Declaration) -> &'static str {
    let texts = ["a b&c=d?#%+,\n“é”", "1.5", "3", ""];
    let mut candidates = option.choices.last().copied().into_iter().chain(texts);
    candidates.find(|text| request.clone().set(option.name, text).is_ok()).unwrap()
}

#[test]
fn every_option_comes_back_from_a_link_and_from_json() {
    for page in Request::pages() {
        let mut request = Request::new(page.name).unwrap();
        for option in request.options() {
            let (before, text) = (request.clone(), awkward(&request, &option));
            for _ in 0..if option.arity == Arity::Many { 2 } else { 1 } {
                request.set(option.name, text).unwrap();
            }
            assert_ne!(request, before);
            let link = request.link();
            assert!(
                link.chars()
                    .all(|letter| letter.is_ascii_alphanumeric() || "?&=%-_/".contains(letter))
            );
            assert_eq!(Request::from_link(&link).unwrap(), request);
            let stored = serde_json::to_string(&request).unwrap();
            assert_eq!(serde_json::from_str::<Request>(&stored).unwrap(), request);
        }
    }
}

#[test]
fn a_link_and_its_command_line_give_the_same_result() {
    for link in [
        "#step?example=aima&algorithm=alphabeta&at=15&format=dot",
        "search?tree=%5B%5B-1,2%5D,%5B3,-4%5D%5D&levels=min,max&window=-9,9&compact",
        "search?from=4&from=2&lang=pt",
        "eval?boards=O../.X./...&boards=XO./.X./...&eval=-x1",
        "match?players=random&players=win-block&moves=b2%20a1",
    ] {
        let (world, request) = (Memory::default(), Request::from_link(link).unwrap());
        assert_eq!(world.run(link), Exit::Done, "{link}");
        let words = request.arguments();
        assert_eq!(text(&shlex::try_join(words.iter().map(String::as_str)).unwrap()), world.text());
    }
}

#[test]
fn json_takes_numbers_and_truth_values() {
    let given = json!({"command": "search", "depth": 3, "from": [4], "compact": true, "deepen": false, "eval": null});
    let request: Request = serde_json::from_value(given).unwrap();
    assert_eq!(request.link(), "search?from=4&depth=3&compact");
}

#[test]
fn a_bad_link_names_its_fault() {
    for (link, cause) in [
        ("serch", "did you mean search"),
        ("search?dept=2", "did you mean depth"),
        ("search?order=up", "expected one of left, right"),
        ("search?depth=1&depth=2", "given before"),
        ("search?tree=%FF", "damaged at 'tree'"),
    ] {
        let error = Request::from_link(link).unwrap_err().to_string();
        assert!(error.contains(cause), "{link}: {error}");
    }
    for (link, cause) in [
        ("search?tree=[1]&example=aima", "--example cannot be used with --tree"),
        ("choose", "PLAYER is required"),
        ("play?players=a&players=b&players=c", "at most 2"),
    ] {
        let world = Memory::default();
        assert!(world.run(link) == Exit::Refused && world.told.borrow().contains(cause), "{link}");
    }
}
