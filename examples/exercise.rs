//! The Jogo do Galo exercise and its follow-up question, through the library.

use plytree::{Error, Formula, LineGame, Position, Preset, Settings, render};

fn main() -> Result<(), Error> {
    let game = LineGame::tic_tac_toe();
    let evaluation = Formula::new("galo", &game)?;
    let mut settings = Settings::preset(Preset::Galo);
    settings.depth = Some(2);

    let trace = Position::start(game, evaluation).search(&settings)?;
    render::table(&trace, &render::Options::default(), &mut std::io::stdout())?;

    // The follow-up starts again from the state that MAX chose.
    let follow_up = trace.strategy()[1].position().search(&settings)?;
    let strategy: Vec<usize> = follow_up.strategy().iter().map(|node| node.id()).collect();
    println!("\nFrom state 4: value {}, strategy {strategy:?}", follow_up.summary().value);
    Ok(())
}
