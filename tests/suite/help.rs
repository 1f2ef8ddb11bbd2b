//! Help and errors in flags: their language, their colour and their size.

use plytree::app::Request;

use crate::program::{command, run, text};

#[test]
fn brief_help_fits_one_screen_and_full_help_has_the_options_that_matter() {
    let is_narrow = |help: &str| help.lines().all(|line| line.chars().count() <= 80);
    let mut unlisted = Vec::new();
    for lang in ["en", "pt", "es"] {
        let list = text(&format!("-h --lang {lang}"));
        assert!(is_narrow(&list) && list.lines().count() < 24, "{list}");
        for page in Request::pages() {
            let [brief, full] =
                ["-h", "--help"].map(|flag| text(&format!("{} {flag} --lang {lang}", page.name)));
            assert!(is_narrow(&brief) && brief.lines().count() < 24, "{brief}");
            assert!(is_narrow(&full), "{full}");
            assert!(brief.contains(page.examples()[0].split("  ").next().unwrap()), "{brief}");
            let options = Request::new(page.name).unwrap().options();
            assert!(page.common.iter().all(|name| options.iter().any(|one| one.name == *name)));
            assert!(lang != "en" || full.lines().count() < 100, "{full}");
            let is_listed = |name| full.split_whitespace().any(|word| word == format!("--{name}"));
            let flags = options.iter().filter(|option| option.positional.is_none());
            for option in flags.filter(|option| !is_listed(option.name)) {
                unlisted.push((page.name, option.name));
            }
        }
    }
    assert!(unlisted.contains(&("when", "board")) && unlisted.contains(&("check", "iterations")));
    assert!(unlisted.iter().all(|(command, _)| *command != "search"), "{unlisted:?}");
}

#[test]
fn each_flag_of_search_is_explained_in_its_help_or_in_one_topic() {
    let topics =
        ["positions", "conventions", "pictures"].map(|topic| text(&format!("help {topic}")));
    let own = text("search --help");
    for option in Request::new("search").unwrap().options() {
        let explains = |help: &&String| {
            help.contains(&format!("  --{} ", option.name))
                || help.contains(&format!(", --{} ", option.name))
        };
        let count = topics.iter().filter(explains).count();
        assert!(count == 1 || (count == 0 && explains(&&own)), "{}", option.name);
    }
}

#[test]
fn each_command_is_listed_once_under_those_who_need_it() {
    let help = text("--help");
    let group_of = |name: &str| {
        let groups = help.split("\n\n").filter(|group| group.contains(&format!("\n  {name} ")));
        groups.map(|group| group.lines().next().unwrap()).collect::<Vec<_>>()
    };
    assert!(Request::pages().iter().all(|page| group_of(page.name).len() == 1), "{help}");
    let groups = ["practice", "when", "match", "man"].map(group_of).concat();
    assert_eq!(
        groups,
        [
            "Most people need only these:",
            "More kinds of exercise:",
            "For your own programs and evaluations:",
            "Setting up:"
        ]
    );
    assert_eq!(text("help mark"), text("mark --help"));
    assert_eq!(text("--help mark"), help);
}

#[test]
fn errors_in_flags_are_told_in_either_language() {
    for (arguments, english, portuguese) in [
        ("serch", "did you mean search?", "queria dizer search?"),
        ("search --dept 2", "did you mean --depth?", "queria dizer --depth?"),
        ("search --zzz", "no option called '--zzz'", "nenhuma opção chamada '--zzz'"),
        ("search --alphabeta", "mean --algorithm alphabeta?", "dizer --algorithm alphabeta?"),
        ("search --arvore [1,2]", "did you mean --tree?", "queria dizer --tree?"),
        ("search [1, 2]", "a tree follows --tree", "vem depois de --tree"),
        ("search --file absent.tree", "there is no such file", "o ficheiro não existe"),
        ("--depth 2", "name the command first", "indique primeiro o comando"),
        ("search --moves b2 a1", "unexpected argument 'a1'", "argumento inesperado 'a1'"),
        ("search --depth", "--depth needs a value", "--depth precisa de um valor"),
        ("search --depth 1 --depth 2", "--depth can be given only once", "--depth só pode ser"),
        ("search --cut equl", "for --cut: expected one of equal, strict", "queria dizer equal?"),
        ("search --summary=no", "unexpected value 'no' for --summary", "valor inesperado 'no'"),
        ("search --color blue", "invalid value 'blue' for --color", "valor inválido 'blue'"),
        ("search --from -1", "a whole number from 0", "um número inteiro a partir de 0"),
        ("worksheet --count 1001", "a number from 1 to 1000", "um número de 1 a 1000"),
        ("solve --memory much", "expected a size", "esperava-se um tamanho"),
        ("choose", "PLAYER is required", "falta indicar JOGADOR"),
        ("solve --tree [1,2]", "plytree search --tree", "plytree search --tree"),
    ] {
        let told = run(arguments).refusal(2);
        assert!(told.starts_with("error: ") && told.contains(english), "{told}");
        let told = run(&format!("--lang pt {arguments}")).refusal(2);
        assert!(told.starts_with("erro: ") && told.contains(portuguese), "{told}");
    }
}

#[test]
fn language_comes_before_the_locale_unless_a_script_asks_for_c() {
    for (variables, usage) in [
        ("LANG=pt_PT.UTF-8", "Uso:"),
        ("LANGUAGE=pt_BR:en LANG=en_US.UTF-8", "Uso:"),
        ("LANGUAGE=en_GB:pt LANG=pt_PT.UTF-8", "Usage:"),
        ("LANGUAGE=fr:pt LC_ALL=fr_FR.UTF-8", "Uso:"),
        ("LANGUAGE=fr LANG=pt_PT", "Uso:"),
        ("LANGUAGE= LC_MESSAGES=en_US LANG=pt_PT", "Usage:"),
        ("LANGUAGE=pt LC_ALL=C", "Usage:"),
    ] {
        let mut program = command("search --help");
        for name in ["LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"] {
            program.env_remove(name);
        }
        program.envs(variables.split(' ').filter_map(|variable| variable.split_once('=')));
        let help = String::from_utf8(program.output().unwrap().stdout).unwrap();
        assert!(help.lines().nth(1).unwrap().starts_with(usage), "{variables}");
    }
}

#[test]
fn color_covers_help_and_takes_no_other_word_for_its_value() {
    let is_colored = |arguments: &str, forced: &str| {
        let output = command(arguments).env("CLICOLOR_FORCE", forced).output().unwrap();
        [output.stdout, output.stderr].concat().contains(&0x1b)
    };
    for arguments in ["--help", "-h", "search --help", "man -h"] {
        assert!(is_colored(arguments, "1"), "{arguments}");
        assert!(!is_colored(&format!("{arguments} --color never"), "1"), "{arguments}");
        assert!(is_colored(&format!("--color=always {arguments}"), ""), "{arguments}");
    }
    assert!(!is_colored("search --color never --zzz", "1"));
    assert_eq!(text("--color search"), text("search --color always"));
    assert_eq!(text("--color never search"), text("search"));
    assert_eq!(text("choose --color perfect"), text("choose perfect --color"));
}
