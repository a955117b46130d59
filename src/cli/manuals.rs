//! `completions` and `man`, for all three programs.

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::{Args, Command};
use clap_complete::Shell;
use serde_json::json;

use crate::storage::destination::{self, Destination};
use crate::storage::files;
use crate::terminal::output::{Look, print_json};

#[derive(Args, Debug)]
#[command(after_help = "Examples:
  source <(oddsbox completions bash)
  oddsbox completions powershell | Out-String | Invoke-Expression")]
pub(super) struct CompletionsArgs {
    /// The shell
    #[arg(ignore_case = true)]
    shell: Shell,
}

#[derive(Args, Debug)]
#[command(after_help = "Examples:
  oddsbox man | man -l -
  oddsbox man --out ~/.local/share/man/man1")]
pub(super) struct ManArgs {
    /// Save a page for every command in this folder
    #[arg(long, value_name = "FOLDER")]
    out: Option<PathBuf>,
}

fn built(mut program: Command) -> Command {
    program.build();
    program
}

pub(super) fn completions(
    args: &CompletionsArgs,
    programs: [Command; 3],
    look: Look,
) -> Result<()> {
    // Only these shells take the scripts of several programs in one file.
    let count = if matches!(args.shell, Shell::Bash | Shell::Fish) { 3 } else { 1 };
    let mut script = Vec::new();
    for mut program in programs.into_iter().take(count).map(built) {
        let name = program.get_name().to_owned();
        clap_complete::generate(args.shell, &mut program, name, &mut script);
    }
    print_text("script", script, look)
}

pub(super) fn man(args: &ManArgs, programs: [Command; 3], look: Look) -> Result<()> {
    let page =
        |command: &Command, out: &mut dyn Write| clap_mangen::Man::new(command.clone()).render(out);
    let mut commands = Vec::from(programs.map(built));
    let Some(folder) = &args.out else {
        let mut text = Vec::new();
        page(&commands[0], &mut text)?;
        return print_text("page", text, look);
    };
    destination::prepare_folder(folder)
        .with_context(|| format!("cannot write in the folder {}", files::label(folder)))?;

    // Every page is checked before any is written.
    let mut pages = Vec::new();
    let mut planned = Vec::new();
    while let Some(command) = commands.pop() {
        let name = clap_mangen::Man::new(command.clone()).get_filename();
        let file = Destination::check(&folder.join(&name), "a manual page", is_manual_page)?;
        commands.extend(
            command.get_subcommands().filter(|command| command.get_name() != "help").cloned(),
        );
        pages.push(name);
        planned.push((file, command));
    }

    for (file, command) in planned {
        file.write(|out| Ok(page(&command, out)?))?;
    }
    if look.json { print_json(&json!({ "pages": pages })) } else { Ok(()) }
}

fn is_manual_page(opening: &str) -> bool {
    opening.lines().any(|line| line.starts_with(".TH "))
}

fn print_text(field: &str, text: Vec<u8>, look: Look) -> Result<()> {
    if look.json {
        print_json(&json!({ field: String::from_utf8(text)? }))
    } else {
        Ok(std::io::stdout().write_all(&text)?)
    }
}
