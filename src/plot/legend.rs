//! The key to a range of colours.

use oddsbox_app::invasion::unit::Unit;

use super::axis::Scale;
use super::colours::Shades;
use super::ruler::Ruler;
use super::slide::{LABEL, SMALL};
use super::svg::{Area, Point, Svg};

pub(super) const WIDTH: f64 = 400.0;
pub(super) const HEIGHT: f64 = 66.0;
const STEPS: usize = 50;

/// A bar of the colours under a title, from its top left corner.
pub(super) fn draw(svg: &mut Svg, [left, top]: Point, title: &str, shades: Shades, unit: Unit) {
    svg.text([left, top + 10.0], &LABEL.fitted(title, WIDTH + 80.0), LABEL);

    let [low, high] = shades.ends();
    let step = WIDTH / STEPS as f64;
    for place in 0..STEPS {
        let left = left + step * place as f64;
        let value = low + (high - low) * (place as f64 + 0.5) / STEPS as f64;
        let area = Area { left, top: top + 26.0, right: left + step, bottom: top + 42.0 };
        svg.rectangle(area, shades.colour(value));
    }

    let label_height = top + 58.0;
    if low >= high {
        svg.text([left + WIDTH / 2.0, label_height], &unit.show(low, 2), SMALL.centred());
        return;
    }
    let ruler = Ruler { ends: [low, high], pixels: [left, left + WIDTH], scale: Scale::Linear };
    for tick in ruler.ticks(6) {
        let x = ruler.pixel(tick);
        svg.line(&[[x, top + 42.0], [x, top + 47.0]], SMALL.colour, 1.0);
        svg.text([x, label_height], &unit.tick(tick), SMALL.centred());
    }
}
