//! José Coelho's Jogo do Galo exercise, cell for cell, and published counts.

use serde_json::{Value, json as value};

use crate::program::{column, json};

/// Each state as `board level value parent expansion`.
fn rows(result: &Value) -> Vec<String> {
    let cell = |value: &Value| {
        value.as_str().map_or_else(
            || value.as_i64().map_or("-".into(), |number| number.to_string()),
            Into::into,
        )
    };
    let row = |node: &Value| {
        ["state", "level", "value", "parent", "expansion"].map(|key| cell(&node[key])).join(" ")
    };
    result["nodes"].as_array().unwrap().iter().map(row).collect()
}

#[test]
fn from_the_empty_board() {
    let result = json("search");
    let table = [
        ".../.../... 2 1 - 1",
        "X../.../... 1 -1 1 4",
        ".X./.../... 1 -2 1 3",
        ".../.X./... 1 1 1 2",
        "O../.X./... 0 1 4 -",
        ".O./.X./... 0 2 4 -",
        "OX./.../... 0 -1 3 -",
        ".X./O../... 0 0 3 -",
        ".X./.O./... 0 -2 3 -",
        ".X./.../O.. 0 -1 3 -",
        ".X./.../.O. 0 0 3 -",
        "XO./.../... 0 1 2 -",
        "X.O/.../... 0 0 2 -",
        "X../.O./... 0 -1 2 -",
        "X../..O/... 0 1 2 -",
        "X../.../..O 0 0 2 -",
    ];
    assert_eq!(rows(&result), table);
    assert_eq!(result["strategy"], value!([1, 4, 5]));
}

#[test]
fn from_state_four() {
    let table = [
        ".../.X./... 2 12 - 1",
        "O../.X./... 1 12 1 3",
        ".O./.X./... 1 13 1 2",
        "XO./.X./... 0 13 3 -",
        ".O./XX./... 0 12 3 -",
        ".O./.X./X.. 0 13 3 -",
        ".O./.X./.X. 0 3 3 -",
        "OX./.X./... 0 11 2 -",
        "O.X/.X./... 0 12 2 -",
        "O../.XX/... 0 11 2 -",
        "O../.X./..X 0 3 2 -",
    ];
    for flags in [
        "--from 4",
        "--moves b2",
        "--board -–-/-x-/---",
        "--example galo-center",
        "--moves 5 --algorithm negamax",
    ] {
        let result = json(&format!("search {flags}"));
        assert_eq!(rows(&result), table, "{flags}");
        assert_eq!(result["strategy"], value!([1, 2, 9]));
    }
}

#[test]
fn with_alpha_beta() {
    let result = json("search --algorithm alphabeta");
    let table = [
        ".../.../... 2 1 - 1",
        "X../.../... 1 1 1 4",
        ".X./.../... 1 -1 1 3",
        ".../.X./... 1 1 1 2",
        "O../.X./... 0 1 4 -",
        ".O./.X./... 0 2 4 -",
        "OX./.../... 0 -1 3 -",
        "XO./.../... 0 1 2 -",
    ];
    assert_eq!(rows(&result), table);
    assert_eq!(
        column(&result["nodes"], "cut"),
        value!([null, "alpha", "alpha", null, null, null, null, null])
    );
    assert_eq!(column(&result["nodes"], "alpha"), value!([-1000, 1, 1, -1000, -1000, -1000, 1, 1]));
    assert_eq!(
        column(&result["nodes"], "beta"),
        value!([1000, 1000, 1000, 1000, 1000, 1, 1000, 1000])
    );
    assert_eq!(result["strategy"], value!([1, 4, 5]));
}

/// OEIS A061526, A008907 and A212693; 18,297 is aima-java's and OpenSpiel's count.
#[test]
fn whole_trees_have_their_published_sizes() {
    let stats = |flags| json(&format!("search --summary {flags}"))["stats"].clone();
    let whole = stats("--depth full --symmetry off");
    assert_eq!((&whole["nodes"], &whole["leaves"]), (&value!(549_946), &value!(255_168)));
    assert_eq!(stats("--depth full")["leaves"], 26_830);
    assert_eq!(
        stats("--depth full --symmetry off --preset aima --algorithm alphabeta")["nodes"],
        18_297
    );
    assert_eq!(stats("--depth full --symmetry off --transpositions")["nodes"], 5478);
    assert_eq!(
        stats("--depth full --transpositions")["by_ply"],
        value!([1, 3, 12, 38, 108, 174, 204, 153, 57, 15])
    );
    assert_eq!(
        stats("--game connect4 --depth 5 --symmetry off --transpositions")["by_ply"],
        value!([1, 7, 49, 238, 1120, 4263])
    );
}
