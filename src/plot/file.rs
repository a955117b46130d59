//! Saving a plot.

use std::path::Path;

use anyhow::Result;
use plotters::prelude::*;

use super::axis::Axis;
use super::means::{FONT, Plot};
use crate::storage::destination::Destination;

const SIZE: (u32, u32) = (860, 520);

/// Where a plot may be saved.
pub(crate) fn destination(path: &Path) -> Result<Destination> {
    Destination::check(path, "an SVG picture", |opening| {
        // An editor may have put a declaration and comments before the picture.
        let is_prologue = |tag: &&str| tag.trim().is_empty() || tag.starts_with(['?', '!']);
        opening.split('<').find(|tag| !is_prologue(tag)).is_some_and(|tag| tag.starts_with("svg"))
            && opening.trim_start().starts_with('<')
    })
}

impl Plot {
    pub(crate) fn save(&self, file: &Destination, as_heat_map: bool) -> Result<()> {
        let axis = Axis::new(&self.x_name, &self.x_values, self.scale)?;
        let mut svg = String::new();
        {
            let area = SVGBackend::with_string(&mut svg, SIZE).into_drawing_area();
            area.fill(&WHITE)?;
            let mut builder = ChartBuilder::on(&area);
            builder.caption(&self.title, (FONT, 22)).margin(14).x_label_area_size(46);
            if as_heat_map { self.heat_map(builder, &axis) } else { self.lines(builder, &axis) }?;
            area.present()?;
        }
        file.write(|out| Ok(out.write_all(svg.as_bytes())?))
    }
}
