//! A title over lines that are already laid out, which is how one-shot commands answer.

use std::io::{self, BufWriter, Write};

use anstyle::Style;
use anyhow::Result;
use oddsbox_app::text::Section;

use super::layout;
use super::output::{self, BOLD};

/// Wide enough to leave tables whole.
const WIDEST_LINE: usize = 150;

pub(crate) struct Block {
    pub title: String,
    pub lines: Vec<String>,
}

impl From<Section> for Block {
    fn from(section: Section) -> Self {
        Self { lines: layout::lines(&section), title: section.title }
    }
}

/// Prints each as it comes, so that a long text is never in memory whole.
pub(crate) fn print_blocks(blocks: impl IntoIterator<Item = Block>) -> Result<()> {
    // Leaving the style out is much quicker than having the stream strip it from a long text.
    if anstream::AutoStream::choice(&io::stdout()) == anstream::ColorChoice::Never {
        write_blocks(io::stdout().lock(), Style::new(), blocks)
    } else {
        write_blocks(output::stdout(), BOLD, blocks)
    }
}

fn write_blocks(
    out: impl Write,
    style: Style,
    blocks: impl IntoIterator<Item = Block>,
) -> Result<()> {
    let mut out = BufWriter::new(out);
    let wrapping = textwrap::Options::new(WIDEST_LINE).subsequent_indent("      ");

    for (place, Block { title, lines }) in blocks.into_iter().enumerate() {
        if place > 0 {
            writeln!(out)?;
        }
        writeln!(out, "{style}{title}{style:#}")?;

        for mut line in lines {
            if line.len() > WIDEST_LINE {
                line = textwrap::fill(&line, &wrapping);
            }
            writeln!(out, "  {line}")?;
        }
    }
    Ok(out.flush()?)
}
