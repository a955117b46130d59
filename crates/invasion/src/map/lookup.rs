//! Finds the city or the road that somebody has named.

use oddsbox_chance::Complaint;

use super::hashed_name::fold;
use super::{City, Link, Map};
use crate::text::quote;

impl Map {
    /// The city of this name, in any case. The complaint offers the nearest name.
    pub fn city_named(&self, name: &str) -> Result<City, Complaint> {
        let name = name.trim();
        let wanted = fold(name);
        if let Some(city) = self.cities().find(|&city| fold(self.name(city)) == wanted) {
            return Ok(city);
        }

        let nearest = self.nearest_in_name(name, self.cities().collect());
        let nearest = quote(self.name(nearest.expect("a map has a city")));
        Err(format!("the map has no city {}; the nearest name is {nearest}", quote(name)).into())
    }

    /// The cities of these names, if a road joins them. The complaint offers a road that there is.
    pub fn link_named(&self, one: &str, other: &str) -> Result<Link, Complaint> {
        let link = [self.city_named(one)?, self.city_named(other)?];
        if self.has_link(link) {
            return Ok(link);
        }

        let (exits, entrances) = (&self.roads.exits, &self.roads.entrances);
        let neighbours = exits.of(link[0].0).iter().chain(entrances.of(link[0].0));
        let nearest = self.nearest_in_name(other, neighbours.map(|&city| City(city)).collect());
        let [one, other] = link.map(|city| quote(self.name(city)));
        let hint = match nearest {
            Some(city) => {
                format!("the nearest name that {one} has a road with is {}", quote(self.name(city)))
            }
            None => format!("{one} has no roads, so name another city"),
        };
        Err(format!("no road joins {one} and {other}; {hint}").into())
    }

    fn nearest_in_name(&self, name: &str, cities: Vec<City>) -> Option<City> {
        let wanted = fold(name);
        let likeness = |city| (strsim::jaro_winkler(&wanted, &fold(self.name(city))), city);
        let nearest = cities.into_iter().map(likeness).max_by(|a, b| a.0.total_cmp(&b.0));
        nearest.map(|(_, city)| city)
    }
}
