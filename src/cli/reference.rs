//! `plytree messages`, `plytree completions` and `plytree man`.

use std::ffi::OsString;

use clap::{ArgMatches, ValueEnum};
use clap_complete::Shell;

use super::flags;
use super::pages::shell;
use crate::app::commands::Exit;
use crate::app::world::Context;
use crate::base::error::Error;
use crate::base::messages::{command, source};

fn refuse_format(context: &Context) -> Result<(), Error> {
    context.asked_format.map_or(Ok(()), |format| Err(format.refusal()))
}

pub(super) fn messages(context: &Context) -> Result<Exit, Error> {
    refuse_format(context)?;
    context.write(|out| Ok(out.write_all(source(context.lang()).as_bytes())?))?;
    Ok(Exit::Done)
}

pub(super) fn completions(matches: &ArgMatches, context: &Context) -> Result<Exit, Error> {
    refuse_format(context)?;
    let option = shell();
    let name = matches.get_one::<OsString>("shell");
    let name = name.map(|name| name.to_string_lossy()).unwrap_or_default();
    let shell = <Shell as ValueEnum>::from_str(&name, true).map_err(|_| {
        let expected = command::expected_one_of(option.choices.join(", "));
        Error::input(command::invalid_value(&*name, option.text(), expected))
            .nearest(&name, &option.choices)
    })?;
    // clap_complete panics on a failed write, so it gets a buffer.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut flags::described_program(), "plytree", &mut script);
    context.write(|out| Ok(out.write_all(&script)?))?;
    Ok(Exit::Done)
}

/// One page: the program, then each command.
pub(super) fn man(context: &Context) -> Result<Exit, Error> {
    refuse_format(context)?;
    let mut program = flags::described_program();
    program.build();
    context.write(|out| {
        clap_mangen::Man::new(program.clone()).render(out)?;
        for command in program.get_subcommands().filter(|command| command.get_name() != "help") {
            let man = clap_mangen::Man::new(command.clone());
            let mut section = Vec::new();
            man.render_description_section(&mut section)?;
            man.render_options_section(&mut section)?;
            let section = String::from_utf8_lossy(&section).replace(".SH ", ".SS ");
            write!(out, ".SH \"PLYTREE {}\"\n{section}", command.get_name().to_uppercase())?;
        }
        Ok(())
    })?;
    Ok(Exit::Done)
}
