//! A map whose cities or roads are shaded, with a chart of the leading ones beside it.

use anyhow::Result;
use oddsbox_app::invasion::unit::Unit;
use oddsbox_invasion::{City, Link, Map};

use super::colours::{Colour, GREY, INK, MUTED, Shades, WHITE};
use super::intervals::IntervalChart;
use super::layout::{Layout, direction, point_on};
use super::legend;
use super::name_tags::NameTags;
use super::slide::{self, Heading};
use super::svg::{Area, Font, Svg};
use crate::storage::destination::Destination;
use crate::terminal::exit::usage;

/// A slide has fewer pixels than more cities would need.
const MOST_CITIES: usize = 10_000;
const CHART_WIDTH: f64 = 350.0;
const NAME: Font = Font::of_size(14.0);

pub(crate) enum Shaded {
    /// A value for each city, in the map's order.
    Cities(Vec<f64>),
    /// The roads that have a value. The others are grey.
    Roads(Vec<(Link, f64)>),
}

pub(crate) struct Network<'a> {
    pub map: &'a Map,
    pub shaded: Shaded,
    pub shades: Shades,
    /// What the shades stand for.
    pub measure: String,
    pub unit: Unit,
    /// These are named first, and in bold.
    pub marked: Vec<City>,
    pub chart: IntervalChart,
}

impl Network<'_> {
    pub(crate) fn check_size(map: &Map) -> Result<()> {
        let cities = map.cities().len();
        if cities > MOST_CITIES {
            return Err(usage(format!(
                "{cities} cities are past the limit of {MOST_CITIES} for drawing a map; use --csv in \
                 place of --plot"
            )));
        }
        Ok(())
    }

    pub(crate) fn save(&self, heading: &Heading, file: &Destination) -> Result<()> {
        let (mut svg, page) = slide::begin(heading, 480.0);
        self.chart.draw_narrow(&mut svg, Area { left: page.right - CHART_WIDTH, ..page });

        let key = [page.left + 20.0, page.bottom - legend::HEIGHT];
        if !matches!(&self.shaded, Shaded::Roads(roads) if roads.is_empty()) {
            legend::draw(&mut svg, key, &self.measure, self.shades, self.unit);
        }

        let area = Area { right: page.right - CHART_WIDTH - 30.0, bottom: key[1] - 16.0, ..page };
        let layout = Layout::of(self.map, area);
        self.draw_roads(&mut svg, &layout);
        self.draw_cities(&mut svg, &layout);
        self.write_names(&mut svg, &layout);
        svg.save(file)
    }

    fn draw_roads(&self, svg: &mut Svg, layout: &Layout) {
        let thin = (layout.radius / 7.0).clamp(0.6, 1.6);
        for link in self.map.links() {
            self.draw_road(svg, layout, link, GREY, thin);
        }

        let Shaded::Roads(roads) = &self.shaded else { return };
        for &(link, value) in roads {
            let strength = (2.0 * self.shades.share(value) - 1.0).abs();
            self.draw_road(svg, layout, link, self.shades.colour(value), 2.5 + 6.0 * strength);
        }
    }

    /// One that runs only one way has an arrowhead past its middle, where roads often cross.
    fn draw_road(
        &self,
        svg: &mut Svg,
        layout: &Layout,
        [from, to]: Link,
        colour: Colour,
        width: f64,
    ) {
        if from == to {
            return;
        }
        let curve = layout.curve(from, to);
        svg.curve(curve, colour, width);
        if self.map.has_road(to, from) || !layout.is_detailed() {
            return;
        }

        let ([x, y], [along_x, along_y]) = (point_on(curve, 0.6), direction(curve[0], curve[2]));
        let size = 5.0 + width;
        let corner = |ahead: f64, aside: f64| {
            [
                x + size * (ahead * along_x - aside * along_y),
                y + size * (ahead * along_y + aside * along_x),
            ]
        };
        svg.polygon(&[corner(1.0, 0.0), corner(-1.0, 0.8), corner(-1.0, -0.8)], colour, 1.0);
    }

    fn draw_cities(&self, svg: &mut Svg, layout: &Layout) {
        for (city, &point) in self.map.cities().zip(&layout.points) {
            match &self.shaded {
                Shaded::Cities(values) => {
                    svg.dot(point, layout.radius, self.shades.colour(values[city.index()]), MUTED);
                }
                Shaded::Roads(_) if self.marked.contains(&city) => {
                    svg.dot(point, layout.radius / 2.0, INK, INK);
                }
                Shaded::Roads(_) => svg.dot(point, layout.radius / 2.0, WHITE, MUTED),
            }
        }
    }

    fn write_names(&self, svg: &mut Svg, layout: &Layout) {
        let is_detailed = layout.is_detailed();
        let radius = if matches!(self.shaded, Shaded::Cities(_)) {
            layout.radius
        } else {
            layout.radius / 2.0
        };
        let point = |city: &City| layout.points[city.index()];
        let kept_clear = if is_detailed {
            layout.points.clone()
        } else {
            self.marked.iter().map(point).collect()
        };

        let mut tags = NameTags::new(layout.area, &kept_clear, radius);
        for city in &self.marked {
            tags.write(svg, point(city), self.map.name(*city), NAME.bold());
        }
        for city in self.map.cities().filter(|city| is_detailed && !self.marked.contains(city)) {
            tags.write(svg, point(&city), self.map.name(city), NAME);
        }
    }
}
